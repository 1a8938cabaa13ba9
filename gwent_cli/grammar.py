"""The little English that messages in every layer need."""

from collections.abc import Sequence
from typing import Final

NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def spelt(number: int, noun: str = "") -> str:
    """A small number in words: "no cards", "one card", "12 cards"; without a noun, "none" or "one"."""
    word = NUMBERS[number] if number < len(NUMBERS) else f"{number:,}"
    if not noun:
        return word if number else "none"
    return f"{word} {noun}{'' if number == 1 else 's'}"


def joined(names: Sequence[str], conjunction: str) -> str:
    """A list in prose, such as "Ves, Thaler or Decoy"."""
    return f" {conjunction} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def within(name: str) -> str:
    """A name as it stands within a sentence: "The miller" becomes "the miller"."""
    return f"t{name[1:]}" if name.startswith("The ") else name
