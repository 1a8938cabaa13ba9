"""What the network sees of a position."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from gwent_cli.ai.master.belief import evidence
from gwent_cli.ai.master.counts import (
    ABILITIES,
    FACTIONS,
    HORN,
    MARDROEME,
    ME,
    OPPONENT,
    PICK_KINDS,
    CardCounts,
)
from gwent_cli.ai.master.forecast import Forecast, forecast, largest
from gwent_cli.ai.master.threats import Threats, threats
from gwent_cli.ai.master.traits import FACE_DOWN, Floats

FEATURES: Final = 616
STAGES: Final = 12
LIMIT: Final = 10  # keeps an outlandish custom card within the range that training saw
LEAD_STEPS: Final = np.array([0, 2, 4, 7, 10, 14, 19, 25, 33, 45, 60], dtype=np.float32)
MARGIN_STEPS: Final = np.array([-40, -20, -8, 0, 8, 16, 25, 35, 50, 70, 100], dtype=np.float32)
WORTH_STEPS: Final = (3, 6, 9, 13, 18)


def features(counts: CardCounts) -> Floats:
    tricks = threats(counts)
    ahead, unseen = forecast(counts, tricks), evidence(counts).unseen
    parts = (
        *_zones(counts, ahead, unseen),
        *_board(counts),
        *_standing(counts),
        *_race(counts, ahead, tricks),
        *_tricks(counts, tricks, unseen),
        *_card_advantage(counts, ahead),
        *_next_round(counts),
    )
    size = len(counts.round)
    joined: Floats = np.concatenate([part.reshape(size, -1) for part in parts], axis=1, dtype=np.float32)
    return joined.clip(-LIMIT, LIMIT, out=joined)


def stages(counts: CardCounts) -> NDArray[np.intp]:
    """Which of the network's outputs judges each position: there is one for each mix of lives and passes."""
    lives, passed = counts.lives.clip(1, 2) - 1, counts.passed
    stage: NDArray[np.intp] = (2 * lives[:, ME] + lives[:, OPPONENT]) * 3 + np.minimum(
        passed[:, ME] * 2 + passed[:, OPPONENT], 2
    )
    return stage


def _zones(counts: CardCounts, ahead: Forecast, unseen: Floats) -> list[np.ndarray]:
    table, next_draw = counts.table, counts.next_draw
    draw_traits = next_draw @ table.traits
    own_units = counts.hand + counts.board
    mardroeme = np.minimum(counts.hand @ table.mardroeme, 1)
    return [
        (counts.hand @ table.traits + counts.hand[:, FACE_DOWN, None] * draw_traits) * 0.7,
        draw_traits * 4,
        counts.graveyard @ table.traits * 0.4,
        counts.their_graveyard @ table.traits * 0.4,
        counts.revealed @ table.traits,
        ahead.called @ table.row_traits[:, :2],
        (next_draw * (ahead.called > 0)).sum(1) * 4,  # the chance of drawing what would be mustered anyway
        (next_draw * table.bonds.named_by(own_units)) @ table.power,
        (counts.graveyard * table.bonds.named_by(own_units + counts.graveyard)) @ table.power / 40,
        (unseen * table.bonds.named_by(counts.their_board)) @ table.power / 15,
        ahead.revivals / 8,
        mardroeme * (counts.hand @ table.berserker),
        mardroeme * (counts.board @ table.berserker),
        *(np.einsum("pc,pc->p", ahead.worths > step, counts.hand) / 3 for step in WORTH_STEPS),
        (ahead.worths * counts.hand).sum(1) / 40,
    ]


def _board(counts: CardCounts) -> list[np.ndarray]:
    return [
        (counts.rows @ counts.table.row_traits).transpose(1, 0, 2),
        counts.total / 25,
        counts.plain_total / 20,
        counts.tallest / 10,
        counts.tallest.reshape(-1, 2, 3).max(2) / 10,
        counts.row_scorched / 15,
        counts.scorched / 15,
        counts.slots == HORN,
        counts.slots == MARDROEME,
        counts.weather,
    ]


def _standing(counts: CardCounts) -> list[np.ndarray]:
    advantage = counts.hand_size[:, ME] - counts.hand_size[:, OPPONENT]
    return [
        _one_hot(stages(counts), STAGES),
        _one_hot(counts.faction, len(FACTIONS) + 1),
        _one_hot(counts.ability, len(ABILITIES) + 1),
        _one_hot(counts.pick, PICK_KINDS),
        _one_hot(counts.round - 1, 3),
        _one_hot(counts.redraws, 3),
        counts.my_move,
        counts.passed,
        counts.hand_size / 6,
        counts.hand_size[..., None] <= np.arange(8),
        advantage / 2,
        advantage[:, None] >= np.arange(1, 5),
        advantage[:, None] <= -np.arange(1, 5),
        counts.deck_size / 15,
        counts.deck_size < 3,
    ]


def _race(counts: CardCounts, ahead: Forecast, tricks: Threats) -> list[np.ndarray]:
    nilfgaard = counts.playing("nilfgaard")
    tie_break = (nilfgaard[:, ME].astype(np.float32) - nilfgaard[:, OPPONENT]) / 2
    lead = (counts.total[:, :3].sum(1) - counts.total[:, 3:].sum(1) + tie_break)[:, None]
    margin = lead + ahead.all_in[:, None]
    after_best = lead + ahead.best_gains.cumsum(1)
    overtaking = (ahead.gains + lead > 0) & (counts.hand > 0)
    return [
        np.where(overtaking, ahead.worths + 8 * (1 - counts.table.fighter), 40).min(1)
        / 20,  # its least price
        np.tanh((lead - tricks.their_leader[:, None]) / 6),
        lead / 25,
        np.tanh(lead / 8),
        lead > LEAD_STEPS,
        lead < -LEAD_STEPS,
        margin / 40,
        np.tanh((margin - MARGIN_STEPS) / 6) / 2,
        margin > 0,
        margin / (counts.hand_size[:, OPPONENT, None] + 1) / 15,
        after_best > 0,
        np.tanh(after_best / 10),
        ahead.best_gains / 12,
        ahead.plays / 6,
        (counts.hand_size[:, ME] - ahead.plays),
        ahead.all_in / 40,
        ahead.all_in_rows / 25,
        ahead.fresh / 40,
        ahead.fresh / (counts.hand_size[:, OPPONENT] + 1) / 10,
        ahead.fresh_rows / 25,
    ]


def _tricks(counts: CardCounts, tricks: Threats, unseen: Floats) -> list[np.ndarray]:
    held, feared = counts.hand @ counts.table.tricks.T > 0, unseen @ counts.table.tricks.T
    feared *= (counts.hand_size[:, OPPONENT, None] > 0) & (counts.passed[:, OPPONENT, None] == 0)
    return [
        tricks.cards / 15,
        tricks.their_cards[:, 4:] / 15,  # weather does to one player just what it does for the other
        tricks.leader / 15,
        tricks.their_leader / 15,
        np.maximum(tricks.cards, 0) * held / 12,
        np.maximum(tricks.their_cards, 0) * feared / 30,
    ]


def _card_advantage(counts: CardCounts, ahead: Forecast) -> list[np.ndarray]:
    """The spies and medics that could be played again."""
    table, hand = counts.table, counts.hand
    decoys, medics = hand @ table.decoy, _medics(counts)
    standing, fallen = (zone @ (table.spy * table.plain) for zone in (counts.board, counts.graveyard))
    swapped, revived = np.minimum(decoys, standing), np.minimum(medics, standing + fallen)
    spies = np.minimum(hand @ table.spy + swapped + revived, counts.deck_size[:, ME] / 2)
    return [
        swapped,
        revived,
        np.minimum(medics, fallen),
        np.minimum(decoys, counts.board @ (table.medic * table.plain)),
        np.minimum(medics, 1) * ((counts.board + counts.graveyard) @ (table.medic * table.plain)),
        spies / 2,
        (counts.hand_size[:, ME] - counts.hand_size[:, OPPONENT] + 2 * spies) / 3,
        (ahead.plays - counts.hand_size[:, OPPONENT]) / 2,
    ]


def _next_round(counts: CardCounts) -> list[np.ndarray]:
    """What outlasts the round: units to revive, the Monsters' and Skellige's perks, and avengers."""
    table = counts.table
    boards = np.stack((counts.board, counts.their_board))
    fallen = boards + np.stack((counts.graveyard, counts.their_graveyard))
    power = table.power * table.plain * (1 - 2 * table.spy)
    kept, rallied = ((zone @ power / np.maximum(zone @ table.plain, 1)).T for zone in (boards, fallen))
    return [
        largest((fallen[0] > 0) * power) * (_medics(counts)[:, None] > np.arange(3)) / 6,
        largest((fallen[1] > 0) * power) / 8,
        kept * counts.playing("monsters") / 4,
        rallied * counts.playing("skellige") * (counts.round < 3)[:, None] / 4,
        (boards @ table.avenger_power).T / 8,
        counts.hand @ table.avenger_power / 8,
    ]


def _medics(counts: CardCounts) -> Floats:
    medics: Floats = counts.hand @ counts.table.medic + (
        counts.ability[:, ME] == ABILITIES["take_own_discard"]
    )
    return medics


def _one_hot(numbers: np.ndarray, size: int) -> np.ndarray:
    hot: np.ndarray = numbers[..., None] == np.arange(size)
    return hot
