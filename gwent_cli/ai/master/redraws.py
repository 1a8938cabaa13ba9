"""The redraw, judged by the hands that it could leave."""

from collections import Counter
from typing import Final

from gwent_cli.ai.master.lookahead import outcome
from gwent_cli.engine.board import without
from gwent_cli.engine.masking import filled
from gwent_cli.engine.moves import KEEP, Move
from gwent_cli.engine.state import State

BLIND_SHARE: Final = 0.4  # for the hand with its new card face down, which allows for a second redraw


def replacements(known: State, move: Move) -> list[tuple[float, State]]:
    """The table after a redraw, with each card that could come and its weight."""
    seat, blind = known.to_move, outcome(known, move)
    side = known.sides[seat]
    drawable = Counter(side.deck) - Counter(side.redrawn)
    if move == KEEP or not drawable:
        return [(1, blind)]
    kept = outcome(blind, KEEP) if blind.phase == "redraw" and blind.to_move == seat else blind
    ends = [(BLIND_SHARE, blind)]
    for card, copies in drawable.items():
        state = kept.copy()
        side = state.sides[seat]
        side.hand, side.deck, side.blind_draws = filled(side.hand, [card]), without(side.deck, card), 0
        ends.append(((1 - BLIND_SHARE) * copies / drawable.total(), state))
    return ends
