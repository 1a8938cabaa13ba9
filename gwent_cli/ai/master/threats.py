"""Rough sums of what the tricks would do to the board now: weather, Scorch, horns and Clear Weather."""

from typing import NamedTuple

import numpy as np

from gwent_cli.ai.master.counts import CardCounts
from gwent_cli.ai.master.traits import Floats


class Threats(NamedTuple):
    """Points of lead that each player would gain, indexed by the player first."""

    cards: Floats  # by each of `traits.TRICKS`
    leaders: Floats
    burnt: Floats  # what a Scorch would burn on their own side


def threats(counts: CardCounts) -> Threats:
    rows, sides = counts.rows, counts.sides
    burnt = sides.tallest_total * (sides.tallest >= sides.tallest[::-1])
    weather, clear = rows.frozen[::-1] - rows.frozen, (sides.thawed - sides.thawed[::-1])[:, None]
    row_scorch, scorch, horns = rows.scorched[::-1], (burnt[::-1] - burnt)[:, None], rows.horned
    by_cards = (weather, clear, row_scorch, scorch, sides.horned[:, None], horns[:, :1])
    best_weather = np.maximum(np.maximum(weather[:, :1], weather[:, 1:2]), weather[:, 2:])
    by_leaders = (weather, best_weather, clear, horns, row_scorch)  # as `LEADER_INPUTS`
    gains = np.concatenate(by_leaders, 1)
    leaders = (gains * counts.ready("play_frost", gains.shape[1])).sum(1)
    return Threats(np.concatenate(by_cards, 1), leaders, burnt)
