"""A model of what each card and leader is worth, fitted to the scores of the decks that tuning tries."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gwent_cli.cards.card import Card, Leader, Pile
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.legality import MAX_SPECIALS, MIN_UNITS
from gwent_cli.cards.random_decks import grouped, worth

Array = NDArray[np.float64]

# All in shares of a win. The prior goes by rough worth, and favours what the deck holds already.
PRIOR_SPREAD: Final = 0.025
WORTH_OF_A_POINT: Final = 0.003
AVERAGE_WORTH: Final = 9
BONUS_IF_HELD: Final = 0.01
PAIR_SPREAD: Final = 0.4  # of the score of one pair of games
MEMORY: Final = 0.8  # a card's worth depends on its company, so earlier rounds count for less


class DeckModel:
    """A Bayesian linear model with a slope for each group of cards, each leader and each rival."""

    def __init__(self, deck: Deck, owned: Pile, leaders: Sequence[Leader], rivals: int) -> None:
        self.deck, self.groups, self.leaders = deck, grouped(owned), leaders
        self.sizes = np.array([len(group) for group in self.groups])
        self.choices = len(self.groups) + len(leaders)
        rough = [
            WORTH_OF_A_POINT * sum(worth(card) - AVERAGE_WORTH for card in group) for group in self.groups
        ]
        guess = np.array(rough + [0.0] * len(leaders)) + BONUS_IF_HELD * self.features(deck)
        self.guess = np.concatenate([guess, np.full(rivals, 0.5)])
        spreads = np.concatenate(
            [PRIOR_SPREAD * np.sqrt(self.sizes), np.full(len(leaders), 2 * PRIOR_SPREAD), np.ones(rivals)]
        )
        self.prior = np.diag(spreads**-2.0)
        self.gram, self.moments = np.zeros_like(self.prior), np.zeros_like(self.guess)

    def features(self, deck: Deck) -> Array:
        """How much of each group a deck holds. Its first Decoy fills the first Decoy's place, and so on."""
        left, held = Counter(deck.top + deck.cards), []
        for group in self.groups:
            taken = 0
            for card in group:
                taken += left[card] > 0
                left[card] -= 1
            held.append(taken / len(group))
        return np.array(held + [leader is deck.leader for leader in self.leaders])

    def learn(self, decks: Sequence[Deck], rivals: Sequence[int], scores: Sequence[float]) -> None:
        against = np.eye(len(self.guess) - self.choices)[list(rivals)]
        design = np.hstack([np.array([self.features(deck) for deck in decks]), against])
        self.gram = MEMORY * self.gram + design.T @ design / PAIR_SPREAD**2
        self.moments = MEMORY * self.moments + design.T @ np.array(scores) / PAIR_SPREAD**2

    def posterior(self) -> tuple[Array, Array]:
        """Each choice's likeliest worth, and the standard error of that."""
        covariance = np.linalg.inv(self.prior + self.gram)
        mean = covariance @ (self.prior @ self.guess + self.moments)
        return mean[: self.choices], np.sqrt(np.diag(covariance))[: self.choices]

    def trials(self, count: int, rng: np.random.Generator) -> list[Deck]:
        """Decks that might be the best, each as often as that is likely (Thompson sampling)."""
        mean, error = self.posterior()
        return [self.built(rng.normal(mean, error)) for _ in range(count)]

    def best(self) -> Deck:
        return self.built(self.posterior()[0])

    def built(self, worths: Array) -> Deck:
        """The legal deck that these worths favour: just enough units, and every special that helps."""
        units: list[Card] = []
        specials: list[Card] = []
        by_card = worths[: len(self.groups)] / self.sizes
        for place in np.argsort(-by_card, kind="stable"):
            group = self.groups[place]
            if group[0].is_unit and len(units) < MIN_UNITS:
                units += group
            elif not group[0].is_unit and by_card[place] > 0 and len(specials) < MAX_SPECIALS:
                specials += group
        leader = self.leaders[int(np.argmax(worths[len(self.groups) :]))]
        return replace(self.deck, leader=leader, cards=(*units, *specials), top=())
