"""Moves in words, with cards by name."""

from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine.moves import Move
from gwent_cli.ui.printing import harmless

BARE_MOVES = {
    # verb: (as an option, as something done)
    "first": ("Go first", "goes first"),
    "second": ("Go second", "goes second"),
    "keep": ("Keep the hand", "keeps the hand"),
    "leader": ("Leader", "uses the leader"),
    "pass": ("Pass", "passes"),
}
VERBS = {"play": "plays", "redraw": "redraws", "choose": "chooses"}


def move_name(move: Move, cards: CardSet, *, short: bool = False) -> str:
    """A move as an option: "Decoy on Ves", "Yaevinn (ranged)", "Pass"."""
    if move.verb in BARE_MOVES:
        return BARE_MOVES[move.verb][0]
    name = _cards_and_row(move, cards, short)
    return f"Redraw {name}" if move.verb == "redraw" else name


def move_phrase(move: Move, cards: CardSet) -> str:
    """A move as something done: "plays Decoy on Ves", "passes"."""
    if move.verb in BARE_MOVES:
        return BARE_MOVES[move.verb][1]
    return f"{VERBS.get(move.verb, move.verb)} {_cards_and_row(move, cards, False)}"


def _cards_and_row(move: Move, cards: CardSet, short: bool) -> str:
    def named(card_id: str | None) -> str:
        card = cards.cards.get(card_id or "")
        return harmless((card.short_name if short else card.name) if card else str(card_id))

    if move.target:
        return f"{named(move.card)} on {named(move.target)}"
    return f"{named(move.card)} ({move.row})" if move.row else named(move.card)
