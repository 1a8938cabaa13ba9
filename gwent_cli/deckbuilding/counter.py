"""Drafting a deck against a known rival.

A matrix maps the traits of the rival and of our picks so far to how many cards of each role we would ideally
hold. The next card's role is drawn with the squares of what is still missing as weights.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Final, NamedTuple

from gwent_cli.cards.card import ROWS, Card, Leader, Pile
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.legality import MAX_SPECIALS, MIN_UNITS
from gwent_cli.cards.random_decks import bundles, random_leader, ranked, worth
from gwent_cli.deckbuilding.counter_matrix import (
    Matrix,
    MatrixRow,
    Traits,
    against_typical,
    fitted_matrix,
    unusual,
    weighted_sum,
)
from gwent_cli.deckbuilding.roles import COUNTED_TRAITS, count_traits, leader_is_idle, role_of

TASTE: Final = 0.9  # among the cards of one role, the better are much likelier
WORTH_SAYING: Final = 0.25  # cards
ROW_NAMES: Final = {"close": "close combat", "ranged": "ranged", "siege": "siege"}


class CounterDeck(NamedTuple):
    deck: Deck
    reasons: list[str]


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


@dataclass
class CounterDraft:
    rival: Deck
    matrix: Matrix
    picks: list[Card]

    def __post_init__(self) -> None:
        self.theirs = unusual(self.matrix, scaled_traits(self.rival))

    def ours(self) -> Traits:
        return unusual(self.matrix, count_traits(self.picks))

    def ideal(self, weights: MatrixRow, ours: Traits) -> float:
        return (
            weights["base"] + weighted_sum(weights["rival"], self.theirs) + weighted_sum(weights["own"], ours)
        )

    def missing(self, available: list[Pile]) -> dict[str, int]:
        ours, held = self.ours(), Counter(map(role_of, self.picks))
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
        weights = self.matrix["leaders"].get(leader.ability)
        if leader_is_idle(leader, self.picks) or not weights:
            return -math.inf
        return self.ideal(weights, self.ours())

    def reasons(self, leader: Leader) -> list[str]:
        """A line for each role that holds more than it would against a typical rival."""
        roles: dict[str, Counter[Card]] = {}
        for card in sorted(self.picks, key=lambda card: (card.is_unit, -worth(card))):
            roles.setdefault(role_of(card), Counter())[card] += 1
        ours, lines = self.ours(), []
        if (weights := self.matrix["leaders"].get(leader.ability)) and (why := self.reason(weights)):
            lines.append(f"{leader.name}: {why}.")
        for role, cards in roles.items():
            weights = self.matrix["roles"][role]
            anyway = round(against_typical(weights, ours))
            if cards.total() > anyway and (why := self.reason(weights)):
                names = [f"{count} {card.name}" if count > 1 else card.name for card, count in cards.items()]
                lines.append(f"{', '.join(names)}: {why}.")
        spies, medics, heroes = (self.counted(trait, self.picks) for trait in ("spies", "medics", "heroes"))
        return [*lines, f"{spies}, {medics} and {heroes}: these pay against most decks.".capitalize()]

    @staticmethod
    def counted(trait: str, cards: Sequence[Card]) -> str:
        count = round(count_traits(cards)[trait])
        one, several = COUNTED_TRAITS[trait]
        return f"{count or 'no'} {one if count == 1 else several}"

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
