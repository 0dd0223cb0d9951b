"""The words that the text encoder knows whole. They serve as a dictionary of common English."""

from functools import cache

from bestiary.networks.pretrained import MINILM, _load


@cache
def common_words() -> frozenset[str]:
    return frozenset(_load("AutoTokenizer", MINILM).get_vocab())
