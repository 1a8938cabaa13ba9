"""One player's side of the table, as a view shows it."""

from typing import Any, Literal

from gwent_cli.cards.card import ROWS, Card, Leader, Pile, Row
from gwent_cli.engine import scoring
from gwent_cli.engine.leaders import LEADERS
from gwent_cli.engine.state import State

LeaderStatus = Literal["ready", "spent", "passive", "cancelled"]


class PlayerView:
    """One player as a view shows them. A card that the viewer may not see is `UNKNOWN`."""

    __slots__ = ("_side", "_state", "seat")

    def __init__(self, state: State, seat: int) -> None:
        self._state, self._side, self.seat = state, state.sides[seat], seat

    @property
    def leader(self) -> Leader:
        return self._side.leader

    @property
    def faction(self) -> str:
        return self._side.leader.faction

    @property
    def leader_status(self) -> LeaderStatus:
        if not self._side.ability:
            return "cancelled"
        if not LEADERS[self._side.ability].effect:
            return "passive"
        return "spent" if self._side.leader_used else "ready"

    @property
    def lives(self) -> int:
        return self._side.lives

    @property
    def passed(self) -> bool:
        return self._side.passed

    @property
    def hand(self) -> Pile:
        return self._side.hand

    @property
    def deck(self) -> Pile:
        """Sorted by id: nobody knows a deck's order."""
        return self._side.deck

    @property
    def graveyard(self) -> Pile:
        return self._side.graveyard

    @property
    def score(self) -> int:
        return scoring.score(self._state, self.seat)

    def row(self, row: Row) -> Pile:
        return self._side[row]

    def strengths(self, row: Row) -> tuple[int, ...]:
        return scoring.strengths(self._state, self.seat, row)

    def special(self, row: Row) -> Card | None:
        return self._side.specials.get(row)


def player_values(state: State, seat: int) -> dict[str, Any]:
    """A player's part of `View.to_dict`."""
    player = PlayerView(state, seat)
    return {
        "seat": seat,
        "faction": player.faction,
        "leader": player.leader.id,
        "leader_status": player.leader_status,
        "lives": player.lives,
        "passed": player.passed,
        "score": player.score,
        "hand": ids(player.hand),
        "deck": ids(player.deck),
        "graveyard": ids(player.graveyard),
        "redrawn": ids(state.sides[seat].redrawn),
        "rows": {
            row: {
                "cards": ids(player.row(row)),
                "strengths": list(player.strengths(row)),
                "special": special.id if (special := player.special(row)) else None,
            }
            for row in ROWS
        },
    }


def ids(cards: Pile) -> list[str]:
    return [card.id for card in cards]
