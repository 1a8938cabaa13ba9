"""Strength, worked out from the board whenever it is asked for (R5)."""

from functools import lru_cache
from typing import Final, Literal

from gwent_cli.cards.card import Card, Pile, Row
from gwent_cli.engine.state import State

Sky = Literal["clear", "weather", "halved"]
CACHED_ROWS: Final = 1 << 14


@lru_cache(maxsize=CACHED_ROWS)
def _strengths(cards: Pile, sky: Sky, special: Card | None, double_spies: bool) -> tuple[int, ...]:
    in_row = [ability for card in cards for ability in card.abilities]
    morale = in_row.count("morale")
    horns = in_row.count("horn") + (special is not None and "horn" in special.abilities)
    found = []
    for card in cards:
        points, abilities = card.power, card.abilities
        if card.is_plain:
            if sky != "clear":
                points = points // 2 if sky == "halved" else min(points, 1)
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


def strengths(state: State, seat: int, row: Row, cards: Pile | None = None) -> tuple[int, ...]:
    """The strength of each card in a row, or of `cards` if they lay there instead."""
    side = state.sides[seat]
    if cards is None:
        cards = getattr(side, row)
    return strengths_of(state, seat, cards, side.specials.get(row), row in state.covered) if cards else ()


def strengths_of(
    state: State, seat: int, cards: Pile, special: Card | None, covered: bool
) -> tuple[int, ...]:
    """The strength of each card, if a seat had them in one row with this special, under weather or not."""
    first, second = state.sides
    sky: Sky = "clear"
    if covered:
        sky = "halved" if state.sides[seat].ability == "half_weather" else "weather"
    return _strengths(
        cards, sky, special, first.ability == "double_spies" or second.ability == "double_spies"
    )


def strength_on_arrival(state: State, seat: int, row: Row, card: Card) -> int:
    return strengths(state, seat, row, (*state.sides[seat][row], card))[-1]


def score(state: State, seat: int) -> int:
    return sum(
        strengths(state, seat, "close") + strengths(state, seat, "ranged") + strengths(state, seat, "siege")
    )


def lead(state: State, seat: int) -> int:
    return score(state, seat) - score(state, 1 - seat)


def weather_swing(state: State, seat: int, row: Row) -> int:
    """What weather on this row would add to the seat's lead."""
    if row in state.covered:
        return 0
    losses = [0, 0]
    for holder, side in enumerate(state.sides):
        if cards := side[row]:
            special = side.specials.get(row)
            clear = strengths_of(state, holder, cards, special, False)
            losses[holder] = sum(clear) - sum(strengths_of(state, holder, cards, special, True))
    return losses[1 - seat] - losses[seat]


def round_winner(state: State, scores: tuple[int, int]) -> int | None:
    if scores[0] == scores[1]:
        return state.lone("nilfgaard")  # R4.6
    return int(scores[1] > scores[0])


def match_score(winner: int | None, seat: int) -> float:
    """1 for a win, 0.5 for a draw and 0 for a loss."""
    return 0.5 if winner is None else int(winner == seat)
