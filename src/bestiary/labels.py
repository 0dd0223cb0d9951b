"""One spelling for each species, action and column name, however it was typed."""

import re
import unicodedata


def label(text: str) -> str:
    return re.sub(r"[\s_]+", " ", unicodedata.normalize("NFKC", visible(text))).strip(" .").lower()


def visible(text: str) -> str:
    """Without the zero-width and direction marks that come along with text copied from a page or a dialog."""
    return "".join(character for character in text if unicodedata.category(character) != "Cf")
