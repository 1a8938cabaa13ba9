"""Moves in words, with cards by name: listed, proposed, or told."""

from typing import Final, NamedTuple

from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine import Move, View
from gwent_cli.ui.printing import printable


class Wording(NamedTuple):
    listed: str
    proposed: str
    verb: str
    rest: str = ""


BARE_MOVES: Final = {
    "first": Wording("Go first", "Go first", "go", " first"),
    "second": Wording("Go second", "Go second", "go", " second"),
    "keep": Wording("Keep the hand", "Keep this hand", "keep", " the hand"),
    "leader": Wording("Leader", "Use {leader}", "use", " the leader"),
    "pass": Wording("Pass", "Pass", "pass"),
}


def move_name(move: Move, cards: CardSet, *, short: bool = False) -> str:
    """In a list: "Decoy on Ves", "Yaevinn (ranged)", "Pass"."""
    if move.verb in BARE_MOVES:
        return BARE_MOVES[move.verb].listed
    name = _cards_and_row(move, cards, short=short)
    return f"Redraw {name}" if move.verb == "redraw" else name


def proposal(view: View, move: Move) -> str:
    """To the player who might make it: "Play Yaevinn in the ranged row"."""
    if not move.card:
        return BARE_MOVES[move.verb].proposed.format(leader=view.me.leader.name)
    name = f"{'Swap' if move.verb == 'redraw' else move.verb.title()} {view.card(move.card).name}"
    if move.target:
        return f"{name} on {view.card(move.target).name} ({move.row})"
    return f"{name} in the {move.row} row" if move.row else name


def move_phrase(move: Move, cards: CardSet, *, by_you: bool) -> str:
    """After its player's name: "plays Decoy on Ves", "passes"; or after "You": "pass"."""
    bare = BARE_MOVES.get(move.verb)
    verb, rest = (bare.verb, bare.rest) if bare else (move.verb, f" {_cards_and_row(move, cards)}")
    ending = "" if by_you else "es" if verb.endswith(("o", "s")) else "s"
    return f"{verb}{ending}{rest}"


def _cards_and_row(move: Move, cards: CardSet, *, short: bool = False) -> str:
    def named(card_id: str | None) -> str:
        card = cards.cards.get(card_id or "")
        return printable((card.short_name if short else card.name) if card else str(card_id))

    if move.target:
        return f"{named(move.card)} on {named(move.target)}"
    return f"{named(move.card)} ({move.row})" if move.row else named(move.card)
