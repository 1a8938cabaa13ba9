"""The nouns of the effect language: which cards an action is about.

`&`, `|` and `-` mean what they mean for sets, and results keep their order.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from gwent_cli.cards.card import ROWS, Card
from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine.filters import Trait, Word
from gwent_cli.engine.scoring import strengths
from gwent_cli.engine.state import EffectStep, Spot, State

MOST_SELECTED: Final = 10_000


class TooManySelectedError(Exception):
    """An effect would make more cards at once than the limit, and so must be stopped."""


class Selector(Word, frozen=True):
    def select(self, state: State, step: EffectStep) -> list[Spot]:
        raise NotImplementedError

    def where(self, test: Callable[[Card], bool], state: State, step: EffectStep) -> list[Spot]:
        return [spot for spot in self.select(state, step) if test(spot.card)]

    def __and__(self, other: Selector | Trait) -> Selector:
        return Intersection(self, other)

    def __or__(self, other: Selector) -> Selector:
        return Union(self, other)

    def __sub__(self, other: Selector | Trait) -> Selector:
        return Difference(self, other)

    def __mul__(self, times: int) -> Selector:
        return Repeated(self, times)


class Intersection(Selector, frozen=True):
    left: Selector
    right: Selector | Trait

    def __repr__(self) -> str:
        return f"({self.left} & {self.right})"

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        if isinstance(self.right, Trait):
            return self.left.where(self.right.test, state, step)
        left, right = self.left.select(state, step), set(self.right.select(state, step))
        return [spot for spot in left if spot in right]


class Difference(Selector, frozen=True):
    left: Selector
    right: Selector | Trait

    def __repr__(self) -> str:
        return f"({self.left} - {self.right})"

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        left = self.left.select(state, step)
        if isinstance(self.right, Trait):
            return [spot for spot in left if not self.right.test(spot.card)]
        right = set(self.right.select(state, step))
        return [spot for spot in left if spot not in right]


class Union(Selector, frozen=True):
    left: Selector
    right: Selector

    def __repr__(self) -> str:
        return f"({self.left} | {self.right})"

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        return distinct(self.left.select(state, step) + self.right.select(state, step))


class Repeated(Selector, frozen=True):
    """The same selection several times over, which multiplies new cards."""

    cards: Selector
    times: int

    def __repr__(self) -> str:
        return f"{self.cards} * {self.times}"

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        spots = self.cards.select(state, step)
        if len(spots) * self.times > MOST_SELECTED:
            raise TooManySelectedError
        return distinct(spots * self.times)


class Else(Selector, frozen=True):
    """The first selection, or the second if the first is empty."""

    cards: Selector
    fallback: Selector

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        return self.cards.select(state, step) or self.fallback.select(state, step)


class Random(Selector, frozen=True):
    """One card by chance; `Random(X) * 2` is two different cards."""

    cards: Selector
    count: int = 1

    def __mul__(self, times: int) -> Selector:
        return Random(self.cards, self.count * times)

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        return state.chance.sample(self.cards.select(state, step), self.count)


class One(Selector, frozen=True):
    """Any one of cards that are all alike."""

    cards: Selector

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        return self.cards.select(state, step)[:1]


class Choose(Selector, frozen=True):
    """The card that the player picks. The game asks before the action runs."""

    cards: Selector

    def by_chance(self, state: State, step: EffectStep) -> bool:
        return False

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        return list(step.picked)


class ChooseFallen(Choose, frozen=True):
    """A pick from a graveyard, which the Invader of the North leaves to chance unless a hero asks (R9.23)."""

    def by_chance(self, state: State, step: EffectStep) -> bool:
        return state.in_force("random_medic") and not (step.card and step.card.kind == "hero")


class Strongest(Selector, frozen=True):
    """All that share the highest strength."""

    cards: Selector

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        spots = self.cards.select(state, step)
        points = strengths_at(state, spots)
        highest = max(points, default=0)
        return [spot for place, spot in enumerate(spots) if points[place] == highest]


class Totalling(Selector, frozen=True):
    """The cards if their strength comes to `least` or more, and otherwise none."""

    cards: Selector
    least: int

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        spots = self.cards.select(state, step)
        return spots if sum(strengths_at(state, spots)) >= self.least else []


class Linked(Selector, frozen=True):
    """Those that the acting card names in its links, in that order."""

    cards: Selector

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        links = step.card.links if step.card else ()
        spots = self.cards.where(_linked(links, state.cards).__contains__, state, step)
        return sorted(spots, key=lambda spot: links.index(spot.card.id)) if links[1:] and spots else spots


@lru_cache(maxsize=256)
def _linked(links: tuple[str, ...], cards: CardSet) -> set[Card]:
    return {cards.cards[link] for link in links}


class Copy(Selector, frozen=True):
    """A new card like each of these."""

    cards: Selector

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        spots = self.cards.select(state, step)
        if any(spot.zone == "deck" for spot in spots):  # the copies must not give its order away
            spots = sorted(spots, key=lambda spot: spot.card.id)
        return [Spot(spot.card, spot.seat, None) for spot in spots]


class Create(Selector, frozen=True):
    """A new card, by id."""

    card_id: str

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        return [Spot(state.cards.card(self.card_id), step.seat, None)]


def distinct(spots: list[Spot]) -> list[Spot]:
    """Each card that lies somewhere once; new cards are all different cards."""
    if len(spots) < 2:
        return spots
    return list({spot if spot.zone else place: spot for place, spot in enumerate(spots)}.values())


def strengths_at(state: State, spots: list[Spot]) -> list[int]:
    """Strength on the board, and printed power anywhere else."""
    found, seat, zone = [], -1, None
    row: tuple[int, ...] = ()
    for spot in spots:
        if spot.zone != zone or spot.seat != seat:  # a row's cards come together
            seat, zone = spot.seat, spot.zone
            row = strengths(state, seat, zone) if zone in ROWS else ()
        found.append(row[spot.position] if row else spot.card.power)
    return found
