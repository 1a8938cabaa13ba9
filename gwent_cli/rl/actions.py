"""A number for every move. They rest on the cards of the first release, and so never change."""

from collections.abc import Iterator
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.stored import standard_base
from gwent_cli.engine import FIRST, KEEP, LEADER, PASS, SECOND, Move, View, plays_of
from gwent_cli.errors import GwentError

_BASE: Final = standard_base()
CARDS: Final = tuple(sorted(_BASE.cards))
LEADERS: Final = tuple(sorted(_BASE.leaders))
_FIXED_PARTS: Final = ("kind", "rows", "abilities", "links", "effect")  # these decide a card's moves


def _every_move() -> Iterator[Move]:
    cards = [_BASE.card(card_id) for card_id in CARDS]
    yield from (PASS, LEADER, KEEP, FIRST, SECOND)
    yield from (move for card in cards if card.id != "decoy" for move in plays_of(card))
    yield from (Move("play", "decoy", row, card.id) for card in cards if card.is_plain for row in card.rows)
    yield from (Move("choose", card.id) for card in cards)
    yield from (Move("redraw", card.id) for card in cards)


MOVES: Final = tuple(_every_move())
_NUMBERS: Final = {move: number for number, move in enumerate(MOVES)}


def action_mask(view: View) -> NDArray[np.int8]:
    """1 for each legal action, and 0 for the rest."""
    mask = bytearray(len(MOVES))
    try:
        for move in view.legal_moves():
            mask[_NUMBERS[move]] = 1
    except KeyError as error:
        raise GwentError(f"{error.args[0]} has no action number, since its card is not standard.") from None
    return np.frombuffer(mask, np.int8)


def check_numbered(deck: Deck) -> None:
    """A card may have another strength than the standard one, but must allow the same moves."""
    if deck.leader.id not in _BASE.leaders:
        raise GwentError(f"{deck.leader.name} is not a standard leader, and only those have numbers.")
    for card in dict.fromkeys(deck.top + deck.cards):
        usual = _BASE.cards.get(card.id)
        if not usual or any(getattr(card, part) != getattr(usual, part) for part in _FIXED_PARTS):
            raise GwentError(f"{card.name} is not a standard card, and only those have numbers.")
