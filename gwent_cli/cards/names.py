"""Names as people type them."""

import re
import unicodedata
from functools import lru_cache

SHORT_NAME_LENGTH = 8


@lru_cache(maxsize=2048)  # a deck list asks about each of its phrases many times
def plain(name: str) -> str:
    """Lower-case words without accents or punctuation: `Síle’s_Horn` becomes `siles horn`."""
    bare = re.sub("['’‘`´ʼ\u0300-\u036f]", "", unicodedata.normalize("NFD", name))
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", bare).casefold()))


def slug(name: str) -> str:
    """A name as an id, which is also safe as a file's name."""
    return plain(name).replace(" ", "_")


def shorten(name: str) -> str:
    """A name for a small tile, where the card's file gives none."""
    if len(name) <= SHORT_NAME_LENGTH:
        return name
    return max(name.split(), key=len)[:SHORT_NAME_LENGTH]
