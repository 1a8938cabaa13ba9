"""A deck: a leader and a list of cards."""

from dataclasses import dataclass, field

from gwent_cli.cards.card import Leader, Pile
from gwent_cli.cards.card_set import CardSet


@dataclass(frozen=True)
class Deck:
    name: str
    leader: Leader
    cards: Pile  # one entry a copy
    card_set: CardSet = field(compare=False, repr=False)
    top: Pile = ()  # further cards that are always dealt

    def __post_init__(self) -> None:
        # A seed then deals the same hand however the list was ordered.
        object.__setattr__(self, "cards", tuple(sorted(self.cards, key=lambda card: card.id)))

    @property
    def faction(self) -> str:
        return self.leader.faction
