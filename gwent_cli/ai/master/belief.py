"""Which cards the opponent is likely to hold, from public information alone."""

from typing import Final, NamedTuple

import numpy as np

from gwent_cli.ai.master.card_table import CardTable
from gwent_cli.ai.master.counts import THEIR_BOARD, THEIR_GRAVEYARD, CardCounts
from gwent_cli.ai.master.traits import TRAITS, Floats

CLUES: Final = len(TRAITS) + 2
SPARE_COPY: Final = 0.01  # decks need not be legal, and spies change hands


class Evidence(NamedTuple):
    """For each position and card."""

    unseen: Floats  # copies that the opponent's deck could still hold
    mustered: Floats  # whether a card that calls it has been played
    partnered: Floats  # whether a card that bonds with it has been seen


def evidence(counts: CardCounts) -> Evidence:
    table, played = counts.table, _played(counts)
    return Evidence(
        unseen_copies(counts),
        np.minimum(table.calls.named_by(played), 1),
        np.minimum(table.bonds.named_by(played + counts.revealed), 1),
    )


def unseen_copies(counts: CardCounts) -> Floats:
    copies = counts.table.copies.take(counts.their_pool, 0)
    return np.maximum(copies - _played(counts) - counts.revealed, np.minimum(copies, SPARE_COPY))


def _played(counts: CardCounts) -> Floats:
    """The opponent's cards that lie face up. Their spies are on the other side."""
    theirs = counts.piles[THEIR_BOARD] + counts.piles[THEIR_GRAVEYARD]
    played: Floats = theirs + (counts.board + counts.graveyard - theirs) * counts.table.spy
    return played


def hand_shares(table: CardTable, clues: Floats, known: Evidence) -> Floats:
    """The chance that any one hidden card in the opposing hand is each card, by the network's clues."""
    liking = (
        clues[:, :-2] @ table.traits.T + clues[:, -2:-1] * known.mustered + clues[:, -1:] * known.partnered
    )
    weights = known.unseen * np.exp(liking.clip(-20, 20))
    shares: Floats = weights / np.maximum(weights.sum(1, keepdims=True), 1e-30)
    return shares
