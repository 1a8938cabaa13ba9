"""A view as a row of numbers. It is made from the view alone, so it holds nothing that the seat may not know.

Any change to what a place means needs a new VERSION, with this one kept for those who trained on it.
"""

from array import array
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gwent_cli.cards.card import ROWS, UNKNOWN
from gwent_cli.engine import View
from gwent_cli.engine.search import Scenario
from gwent_cli.errors import GwentError
from gwent_cli.rl.actions import CARDS, LEADERS

VERSION: Final = 1
LARGEST: Final = 1e7  # beyond any figure that the largest deck could reach
TEN: Final = 10  # the unit of points and of sizes, which brings them near to 1

SIDES: Final = ("me", "opponent")
FIGURES: Final = (
    "lives", "passed", "leader_ready", "hand_size", "deck_size", "score",
    *(f"{row}_{part}" for row in ROWS for part in ("score", "special")),
)  # fmt: skip
PILES: Final = (
    "me.hand", "me.deck", "me.board", "me.graveyard", "opponent.hand", "opponent.board", "opponent.graveyard",
)  # fmt: skip
FEATURES: Final = (
    *(f"question.{question}" for question in ("turn", "pick", "redraw", "opener")),
    *(f"pick.{action}" for action in ("summon", "give", "destroy", "shuffle")),
    *(f"round.{number}" for number in (1, 2, 3)),
    *(f"weather.{row}" for row in ROWS),
    "redraws_left",
    "opens",
    "lead",
    *(f"{side}.{figure}" for side in SIDES for figure in FIGURES),
    *(f"{side}.leader.{leader}" for side in SIDES for leader in LEADERS),
    *(f"{pile}.{card}" for pile in PILES for card in CARDS),
)


def _places(group: str) -> dict[str, int]:
    """Of the features whose names start with the group's, by the rest of their names."""
    start = f"{group}."
    return {name.removeprefix(start): place for place, name in enumerate(FEATURES) if name.startswith(start)}


_ZEROS: Final = array("f", bytes(4 * len(FEATURES)))
_ROUND: Final = FEATURES.index("round.1")
_FIGURES: Final = slice(FEATURES.index("redraws_left"), FEATURES.index(f"opponent.{FIGURES[-1]}") + 1)
_QUESTION, _PICK, _WEATHER = map(_places, ("question", "pick", "weather"))
_MY_LEADER, _THEIR_LEADER = map(_places, ("me.leader", "opponent.leader"))
_COUNTS: Final = [_places(pile) for pile in PILES]


def observation(view: View) -> NDArray[np.float32]:
    """`FEATURES` names each place."""
    try:
        return np.frombuffer(_values(view), np.float32)
    except KeyError as error:
        raise GwentError(f"an observation has no place for {error.args[0]}, which is not standard.") from None


def _values(view: View) -> "array[float]":
    values, table = _ZEROS[:], Scenario.of(view)
    me, opponent, choice = table.me, table.opponent, view.choice
    values[_ROUND + table.round - 1] = 1
    values[_MY_LEADER[me.leader.id]] = values[_THEIR_LEADER[opponent.leader.id]] = 1
    if question := view.question:
        values[_QUESTION[question]] = 1
    if choice:
        values[_PICK[choice.action]] = 1
    for row in table.covered:
        values[_WEATHER[row]] = 1

    figures: list[float] = [view.redraws_left, table.opener == view.seat, table.lead() / TEN]
    for side, player, (close, ranged, siege) in zip(
        (me, opponent), (view.me, view.opponent), table.board(), strict=True
    ):
        specials = side.specials
        figures += side.lives, side.passed, player.leader_status == "ready"
        figures += (
            len(side.hand) / TEN,
            len(side.deck) / TEN,
            (close.total + ranged.total + siege.total) / TEN,
        )
        figures += close.total / TEN, "close" in specials, ranged.total / TEN, "ranged" in specials
        figures += siege.total / TEN, "siege" in specials
    values[_FIGURES] = array("f", figures)

    board, their_board = me.close + me.ranged + me.siege, opponent.close + opponent.ranged + opponent.siege
    piles = me.hand, me.deck, board, me.graveyard, opponent.revealed, their_board, opponent.graveyard
    for places, pile in zip(_COUNTS, piles, strict=True):
        for card in pile:
            if card is not UNKNOWN:
                values[places[card.id]] += 1
    return values
