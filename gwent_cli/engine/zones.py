"""The places that the effect language can name, as the acting player sees them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from gwent_cli.cards.card import ROWS, Card
from gwent_cli.engine.board import HIDDEN_ZONES, side_for
from gwent_cli.engine.selectors import Selector
from gwent_cli.engine.state import EffectStep, Spot, State, Zone


class Zones(Selector, frozen=True):
    """Whole zones, each given with 0 for the acting player or 1 for the opponent."""

    name: str
    zones: tuple[tuple[int, Zone], ...]

    def __repr__(self) -> str:
        return self.name

    def __or__(self, other: Selector) -> Selector:
        if isinstance(other, Zones):
            return Zones(f"({self} | {other})", tuple(dict.fromkeys(self.zones + other.zones)))
        return super().__or__(other)

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        return self.where(bool, state, step)

    def where(self, test: Callable[[Card], bool], state: State, step: EffectStep) -> list[Spot]:
        spots = []
        for opposing, zone in self.zones:
            if opposing and zone in HIDDEN_ZONES:
                state.chance.look()
            seat = step.seat ^ opposing
            pile, position = getattr(state.sides[seat], zone), -1
            for card in filter(test, pile):
                position = pile.index(card, position + 1)
                spots.append(Spot(card, seat, zone, position))
        return spots


OWN_HAND: Final = Zones("OWN_HAND", ((0, "hand"),))
OWN_DECK: Final = Zones("OWN_DECK", ((0, "deck"),))
OWN_GRAVEYARD: Final = Zones("OWN_GRAVEYARD", ((0, "graveyard"),))
OWN_CLOSE: Final = Zones("OWN_CLOSE", ((0, "close"),))
OWN_RANGED: Final = Zones("OWN_RANGED", ((0, "ranged"),))
OWN_SIEGE: Final = Zones("OWN_SIEGE", ((0, "siege"),))
OWN_BOARD: Final = Zones("OWN_BOARD", tuple((0, row) for row in ROWS))
OPPONENT_HAND: Final = Zones("OPPONENT_HAND", ((1, "hand"),))
OPPONENT_DECK: Final = Zones("OPPONENT_DECK", ((1, "deck"),))
OPPONENT_GRAVEYARD: Final = Zones("OPPONENT_GRAVEYARD", ((1, "graveyard"),))
OPPONENT_CLOSE: Final = Zones("OPPONENT_CLOSE", ((1, "close"),))
OPPONENT_RANGED: Final = Zones("OPPONENT_RANGED", ((1, "ranged"),))
OPPONENT_SIEGE: Final = Zones("OPPONENT_SIEGE", ((1, "siege"),))
OPPONENT_BOARD: Final = Zones("OPPONENT_BOARD", tuple((1, row) for row in ROWS))
BOARD: Final = Zones("BOARD", OWN_BOARD.zones + OPPONENT_BOARD.zones)


class This(Selector, frozen=True):
    """The unit whose ability this is, while it lies where it arrived."""

    def __repr__(self) -> str:
        return "THIS"

    def select(self, state: State, step: EffectStep) -> list[Spot]:
        if not step.card or not step.row:
            return []
        seat = side_for(step.seat, step.card)
        row = enumerate(state.sides[seat][step.row])
        return [Spot(card, seat, step.row, position) for position, card in row if card is step.card][-1:]


THIS: Final = This()
