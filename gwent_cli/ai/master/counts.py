"""A batch of positions as arrays, each position seen from one seat. Nothing hidden is read.

A batch is often a handful of positions, so numpy's overhead for each call outweighs the sums. Similar sums
are therefore stacked and done in one call, here and in the modules that read these arrays.
"""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise, starmap
from typing import Final

import numpy as np

from gwent_cli.ai.master.board_sums import RowSums, SideSums, packed_side
from gwent_cli.ai.master.card_table import CardTable, Totals, card_table
from gwent_cli.ai.master.status import FACTIONS, LEADER_INPUTS, WIDTHS, MatchStatus, packed_status
from gwent_cli.ai.master.traits import Floats
from gwent_cli.cards.card import Pile, without
from gwent_cli.engine.search import Rows, Scenario

ME, OPPONENT = 0, 1  # on an axis that has both players
# The piles, in the order in which they are stacked.
HAND, DRAWABLE, GRAVEYARD, THEIR_GRAVEYARD, REVEALED, BOARD, THEIR_BOARD, DECK = range(8)
STATUS_PARTS: Final = list(starmap(slice, pairwise([0, *accumulate(WIDTHS)])))


class CardCounts:
    """Piles are indexed [position, card]. All else has the position last, as in [player, row, position]."""

    def __init__(self, positions: Sequence[Scenario], *, every_card: bool = False) -> None:
        """Piles have columns only for the factions at the table, unless `every_card` asks for all."""
        self.size = size = len(positions)
        piles: list[tuple[Pile, ...]] = []
        fallen: list[Pile] = []
        sides: list[Rows] = []
        for scenario in positions:
            me, them = scenario.me, scenario.opponent
            board, their_board = me.close + me.ranged + me.siege, them.close + them.ranged + them.siege
            drawable = _drawable(me.deck, me.redrawn)
            piles.append(
                (me.hand, drawable, me.graveyard, them.graveyard, them.revealed, board, their_board, me.deck)
            )
            fallen += me.graveyard, me.graveyard + board, them.graveyard + their_board
            sides += scenario.board()

        factions = frozenset([side.leader.faction for scenario in positions for side in scenario.sides])
        try:
            self._read_piles(card_table(positions[0].cards, None if every_card else factions), piles)
        except KeyError:  # a card of a third faction, from an illegal deck or a custom effect
            self._read_piles(card_table(positions[0].cards, None), piles)
        self.their_pool = [self.table.factions[scenario.opponent.leader.faction] for scenario in positions]
        self._read_sides(_joined(map(packed_side, sides)).reshape(size, 2, -1))
        self._read_statuses(_joined(map(packed_status, positions)).reshape(size, -1).T.copy())
        # Of the own graveyard now, and of each player's in a later round.
        revivals = _joined(map(_revivals, fallen)).reshape(size, 3, 3).transpose(1, 2, 0).copy()
        self.revivals, self.later_revivals = revivals[0], revivals[1:]

    def playing(self, faction: str) -> Floats:
        """For each player, 1 if they are of this faction."""
        return self.status.factions[FACTIONS.index(faction) :: len(FACTIONS)]

    def ready(self, first: str, count: int = 1) -> Floats:
        """For each player and `count` leaders' abilities from `first` on: 1 if they have it, unspent."""
        start = LEADER_INPUTS.index(first)
        return self.status.leaders.reshape(2, -1, self.size)[:, start : start + count]

    def _read_piles(self, table: CardTable, piles: list[tuple[Pile, ...]]) -> None:
        stacked = _joined(map(table.counts, chain(*zip(*piles, strict=True)))).reshape(-1, len(table.cards))
        self.table, size = table, self.size
        self.piles = stacked.reshape(-1, size, len(table.cards))
        self.hand, self.drawable, self.graveyard, _, self.revealed, self.board, _, self.deck = self.piles
        # These are indexed [pile, position], after the trait.
        self.traits: Floats = stacked[: BOARD * size].dot(table.traits).T.reshape(-1, BOARD, size)
        totals = table.totals.dot(stacked.T).reshape(len(table.totals), -1, size)
        self.totals, self.in_hand = Totals(*totals), Totals(*totals[:, HAND])
        self.draw_odds: Floats = 1 / np.maximum(self.totals.cards[DRAWABLE], 1)  # of any one card

    def _read_sides(self, sums: Floats) -> None:
        whole, by_row = sums[..., : len(SideSums._fields)], sums[..., len(SideSums._fields) :]
        by_row = by_row.reshape(self.size, 2, 3, -1)
        self.sides = SideSums(*whole.T.copy())
        self.rows = RowSums(*by_row[..., : len(RowSums._fields)].transpose(3, 1, 2, 0).copy())
        self.any_weather = np.count_nonzero(self.rows.covered) > 0
        self.row_traits = by_row[..., len(RowSums._fields) :].transpose(1, 2, 3, 0)

    def _read_statuses(self, numbers: Floats) -> None:
        self.whole_status = numbers
        self.status = MatchStatus(*map(numbers.__getitem__, STATUS_PARTS))
        self.stage = self.status.stage.argmax(0)


def _joined(parts: Iterable["array[float]"]) -> Floats:
    return np.frombuffer(b"".join(parts), np.float32)


@lru_cache(maxsize=1024)
def _revivals(fallen: Pile) -> "array[float]":
    """The power of the three strongest different units that a medic could bring back, spies aside."""
    powers = [card.power for card in set(fallen) if card.is_plain and "spy" not in card.abilities]
    return array("f", sorted([*powers, 0, 0, 0], reverse=True)[:3])


@lru_cache(maxsize=256)
def _drawable(deck: Pile, redrawn: Pile) -> Pile:
    for card in redrawn:
        deck = without(deck, card)
    return deck
