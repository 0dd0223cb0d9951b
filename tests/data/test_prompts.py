import pytest

from bestiary.data.text.prompts import Prompt

NAMES = {"horse": "horse", "giraffe": "giraffe", "polar bear": "bear", "goat": "goat"}
DICTIONARY = {"house", "boat", "a", "in"}


def read(text):
    return Prompt.of(text, NAMES, DICTIONARY)


@pytest.mark.parametrize(
    ("text", "corrections"),
    [
        ("a Hrose", {"hrose": "horse"}),
        ("girafe runing", {"girafe": "giraffe", "runing": "running"}),
        ("a house in a boat", {}),
        ("two giraffes", {}),
    ],
)
def test_a_slip_is_corrected_and_a_real_word_is_not(text, corrections):
    assert read(text).corrections == corrections


def test_what_is_denied_is_taken_out():
    prompt = read("a goat with no horns, not running, and not a horse; no kidding")
    assert prompt.hornless and prompt.avoided_actions == ("run",) and prompt.actions(["run"]) == {}
    assert "horse" not in prompt.text and "no kidding" in prompt.text


def test_percentages_belong_to_the_animal_after_them():
    assert read("70% horse and 30 percent polar bear").percentages(NAMES) == {"horse": 70, "bear": 30}
    assert read("a giraffe that is 12,5 % goat").percentages(NAMES) == {"goat": 12.5}


def test_ages_builds_and_the_words_that_are_left():
    prompt = read("Make me a stocky baby horse with long legs and a jetpack")
    assert prompt.ages == {"baby": 0.1} and dict(prompt.builds.values()) == {"girth": 1.22, "legs": 1.3}
    assert prompt.other_words(["horse", *prompt.ages, *prompt.builds]) == ["jetpack"]
