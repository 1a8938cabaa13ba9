"""Rough sums of what a hand could score. They are hints for the network; the engine alone scores a board."""

from typing import NamedTuple

import numpy as np

from gwent_cli.ai.master.counts import ABILITIES, HORN, MARDROEME, ME, CardCounts
from gwent_cli.ai.master.threats import Threats
from gwent_cli.ai.master.traits import FACE_DOWN, CardTable, Floats
from gwent_cli.cards.card import ROWS

HORN_LEADERS = np.array([ABILITIES[f"horn_{row}"] for row in ROWS])


class Forecast(NamedTuple):
    called: Floats  # the deck's cards that the hand would muster
    plays: Floats  # turns in the hand, counting a muster group once
    all_in: Floats  # points added by playing every unit and horn now
    all_in_rows: Floats  # what non-heroes would then hold in each row
    fresh: Floats  # the hand's points on an empty board
    fresh_rows: Floats
    gains: Floats  # what each card in hand would add to the lead now
    best_gains: Floats  # the three largest of those and the leader's, largest first
    worths: Floats  # what each card brings to the hand, with its bonds and musters
    revivals: Floats  # the three strongest units that a medic could bring back


def forecast(counts: CardCounts, tricks: Threats) -> Forecast:
    table, hand, board = counts.table, counts.hand, counts.board
    callers = table.calls.named_by(hand)
    called = counts.deck * (callers > 0)
    army = (hand + called) * table.fighter
    horns = hand @ table.horn_card
    leader_horn = counts.ability[:, ME, None] == HORN_LEADERS
    horned, weather = counts.slots[:, :3] == HORN, counts.weather

    now, _ = _points(table, board, weather, horned, np.zeros_like(horns))
    beasts = _transformed(
        table, board + army, (hand + board) @ table.mardroeme + (counts.slots[:, :3] == MARDROEME).sum(1)
    )
    all_in, all_in_rows = _points(table, beasts, weather, horned | leader_horn, horns)
    beasts = _transformed(table, army, hand @ table.mardroeme)
    fresh, fresh_rows = _points(table, beasts, np.zeros_like(weather), leader_horn, horns)

    revivals = largest((counts.graveyard > 0) * (table.power * table.plain * table.fighter))
    medics = (hand @ table.medic)[:, None] > np.arange(3)
    gains = (_gains(counts) + tricks.cards @ table.tricks + revivals[:, :1] * table.medic) * (hand > 0)
    drawn = hand[:, FACE_DOWN] * (counts.next_draw @ table.fighting_power)
    return Forecast(
        called,
        (hand / np.maximum(callers, 1)).sum(1),
        all_in - now + (revivals * medics).sum(1) + drawn,
        all_in_rows,
        fresh + drawn,
        fresh_rows,
        gains,
        largest(np.column_stack((gains, tricks.leader))),
        _worths(counts, callers),
        revivals,
    )


def _transformed(table: CardTable, units: Floats, mardroeme: Floats) -> Floats:
    changing = units * table.berserker * (mardroeme > 0)[:, None]
    beasts: Floats = units - changing + table.becomes.named_by(changing)
    return beasts


def _points(
    table: CardTable, units: Floats, weather: Floats, horned: np.ndarray, horns: Floats
) -> tuple[Floats, Floats]:
    """The units' total, and their non-heroes' by row, with spare horns on the best rows."""
    bonded = units * np.maximum(table.bonds.named_by(units), 1)
    plain_rows = table.home_row * table.plain[:, None]
    clear, frozen = bonded @ (plain_rows * table.power[:, None]), bonded @ plain_rows
    morale = units @ (table.home_row * table.morale[:, None])
    rows = np.where(weather > 0, frozen, clear) + morale * np.maximum(units @ plain_rows - 1, 0)
    horned = horned | (units @ (table.home_row * table.horn_unit[:, None]) > 0)
    spare = -np.sort(-rows * ~horned, axis=1) * (horns[:, None] > np.arange(3))
    rows = rows * (1 + horned.astype(np.float32))
    return rows.sum(1) + spare.sum(1) + units @ (table.power * (1 - table.plain)), rows


def _gains(counts: CardCounts) -> Floats:
    """What each unit would add if it were played now."""
    table = counts.table
    frozen, horned = (
        counts.weather @ table.home_row.T,
        (counts.slots[:, :3] == HORN).astype(np.float32) @ table.home_row.T,
    )
    each = table.power + table.plain * ((np.minimum(table.power, 1) - table.power) * frozen)
    each = each * (1 + horned * table.plain) * table.fighter
    gains: Floats = each * (1 + 2 * table.bonds.named_by(counts.board))
    callers = table.calls.holders
    musters = ((counts.hand + counts.deck) * each) @ table.calls.matrix.T
    gains[:, callers] = np.maximum(gains[:, callers], musters)
    return gains


def _worths(counts: CardCounts, callers: Floats) -> Floats:
    table, holders = counts.table, counts.table.calls.holders
    worths: Floats = table.fighting_power * np.maximum(2 * table.bonds.named_by(counts.hand) - 1, 1)
    musters = ((counts.hand + counts.deck) * table.power) @ table.calls.matrix.T
    worths[:, holders] = np.maximum(worths[:, holders], musters / np.maximum(callers[:, holders], 1))
    return worths


def largest(values: Floats) -> Floats:
    """The top three of each row."""
    return np.sort(values, axis=1)[:, :-4:-1]
