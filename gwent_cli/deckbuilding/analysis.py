"""What each card does for a deck, and which leader suits it.

A deal is played with each third of the shuffled deck on top, so that a card meets the same opposing hand
both when it is held and when it is not. Each of those games is played again with a card cut.
"""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, tee
from random import Random
from typing import Final, NamedTuple, TypeVar

from gwent_cli.arena.pairing import Pairing
from gwent_cli.arena.referee import Referee
from gwent_cli.arena.statistics import Z_95, Difference, PairedScores
from gwent_cli.cards.card import Card, Leader, without
from gwent_cli.cards.deck import Deck
from gwent_cli.deckbuilding.comparison import compare_decks
from gwent_cli.deckbuilding.field import Field
from gwent_cli.records.card_uses import CardUses

T = TypeVar("T")

HANDS_A_DEAL: Final = 3
CUTS_A_HAND: Final = 2


class Split(NamedTuple):
    """One deal's games, by whether the card was dealt."""

    held: int
    held_points: float
    not_held: int
    not_held_points: float


@dataclass
class CardFindings:
    card: Card
    copies: int
    splits: Counter[Split] = field(default_factory=Counter)  # few can occur, so memory stays flat
    cut: PairedScores = field(default_factory=PairedScores)  # with one copy fewer, and then as it is
    in_hand: int = 0  # copies, over all games
    dealt: int = 0
    redrawn: int = 0
    unplayed: int = 0

    @property
    def totals(self) -> Split:
        splits, parts = self.splits.items(), range(len(Split._fields))
        return Split._make(sum(split[part] * deals for split, deals in splits) for part in parts)

    @property
    def scores(self) -> tuple[float, float] | None:
        """With the card among those dealt, and without."""
        held, held_points, not_held, not_held_points = self.totals
        return (held_points / held, not_held_points / not_held) if held and not_held else None

    @property
    def effect(self) -> Difference | None:
        """The difference of `scores`. Its interval counts each deal once, as its games share their luck."""
        if not self.scores:
            return None
        (with_it, without), totals = self.scores, self.totals
        variance = totals.held**-2 + totals.not_held**-2  # as if one game more had surprised us
        for (held, held_points, not_held, not_held_points), deals in self.splits.items():
            above = (held_points - with_it * held) / totals.held
            below = (not_held_points - without * not_held) / totals.not_held
            variance += deals * (above - below) ** 2
        mean, margin = with_it - without, Z_95 * math.sqrt(variance)
        return Difference(mean, max(mean - margin, -1), min(mean + margin, 1))

    def add_deal(self, games: list[tuple[CardUses, float]]) -> None:
        card = self.card
        held = [score for uses, score in games if uses.dealt[card]]
        not_held = [score for uses, score in games if not uses.dealt[card]]
        self.splits[Split(len(held), sum(held), len(not_held), sum(not_held))] += 1
        for uses, _ in games:
            in_hand = uses.dealt[card] - uses.redrawn[card] + uses.drawn[card]
            self.dealt += uses.dealt[card]
            self.redrawn += min(uses.redrawn[card], uses.dealt[card])
            self.in_hand += in_hand
            self.unplayed += min(uses.left[card], max(in_hand - uses.played[card], 0))


class Cut(NamedTuple):
    card: Card
    gain: Difference


@dataclass
class DeckAnalysis:
    deck: Deck
    cards: list[CardFindings]  # those that do most first
    leaders: dict[Leader, PairedScores]  # each other leader, and then the deck's own
    games: int  # with the deck as it is
    score: float
    best_cut: Cut | None


class Trial(NamedTuple):
    deal: int
    change: Card | Leader | None  # the card cut, or the leader tried; None for the deck as it is
    game: Pairing


def other_leaders(deck: Deck) -> list[Leader]:
    leaders = deck.card_set.leaders.values()
    return [leader for leader in leaders if leader.faction == deck.faction and leader is not deck.leader]


def games_in_all(deck: Deck, games: int, *, leaders: bool) -> int:
    """How many `analyse_deck` plays, when `games` of them are of the deck as it is."""
    games_a_hand, games_for_best_cut = 1, 0
    if deck.cards:
        games_a_hand += CUTS_A_HAND
        games_for_best_cut = 2
    if leaders and other_leaders(deck):
        games_a_hand += 1
    return _deals(games) * (HANDS_A_DEAL * games_a_hand + games_for_best_cut)


def analyse_deck(deck: Deck, rivals: Field, games: int, *, leaders: bool) -> DeckAnalysis:
    cards = {card: CardFindings(card, copies) for card, copies in Counter(deck.top + deck.cards).items()}
    by_leader = {leader: PairedScores() for leader in other_leaders(deck) if leaders}
    trials, to_play = tee(_trials(deck, rivals, _deals(games), list(by_leader)))
    outcomes = rivals.play((trial.game for trial in to_play), Referee(follows_cards=True))
    count, points = 0, 0.0
    for _, deal in groupby(zip(trials, outcomes, strict=True), key=lambda played: played[0].deal):
        hands: list[tuple[CardUses, float]] = []
        for (_, change, _), outcome in deal:
            if change:
                paired = cards[change].cut if isinstance(change, Card) else by_leader[change]
                paired.add(outcome.score, hands[-1][1])
            else:
                assert outcome.cards
                hands.append((outcome.cards, outcome.score))
                count, points = count + 1, points + outcome.score
        for findings in cards.values():
            findings.add_deal(hands)
    ranked = sorted(cards.values(), key=lambda findings: -effect.mean if (effect := findings.effect) else 0)
    best_cut = _best_cut(deck, ranked, rivals, range(_deals(games), 2 * _deals(games)))
    return DeckAnalysis(deck, ranked, by_leader, count, points / count, best_cut)


def _best_cut(deck: Deck, cards: list[CardFindings], rivals: Field, new_deals: range) -> Cut | None:
    """Measured again, since the highest of many figures has had the most luck."""
    gains = {one.card: gain.mean for one in cards if (gain := one.cut.difference)}
    if not (card := max(gains, key=gains.__getitem__, default=None)):
        return None
    thinner = replace(deck, cards=without(deck.cards, card))
    gain = compare_decks(thinner, deck, rivals, new_deals).overall.difference
    return Cut(card, gain) if gain else None


def _deals(games: int) -> int:
    return math.ceil(games / HANDS_A_DEAL)


def _trials(deck: Deck, rivals: Field, deals: int, leaders: list[Leader]) -> Iterator[Trial]:
    """Each game of the deck as it is, followed by the same game with a card cut or another leader."""
    size, to_cut, to_try = len(deck.cards), list[Card](), list[Leader]()
    for deal in range(deals):
        rng = rivals.shuffler(deal)
        shuffled = rng.sample(deck.cards, size)
        for hand in range(HANDS_A_DEAL):
            top = hand * size // HANDS_A_DEAL
            order = shuffled[top:] + shuffled[:top]
            yield Trial(deal, None, rivals.game(deck, order, deal))
            for _ in range(CUTS_A_HAND if size else 0):
                to_cut = to_cut or _shuffled(list(dict.fromkeys(deck.cards)), rng)
                cut = to_cut.pop()
                place = rng.choice([place for place, card in enumerate(order) if card is cut])
                yield Trial(deal, cut, rivals.game(deck, order[:place] + order[place + 1 :], deal))
            if to_try := to_try or _shuffled(leaders, rng):
                leader = to_try.pop()
                yield Trial(deal, leader, rivals.game(replace(deck, leader=leader), order, deal))


def _shuffled(items: list[T], rng: Random) -> list[T]:
    """A new order each time, since a fixed one could give an item the same rival again and again."""
    return rng.sample(items, len(items))
