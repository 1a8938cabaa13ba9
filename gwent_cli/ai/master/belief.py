"""Which cards the opponent is likely to hold, from public information alone."""

from typing import Final, NamedTuple

import numpy as np

from gwent_cli.ai.master.counts import CardCounts
from gwent_cli.ai.master.traits import TRAITS, CardTable, Floats

CLUES: Final = len(TRAITS) + 2
SPARE_COPY: Final = 0.01  # decks need not be legal, and spies change hands


class Evidence(NamedTuple):
    """For each position and card."""

    unseen: Floats  # copies that the opponent's deck could still hold
    mustered: Floats  # whether a card that calls it has been played
    partnered: Floats  # whether a card that bonds with it has been seen


def evidence(counts: CardCounts) -> Evidence:
    table = counts.table
    theirs = counts.their_board + counts.their_graveyard
    mine = counts.board + counts.graveyard
    played = theirs * (1 - table.spy) + mine * table.spy
    copies = table.copies[counts.their_pool]
    seen = played + counts.revealed
    return Evidence(
        np.maximum(copies - seen, SPARE_COPY * (copies > 0)),
        np.minimum(table.calls.named_by(played), 1),
        np.minimum(table.bonds.named_by(seen), 1),
    )


def hand_shares(table: CardTable, clues: Floats, known: Evidence) -> Floats:
    """The chance that any one hidden card in the opposing hand is each card, by the network's clues."""
    liking = (
        clues[:, :-2] @ table.traits.T + clues[:, -2:-1] * known.mustered + clues[:, -1:] * known.partnered
    )
    weights = known.unseen * np.exp(liking.clip(-20, 20))
    shares: Floats = weights / np.maximum(weights.sum(1, keepdims=True), 1e-30)
    return shares
