"""The places on the table."""

from typing import Literal, NamedTuple

from gwent_cli.cards.card import Card, Row


class Place(NamedTuple):
    """Something on the table that can be pointed at. The weather and the centre are both seats'."""

    seat: int
    zone: Row | Literal["hand", "leader", "deck", "graveyard", "weather", "centre"]
    card: Card | None = None
