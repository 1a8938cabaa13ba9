"""Whole games that fit what a player knows, with the opposing hand dealt as the network expects it."""

from collections.abc import Callable, Iterator
from typing import Final

import numpy as np

from gwent_cli.ai.master.belief import evidence, hand_shares
from gwent_cli.ai.master.counts import CardCounts
from gwent_cli.ai.master.features import features
from gwent_cli.ai.master.network import Network
from gwent_cli.cards.card import UNKNOWN, Card
from gwent_cli.engine import Game
from gwent_cli.engine.search import Scenario

MOST_COPIES: Final = 5  # of one card in a deal

Suspicion = Callable[[Card], float]


def determinizations(
    network: Network, known: Scenario, rng: np.random.Generator, suspicion: Suspicion | None
) -> Iterator[tuple[Game, int]]:
    """Each game with its seed. `suspicion` multiplies the odds that a card is in the opposing hand."""
    copies, weights = _candidates(network, known, suspicion)
    hidden, deck_size = known.opponent.hand.count(UNKNOWN), len(known.opponent.deck)
    while True:
        order = np.argsort(rng.exponential(size=len(copies)) / weights)  # a weighted draw without replacement
        cards = [copies[place] for place in np.resize(order, max(len(order), hidden + deck_size)).tolist()]
        hand = cards[:hidden]
        # Nobody holds a muster card without its fellows in the deck.
        fellows = {link for card in hand if "muster" in card.abilities for link in card.links}
        deck = sorted(cards[hidden:], key=lambda card: card.id not in fellows)[:deck_size]
        seed = int(rng.integers(1 << 48))
        yield known.deal(hand, deck, seed), seed


def _candidates(
    network: Network, known: Scenario, suspicion: Suspicion | None
) -> tuple[list[Card], np.ndarray]:
    """Each copy that the opponent could hold, and its weight."""
    counts = CardCounts([known])
    known_cards = evidence(counts)
    shares = hand_shares(counts.table, network.evaluate(features(counts), counts.stage)[1], known_cards)[0]
    copies_of = np.ceil(known_cards.unseen[0]).astype(np.intp).clip(0, MOST_COPIES)
    if not copies_of.any():  # a card set in which no deck of this faction can be built
        copies_of[1:] = 1  # the first column is the face-down card
    columns = np.repeat(np.arange(len(copies_of)), copies_of)
    copies = [counts.table.cards[column] for column in columns.tolist()]
    weights = shares[columns] / copies_of[columns] * [suspicion(card) if suspicion else 1 for card in copies]
    return copies, weights + 1e-9
