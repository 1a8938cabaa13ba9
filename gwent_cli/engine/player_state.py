"""What a search may read of one player."""

from collections.abc import Mapping
from typing import Protocol

from gwent_cli.cards.card import Card, Leader, Pile, Row
from gwent_cli.engine.state import Zone


class PlayerState(Protocol):
    """Read-only, but with no wrapper to pay for: search reads these millions of times."""

    @property
    def leader(self) -> Leader: ...
    @property
    def ability(self) -> str:
        """The leader's; empty if it is cancelled."""

    @property
    def leader_used(self) -> bool: ...
    @property
    def lives(self) -> int: ...
    @property
    def passed(self) -> bool: ...
    @property
    def hand(self) -> Pile: ...
    @property
    def deck(self) -> Pile: ...
    @property
    def graveyard(self) -> Pile: ...
    @property
    def close(self) -> Pile: ...
    @property
    def ranged(self) -> Pile: ...
    @property
    def siege(self) -> Pile: ...
    @property
    def specials(self) -> Mapping[Row, Card]: ...
    @property
    def revealed(self) -> Pile:
        """The cards in this hand that the other player knows of."""

    @property
    def redrawn(self) -> Pile:
        """The cards put under the deck in the redraw."""

    @property
    def blind_draws(self) -> int:
        """How many cards were drawn face down in this scenario. `deck` still lists them."""

    def __getitem__(self, zone: Zone) -> Pile: ...
