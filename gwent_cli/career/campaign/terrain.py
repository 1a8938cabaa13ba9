"""A campaign's map: a grid of signs, each for a kind of ground."""

from typing import Final

from gwent_cli.errors import GwentError
from gwent_cli.grammar import joined

SEA, MEADOW, FOREST, HILLS, SNOW, MARSH, FIELDS, VINEYARDS = SIGNS = tuple("~.T^*,=v")
LARGEST: Final = (120, 80)  # columns and lines


def read_map(text: str) -> str:
    """The map in its stored form: its lines with a space between them."""
    lines = text.split()
    for number, line in enumerate(lines, 1):
        if strange := next((sign for sign in line if sign not in SIGNS), None):
            raise GwentError(f"on its line {number}, {strange!r} is no ground. Use {joined(SIGNS, 'or')}")
        if len(line) != len(lines[0]):
            raise GwentError(f"its line {number} has {len(line)} signs, and its first has {len(lines[0])}.")
    if lines and (len(lines[0]) > LARGEST[0] or len(lines) > LARGEST[1]):
        raise GwentError(f"is past the limit of {LARGEST[0]} columns and {LARGEST[1]} lines.")
    return " ".join(lines)
