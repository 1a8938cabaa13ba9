"""A move as a person types it, with any name for its cards: `play yen`, `play decoy close on Jaskier`."""

import re
from typing import Final

from gwent_cli.cards.card import ROWS
from gwent_cli.cards.lookup import Lookup, lookup
from gwent_cli.engine import Move, View, checked_move

WITH_CARDS: Final = re.compile(rf"(play|redraw|choose) (.+?)(?: ({'|'.join(ROWS)}))?(?: on (.+))?")


def typed_move(text: str, view: View) -> Move:
    """The move if it is legal; otherwise an error that says why not."""
    if not (parts := WITH_CARDS.fullmatch(" ".join(text.lower().split()))):
        return checked_move(view, text)
    verb, name, row, target = parts.groups()
    moves = view.legal_moves()
    card = _card_id(name, {move.card for move in moves}, view)
    target = target and _card_id(target, {move.target for move in moves}, view)
    fitting = [move for move in moves if (move.verb, move.card, move.target) == (verb, card, target)]
    if len(fitting) == 1 and not row:  # the row goes without saying
        return fitting[0]
    return checked_move(view, " ".join(filter(None, (verb, card, row, target and f"on {target}"))))


def _card_id(name: str, on_offer: set[str | None], view: View) -> str:
    """Part of a name is enough if it fits only one of the cards on offer."""
    cards = view.card_set
    if name in cards.cards:
        return name
    offered = Lookup([cards.card(card_id) for card_id in sorted(filter(None, on_offer))], "card")
    if not lookup(cards).exact(name) and offered.candidates(name):
        return offered.find(name).id
    return lookup(cards).find(name).id
