"""Drafting a deck against a known rival.

A matrix maps the traits of the rival and of our picks so far to how many cards of each role we would ideally
hold. The next card's role is drawn with the squares of what is still missing as weights.
"""

import json
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple, TypedDict

from gwent_cli.cards.card import ROWS, Card, Leader, Pile
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.legality import MAX_SPECIALS, MIN_UNITS
from gwent_cli.cards.random_decks import bundles, fetched, random_leader, ranked, worth
from gwent_cli.deckbuilding.roles import COUNTED_TRAITS, count_traits, role_of

MATRIX_FILE = Path(__file__).with_name("counter_matrix.json")
TASTE = 0.9  # among the cards of one role, the better are much likelier
WORTH_SAYING = 0.25  # cards
ROW_NAMES = {"close": "close combat", "ranged": "ranged", "siege": "siege"}

Traits = dict[str, float]


class MatrixRow(TypedDict):
    """One row of the matrix. Traits count by how far they lie from a typical deck's."""

    base: float
    rival: Traits
    own: Traits


class Matrix(TypedDict):
    typical: Traits
    roles: dict[str, MatrixRow]  # in cards to hold
    leaders: dict[str, MatrixRow]  # by ability, in points of score


class CounterDeck(NamedTuple):
    deck: Deck
    reasons: list[str]


@cache
def fitted_matrix() -> Matrix:
    matrix: Matrix = json.loads(MATRIX_FILE.read_text(encoding="utf-8"))
    return matrix


def counter_deck(
    rival: Deck, rng: Random, *, faction: str | None = None, matrix: Matrix | None = None
) -> CounterDeck:
    """A legal deck drafted to beat the rival, and the reasons for its picks."""
    draft = CounterDraft(rival, matrix or fitted_matrix(), [])
    faction = random_leader(rival.card_set, rng, faction).faction
    # Units come first, so that weather is chosen in the knowledge of our own rows.
    groups = ranked(bundles(rival.card_set, faction), rng, TASTE)
    draft.pick([group for group in groups if group[0].is_unit], MIN_UNITS, rng, fill=True)
    draft.pick([group for group in groups if not group[0].is_unit], MAX_SPECIALS, rng, fill=False)
    leaders = [leader for leader in rival.card_set.leaders.values() if leader.faction == faction]
    leader = max(leaders, key=draft.promise)
    name = f"{faction_name(faction)} against {rival.name}"
    return CounterDeck(Deck(name, leader, tuple(draft.picks), rival.card_set), draft.reasons(leader))


def scaled_traits(deck: Deck) -> Traits:
    """A deck's traits as if it had the usual number of units: a larger deck draws each card less often."""
    cards = deck.top + deck.cards
    scale = MIN_UNITS / max(sum(card.is_unit for card in cards), MIN_UNITS)
    return {trait: amount * scale for trait, amount in count_traits(cards).items()}


def apply(weights: Traits, unusual: Traits) -> float:
    return math.fsum(weight * unusual[trait] for trait, weight in weights.items())


@dataclass
class CounterDraft:
    rival: Deck
    matrix: Matrix
    picks: list[Card]

    def __post_init__(self) -> None:
        self.theirs = self.unusual(scaled_traits(self.rival))

    def unusual(self, traits: Traits) -> Traits:
        return {trait: amount - self.matrix["typical"][trait] for trait, amount in traits.items()}

    def ideal(self, weights: MatrixRow, ours: Traits) -> float:
        return weights["base"] + apply(weights["rival"], self.theirs) + apply(weights["own"], ours)

    def missing(self, available: list[Pile]) -> dict[str, int]:
        ours, held = self.unusual(count_traits(self.picks)), Counter(map(role_of, self.picks))
        roles = dict.fromkeys(role_of(group[0]) for group in available)
        short = {role: round(self.ideal(self.matrix["roles"][role], ours)) - held[role] for role in roles}
        return {role: count for role, count in short.items() if count > 0}

    def pick(self, available: list[Pile], room: int, rng: Random, *, fill: bool) -> None:
        """The groups stand in the plain generator's order, which decides when nothing is missing."""
        while room > 0 and available:
            if missing := self.missing(available):
                [role] = rng.choices(list(missing), [count**2 for count in missing.values()])
                group = next(group for group in available if role_of(group[0]) == role)
            elif fill:
                group = next((group for group in available if len(group) <= room), available[0])
            else:
                return
            available.remove(group)
            self.picks += group[:room]
            room -= len(group)

    def promise(self, leader: Leader) -> float:
        idle = leader.ability.startswith("play_") and not fetched(leader, self.picks)
        weights = self.matrix["leaders"].get(leader.ability)
        if idle or not weights:
            return -math.inf
        return self.ideal(weights, self.unusual(count_traits(self.picks)))

    def reasons(self, leader: Leader) -> list[str]:
        """A line for each role that holds more than it would against a typical rival."""
        roles: dict[str, Counter[Card]] = {}
        for card in sorted(self.picks, key=lambda card: (card.is_unit, -worth(card))):
            roles.setdefault(role_of(card), Counter())[card] += 1
        ours, lines = self.unusual(count_traits(self.picks)), []
        if (weights := self.matrix["leaders"].get(leader.ability)) and (why := self.reason(weights)):
            lines.append(f"{leader.name}: {why}.")
        for role, cards in roles.items():
            weights = self.matrix["roles"][role]
            anyway = round(weights["base"] + apply(weights["own"], ours))
            if cards.total() > anyway and (why := self.reason(weights)):
                names = [f"{count} {card.name}" if count > 1 else card.name for card, count in cards.items()]
                lines.append(f"{', '.join(names)}: {why}.")
        spies, medics, heroes = (self.counted(trait, self.picks) for trait in ("spies", "medics", "heroes"))
        return [*lines, f"{spies}, {medics} and {heroes}: these pay against most decks.".capitalize()]

    @staticmethod
    def counted(trait: str, cards: Sequence[Card]) -> str:
        count = round(count_traits(cards)[trait])
        return f"{count or 'no'} {COUNTED_TRAITS[trait][count != 1]}"

    def reason(self, weights: MatrixRow) -> str:
        pulls = {trait: weight * self.theirs[trait] for trait, weight in weights["rival"].items()}
        trait = max(pulls, key=pulls.__getitem__, default="")
        if not trait or pulls[trait] < WORTH_SAYING:
            return ""
        traits = count_traits(self.rival.top + self.rival.cards)
        only = "only " if self.theirs[trait] < 0 else ""
        if trait in ROWS:
            share = traits[trait] / (sum(traits[row] for row in ROWS) or 1)
            return f"{only}{share:.0%} of their strength is {ROW_NAMES[trait]}"
        count = self.counted(trait, self.rival.top + self.rival.cards)
        return f"they have {only}{count}" if traits[trait] else f"they have {count}"
