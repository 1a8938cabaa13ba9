"""A batch of positions as counts of cards, each seen from one seat. Nothing hidden is read."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from gwent_cli.ai.master.traits import Floats, card_table
from gwent_cli.cards.card import ROWS, Card, Pile
from gwent_cli.engine.search import PlayerState, Scenario

FACTIONS: Final = {"northern_realms": 1, "nilfgaard": 2, "scoiatael": 3, "monsters": 4, "skellige": 5}
# The weights were trained on these, in this order. Any other leader counts as 0, as a spent one does.
LEADER_INPUTS: Final = (
    *("play_frost", "play_fog", "play_rain", "play_any_weather", "clear_weather"),
    *("horn_close", "horn_ranged", "horn_siege", "scorch_close", "scorch_ranged", "scorch_siege"),
    *("peek_three", "take_enemy_discard", "take_own_discard", "discard_two_pick_one"),
    *("move_agile", "reshuffle_graveyards"),
    *("cancel_leader", "extra_card", "random_medic", "double_spies", "half_weather"),
)
ABILITIES: Final = {ability: number for number, ability in enumerate(LEADER_INPUTS, 1)}
PICKS: Final = {"medic": 1, "take_own_discard": 2, "take_enemy_discard": 3, "play_any_weather": 4}
DISCARD, PICK_KINDS = 5, 8  # the Destroyer of Worlds has three picks, numbered from DISCARD
ZONE_COUNT: Final = 12
ME, OPPONENT = 0, 1  # the columns of an array that has one for each player
EMPTY, HORN, MARDROEME = 0, 1, 2  # what a special slot holds


class CardCounts:
    """Arrays with a row for each position. Of six rows on the board, the viewer's three come first."""

    def __init__(self, positions: Sequence[Scenario]) -> None:
        self.table = table = card_table(positions[0].cards)
        cards: list[Card] = []
        sizes: list[int] = []
        points: list[int] = []
        numbers: list[int] = []
        for scenario in positions:
            me, them, seat = scenario.me, scenario.opponent, scenario.seat
            piles = (
                *_rows(me),
                *_rows(them),
                me.hand,
                me.deck,
                me.redrawn,
                me.graveyard,
                them.graveyard,
                them.revealed,
            )
            for pile in piles:
                cards += pile
            sizes += map(len, piles)
            for holder in (seat, 1 - seat):
                for row in ROWS:
                    points += scenario.strengths(holder, row)
            numbers += _numbers(scenario, table.factions)

        size, width = len(positions), len(table.cards)
        columns = np.fromiter(map(table.column.__getitem__, cards), np.intp, len(cards))
        zone_of = np.repeat(np.arange(size * ZONE_COUNT), sizes)
        position, zone = np.divmod(zone_of, ZONE_COUNT)
        zones = np.zeros((ZONE_COUNT, size, width), dtype=np.float32)
        np.add.at(zones.reshape(-1), (zone * size + position) * width + columns, np.float32(1))
        self.rows = zones[:6]
        self.hand, self.deck, self.redrawn, self.graveyard, self.their_graveyard, self.revealed = zones[6:]

        self.board, self.their_board = self.rows[:3].sum(0), self.rows[3:].sum(0)
        drawable = np.maximum(self.deck - self.redrawn, 0)
        self.next_draw = drawable / np.maximum(drawable.sum(1, keepdims=True), 1)

        on_board = zone < 6
        self._sum_rows((position * 6 + zone)[on_board], np.array(points, dtype=np.float32), columns[on_board])

        values = np.array(numbers, dtype=np.intp).reshape(size, -1)
        self.round, self.my_move, self.redraws, self.pick, self.their_pool = values[:, :5].T
        self.weather = values[:, 5:8].astype(np.float32)
        sides = values[:, 8:].reshape(size, 2, -1).transpose(2, 0, 1)  # each then has a column a player
        self.lives, self.passed, self.hand_size, self.deck_size, self.faction, self.ability = sides[:6]
        self.slots = sides[6:].transpose(1, 2, 0).reshape(size, 6)

    def playing(self, faction: str) -> np.ndarray:
        """For each player, whether they are of this faction."""
        matches: np.ndarray = self.faction == FACTIONS[faction]
        return matches

    def _sum_rows(self, row_of: np.ndarray, points: Floats, columns: np.ndarray) -> None:
        """For each row: its total, its non-heroes' total, their top strength, and the total at that top."""
        size = self.hand.shape[0]
        plain = points * self.table.plain[columns]
        tallest = np.zeros(size * 6, dtype=np.float32)
        np.maximum.at(tallest, row_of, plain)
        self.tallest = tallest.reshape(size, 6)
        self.total, self.plain_total, self.tallest_total = (
            np.bincount(row_of, weights, size * 6).astype(np.float32).reshape(size, 6)
            for weights in (points, plain, plain * (plain == tallest[row_of]))
        )
        # What each player would lose to a Scorch, and each row to a scorch of its own.
        burning = self.tallest_total * (self.tallest == self.tallest.max(1, keepdims=True))
        self.scorched = burning.reshape(size, 2, 3).sum(2)
        self.row_scorched = self.tallest_total * (self.total >= 10)


def _rows(side: PlayerState) -> tuple[Pile, Pile, Pile]:
    return side.close, side.ranged, side.siege


def _numbers(scenario: Scenario, factions: list[str]) -> tuple[int, ...]:
    me, them, covered, pick = scenario.me, scenario.opponent, scenario.covered, scenario.pick
    redrawing = scenario.phase == "redraw"
    return (
        scenario.round,
        scenario.seat == (scenario.opener if redrawing else scenario.to_move),
        scenario.redraws_left() if redrawing else 0,
        _pick_kind(*pick) if pick else 0,
        factions.index(them.leader.faction),
        "close" in covered,
        "ranged" in covered,
        "siege" in covered,
        *_side_numbers(me),
        *_side_numbers(them),
    )


def _pick_kind(cause: str, steps_left: int) -> int:
    return DISCARD + min(steps_left, 2) if cause == "discard_two_pick_one" else PICKS.get(cause, 0)


def _side_numbers(side: PlayerState) -> tuple[int, ...]:
    slots = [EMPTY] * len(ROWS)
    for row, special in side.specials.items():
        slots[ROWS.index(row)] = HORN if "horn" in special.abilities else MARDROEME
    return (
        side.lives,
        side.passed,
        len(side.hand),
        len(side.deck) - side.blind_draws,
        FACTIONS.get(side.leader.faction, 0),
        0 if side.leader_used else ABILITIES.get(side.ability, 0),
        *slots,
    )
