import inspect
import json
import math

import numpy as np
import pytest

from bestiary import BestiaryError, Model
from bestiary.model.options import MAX_GUIDANCE, interpolation_shares
from bestiary.model.request import species_shares

TWINS = {"generate": "generator", "complete": "completer", "vary": "varier", "interpolate": "interpolator"}


@pytest.mark.parametrize(("method", "twin"), TWINS.items())
def test_every_keyword_is_shown_and_reaches_the_twin(method, twin, bundled, monkeypatch):
    own, twins = (inspect.signature(getattr(Model, name)).parameters for name in (method, twin))
    keywords = {name: object() for name, parameter in own.items() if parameter.kind is parameter.KEYWORD_ONLY}
    assert {"faces", "size", "colour", "guidance", "temperature", "sampler", "steps", "redraws"} <= keywords.keys()
    assert all(twins[name].default == own[name].default for name in own.keys() - {"count"})

    received = {}
    monkeypatch.setattr(Model, twin, lambda *_, **given: received.update(given) or str)
    required = [None for parameter in own.values() if parameter.default is parameter.empty]
    getattr(bundled, method)(*required[1:], **keywords)
    assert keywords.items() <= received.items()


@pytest.mark.parametrize("option", ["count", "seed", "faces", "size", "guidance", "temperature", "steps", "redraws"])
@pytest.mark.parametrize("value", [math.nan, 1e300, -1, 10**5000, "2"], ids=["nan", "1e300", "-1", "long", "text"])
def test_every_numeric_option_is_checked(bundled, option, value):
    with pytest.raises(BestiaryError, match=f"{option} must be a"):
        bundled.generate(**{option: value})


def test_numpy_values_give_the_same_animal_as_pythons(bundled):
    plain = {"count": 1, "seed": 3, "size": 80.0, "guidance": 1.5, "temperature": 0.5, "steps": 2, "redraws": 0}
    (expected,) = bundled.generate(species={"fox": 1, "pig": 3}, weights={"species": 2}, **plain)
    (found,) = bundled.generate(
        species=dict(zip(np.array(["fox", "pig"]), np.float32([1, 3]), strict=True)),
        weights={"species": np.int64(2)},
        **{name: np.array(value)[()] for name, value in plain.items()},
    )
    assert np.array_equal(found.vertices, expected.vertices)
    assert json.dumps(found.metadata) == json.dumps(expected.metadata)


def test_the_largest_seed_and_guidance_make_a_mesh(bundled):
    (mesh,) = bundled.generate(1, "horse", seed=2**256, guidance=MAX_GUIDANCE, redraws=0)
    assert mesh.is_watertight and np.isfinite(mesh.vertices).all()


@pytest.mark.parametrize("weight", [1e308, 5e-324])
def test_only_the_ratio_of_species_weights_counts(weight):
    assert species_shares({"cow": weight, "pig": weight}, ["cow", "pig"]) == {"cow": 0.5, "pig": 0.5}


@pytest.mark.parametrize("species", ["cow:nan", "cow:inf", "cow:1e999", {"cow": math.nan}, {"cow": 10**400}])
def test_a_species_weight_must_be_finite(species):
    with pytest.raises(BestiaryError, match="weight of cow must be a number"):
        species_shares(species, ["cow"])


def test_shares_come_from_any_sequence_or_else_the_count():
    assert interpolation_shares(9, np.linspace(0, 1, 3)) == interpolation_shares(3, None) == [0, 0.5, 1]
    assert interpolation_shares(1, []) == [0.5] and interpolation_shares(9, np.zeros(1)) == [0]
    for shares in (0.5, [math.nan], [1.1]):
        with pytest.raises(BestiaryError, match="share"):
            interpolation_shares(1, shares)
