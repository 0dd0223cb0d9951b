"""One spelling for each species, action and column name, however it was typed."""

import re
import unicodedata


def label(text: str) -> str:
    return re.sub(r"[\s_]+", " ", unicodedata.normalize("NFKC", text)).strip(" .").lower()
