"""From a request to numbered, finished meshes. Each number has its own randomness, whatever else is made."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
from torch import Tensor
from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.io.gltf.writer import NOTE
from bestiary.mesh.rendering import UPRIGHT
from bestiary.model.coats import colours_for, pick_coats
from bestiary.model.config import Config
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request
from bestiary.model.sampling import Draw, Outline
from bestiary.presets import Sampling
from bestiary.sdf.cleanup import FEWEST_FACES, finished, on_ground, without_specks
from bestiary.sdf.meshing import NoSurface
from bestiary.sdf.soundness import CHECKS


@dataclass(frozen=True)
class Finish:
    faces: int | None = None
    size: float | None = None
    """The longest side. By default a typical one for the species, in metres."""
    colour: bool = True

    def __post_init__(self) -> None:
        if self.faces is not None and self.faces < FEWEST_FACES:
            raise BestiaryError(f"The face budget must be at least {FEWEST_FACES}, not {self.faces}.")
        if self.size is not None and not 1e-4 <= self.size <= 1e6:
            raise BestiaryError(f"The size must be from 0.0001 to 1,000,000, not {self.size}.")


@dataclass(frozen=True)
class Creature:
    values: np.ndarray
    outline: Outline | None = None
    anchors: Tensor | None = None
    """In cells."""
    placing: np.ndarray | None = None
    """The 4x4 matrix from cells to the frame that it belongs in, if it has one."""


@dataclass(frozen=True)
class Generator:
    """Call it with a number for that animal. Other makers override `settled`, `checks`, `gives_up` or `attempt`."""

    pipeline: Pipeline
    request: Request
    seed: int
    sampling: Sampling = field(default_factory=Sampling)
    finish: Finish = field(default_factory=Finish)

    @property
    def understood(self) -> list[str]:
        """How the text and the picture were read, and what was asked that the model has not seen."""
        action, counts = self.request.action, self.pipeline.config.counts
        unseen = [name for name in self.request.species if action and action not in counts[name]]
        warnings = [f"The model never saw the {name} {action}, so it may not do so." for name in unseen]
        return [cue.remark for cue in self.request.cues.values() if cue.remark] + warnings

    def __call__(self, number: int) -> Trimesh:
        request, coats = self.settled(number)
        creature, config = self.creature(number, request), self.pipeline.config
        try:
            mesh = finished(config.grid.field(creature.values, np.zeros(3), 1.0), self.finish.faces)
        except NoSurface as error:
            raise NoSurface(f"Sample {number} of seed {self.seed} is empty. The model needs more training.") from error
        cells = np.asarray(mesh.vertices)
        note: dict[str, object] = {"species": request.species, "action": request.action, "coats": coats}
        mesh = Trimesh(self._placed(cells, creature, request), mesh.faces, process=False, metadata={NOTE: note})
        if creature.placing is not None:
            mesh.metadata[UPRIGHT] = (creature.placing[:3, :3].T / np.linalg.norm(creature.placing[:3, 0])).tolist()
        if creature.outline is not None and creature.anchors is not None:
            rows = creature.outline[: 1 + creature.outline.blended]
            note |= {
                "basis": self.pipeline.stage("basis").fingerprint,
                "outline": [row[0].double().round(decimals=3).tolist() for row in rows],
            }
            if coats and self.finish.colour:
                mesh.visual.vertex_colors = colours_for(self.pipeline, cells, creature.anchors[0].cpu().numpy(), coats)  # type: ignore[union-attr]
        return mesh

    def settled(self, number: int) -> tuple[Request, dict[str, float]]:
        """The request with nothing left open, and the coats."""
        request = self.request.completed(self.pipeline.config, np.random.default_rng([self.seed, number]))
        return request, pick_coats(self.pipeline, request.species, np.random.default_rng([number, self.seed, 0, 1]))

    def checks(self, request: Request) -> list[str]:
        return checks_for(self.pipeline.config, request)

    def gives_up(self, request: Request, failures: list[list[str]]) -> bool:
        """A redraw would make a sweep of a blend's weights jump to another pose."""
        return len(request.species) > 1 and "four_legs" not in failures[-1]

    def attempt(self, draw: Draw, number: int) -> Creature:
        if not self.pipeline.outlines:
            return Creature(draw.values(None))
        return self.fleshed(draw, draw.outline())

    def fleshed(self, draw: Draw, outline: Outline) -> Creature:
        anchors = draw.anchors(outline)
        return Creature(draw.values(anchors), outline, anchors)

    def creature(self, number: int, request: Request) -> Creature:
        """The first attempt that passes every check, or else the best, with any loose piece tied on."""
        checks, tried = self.checks(request), []
        for creature in self._attempts(number, request):
            if not (failed := [name for name in checks if not CHECKS[name](creature.values)]):
                return creature
            tried.append((len(failed) + ("four_legs" in failed), failed, creature))
            if self.gives_up(request, [failures for _, failures, _ in tried]):
                break
        _, failed, creature = min(tried, key=lambda entry: entry[0])
        if "one_piece" not in failed or not self.sampling.redraws:
            return creature
        # Imported here so that most runs never wait for Numba.
        from bestiary.sdf.repair import joined

        truncation = self.pipeline.config.grid.truncation
        return replace(creature, values=without_specks(joined(creature.values * truncation) / truncation))

    def _attempts(self, number: int, request: Request) -> Iterator[Creature]:
        # One at a time: in a batch, rounding could tip a check and make an animal depend on the count.
        for attempt in range(1, self.sampling.redraws + 2):
            creature = self.attempt(
                Draw(self.pipeline, request, self.sampling, np.random.default_rng([self.seed, number, attempt])), number
            )
            yield replace(creature, values=without_specks(creature.values))

    def _placed(self, cells: np.ndarray, creature: Creature, request: Request) -> np.ndarray:
        if creature.placing is None:
            size = self.finish.size or typical_size(self.pipeline.config, request)
            return on_ground(cells) * size / np.ptp(cells, axis=0).max()
        placed = cells @ creature.placing[:3, :3].T + creature.placing[:3, 3]
        return placed * self.finish.size / np.ptp(placed, axis=0).max() if self.finish.size else placed


def checks_for(config: Config, request: Request) -> list[str]:
    """Those that the training shapes of every species in it pass, when they do what it does."""
    learned = [config.checks[name] for name in request.species]
    passed = [
        own
        for by_action in learned
        for action, own in by_action.items()
        if action == request.action or request.action not in by_action
    ]
    return [name for name in CHECKS if passed and all(name in own for own in passed)]


def typical_size(config: Config, request: Request) -> float:
    """1 for a species whose size is not known."""
    return math.prod(config.metres.get(name, 1.0) ** share for name, share in request.species.items())
