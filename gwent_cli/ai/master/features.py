"""What the network sees of a position."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from gwent_cli.ai.master.belief import evidence
from gwent_cli.ai.master.forecast import Forecast, forecast, largest
from gwent_cli.ai.master.tally import ABILITIES, FACTIONS, PICK_KINDS, Tally
from gwent_cli.ai.master.threats import Threats, threats
from gwent_cli.ai.master.traits import Floats

FEATURES: Final = 616
STAGES: Final = 12
LIMIT: Final = 10  # keeps an outlandish custom card within the range that training saw
LEAD_STEPS: Final = np.array([0, 2, 4, 7, 10, 14, 19, 25, 33, 45, 60], dtype=np.float32)
MARGIN_STEPS: Final = np.array([-40, -20, -8, 0, 8, 16, 25, 35, 50, 70, 100], dtype=np.float32)
WORTH_STEPS: Final = (3, 6, 9, 13, 18)


def features(tally: Tally) -> Floats:
    tricks = threats(tally)
    ahead, unseen = forecast(tally, tricks), evidence(tally).unseen
    parts = (
        *_zones(tally, ahead, unseen),
        *_board(tally),
        *_standing(tally),
        *_race(tally, ahead, tricks),
        *_tricks(tally, tricks, unseen),
        *_card_advantage(tally, ahead),
        *_next_round(tally),
    )
    size = len(tally.round)
    joined: Floats = np.concatenate([part.reshape(size, -1) for part in parts], axis=1, dtype=np.float32)
    return joined.clip(-LIMIT, LIMIT, out=joined)


def stages(tally: Tally) -> NDArray[np.intp]:
    """Which of the network's outputs judges each position: there is one for each mix of lives and passes."""
    lives, passed = tally.lives.clip(1, 2) - 1, tally.passed
    stage: NDArray[np.intp] = (2 * lives[:, 0] + lives[:, 1]) * 3 + np.minimum(
        passed[:, 0] * 2 + passed[:, 1], 2
    )
    return stage


def _zones(tally: Tally, ahead: Forecast, unseen: Floats) -> list[np.ndarray]:
    table, next_draw = tally.table, tally.next_draw
    draw_traits = next_draw @ table.traits
    own_units = tally.hand + tally.board
    mardroeme = np.minimum(tally.hand @ table.mardroeme, 1)
    return [
        (tally.hand @ table.traits + tally.hand[:, :1] * draw_traits) * 0.7,  # column 0 counts unknown draws
        draw_traits * 4,
        tally.graveyard @ table.traits * 0.4,
        tally.their_graveyard @ table.traits * 0.4,
        tally.revealed @ table.traits,
        ahead.called @ table.row_traits[:, :2],
        (next_draw * (ahead.called > 0)).sum(1) * 4,  # the chance of drawing what would be mustered anyway
        (next_draw * table.bonds.named_by(own_units)) @ table.power,
        (tally.graveyard * table.bonds.named_by(own_units + tally.graveyard)) @ table.power / 40,
        (unseen * table.bonds.named_by(tally.their_board)) @ table.power / 15,
        ahead.revivals / 8,
        mardroeme * (tally.hand @ table.berserker),
        mardroeme * (tally.board @ table.berserker),
        *(np.einsum("pc,pc->p", ahead.worths > step, tally.hand) / 3 for step in WORTH_STEPS),
        (ahead.worths * tally.hand).sum(1) / 40,
    ]


def _board(tally: Tally) -> list[np.ndarray]:
    return [
        (tally.rows @ tally.table.row_traits).transpose(1, 0, 2),
        tally.total / 25,
        tally.plain_total / 20,
        tally.tallest / 10,
        tally.tallest.reshape(-1, 2, 3).max(2) / 10,
        tally.row_scorched / 15,
        tally.scorched / 15,
        tally.slots == 1,
        tally.slots == 2,
        tally.weather,
    ]


def _standing(tally: Tally) -> list[np.ndarray]:
    advantage = tally.hand_size[:, 0] - tally.hand_size[:, 1]
    return [
        _one_hot(stages(tally), STAGES),
        _one_hot(tally.faction, len(FACTIONS) + 1),
        _one_hot(tally.ability, len(ABILITIES) + 1),
        _one_hot(tally.pick, PICK_KINDS),
        _one_hot(tally.round - 1, 3),
        _one_hot(tally.redraws, 3),
        tally.my_move,
        tally.passed,
        tally.hand_size / 6,
        tally.hand_size[..., None] <= np.arange(8),
        advantage / 2,
        advantage[:, None] >= np.arange(1, 5),
        advantage[:, None] <= -np.arange(1, 5),
        tally.deck_size / 15,
        tally.deck_size < 3,
    ]


def _race(tally: Tally, ahead: Forecast, tricks: Threats) -> list[np.ndarray]:
    nilfgaard = tally.playing("nilfgaard")
    tie_break = (nilfgaard[:, 0].astype(np.float32) - nilfgaard[:, 1]) / 2
    lead = (tally.total[:, :3].sum(1) - tally.total[:, 3:].sum(1) + tie_break)[:, None]
    margin = lead + ahead.all_in[:, None]
    after_best = lead + ahead.best_gains.cumsum(1)
    overtaking = (ahead.gains + lead > 0) & (tally.hand > 0)
    return [
        np.where(overtaking, ahead.worths + 8 * (1 - tally.table.fighter), 40).min(1) / 20,  # its least price
        np.tanh((lead - tricks.their_leader[:, None]) / 6),
        lead / 25,
        np.tanh(lead / 8),
        lead > LEAD_STEPS,
        lead < -LEAD_STEPS,
        margin / 40,
        np.tanh((margin - MARGIN_STEPS) / 6) / 2,
        margin > 0,
        margin / (tally.hand_size[:, 1:] + 1) / 15,
        after_best > 0,
        np.tanh(after_best / 10),
        ahead.best_gains / 12,
        ahead.plays / 6,
        (tally.hand_size[:, 0] - ahead.plays),
        ahead.all_in / 40,
        ahead.all_in_rows / 25,
        ahead.fresh / 40,
        ahead.fresh / (tally.hand_size[:, 1] + 1) / 10,
        ahead.fresh_rows / 25,
    ]


def _tricks(tally: Tally, tricks: Threats, unseen: Floats) -> list[np.ndarray]:
    held, feared = tally.hand @ tally.table.tricks.T > 0, unseen @ tally.table.tricks.T
    feared *= (tally.hand_size[:, 1:] > 0) & (tally.passed[:, 1:] == 0)
    return [
        tricks.cards / 15,
        tricks.their_cards[:, 4:] / 15,  # weather does to one player just what it does for the other
        tricks.leader / 15,
        tricks.their_leader / 15,
        np.maximum(tricks.cards, 0) * held / 12,
        np.maximum(tricks.their_cards, 0) * feared / 30,
    ]


def _card_advantage(tally: Tally, ahead: Forecast) -> list[np.ndarray]:
    """The spies and medics that could be played again."""
    table, hand = tally.table, tally.hand
    decoys, medics = hand @ table.decoy, _medics(tally)
    standing, fallen = (zone @ (table.spy * table.plain) for zone in (tally.board, tally.graveyard))
    swapped, revived = np.minimum(decoys, standing), np.minimum(medics, standing + fallen)
    spies = np.minimum(hand @ table.spy + swapped + revived, tally.deck_size[:, 0] / 2)
    return [
        swapped,
        revived,
        np.minimum(medics, fallen),
        np.minimum(decoys, tally.board @ (table.medic * table.plain)),
        np.minimum(medics, 1) * ((tally.board + tally.graveyard) @ (table.medic * table.plain)),
        spies / 2,
        (tally.hand_size[:, 0] - tally.hand_size[:, 1] + 2 * spies) / 3,
        (ahead.plays - tally.hand_size[:, 1]) / 2,
    ]


def _next_round(tally: Tally) -> list[np.ndarray]:
    """What outlasts the round: units to revive, the Monsters' and Skellige's perks, and avengers."""
    table = tally.table
    boards = np.stack((tally.board, tally.their_board))
    fallen = boards + np.stack((tally.graveyard, tally.their_graveyard))
    power = table.power * table.plain * (1 - 2 * table.spy)
    kept, rallied = ((zone @ power / np.maximum(zone @ table.plain, 1)).T for zone in (boards, fallen))
    return [
        largest((fallen[0] > 0) * power) * (_medics(tally)[:, None] > np.arange(3)) / 6,
        largest((fallen[1] > 0) * power) / 8,
        kept * tally.playing("monsters") / 4,
        rallied * tally.playing("skellige") * (tally.round < 3)[:, None] / 4,
        (boards @ table.avenger_power).T / 8,
        tally.hand @ table.avenger_power / 8,
    ]


def _medics(tally: Tally) -> Floats:
    medics: Floats = tally.hand @ tally.table.medic + (tally.ability[:, 0] == ABILITIES["take_own_discard"])
    return medics


def _one_hot(numbers: np.ndarray, size: int) -> np.ndarray:
    hot: np.ndarray = numbers[..., None] == np.arange(size)
    return hot
