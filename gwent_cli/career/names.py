"""What people are called at the table."""

from typing import Final

from rich.cells import cell_len

YOU: Final = "You"  # the one person who plays against an AI
NAMELESS: Final = ("Player 1", "Player 2")
LONGEST_NAME: Final = 14  # columns
MOST_LETTERS: Final = 3 * LONGEST_NAME  # an accent may be a letter of its own, with no width


def tidied(name: str) -> str:
    return " ".join(name.split())


def fault_in_name(name: str, taken: str = "") -> str | None:
    """Why a person cannot be called this, beside someone called `taken`. To have no name is no fault."""
    if not (name := tidied(name)):
        return None
    if not name.isprintable() or not cell_len(name[0]):
        return "That has a sign which cannot be shown."
    if cell_len(name) > LONGEST_NAME or len(name) > MOST_LETTERS:
        return f"That is too long. There is room for {LONGEST_NAME} letters, or half as many wide ones."
    if name.casefold() == YOU.casefold():
        return f'The game says "{YOU}" to whoever is playing, so choose another name.'
    if name.casefold() == tidied(taken).casefold():
        return f"The other player is {tidied(taken)} already."
    return None


def seat_names(first: str, second: str) -> tuple[str, str]:
    """Two different names for two people. A number stands in for one that is missing or will not do."""
    first = NAMELESS[0] if fault_in_name(first) else tidied(first) or NAMELESS[0]
    second = "" if fault_in_name(second, first) else tidied(second)
    return first, second or next(name for name in NAMELESS[::-1] if not fault_in_name(name, first))
