"""Read a text as a condition. What its words say outright comes first, and the text encoder guesses the rest."""

import torch
from torch import Tensor

from bestiary.data.text.lexicon import entry, lexicon, mentions, stand_in
from bestiary.data.text.nouns import AnimalNoun, animal_noun
from bestiary.data.text.prompts import Prompt
from bestiary.errors import BestiaryError
from bestiary.model.body_codes import learned_bodies
from bestiary.model.kinds import kinds_of
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Condition, mixed
from bestiary.networks.pretrained import common_words, text_features
from bestiary.texture.words import coat_words, has_colour

LONGEST_TEXT = 2000  # characters
SURE_OF_SPECIES = 0.25  # the probability at which the text encoder's choice is taken
SURE_OF_ACTION = 0.6
# The most probability that the text encoder may give to "no animal", in a text with a noun that can be an animal.
DOUBT_WITH_NOUN = 0.33
# The same without one, as a share of an even split over its classes, because training smooths its labels evenly.
DOUBT_WITHOUT_NOUN = 0.5
YOUNG = 0.15  # the age of a foal, a cub or the like


@torch.no_grad()
def text_condition(pipeline: Pipeline, text: str, needs_species: bool) -> Condition:
    """Unless it `needs_species`, a text may give only an action, an age or a build."""
    if len(text) > LONGEST_TEXT:
        raise BestiaryError(f"The text has {len(text):,} characters; the limit is {LONGEST_TEXT:,}.")
    encoder = pipeline.text_encoder
    names = _animal_by_word(pipeline)
    painted = coat_words(text, pipeline.species)
    prompt = Prompt.of(text.encode(errors="replace").decode(), names, common_words() | painted)
    prediction = encoder(text_features([prompt.text], pipeline.hardware))
    said_actions = prompt.actions(pipeline.actions)
    action = next(
        iter(said_actions.values()), _likeliest(prediction.action[0], ["", *pipeline.actions], SURE_OF_ACTION)
    )
    action = "" if action in prompt.avoided_actions else action
    named = _named(prompt, names, painted)

    if _asks_for_animal(pipeline, prompt.text, names, prediction.species[0]):
        species = _species_of(prompt, named, prediction.species[0], pipeline.species, painted)
    elif (action or prompt.builds or prompt.ages or prompt.denied or prompt.hornless or painted) and not needs_species:
        species = {}
    else:
        raise BestiaryError(f"The text names or describes no animal. The species are: {', '.join(pipeline.species)}.")

    # In a description, a long neck says which animal is meant, and not that its neck is longer than usual.
    is_description = not species.keys() <= named.keys()
    builds = {} if is_description else prompt.builds
    has_bodies = bool(learned_bodies(pipeline))
    ages = _ages(prompt, named, species) if has_bodies else {}
    hornless = prompt.hornless and has_bodies
    traits = [action, *ages, *builds, "no horns" * hornless, *(f"not {one}" for one in prompt.avoided_actions)]
    used = [*mentions(prompt.text, names), *said_actions, *ages, *builds, *lexicon()["words"]["hornless"] * hornless]
    ignored = [] if is_description else prompt.other_words([*used, *painted], action)
    return Condition(
        species,
        action,
        prediction.hint,
        remark=_remark(prompt, species, named, traits, ignored),
        age=min(ages.values(), default=None),
        build=dict(builds.values()),
        hornless=hornless,
        avoided=prompt.avoided_actions,
    )


def _animal_by_word(pipeline: Pipeline) -> dict[str, str]:
    """The model's species or kind for each word. Its closest kin stands in for a species that it lacks."""
    known = pipeline.species
    by_word: dict[str, str] = {}
    for name in lexicon()["species"]:
        if nearest := stand_in(name, known):
            by_word |= dict.fromkeys((name, *entry(name).others, *entry(name).names), nearest)
    return by_word | {name: name for name in (*known, *kinds_of(pipeline.config))}


def _named(prompt: Prompt, names: dict[str, str], painted: set[str]) -> dict[str, str]:
    """Each animal that the text names or has a stand-in for, with the word. A hot dog is none."""
    words = [word for word in mentions(prompt.text, [*lexicon()["words"]["namesakes"], *names]) if word in names]
    # A horse with zebra stripes is no zebra, and an elephant's calf no cow.
    words = [word for word in words if word not in painted] or words
    words = [word for word in words if word not in lexicon()["words"]["ages"]] or words
    return {names[word]: word for word in words}


def _asks_for_animal(pipeline: Pipeline, text: str, names: dict[str, str], logits: Tensor) -> bool:
    """The encoder alone takes a trombone for an elephant. So the less the nouns say, the surer it has to be."""
    for thing in mentions(text, lexicon()["words"]["namesakes"]):
        text = text.replace(thing, " ")
    if not any(map(str.isalpha, text)):
        return False
    noun = animal_noun(text, [*names, *lexicon()["filler"]["creatures"]])
    doubt = float(logits.softmax(dim=0)[0])
    if noun == AnimalNoun.SURE:
        return True
    if noun == AnimalNoun.POSSIBLE or not pipeline.config.grid.animals:
        return doubt < DOUBT_WITH_NOUN
    return doubt < DOUBT_WITHOUT_NOUN / len(logits)


def _species_of(
    prompt: Prompt, named: dict[str, str], logits: Tensor, known: list[str], painted: set[str]
) -> dict[str, float]:
    """Several for a blend, and none for a text that leaves the species open, such as "an animal"."""
    percentages = prompt.percentages({word: name for name, word in named.items()})
    if len(named) > 1 and (percentages or mentions(prompt.text, lexicon()["words"]["blends"])):
        others = named.keys() - percentages.keys()
        rest = max(100 - sum(percentages.values()), 0) / max(len(others), 1)
        return mixed([({name: 1.0}, percentages.get(name, rest)) for name in named])
    if named:
        predicted = _likeliest(logits, ["", *known], SURE_OF_SPECIES)
        # A black horse with white stockings is no zebra.
        is_painted = predicted in painted or has_colour(painted)
        return {_one_of(named, "" if is_painted else predicted, prompt, known): 1.0}
    generic = mentions(prompt.text, lexicon()["filler"]["creatures"])
    closest = _likeliest(logits[1:], known, SURE_OF_SPECIES if generic else 0)
    return {closest: 1.0} if closest else {}


def _one_of(named: dict[str, str], predicted: str, prompt: Prompt, known: list[str]) -> str:
    """The first that is named, unless the encoder knows better: a striped horse is a zebra, a chicken thief a fox.

    It is not trusted further, as it knows nothing of a species that was added after it was trained.
    """
    first = next(iter(named))
    if kinds := [name for name in named if name in entry(first).kinds]:
        return kinds[0]  # as in "a dog, a beagle"
    only_stand_ins = all(word in entry(name).others for name, word in named.items())
    described = prompt.other_words(
        [*named.values(), *prompt.actions(lexicon()["actions"]), *prompt.builds, *prompt.ages]
    )
    close_kin = len(named) == 1 and described and predicted in entry(first).kin
    return predicted if predicted and first in known and (only_stand_ins or close_kin) else first


def _ages(prompt: Prompt, named: dict[str, str], species: dict[str, float]) -> dict[str, float]:
    """By each word that gives one."""
    return {word: YOUNG for name, word in named.items() if name in species and word in entry(name).young} | prompt.ages


def _remark(
    prompt: Prompt, species: dict[str, float], named: dict[str, str], traits: list[str], ignored: list[str]
) -> str:
    uneven = len(set(species.values())) > 1
    animals = " and ".join(f"{share:.0%} {name}" if uneven else name for name, share in species.items())
    sentences = [f"The text is read as: {', '.join([animals or 'any species', *filter(None, traits)])}."]
    sentences += [f"It takes '{slip}' for {meant}." for slip, meant in prompt.corrections.items()]
    for name in species:
        if name not in named:
            sentences.append(f"It does not name {name}, which is used as the closest species that the model knows.")
        elif named[name] not in (name, *entry(name).names):
            sentences.append(f"The model never learned {named[name]}, so it uses {name} in its place.")
    if ignored:
        sentences.append(f"These words are ignored: {', '.join(ignored)}.")
    return " ".join(sentences)


def _likeliest(logits: Tensor, names: list[str], least_probability: float) -> str:
    probability, index = logits.softmax(dim=0).max(dim=0)
    return names[index] if probability >= least_probability else ""
