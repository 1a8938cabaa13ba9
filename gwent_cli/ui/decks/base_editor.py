"""What every deck editor does: add and remove cards, change the leader, deal a hand, and undo."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from gwent_cli.cards.card import Leader
from gwent_cli.errors import GwentError
from gwent_cli.ui import controls
from gwent_cli.ui.decks.builder import Builder
from gwent_cli.ui.decks.card_lists import DECK, CardLists
from gwent_cli.ui.decks.editor_view import EditorView
from gwent_cli.ui.decks.leader_page import LeaderPage
from gwent_cli.ui.decks.sample_hand import HandPage
from gwent_cli.ui.decks.wording import refusal_text
from gwent_cli.ui.terminal.canvas import Action, Span
from gwent_cli.ui.terminal.page import ENTER, Binding, Page

AnyBuilder = TypeVar("AnyBuilder", bound=Builder)


class BaseEditor(Page, Generic[AnyBuilder]):
    def __init__(self, builder: AnyBuilder) -> None:
        self.builder = builder
        self.lists = CardLists(builder, self.activate)
        self.message: Span | None = None
        self.view = EditorView(builder, self.lists, partial(self.ask_leader, self.lead))

    def deck_bindings(self) -> list[Binding]:
        """The keys for the deck as a whole, and for leaving."""
        raise NotImplementedError

    def bindings(self) -> list[Binding]:
        if self.lists.searching:
            return self.lists.bindings()
        in_deck = self.lists.side == DECK
        return [
            *self.lists.bindings(),
            Binding(ENTER, self.activate, "Enter", "remove" if in_deck else "add"),
            controls.ADD.to(self.add, "", meaning="Add a copy of this card, from either side."),
            controls.REMOVE.to(
                self.remove,
                "" if in_deck else None,
                2,
                meaning="Remove a copy of this card, from either side.",
            ),
            controls.DELETE.to(self.remove, ""),
            controls.AGAIN.to(
                self.deal,
                "deal" if self.view.shows_hand else "deal a hand",
                7,
                meaning="Deal a sample opening hand.",
            ),
            controls.LEADER.to(
                partial(self.ask_leader, self.lead), meaning="Choose the leader (with Shift)."
            ),
            *self.deck_bindings(),
        ]

    def press(self, key: str) -> None:
        self.message = self.lists.hovered = None
        if not self.lists.types(key):
            super().press(key)

    def attempt(self, change: Action) -> None:
        self.message = None
        try:
            change()
        except GwentError as error:
            self.message = refusal_text(error), "bad"

    def activate(self) -> None:
        (self.remove if self.lists.side == DECK else self.add)()

    def add(self) -> None:
        if card := self.lists.selected:
            self.attempt(partial(self.builder.add, card))
            self.lists.show_in_deck(card)

    def remove(self) -> None:
        if card := self.lists.selected:
            self.attempt(partial(self.builder.remove, card))

    def deal(self) -> None:
        if self.view.shows_hand:
            self.view.hand.deal_again()
        else:
            self.overlay = HandPage(self.view.hand, self.builder.deck)

    def ask_leader(self, accept: Callable[[Leader], object], cancel: Action = lambda: None) -> None:
        self.overlay = LeaderPage(self.builder.leaders(), self.builder.deck.leader, accept, cancel)

    def lead(self, leader: Leader) -> None:
        def change() -> None:
            if warning := self.builder.lead(leader):
                self.message = warning, "accent"

        self.attempt(change)

    def undo(self) -> None:
        self.attempt(self.builder.undo)
