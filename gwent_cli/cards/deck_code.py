"""A deck as one short line, to paste into a chat.

The deck is a walk round the list of cards and leaders in `standard_1.json`: its cards, its leader, then any
top cards. Each digit is a step to the next of those, and the last digits are a check.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from functools import cache, reduce
from pathlib import Path
from typing import Final

from gwent_cli.cards import limits
from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.reading import Reading
from gwent_cli.cards.stored import standard_base
from gwent_cli.errors import GwentError, errors_at_line

FORMAT: Final = 1
DIGITS: Final = "0123456789abcdefghjkmnpqrstvwxyz"  # Crockford's base 32
LOOKALIKES: Final = str.maketrans("oil", "011")
BASE: Final = len(DIGITS)
SKIP: Final = BASE - 1  # a step that takes no card
CHECK_DIGITS: Final = 4
CHECK_PRIME: Final = 1_048_573  # the largest below 32⁴, so one wrong digit or two swapped always show

# A chat may wrap it in quotes or backticks, break it, or change its dash. Without one, its length tells.
START: Final = re.compile(r"[\s\"'`“‘]*gw([0-9il])(?:\s*[-‐‑–—]|(?=\s*\w{20}))", re.IGNORECASE)
FILLER: Final = re.compile(r"[-\s\u00ad\u200b\"'`”’.]")


def deck_code(deck: Deck) -> str:
    places = {card_id: place for place, card_id in enumerate(_ids())}
    in_order = sorted(deck.cards, key=lambda card: places.get(card.id, 0))
    walk: list[Card | Leader] = [*in_order, deck.leader, *deck.top]
    steps, here = [], 0
    for card in walk:
        if card.id not in places:
            raise GwentError(f"a deck code holds only standard cards, and {card.name} is not one.")
        skips, rest = divmod((places[card.id] - here) % len(places), SKIP)
        steps += [*[SKIP] * skips, rest]
        here = places[card.id]
    return f"gw{FORMAT}-" + "".join(DIGITS[digit] for digit in (*steps, *_check(steps)))


def is_code(text: str) -> bool:
    """Whether it is meant as one. It may still be mistyped."""
    return bool(START.match(text))


def read_code(text: str, cards: CardSet, path: Path | None = None) -> Reading:
    """The deck is named after its faction and the end of its code, so that two are told apart."""
    reading = Reading(path or Path("deck code"), cards)
    with errors_at_line(path, 1) if path else nullcontext():
        digits = _checked_digits(text)
        for card_id in _walk(digits[:-CHECK_DIGITS]):
            card = cards.leader(card_id) if card_id in standard_base().leaders else cards.card(card_id)
            reading.add(card, 1, None, top=bool(reading.leaders))
    if leader := next(iter(reading.leaders), None):
        reading.name = (
            f"{faction_name(leader.faction)} {''.join(DIGITS[one] for one in digits[-CHECK_DIGITS:])}"
        )
    return reading


def _checked_digits(text: str) -> list[int]:
    if len(text) > limits.DECK_CODE_LENGTH:
        raise GwentError(f"the deck code is longer than the limit of {limits.DECK_CODE_LENGTH:,} characters.")
    if not (start := START.match(text)):
        raise GwentError(f"a deck code begins with gw{FORMAT}-.")
    if (version := start[1].lower().translate(LOOKALIKES)) != str(FORMAT):
        raise GwentError(f"the deck code begins with gw{version}; this version of gwent reads gw{FORMAT}.")
    signs = FILLER.sub("", text[start.end() :]).lower().translate(LOOKALIKES)
    if stray := next((sign for sign in signs if sign not in DIGITS), None):
        raise GwentError(f"the deck code has a typing error: no code holds {stray!r}.")
    digits = [DIGITS.index(sign) for sign in signs]
    if len(digits) <= CHECK_DIGITS or _check(digits[:-CHECK_DIGITS]) != digits[-CHECK_DIGITS:]:
        raise GwentError("the deck code has a typing error, or a part of it is missing. Copy it again.")
    return digits


def _walk(steps: Sequence[int]) -> Iterator[str]:
    here = 0
    for step in steps:
        here = (here + step) % len(_ids())
        if step != SKIP:
            yield _ids()[here]


def _check(steps: Sequence[int]) -> list[int]:
    number = reduce(lambda sum_so_far, step: (sum_so_far * BASE + step) % CHECK_PRIME, steps, FORMAT)
    return [number // BASE**place % BASE for place in reversed(range(CHECK_DIGITS))]


@cache
def _ids() -> tuple[str, ...]:
    return (*standard_base().cards, *standard_base().leaders)
