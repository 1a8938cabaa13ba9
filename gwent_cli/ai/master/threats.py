"""Rough sums of what the tricks would do to the board now: weather, Scorch, horns and Clear Weather."""

from typing import Final, NamedTuple

import numpy as np

from gwent_cli.ai.master.counts import ABILITIES, EMPTY, HORN, ME, OPPONENT, CardCounts
from gwent_cli.ai.master.traits import Floats
from gwent_cli.cards.card import ROWS

# The leaders that play each trick, in the order of `traits.TRICKS`, with a horn for each row last.
LEADER_TRICKS: Final = np.array(
    [
        ABILITIES[ability]
        for ability in (
            *("play_frost", "play_fog", "play_rain", "clear_weather"),
            *(f"scorch_{row}" for row in ROWS),
            *(f"horn_{row}" for row in ROWS),
        )
    ]
)


class Threats(NamedTuple):
    """Points of lead, as the viewer would gain them."""

    cards: Floats  # by each of `traits.TRICKS`
    leader: Floats
    their_cards: Floats  # lost to the same tricks in the opponent's hand
    their_leader: Floats


def threats(counts: CardCounts) -> Threats:
    table, size = counts.table, len(counts.round)
    count, printed, horn_units = (counts.rows @ table.row_sums).T.reshape(3, size, 2, 3)
    plain, slots = counts.plain_total.reshape(size, 2, 3), counts.slots.reshape(size, 2, 3)
    horned = (slots == HORN) | (horn_units > 0)
    covered = counts.weather[:, None]

    frozen = np.maximum(plain - count * (1 + horned), 0) * (1 - covered)
    frozen *= np.where(counts.ability == ABILITIES["half_weather"], 0.5, 1)[..., None]
    thawed = ((printed - count) * (1 + horned) * covered).sum(2, keepdims=True)
    burnt = counts.scorched[..., None]
    horns = plain * (~horned & (slots == EMPTY))

    by_leaders = np.concatenate(
        (
            frozen[:, ::-1] - frozen,
            thawed - thawed[:, ::-1],
            counts.row_scorched.reshape(size, 2, 3)[:, ::-1],
            horns,
        ),
        axis=2,
        dtype=np.float32,
    )
    by_cards = np.concatenate(
        (by_leaders[..., :7], burnt[:, ::-1] - burnt, horns.max(2, keepdims=True), horns[..., :1]), axis=2
    )
    leaders = (by_leaders * (counts.ability[..., None] == LEADER_TRICKS)).sum(2)
    leaders += by_leaders[..., :3].max(2) * (counts.ability == ABILITIES["play_any_weather"])
    return Threats(by_cards[:, ME], leaders[:, ME], by_cards[:, OPPONENT], leaders[:, OPPONENT])
