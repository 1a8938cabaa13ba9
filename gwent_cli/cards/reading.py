"""What was read from a deck's file, in any format: the cards, the faults and the notes."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from gwent_cli.cards import limits
from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.errors import GwentError
from gwent_cli.notes import note


class TooManyCardsError(GwentError):
    """The one fault after which there is no point in reading on."""


class Note(NamedTuple):
    """Something that was guessed or skipped."""

    line: int | None
    text: str


@dataclass
class Reading:
    """What a list held and what was wrong with it. A collection, unlike a deck, may have any leaders."""

    path: Path
    card_set: CardSet
    name: str = ""
    leaders: dict[Leader, int | None] = field(default_factory=dict)  # with the line of each
    cards: list[Card] = field(default_factory=list)
    top: list[Card] = field(default_factory=list)
    faults: list[GwentError] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def tell_notes(self) -> None:
        for line, text in sorted(self.notes, key=lambda one: one.line or 0):
            note(text, self.path, line)

    def deck_faults(self) -> list[GwentError]:
        if len(self.leaders) > 1:
            (first, _), (second, line), *_ = self.leaders.items()
            cause = f"a deck has one leader, but this names both {first.name} and {second.name}."
            return [*self.faults, GwentError(cause, self.path, line)]
        if not self.leaders and not self.faults:
            return [GwentError("names no leader. Add a line such as 'leader: King Bran'.", self.path)]
        return self.faults

    def deck(self) -> Deck:
        raise_all(self.deck_faults())
        return self.readable_part()

    def readable_part(self) -> Deck:
        name = " ".join((self.name or self.path.stem).split())[: limits.NAME_LENGTH]
        return Deck(name, next(iter(self.leaders)), tuple(self.cards), self.card_set, tuple(self.top))

    def add(self, card: Card | Leader, count: int, line: int | None, *, top: bool = False) -> None:
        if len(self.cards) + len(self.top) + count > limits.CARDS_IN_A_DECK:
            raise TooManyCardsError(f"the list is past the limit of {limits.CARDS_IN_A_DECK:,} cards.")
        if isinstance(card, Card):
            (self.top if top else self.cards).extend([card] * count)
        elif count > 1 or top:
            raise GwentError(f"{card.name} is a leader: name it once, on a line of its own.")
        elif count:
            self.leaders.setdefault(card, line)


def raise_all(faults: list[GwentError]) -> None:
    if faults:
        first, *others = faults
        more = "".join(f" Line {fault.line}: {fault.cause}" for fault in others)
        raise GwentError(first.cause + more, first.file, first.line)
