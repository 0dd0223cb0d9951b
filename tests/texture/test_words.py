import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bestiary.model.wardrobe import Wardrobe
from bestiary.texture.coat import Coat
from bestiary.texture.species import table, traits_of
from bestiary.texture.words import coat_words, described, has_colour, read_coat, read_description

SPECIES = ["horse", "zebra", "tiger", "wolf", "lion", "dog", "fox"]


@pytest.mark.parametrize(
    ("words", "meaning"),
    [
        ("BLACK", "black"),
        ("#3060c8", "blue"),
        ("orange with black stripes", "orange, black stripes"),
        ("black and white striped", "white, black stripes"),
        ("brown & white", "white, brown"),
        ("white-spotted brown", "brown, white spots"),
        ("blue zebra", "blue, black stripes, black muzzle"),
        ("grey with black mane and tail", "grey, black mane, black tail"),
        ("black with socks", "black, white socks"),
        ("zebra without stripes", "white, plain, black muzzle"),
        ("white, with pink and green spots", "white, pink and green spots"),
    ],
)
def test_words_for_a_coat(words, meaning):
    found = read_coat(words, SPECIES)
    assert described(found.coat) == meaning and not found.unknown


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("a horse on green grass under a blue sky", ""),
        ("a black horse in a green field, with a white blaze", "black, white blaze"),
        ("a horse covered in red spots", "red spots"),
        ("a dog with long legs and blue eyes", "blue eyes"),
        ("a lion chasing a zebra", ""),
        ("half horse half zebra", ""),
        ("a red fox", ""),
        ("a dog with a red and blue collar", ""),
        ("a white horse and a red barn", "white"),
        ("a dog with long black curly fur", "black"),
        ("a horse whose mane is black", "black mane"),
        ("a black horse with a white stripe down its face", "black, white blaze"),
        ("a horse that is not black", ""),
        ("a horse with zebra stripes", "white, black stripes, black muzzle"),
        ("a dalmatian", "white, black spots, black ears"),
    ],
)
def test_a_description_speaks_of_other_things_too(text, meaning):
    assert described(read_description(text, SPECIES).coat) == meaning


def test_a_species_lends_its_learned_coat_only_when_that_is_said():
    assert read_description("a horse with the fur of a wolf", SPECIES).wearer == "wolf"
    assert read_description("a horse and a wolf", SPECIES).wearer == ""
    assert coat_words("a blue horse with tiger stripes", SPECIES) == {"blue", "tiger", "stripes"}
    assert coat_words("a white tiger") == {"white"}
    assert coat_words("a red fox") == {"red"}
    assert has_colour(coat_words("a cat with green stripes")) and not has_colour(coat_words("a big striped cat"))
    assert "horse" not in coat_words("a horse spotted like a leopard", SPECIES)


def test_every_coat_in_the_table_can_be_read():
    traits = [traits_of(name) for name in table()["species"]]
    recipes = [*table()["named"], *table()["named"].values()]
    recipes += [words for one in traits for words in (one.always, *one.coats, *one.sometimes)]
    assert [words for words in recipes if read_coat(words).unknown] == []


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from([*SPECIES, "#12", "no", "dark", "bay", "red", "and", "in", ",", "spots", "tiny", "tail"]))
)
def test_any_words_give_a_coat_that_a_note_can_hold(words):
    coat = read_description(" ".join(words), SPECIES).coat
    assert Coat.from_json(coat.as_json()) == coat


@pytest.mark.parametrize("species", ["cow", "horse"])
@pytest.mark.parametrize("seed", range(3))
def test_a_herd_wears_no_coat_twice(species, seed):
    herd = [Wardrobe()._usual(None, species, [], seed, number) for number in range(20)]
    drawn = [(coat.colour, coat.pattern_colours) for coat in herd if coat.colour]
    assert len(set(drawn)) == len(drawn) >= 16 and len({described(coat) for coat in herd}) >= 16
