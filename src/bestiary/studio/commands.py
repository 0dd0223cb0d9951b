"""The commands, for a POSIX shell, that make what the studio made."""

import shlex
from collections.abc import Iterable
from pathlib import Path

from bestiary.studio.exports import Export
from bestiary.studio.history import Record
from bestiary.studio.orders import ADULT

Options = list[tuple[str, object]]


def script(record: Record, export: Export, model: Path | None) -> str:
    """With a line before it for each animal that this one is made from."""
    options: Options = [
        ("format", export.format != "glb" and export.format),
        ("rig", export.rig and record.order.kind != "rig"),
        ("base", export.base),
        ("faces", export.faces),
        ("texture", export.texture),
        ("size", export.size),
    ]
    return "\n".join([*record.ancestry, _command(record, model, options)])


def ancestry(parents: Iterable[Record], model: Path | None) -> list[str]:
    """Each line once, and after those that it needs. One that an earlier script has run is passed over."""
    lines = []
    for parent in parents:
        folder = _folder(parent.key)
        lines += [*parent.ancestry, f"[ -d {folder} ] || {_command(parent, model, [('output', folder)])}"]
    return list(dict.fromkeys(lines))


def _folder(key: str) -> str:
    return f"animal-{key}"


def _command(record: Record, model: Path | None, extra: Options) -> str:
    order = record.order
    options = [*_order_options(record), ("model", order.kind != "rig" and model and model.absolute()), *extra]
    source = order.image if order.kind == "fit" else order.shape
    words = [f"./{record.names[source]}"] if source else []
    words += [f"--{name}" if value is True else f"--{name}={value}" for name, value in options if value]
    parents = [f"{_folder(key)}/*.glb" for key in order.parents]
    return " ".join(["bestiary", order.kind, *parents, *map(shlex.quote, words)])


def _order_options(record: Record) -> Options:
    """A number that may be 0 is given as text, since what is false is left out."""
    order = record.order
    species = [name if len(order.species) == 1 else f"{name}:{share}" for name, share in order.species.items()]
    series: Options = [("count", 1), ("seed", str(order.seed)), ("first", order.number)]
    return [
        *(("species", value) for value in species),
        ("action", order.action),
        ("age", order.age != ADULT and str(order.age)),
        *(("build", f"{part}:{factor}") for part, factor in order.build.items()),
        ("text", order.text),
        ("image", order.kind != "fit" and record.names.get(order.image)),
        ("box", ",".join(map(str, order.box))),
        ("coat", f"./{record.names[order.coat_image]}" if order.coat_image else order.coat),
        *(("weight", f"{name}:{weight}") for name, weight in order.weights.items() if weight != 1),
        ("redo", order.redo),
        ("keep", ",".join(map(str, order.keep))),
        ("up", order.up),
        ("forward", order.forward),
        ("as-is", order.as_is),
        ("remesh", order.remesh),
        ("share", order.kind == "interpolate" and str(order.share)),
        *(series if order.is_seeded else ()),
    ]
