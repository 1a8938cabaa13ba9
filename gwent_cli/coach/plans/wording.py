"""The pieces of the coach's sentences."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from gwent_cli.ai.master.explain import NAMES
from gwent_cli.cards.card import Card
from gwent_cli.engine import Move, View
from gwent_cli.grammar import joined, spelt

LONGEST_NAME: Final = 18
BARE_MOVES: Final = NAMES | {"leader": "your leader"}


def name_of(card: Card) -> str:
    """A long name gives way to the short one, unless that is an abbreviation."""
    return card.name if len(card.name) <= LONGEST_NAME or "." in card.short_name else card.short_name


def named(view: View, move: Move) -> str:
    """ "Ves", "Decoy on Ves", "Horn (siege)", "passing"."""
    if not move.card:
        return BARE_MOVES[move.verb]
    name = name_of(view.card(move.card))
    if move.verb == "redraw":
        return f"swapping {name}"
    if move.target:
        return f"{name} on {name_of(view.card(move.target))}"
    return f"{name} ({move.row})" if move.row else name


def play(view: View, move: Move) -> str:
    """ "play Ves", "use your leader", "choose Ves"."""
    return f"{'use' if move.verb == 'leader' else move.verb} {named(view, move)}"


def listed(cards: Iterable[Card]) -> str:
    counts = Counter(name_of(card) for card in cards)
    return joined([name if count == 1 else f"{name} ×{count}" for name, count in counts.items()], "and")


def standing(view: View) -> str:
    lead = view.lead
    return f"you {'lead' if lead > 0 else 'trail'} by {abs(lead)}" if lead else "the scores are level"


def hands(view: View) -> str:
    """ "six cards to their nine"."""
    return f"{spelt(len(view.me.hand), 'card')} to their {spelt(len(view.opponent.hand))}"
