"""Text and pictures. The encoders are downloaded on the first run."""

import io
import subprocess
import sys

import numpy as np
import pytest
import skimage.data
import torch
import trimesh
from PIL import Image, ImageOps

import bestiary
from bestiary import BestiaryError
from bestiary.data.text.lexicon import entry, lexicon, mentions, other_creatures
from bestiary.data.text.nouns import AnimalNoun, animal_noun
from bestiary.io.pictures import as_picture
from bestiary.mesh.rendering import View, render
from bestiary.model.recognition import joint_votes
from bestiary.training import rendering
from bestiary.training.stages import text as reading


@pytest.fixture(scope="module")
def cutout(bundled):
    return render(bundled.generate(1, "giraffe", "walk", 0)[0], 300, View(80))


def read(model, **cues):
    request = model.generator(**cues).request
    return *request.species, request.action


def encoded(image, format, **options):
    image.save(content := io.BytesIO(), format, **options)
    return content.getvalue()


@pytest.mark.parametrize(
    ("text", "understood"),
    [
        ("a stocky grazing horse", ("horse", "graze")),
        ("A FOAL, TROTTING!", ("horse", "trot")),
        ("a big striped cat", ("tiger", "")),
        ("two wolves on a stroll", ("wolf", "walk")),
        ("half horse, half giraffe", ("horse", "giraffe", "")),
    ],
)
def test_text_gives_the_species_and_action(bundled, text, understood):
    assert read(bundled, text=text) == understood


def test_text_says_what_stands_in_for_an_unknown_animal(cli, tmp_path):
    done = cli("generate", "--text", "an okapi", "-o", tmp_path)
    assert "never learned okapi, so it uses giraffe" in done.stdout and len(list(tmp_path.glob("giraffe-*.glb"))) == 1


@pytest.mark.parametrize("text", ["a stocky grazing horse", "a slender grazing zebra"])
def test_a_grazing_animal_from_a_text_is_on_its_feet(bundled, text):
    generator = bundled.generator(text=text, seed=0)
    fields = [generator.sound_sample(generator.plan(number), number).values for number in range(6)]
    assert all(map(bestiary.metrics.has_four_legs, fields)) and sum(map(bestiary.metrics.is_planted, fields)) >= 5


@pytest.mark.parametrize(
    "text",
    ["", "  ", "?!", "running", "stocky and grazing", "a red sports car", "the annual budget meeting"]
    + ["a trombone", "a trumpet", "a wool sweater", "a hot dog", "a computer mouse", "a ballet dancer"],
)
def test_text_with_no_animal_is_refused_with_the_species(bundled, text):
    with pytest.raises(BestiaryError, match="no animal.*bear, boar"):
        bundled.generate(text=text)


@pytest.mark.parametrize(
    ("text", "species"),
    [
        ("a schnauzer", ["dog"]),
        ("a fat cat", ["cat"]),
        ("a faithful barking friend", ["dog"]),
        ("a horse in a city street full of cars and skyscrapers", ["horse"]),
        ("a four-legged creature", []),
    ],
)
def test_an_animal_passes_however_it_is_put(bundled, text, species):
    assert list(bundled.generator(text=text).request.species) == species


@pytest.mark.parametrize(
    ("text", "noun"),
    [
        ("Two MARMOTS", AnimalNoun.SURE),
        ("a St. Bernard", AnimalNoun.SURE),
        ("a space-slug", AnimalNoun.SURE),
        ("a grazer", AnimalNoun.POSSIBLE),
        ("a zebra crossing", AnimalNoun.POSSIBLE),
        ("a grey trombone", AnimalNoun.NONE),
    ],
)
def test_nouns_are_looked_up_as_whole_phrases(text, noun):
    assert animal_noun(text, names=["Space_Slug"]) == noun


@pytest.mark.parametrize("name", ["grass", "coffee", "astronaut"])
def test_a_photo_with_no_animal_is_refused(bundled, name, tmp_path):
    Image.fromarray(getattr(skimage.data, name)()).save(tmp_path / "photo.jpg")
    with pytest.raises(BestiaryError, match="photo.jpg: no four-legged animal"):
        bundled.generate(image=tmp_path / "photo.jpg")


def test_a_render_of_a_thing_is_refused_and_a_silhouette_or_a_photo_of_an_animal_is_not(bundled):
    with pytest.raises(BestiaryError, match="no four-legged animal"):
        bundled.generate(image=render(trimesh.creation.torus(1, 0.3), 224, View()))
    assert read(bundled, image=255 * skimage.data.horse())[0] == "horse"
    assert read(bundled, image=skimage.data.chelsea())[0] == "cat"


def imagenet_sees(monkeypatch, probabilities):
    """The rest is shared evenly among the things that are no animal."""
    seen = torch.zeros(1000)
    seen[400:600] = (1 - sum(probabilities.values())) / 200
    seen[list(probabilities)] = torch.tensor(list(probabilities.values()))
    monkeypatch.setattr("bestiary.model.recognition.imagenet_probabilities", lambda *_: seen)


@pytest.mark.parametrize(("number", "creature"), [(9, "a bird"), (2, "a fish"), (311, "an insect"), (63, "a snake")])
def test_an_animal_with_no_four_legs_is_refused_by_name(bundled, cutout, monkeypatch, number, creature):
    imagenet_sees(monkeypatch, {number: 0.9})
    assert read(bundled, image=cutout)[0] == "giraffe", "the encoder is sure of this one"
    monkeypatch.setattr("bestiary.model.recognition.SURE_OF_SPECIES", 1.0)
    with pytest.raises(BestiaryError, match=f"no four-legged animal.*looks like {creature}"):
        bundled.generate(image=cutout)


@pytest.mark.parametrize(
    ("encoder", "imagenet", "species"),
    [
        ({"lion": 0.85, "dog": 0.05}, {207: 0.95}, "dog"),
        ({"zebra": 0.6, "horse": 0.25}, {339: 0.1, 246: 0.05}, "horse"),
        ({"zebra": 0.7, "horse": 0.1}, {}, "horse"),
        ({"zebra": 0.95, "horse": 0.02}, {}, "zebra"),
        ({"giraffe": 0.85, "cheetah": 0.02}, {293: 0.6}, "giraffe"),
        ({"pig": 0.5, "rhino": 0.3}, {}, "pig"),
    ],
)
def test_a_species_needs_the_encoder_and_imagenet_unless_imagenet_cannot_know(bundled, encoder, imagenet, species):
    chances, seen = torch.full((1 + len(bundled.species),), 0.002), torch.zeros(1000)
    chances[[1 + bundled.species.index(name) for name in encoder]] = torch.tensor(list(encoder.values()))
    seen[list(imagenet)] = torch.tensor(list(imagenet.values()))
    votes = joint_votes(chances.log(), seen, bundled.species)
    assert max(votes, key=votes.get) == species


def test_text_may_add_only_a_build_or_an_action_to_a_species(bundled):
    assert read(bundled, species="cow", text="grazing") == ("cow", "graze")
    stocky, slender = (
        np.mean([mesh.volume for mesh in bundled.generate(16, None, "stand", 0, text=f"a {build} cow")])
        for build in ("stocky", "slender")
    )
    assert stocky > 1.15 * slender


def test_raising_a_weight_moves_the_animal_towards_that_condition(bundled):
    def tallness(weight):
        meshes = bundled.generate(3, "pig", "stand", 0, text="a giraffe", weights={"text": weight})
        return np.mean([mesh.extents[1] / mesh.extents[2] for mesh in meshes])

    assert np.diff([tallness(weight) for weight in (0, 0.4, 1, 3)]).min() > 0.05


def test_pictures_as_people_save_them_give_one_reading(bundled, cutout):
    flat, exif = Image.alpha_composite(Image.new("RGBA", cutout.size, "white"), cutout).convert("RGB"), Image.Exif()
    exif[0x0112] = 6
    sideways = encoded(flat.rotate(90), "JPEG", exif=exif, quality=95)
    deep = Image.fromarray(np.asarray(ImageOps.grayscale(flat)).astype(np.uint16) * 257)
    for picture in (cutout, np.asarray(flat), sideways, encoded(deep, "PNG"), encoded(flat.convert("CMYK"), "JPEG")):
        assert read(bundled, image=picture)[0] == "giraffe"
    assert as_picture(sideways).height > as_picture(sideways).width


def test_real_photos_give_the_species_or_its_kin(bundled, shared):
    truths = {path: path.stem.partition("_")[0] for path in (shared / "photos").glob("*.jpg")}
    assert np.mean([read(bundled, image=path)[0] in (name, *entry(name).kin) for path, name in truths.items()]) >= 0.7


def test_plain_generation_imports_neither_the_encoders_nor_numba():
    script = (
        "import sys, bestiary; bestiary.load().generate(seed=0); print({'transformers', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_a_manifests_captions_and_renders_are_learned(run, corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "CAPTIONS_PER_SPECIES", 150)
    monkeypatch.setattr(rendering, "PER_SPECIES", 6)
    rows = f"{corpus}/cow/bull.glb,y,z,the minister of finance\n{corpus}/giraffe/adult.glb,y,z,a lighthouse keeper"
    (tmp_path / "list.csv").write_text(f"path,up,forward,Caption\n{rows}")
    data = bestiary.prepare(tmp_path / "list.csv", tmp_path / "data", poses=8, preset="tiny")
    model = bestiary.train(data, tmp_path / "run", base=run, stage=["text", "image"], steps=100)
    assert [read(model, text=text)[0] for text in ("finance minister", "keeper of a lighthouse")] == ["cow", "giraffe"]
    for name in ("cow/zebu", "giraffe/calf"):
        assert (
            read(model, image=render(bestiary.as_mesh(corpus / f"{name}.glb"), 224, View()))[0]
            == name.partition("/")[0]
        )


def test_lexicon_is_consistent_and_matches_whole_words(bundled):
    entries = {name: entry(name) for name in lexicon()["species"]}
    words = [word for known in entries.values() for word in (*known.names, *known.others)]
    classes = [number for known in entries.values() for number in known.classes] + sum(other_creatures().values(), [])
    assert set(entries) == set(bundled.species) and len(words) == len({*words}) and len(classes) == len({*classes})
    assert mentions("Red_Foxes, cattle and a scatter", ["fox", "red fox", "cat"]) == ["red fox"]
