"""The ways a card moves between zones, with the rules that hold whatever moved it."""

from collections.abc import Iterable
from typing import Final

from gwent_cli.cards.card import UNKNOWN, Card, Pile, Row, without
from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine.events import Event
from gwent_cli.engine.scoring import strength_on_arrival
from gwent_cli.engine.state import EffectStep, Side, Spot, State, Weather, Zone

HIDDEN_ZONES: Final = ("hand", "deck")


def take(side: Side, zone: Zone, card: Card) -> None:
    pile = getattr(side, zone)
    # In a masked state, the zone may hold the card face down.
    setattr(side, zone, without(pile, card if card in pile else UNKNOWN))
    if zone == "hand" and side.revealed:
        side.revealed = without(side.revealed, card)


def lift(state: State, spots: Iterable[Spot]) -> None:
    """Take each card out of its zone. One that an effect has just made lies in none."""
    for spot in spots:
        if spot.zone:
            take(state.sides[spot.seat], spot.zone, spot.card)


def draw(state: State, seat: int, count: int) -> Pile:
    side = state.sides[seat]
    if state.masked:
        drawn = (UNKNOWN,) * min(count, len(side.deck) - side.blind_draws)
        side.blind_draws += len(drawn)
    else:
        drawn, side.deck = side.deck[:count], side.deck[count:]
    side.hand += drawn
    return drawn


def give(state: State, seat: int, card: Card, cause: str, *, secret: bool) -> None:
    side = state.sides[seat]
    side.hand += (card,)
    if not secret:
        side.revealed += (card,)
    state.events.append(Event("took", seat, (card,), None, cause, secret))


def bury(state: State, seat: int, cards: Pile) -> None:
    vanishing = state.cards.vanishing
    state.sides[seat].graveyard += tuple([card for card in cards if card.id not in vanishing])


def side_for(seat: int, unit: Card) -> int:
    """The seat on whose side a unit lands when `seat` plays it."""
    return 1 - seat if "spy" in unit.abilities else seat


def row_for(state: State, seat: int, unit: Card) -> Row:
    """The row of a unit that arrives without its player's say (R7.3)."""
    if not unit.is_agile:
        return unit.rows[0]
    worth = {row: strength_on_arrival(state, side_for(seat, unit), row, unit) for row in unit.rows}
    best = max(worth.values())
    return state.chance.sample([row for row in unit.rows if worth[row] == best], 1)[0]


def place(state: State, seat: int, unit: Card, row: Row) -> None:
    """Put a unit that `seat` plays on the board. Its abilities are the caller's to fire."""
    seat = side_for(seat, unit)
    side = state.sides[seat]
    setattr(side, row, (*getattr(side, row), unit))
    if "berserker" in unit.abilities or "mardroeme" in unit.abilities:
        transform_berserkers(state, seat, row)


def summon(state: State, seat: int, arrivals: Iterable[tuple[Card, Row | None]], cause: str) -> None:
    """Bring cards into play, all of them first, and then fire their abilities in order."""
    steps: list[EffectStep] = []
    for card, chosen_row in arrivals:
        row = (chosen_row or row_for(state, seat, card)) if card.is_unit else None
        state.events.append(Event("summoned", seat, (card,), row, cause))
        steps += enter(state, seat, card, row)
    state.agenda = (*steps, *state.agenda)


def enter(state: State, seat: int, card: Card, row: Row | None) -> tuple[EffectStep, ...]:
    """Put any card where it goes when played, and return the step that fires its abilities."""
    if card.is_unit:
        place(state, seat, card, row or card.rows[0])
    elif card.kind == "weather" and card.rows:
        lay_weather(state, seat, card)
    elif row:
        fill_slot(state, seat, card, row)
    else:
        bury(state, seat, (card,))
    return (EffectStep(None, seat, "", card, row),) if card.abilities or card.effect else ()


def fill_slot(state: State, seat: int, special: Card, row: Row) -> None:
    side = state.sides[seat]
    side.specials = {**side.specials, row: special}
    transform_berserkers(state, seat, row)


def transform_berserkers(state: State, seat: int, row: Row) -> None:
    side = state.sides[seat]
    before = side[row]
    if (after := transformed(state.cards, before, side.specials.get(row))) is before:
        return
    side[row] = after
    for unit, beast in zip(before, after, strict=True):
        if beast is not unit:
            state.events.append(Event("transformed", seat, (unit, beast), row, "berserker"))


def transformed(cards: CardSet, units: Pile, special: Card | None) -> Pile:
    """A row after any Mardroeme in it, or in its special slot, has turned its berserkers (R7.8)."""
    if not [card for card in (*units, special) if card and "mardroeme" in card.abilities]:
        return units
    return tuple([cards.card(unit.links[0]) if "berserker" in unit.abilities else unit for unit in units])


def avengers_token(cards: CardSet, card: Card) -> Card | None:
    """What a card summons on going from the board to the graveyard (R7.9)."""
    return cards.card(card.links[0]) if "avenger" in card.abilities else None


def avenge(state: State, fallen: Iterable[tuple[int, Card]]) -> None:
    """Summon the tokens owed for cards that went from a seat's side to its graveyard."""
    for seat, card in fallen:
        if token := avengers_token(state.cards, card):
            summon(state, seat, [(token, token.rows[0] if token.is_unit else None)], "avenger")


def lay_weather(state: State, seat: int, card: Card) -> None:
    """Put weather in force. One for a covered row is discarded; a storm replaces what it covers (R6.8)."""
    if len(card.rows) == 1 and card.rows[0] in state.covered:
        bury(state, seat, (card,))
        return
    staying = []
    for weather in state.weather:
        if set(weather.card.rows) <= set(card.rows):
            bury(state, weather.owner, (weather.card,))
        else:
            staying.append(weather)
    state.set_weather((*staying, Weather(card, seat)))


def clear_weather(state: State) -> None:
    for card, owner in state.weather:
        bury(state, owner, (card,))
    state.set_weather(())
