"""Strength, worked out from the board whenever it is asked for (R5)."""

from functools import lru_cache
from typing import Final

from gwent_cli.cards.card import Card, Pile, Row
from gwent_cli.engine.state import State

CACHED_ROWS: Final = 1 << 14


@lru_cache(maxsize=CACHED_ROWS)
def _strengths(
    cards: Pile, special: Card | None, covered: bool, half_weather: bool, double_spies: bool
) -> tuple[int, ...]:
    in_row = [ability for card in cards for ability in card.abilities]
    morale = in_row.count("morale")
    horns = in_row.count("horn") + (special is not None and "horn" in special.abilities)
    found = []
    for card in cards:
        points, abilities = card.power, card.abilities
        if card.is_plain:
            if covered:
                points = points // 2 if half_weather else min(points, 1)
            if double_spies and "spy" in abilities:
                points *= 2
            if "bond" in abilities:
                points *= (
                    1 + len([other for other in cards if other.id in card.links]) - (card.id in card.links)
                )
            points += morale - ("morale" in abilities)
            if horns > ("horn" in abilities):
                points *= 2
        found.append(points if card.is_unit else 0)
    return tuple(found)


def strengths(state: State, seat: int, row: Row) -> tuple[int, ...]:
    """The strength of each card in a row."""
    first, second = state.sides
    side = second if seat else first
    if not (cards := getattr(side, row)):
        return ()
    # As `strengths_of`, written out: no function is called more often.
    spies = first.ability == "double_spies" or second.ability == "double_spies"
    return _strengths(
        cards, side.specials.get(row), row in state.covered, side.ability == "half_weather", spies
    )


def strengths_of(
    state: State, seat: int, cards: Pile, special: Card | None, covered: bool
) -> tuple[int, ...]:
    """The strength of each card, if a seat had them in one row with this special, under weather or not."""
    first, second = state.sides
    spies = first.ability == "double_spies" or second.ability == "double_spies"
    return _strengths(cards, special, covered, state.sides[seat].ability == "half_weather", spies)


def strength_on_arrival(state: State, seat: int, row: Row, card: Card) -> int:
    side = state.sides[seat]
    return strengths_of(state, seat, (*side[row], card), side.specials.get(row), row in state.covered)[-1]


def score(state: State, seat: int) -> int:
    side, total = state.sides[seat], 0
    if side.close:
        total += sum(strengths(state, seat, "close"))
    if side.ranged:
        total += sum(strengths(state, seat, "ranged"))
    if side.siege:
        total += sum(strengths(state, seat, "siege"))
    return total


def lead(state: State, seat: int) -> int:
    return score(state, seat) - score(state, 1 - seat)


def weather_swing(state: State, seat: int, row: Row) -> int:
    """What weather on this row would add to the seat's lead."""
    if row in state.covered:
        return 0
    own, opposing = state.sides[seat], state.sides[1 - seat]
    spies = own.ability == "double_spies" or opposing.ability == "double_spies"
    ours, theirs = [
        _weather_loss(getattr(side, row), side.specials.get(row), side.ability == "half_weather", spies)
        for side in (own, opposing)
    ]
    return theirs - ours


@lru_cache(maxsize=CACHED_ROWS)
def _weather_loss(cards: Pile, special: Card | None, half_weather: bool, double_spies: bool) -> int:
    clear, covered = (_strengths(cards, special, sky, half_weather, double_spies) for sky in (False, True))
    return sum(clear) - sum(covered)


def round_winner(state: State, scores: tuple[int, int]) -> int | None:
    if scores[0] == scores[1]:
        return state.lone("nilfgaard")  # R4.6
    return int(scores[1] > scores[0])


def match_score(winner: int | None, seat: int) -> float:
    """1 for a win, 0.5 for a draw and 0 for a loss."""
    return 0.5 if winner is None else int(winner == seat)
