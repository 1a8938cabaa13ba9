"""Rough sums of what a hand could score. They are hints for the network; the engine alone scores a board."""

from typing import Final

import numpy as np

from gwent_cli.ai.master.card_table import CardTable
from gwent_cli.ai.master.counts import BOARD, DRAWABLE, ME, CardCounts
from gwent_cli.ai.master.threats import Threats
from gwent_cli.ai.master.traits import Floats

FIRST_THREE: Final = np.arange(3, dtype=np.float32)[:, None]
NOW, ALL_IN, FRESH = range(3)  # the board as it is, with the whole hand played on it, and the hand alone


class Forecast:
    def __init__(self, counts: CardCounts, tricks: Threats) -> None:
        table, hand, held = counts.table, counts.hand, counts.in_hand
        callers = table.calls.named_by(hand)
        self._musters = np.count_nonzero(callers) > 0  # most hands are spared those sums
        self.is_called = np.sign(callers)
        self.called = counts.deck * self.is_called  # the deck's cards that the hand would muster
        self.shares = 1 / np.maximum(callers, 1)  # of a turn, for each card: a muster group takes one
        self.plays = (hand * self.shares).dot(table.ones)
        self.at_hand = hand + self.called
        self.hand_bonds, self.board_bonds = table.bonds.named_by(hand), table.bonds.named_by(counts.board)

        totals, rows = _scores(counts, self.at_hand * table.fighter)
        drawn = held.face_down * counts.totals.fighting_power[DRAWABLE] * counts.draw_odds
        revived = (counts.revivals * (held.medics > FIRST_THREE)).sum(0)
        self.all_in = totals[ALL_IN] - totals[NOW] + revived + drawn  # the points added by playing everything
        self.fresh = totals[FRESH] + drawn  # the hand's points on an empty board
        self.all_in_rows, self.fresh_rows = rows[:, ALL_IN], rows[:, FRESH]  # what non-heroes would hold

        self.worths = self._worths(table)  # what each card brings to the hand, with its bonds and musters
        self.gains = self._gains(counts, tricks)  # what each card in hand would add to the lead now
        ranked = np.concatenate((self.gains, tricks.leaders[ME, :, None]), 1)
        ranked.sort()
        self.best_gains = ranked[:, :-4:-1].T  # the three largest of those and the leader's

    def _worths(self, table: CardTable) -> Floats:
        worths: Floats = table.fighting_power * np.maximum(2 * self.hand_bonds - 1, 1)
        if not self._musters:
            return worths
        musters = table.calls.total(self.at_hand * table.power) * self.shares.take(table.calls.holders, 1)
        return _at_least(worths, table.calls.holders, musters)

    def _gains(self, counts: CardCounts, tricks: Threats) -> Floats:
        table, rows = counts.table, counts.rows
        each = table.fighting_power
        if counts.any_weather:
            each = each - rows.covered[ME].T.dot(table.weather_loss)
        each = each + each * rows.horn_slot[ME].T.dot(table.plain_home)
        gains: Floats = each * (1 + 2 * self.board_bonds)
        if self._musters:
            gains = _at_least(gains, table.calls.holders, table.calls.total(self.at_hand * each))
        gains += tricks.cards[ME].T.dot(table.tricks) + counts.revivals[0, :, None] * table.medic
        gains *= np.sign(counts.hand)
        return gains


def _at_least(values: Floats, columns: np.ndarray, least: np.ndarray) -> Floats:
    values[:, columns] = np.maximum(values.take(columns, 1), least)
    return values


def _scores(counts: CardCounts, army: Floats) -> tuple[Floats, Floats]:
    """For NOW, ALL_IN and FRESH: the total with spare horns on the best rows, and the non-heroes' by row."""
    table, own, size = counts.table, counts.rows, counts.size
    units = np.concatenate((counts.board, counts.board + army, army))
    if np.count_nonzero(units.dot(table.berserker)):
        units = _transformed(counts, units)
    bonded = units * np.maximum(table.bonds.named_by(units), 1)
    clear, frozen = table.row_strengths.dot(bonded.T).reshape(2, 3, 3, size)
    plain, morale, horned, heroes = table.row_boosts.dot(units.T).reshape(4, 3, 3, size)

    if counts.any_weather:
        clear[:, :FRESH] += (frozen - clear)[:, :FRESH] * own.covered[ME, :, None]
    rows = clear + morale * np.maximum(plain - 1, 0)
    horned[:, :FRESH] += own.horn_slot[ME, :, None]
    horned[:, ALL_IN:] += counts.ready("horn_close", 3)[ME, :, None]
    doubled = rows * np.sign(horned)
    scores = rows + doubled
    totals = (scores + heroes).sum(0)
    if np.count_nonzero(counts.in_hand.horns):
        spare = np.sort(rows - doubled, axis=0)[::-1, ALL_IN:]
        totals[ALL_IN:] += (spare * (counts.in_hand.horns > FIRST_THREE)[:, None]).sum(0)
    return totals, scores


def _transformed(counts: CardCounts, units: Floats) -> Floats:
    table, held = counts.table, counts.in_hand.mardroemes
    anywhere = held + counts.totals.mardroemes[BOARD] + counts.rows.other_slot[ME].sum(0)
    turns = np.sign(np.concatenate((np.zeros_like(held), anywhere, held)))
    changing = units * table.berserker * turns[:, None]
    beasts: Floats = units - changing + table.becomes.named_by(changing)
    return beasts
