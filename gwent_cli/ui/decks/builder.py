"""A deck being edited: what may go into it, its changes, and their undoing."""

from dataclasses import replace

from gwent_cli.cards import limits
from gwent_cli.cards.card import Card, Leader, Pile, without
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name, may_join
from gwent_cli.cards.random_decks import collection
from gwent_cli.errors import GwentError


class Builder:
    """A change that cannot be made raises a GwentError, which the editor shows."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.earlier: list[Deck] = []

    def collection(self) -> Pile:
        """Every copy that the deck may hold."""
        return collection(self.deck.card_set, self.deck.faction)

    def leaders(self) -> list[Leader]:
        return list(self.deck.card_set.leaders.values())

    def most(self, card: Card) -> int:
        """How many copies the deck may hold."""
        return card.copies

    def count(self, card: Card) -> int:
        return self.deck.cards.count(card) + self.deck.top.count(card)

    def add(self, card: Card) -> None:
        if self.count(card) >= card.copies:
            raise GwentError(f"A deck may hold only {card.copies} {card.name}.")
        if self.count(card) >= self.most(card):
            raise GwentError(f"You own only {self.most(card)} {card.name}.")
        if len(self.deck.cards + self.deck.top) >= limits.CARDS_IN_A_DECK:
            raise GwentError(f"A deck may hold only {limits.CARDS_IN_A_DECK:,} cards.")
        self.become(replace(self.deck, cards=(*self.deck.cards, card)))

    def remove(self, card: Card) -> None:
        if card in self.deck.top:
            self.become(replace(self.deck, top=without(self.deck.top, card)))
        else:
            self.become(replace(self.deck, cards=without(self.deck.cards, card)))

    def lead(self, leader: Leader) -> str:
        """Change the leader, and say so if cards of another faction had to leave."""
        old = self.deck
        if leader.faction == old.faction:
            self.become(replace(old, leader=leader))
            return ""
        cards, top = (
            tuple(c for c in pile if may_join(c.faction, leader.faction)) for pile in (old.cards, old.top)
        )
        self.become(replace(old, leader=leader, cards=cards, top=top))
        dropped = (cards, top) != (old.cards, old.top)
        return (
            f"The {faction_name(old.faction)} cards have left the deck. U brings them back."
            if dropped
            else ""
        )

    def become(self, deck: Deck) -> None:
        if deck != (old := self.deck):
            self.put(deck)
            self.earlier.append(old)

    def undo(self) -> None:
        if not self.earlier:
            raise GwentError("There is nothing to undo.")
        self.put(self.earlier[-1])
        self.earlier.pop()

    def put(self, deck: Deck) -> None:
        """Every change and every undoing comes through here. If it raises, nothing has happened."""
        self.deck = deck
