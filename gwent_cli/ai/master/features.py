"""What the network sees of a position."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from gwent_cli.ai.master.forecast import Forecast, forecast
from gwent_cli.ai.master.tally import ABILITIES, FACTIONS, PICK_KINDS, Tally
from gwent_cli.ai.master.traits import Floats

FEATURES: Final = 547
STAGES: Final = 12
LIMIT: Final = 10  # keeps an outlandish custom card within the range that training saw
LEAD_STEPS: Final = np.array([0, 2, 4, 7, 10, 14, 19, 25, 33, 45, 60], dtype=np.float32)
MARGIN_STEPS: Final = np.array([-40, -20, -8, 0, 8, 16, 25, 35, 50, 70, 100], dtype=np.float32)


def features(tally: Tally) -> Floats:
    ahead = forecast(tally)
    parts = (*_zones(tally, ahead), *_board(tally), *_standing(tally), *_race(tally, ahead))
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


def _zones(tally: Tally, ahead: Forecast) -> list[np.ndarray]:
    table = tally.table
    drawable = np.maximum(tally.deck - tally.redrawn, 0)
    next_draw = drawable / np.maximum(drawable.sum(1, keepdims=True), 1)
    draw_traits = next_draw @ table.traits
    own_units = tally.hand + tally.rows[0] + tally.rows[1] + tally.rows[2]
    their_units = tally.rows[3] + tally.rows[4] + tally.rows[5]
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
        (
            np.maximum(table.copies[tally.their_pool] - their_units - tally.their_graveyard, 0)
            * table.bonds.named_by(their_units)
        )
        @ table.power
        / 15,
        ahead.revivals / 8,
    ]


def _board(tally: Tally) -> list[np.ndarray]:
    burning = tally.tallest_total * (tally.tallest == tally.tallest.max(1, keepdims=True))
    return [
        (tally.rows @ tally.table.row_traits).transpose(1, 0, 2),
        tally.total / 25,
        tally.plain_total / 20,
        tally.tallest / 10,
        tally.tallest.reshape(-1, 2, 3).max(2) / 10,
        tally.tallest_total * (tally.total >= 10) / 15,
        burning.reshape(-1, 2, 3).sum(2) / 15,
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


def _race(tally: Tally, ahead: Forecast) -> list[np.ndarray]:
    nilfgaard = tally.faction == FACTIONS["nilfgaard"]
    tie_break = (nilfgaard[:, 0].astype(np.float32) - nilfgaard[:, 1]) / 2
    lead = (tally.total[:, :3].sum(1) - tally.total[:, 3:].sum(1) + tie_break)[:, None]
    margin = lead + ahead.all_in[:, None]
    after_best = lead + ahead.best_gains.cumsum(1)
    return [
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


def _one_hot(numbers: np.ndarray, size: int) -> np.ndarray:
    hot: np.ndarray = numbers[..., None] == np.arange(size)
    return hot
