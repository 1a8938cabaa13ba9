"""Strength, worked out from the board whenever it is asked for (R5)."""

from functools import cached_property, lru_cache
from itertools import compress
from typing import Final

from gwent_cli.cards.card import Card, Pile, Row
from gwent_cli.engine.state import State

CACHED_ROWS: Final = 1 << 14


class ScoredRow:
    """One side's row with its strengths. Rows that are alike are one object, so others can cache by it."""

    def __init__(
        self, cards: Pile, special: Card | None, covered: bool, half_weather: bool, double_spies: bool
    ) -> None:
        self.cards, self.special, self.covered = cards, special, covered
        self.half_weather, self.double_spies = half_weather, double_spies
        self.strengths = self._strengths()
        self.total = sum(self.strengths)
        # The rest concerns the units that are no heroes.
        self.plain_strengths = list(compress(self.strengths, [card.is_plain for card in cards]))
        self.tallest = max(self.plain_strengths, default=0)
        self.tallest_total = self.tallest * self.plain_strengths.count(self.tallest)

    @cached_property
    def weather_loss(self) -> int:
        """What weather would take from the total."""
        return self.total - self.under_weather().total if self.plain_strengths else 0

    def under_weather(self) -> "ScoredRow":
        return _scored(self.cards, self.special, True, self.half_weather, self.double_spies)

    def with_cards(self, cards: Pile) -> "ScoredRow":
        """With these cards in place of its own."""
        return _scored(cards, self.special, self.covered, self.half_weather, self.double_spies)

    def with_special(self, special: Card) -> "ScoredRow":
        return _scored(self.cards, special, self.covered, self.half_weather, self.double_spies)

    def _strengths(self) -> tuple[int, ...]:
        cards, special = self.cards, self.special
        in_row = [ability for card in cards for ability in card.abilities]
        morale = in_row.count("morale")
        horns = in_row.count("horn") + (special is not None and "horn" in special.abilities)
        found = []
        for card in cards:
            points, abilities = card.power, card.abilities
            if card.is_plain:
                if self.covered:
                    points = points // 2 if self.half_weather else min(points, 1)
                if self.double_spies and "spy" in abilities:
                    points *= 2
                if "bond" in abilities:
                    bonded = len([other for other in cards if other.id in card.links])
                    points *= 1 + bonded - (card.id in card.links)
                points += morale - ("morale" in abilities)
                if horns > ("horn" in abilities):
                    points *= 2
            found.append(points if card.is_unit else 0)
        return tuple(found)


_scored: Final = lru_cache(maxsize=CACHED_ROWS)(ScoredRow)

Rows = tuple[ScoredRow, ScoredRow, ScoredRow]  # close, ranged, siege


def rows(state: State, seat: int) -> Rows:
    """As `scored_row` for each row, written out: no function is called more often."""
    side, covered = state.sides[seat], state.covered
    specials, halved = side.specials, side.ability == "half_weather"
    spies = side.ability == "double_spies" or state.sides[1 - seat].ability == "double_spies"
    return (
        _scored(side.close, specials.get("close"), "close" in covered, halved, spies),
        _scored(side.ranged, specials.get("ranged"), "ranged" in covered, halved, spies),
        _scored(side.siege, specials.get("siege"), "siege" in covered, halved, spies),
    )


def rows_since(state: State, seat: int, earlier: State, then: Rows) -> Rows:
    """As `rows`, but reusing the unchanged rows of an earlier state: a move seldom changes two."""
    side, was = state.sides[seat], earlier.sides[seat]
    if side.specials is not was.specials or state.covered is not earlier.covered:
        return rows(state, seat)
    close, ranged, siege = then
    return (
        close if side.close is was.close else close.with_cards(side.close),
        ranged if side.ranged is was.ranged else ranged.with_cards(side.ranged),
        siege if side.siege is was.siege else siege.with_cards(side.siege),
    )


def empty_rows(state: State, seat: int) -> Rows:
    """The seat's rows as a new round would find them."""
    row = rows(state, seat)[0]
    return (_scored((), None, False, row.half_weather, row.double_spies),) * 3


def scored_row(state: State, seat: int, row: Row) -> ScoredRow:
    side = state.sides[seat]
    halved, spies = side.ability == "half_weather", state.in_force("double_spies")
    return _scored(getattr(side, row), side.specials.get(row), row in state.covered, halved, spies)


def strengths(state: State, seat: int, row: Row) -> tuple[int, ...]:
    """The strength of each card in a row."""
    return scored_row(state, seat, row).strengths


def strength_on_arrival(state: State, seat: int, row: Row, card: Card) -> int:
    scored = scored_row(state, seat, row)
    return scored.with_cards((*scored.cards, card)).strengths[-1]


def score(state: State, seat: int) -> int:
    close, ranged, siege = rows(state, seat)
    return close.total + ranged.total + siege.total


def lead(state: State, seat: int) -> int:
    return score(state, seat) - score(state, 1 - seat)


def round_winner(state: State, scores: tuple[int, int]) -> int | None:
    if scores[0] == scores[1]:
        return state.lone("nilfgaard")  # R4.6
    return int(scores[1] > scores[0])


def match_score(winner: int | None, seat: int) -> float:
    """1 for a win, 0.5 for a draw and 0 for a loss."""
    return 0.5 if winner is None else int(winner == seat)
