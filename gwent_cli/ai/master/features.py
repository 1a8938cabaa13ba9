"""What the network sees of a position."""

from functools import lru_cache
from operator import attrgetter
from typing import Final

import numpy as np

from gwent_cli.ai.master.belief import unseen_copies
from gwent_cli.ai.master.counts import (
    BOARD,
    DRAWABLE,
    GRAVEYARD,
    HAND,
    ME,
    OPPONENT,
    REVEALED,
    THEIR_BOARD,
    THEIR_GRAVEYARD,
    CardCounts,
)
from gwent_cli.ai.master.forecast import FIRST_THREE, Forecast
from gwent_cli.ai.master.status import WIDTHS, MatchStatus
from gwent_cli.ai.master.threats import Threats, threats
from gwent_cli.ai.master.traits import TRICKS_BUT_WEATHER, Floats

FEATURES: Final = 616
LIMIT: Final = 10  # keeps an outlandish custom card within the range that training saw
THIRD_ROUND: Final = 2  # its place in `MatchStatus.round`
BOARDS, GRAVEYARDS = slice(BOARD, THEIR_BOARD + 1), slice(GRAVEYARD, THEIR_GRAVEYARD + 1)

# Some inputs, indexed by the position last, with their unit: the amount that the network sees as 1.
Part = tuple[np.ndarray, float]


def _column(*steps: int) -> Floats:
    return np.array(steps, dtype=np.float32)[:, None]


SIZE: Final = attrgetter("size")
LEAD_STEPS: Final = _column(0, 2, 4, 7, 10, 14, 19, 25, 33, 45, 60)
MARGIN_STEPS: Final = _column(-40, -20, -8, 0, 8, 16, 25, 35, 50, 70, 100)
WORTH_STEPS: Final = _column(3, 6, 9, 13, 18)[..., None]
PART_UNITS: Final = MatchStatus(*[1] * len(MatchStatus._fields))._replace(hands=6, card_advantage=2, decks=15)
STATUS_UNITS: Final = np.repeat(np.array(PART_UNITS, dtype=np.float32), WIDTHS)[:, None]


def features(counts: CardCounts) -> Floats:
    """Indexed [position, input]."""
    tricks = threats(counts)
    ahead, unseen = Forecast(counts, tricks), unseen_copies(counts)
    medics = counts.in_hand.medics + counts.ready("take_own_discard")[ME, 0]
    parts, units = zip(
        *_zones(counts),
        *_synergy(counts, ahead, unseen),
        *_board(counts, tricks),
        (counts.whole_status / STATUS_UNITS, 1),
        *_race(counts, ahead, tricks),
        *_tricks(counts, tricks, unseen),
        *_card_advantage(counts, ahead, medics),
        *_next_round(counts, medics),
        strict=True,
    )
    joined = np.concatenate(parts, axis=None, dtype=np.float32).reshape(FEATURES, counts.size).T.copy()
    joined /= _unit_of_each_input(units, tuple(map(SIZE, parts)), counts.size)
    limited: Floats = np.maximum(np.minimum(joined, LIMIT, out=joined), -LIMIT, out=joined)
    return limited


@lru_cache(maxsize=256)
def _unit_of_each_input(units: tuple[float, ...], sizes: tuple[int, ...], positions: int) -> Floats:
    return np.repeat(np.array(units, dtype=np.float32), np.array(sizes) // positions)


def _zones(counts: CardCounts) -> list[Part]:
    traits = counts.traits
    next_draw = traits[:, DRAWABLE] * counts.draw_odds
    return [
        (traits[:, HAND] + counts.in_hand.face_down * next_draw, 1 / 0.7),
        (next_draw, 1 / 4),
        (traits[:, GRAVEYARD], 1 / 0.4),
        (traits[:, THEIR_GRAVEYARD], 1 / 0.4),
        (traits[:, REVEALED], 1),
    ]


def _synergy(counts: CardCounts, ahead: Forecast, unseen: Floats) -> list[Part]:
    table, held = counts.table, counts.in_hand
    bonds, mardroeme = ahead.hand_bonds + ahead.board_bonds, np.sign(held.mardroemes)
    return [
        (ahead.called.dot(table.traits[:, :2]).T, 1),
        # The chance of drawing what would be mustered anyway.
        ((counts.drawable * ahead.is_called).dot(table.ones) * counts.draw_odds, 1 / 4),
        ((counts.drawable * bonds).dot(table.power) * counts.draw_odds, 1),
        ((counts.graveyard * (bonds + table.bonds.named_by(counts.graveyard))).dot(table.power), 40),
        ((unseen * table.bonds.named_by(counts.piles[THEIR_BOARD])).dot(table.power), 15),
        (counts.revivals, 8),
        (mardroeme * held.berserkers, 1),
        (mardroeme * counts.totals.berserkers[BOARD], 1),
        ((ahead.worths > WORTH_STEPS) * counts.hand @ table.ones, 3),
        ((ahead.worths * counts.hand).dot(table.ones), 40),
    ]


def _board(counts: CardCounts, tricks: Threats) -> list[Part]:
    rows = counts.rows
    return [
        (counts.row_traits, 1),
        (rows.total, 25),
        (rows.plain_total, 20),
        (rows.tallest, 10),
        (counts.sides.tallest, 10),
        (rows.scorched, 15),
        (tricks.burnt, 15),
        (rows.horn_slot, 1),
        (rows.other_slot, 1),
        (rows.covered[ME], 1),
    ]


def _race(counts: CardCounts, ahead: Forecast, tricks: Threats) -> list[Part]:
    scores = counts.sides.total + counts.playing("nilfgaard") / 2  # ties
    lead, their_cards = scores[ME] - scores[OPPONENT], counts.status.hands[OPPONENT] + 1
    margin, after_best = lead + ahead.all_in, lead + ahead.best_gains.cumsum(0)
    overtaking = np.minimum(ahead.gains + lead[:, None], counts.hand) > 0
    least_price = (ahead.worths + counts.table.turn_price).min(1, initial=40, where=overtaking)
    return [
        (least_price, 20),
        (np.tanh((lead - tricks.leaders[OPPONENT]) / 6), 1),
        (lead, 25),
        (np.tanh(lead / 8), 1),
        (lead > LEAD_STEPS, 1),
        (-lead > LEAD_STEPS, 1),
        (margin, 40),
        (np.tanh((margin - MARGIN_STEPS) / 6), 2),
        (margin > 0, 1),
        (margin / their_cards, 15),
        (after_best > 0, 1),
        (np.tanh(after_best / 10), 1),
        (ahead.best_gains, 12),
        (ahead.plays, 6),
        (counts.status.hands[ME] - ahead.plays, 1),
        (ahead.all_in, 40),
        (ahead.all_in_rows, 25),
        (ahead.fresh, 40),
        (ahead.fresh / their_cards, 10),
        (ahead.fresh_rows, 25),
    ]


def _tricks(counts: CardCounts, tricks: Threats, unseen: Floats) -> list[Part]:
    held, feared = np.sign(counts.table.tricks.dot(counts.hand.T)), counts.table.tricks.dot(unseen.T)
    may_play = np.sign(counts.status.hands[OPPONENT]) * (1 - counts.status.passed[OPPONENT])
    gains = np.maximum(tricks.cards, 0)
    return [
        (tricks.cards[ME], 15),
        # Weather does to one player just what it does for the other.
        (tricks.cards[OPPONENT, TRICKS_BUT_WEATHER], 15),
        (tricks.leaders, 15),
        (gains[ME] * held, 12),
        (gains[OPPONENT] * feared * may_play, 30),
    ]


def _card_advantage(counts: CardCounts, ahead: Forecast, medics: Floats) -> list[Part]:
    """The spies and medics that could be played again."""
    held, lying_spies, lying_medics = counts.in_hand, counts.totals.plain_spies, counts.totals.plain_medics
    swapped = np.minimum(held.decoys, lying_spies[BOARD])
    revived = np.minimum(medics, lying_spies[BOARD] + lying_spies[GRAVEYARD])
    spies = np.minimum(held.spies + swapped + revived, counts.status.decks[ME] / 2)
    return [
        (swapped, 1),
        (revived, 1),
        (np.minimum(medics, lying_spies[GRAVEYARD]), 1),
        (np.minimum(held.decoys, lying_medics[BOARD]), 1),
        (np.sign(medics) * (lying_medics[BOARD] + lying_medics[GRAVEYARD]), 1),
        (spies, 2),
        (counts.status.card_advantage + 2 * spies, 3),
        (ahead.plays - counts.status.hands[OPPONENT], 2),
    ]


def _next_round(counts: CardCounts, medics: Floats) -> list[Part]:
    """What outlasts the round: units to revive, the Monsters' and Skellige's perks, and avengers."""
    power, units, avenged = counts.totals.plain_power, counts.totals.plain, counts.totals.avenged_power
    kept = power[BOARDS] / np.maximum(units[BOARDS], 1)
    rallied = (power[BOARDS] + power[GRAVEYARDS]) / np.maximum(units[BOARDS] + units[GRAVEYARDS], 1)
    return [
        (counts.later_revivals[ME] * (medics > FIRST_THREE), 6),
        (counts.later_revivals[OPPONENT], 8),
        (kept * counts.playing("monsters"), 4),
        (rallied * counts.playing("skellige") * (1 - counts.status.round[THIRD_ROUND]), 4),
        (avenged[BOARDS], 8),
        (avenged[HAND], 8),
    ]
