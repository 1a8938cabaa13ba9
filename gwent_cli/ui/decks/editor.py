"""The deck editor: its keys, and what it asks before it saves."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gwent_cli.cards.card import Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.library import saved_folder
from gwent_cli.career.drafts import Draft, DraftFile, left_drafts
from gwent_cli.errors import GwentError
from gwent_cli.ui.decks.builder import Builder
from gwent_cli.ui.decks.card_lists import DECK, CardLists
from gwent_cli.ui.decks.editor_view import UNNAMED, EditorView
from gwent_cli.ui.decks.leader_page import LeaderPage
from gwent_cli.ui.decks.questions import name_prompt, question
from gwent_cli.ui.decks.sample_hand import HandPage
from gwent_cli.ui.decks.wording import summary
from gwent_cli.ui.terminal.canvas import Action, Canvas, Span
from gwent_cli.ui.terminal.page import ENTER, QUIT, Binding, Page

OnSave = Callable[[Deck, Path], object]


class Editor(Page):
    def __init__(self, deck: Deck, source: Path | None = None, on_save: OnSave | None = None) -> None:
        self.builder, self.on_save = Builder(deck, source), on_save
        self.lists = CardLists(self.builder, self.activate)
        self.message: Span | None = None
        self.saved_to: Path | None = None
        self.needs_leader = False  # a new deck does, unless a draft takes its place
        self.view = EditorView(self.builder, self.lists, self.ask_name, partial(self.ask_leader, self.lead))
        self.offer_draft()

    @classmethod
    def blank(cls, cards: CardSet, on_save: OnSave | None = None) -> "Editor":
        """A new deck, which begins with the choice of its leader and its name."""
        editor = cls(Deck("", next(iter(cards.leaders.values())), (), cards), None, on_save)
        editor.needs_leader = True
        editor.update()
        return editor

    def update(self) -> None:
        if self.needs_leader and self.top() is self:
            self.needs_leader = False
            self.ask_leader(self.begin, cancel=self.close)
        try:
            self.builder.keep_draft()
        except GwentError as error:
            self.message = f"No draft is being kept: its file {error.cause}", "bad"

    def offer_draft(self) -> None:
        if not (left := next(left_drafts(self.builder.deck.card_set), None)):
            return
        file, draft = left
        words = (
            f"{draft.deck.name or UNNAMED} ({summary(draft.deck)}) was left with changes that are not saved."
        )
        restore = partial(self.attempt, partial(self.restore, file, draft))
        answers: dict[str, Action] = {"restore it": restore, "discard it": file.discard}
        self.overlay = question("Go on with your draft?", f"{words} Esc keeps it for later.", answers)

    def restore(self, file: DraftFile, draft: Draft) -> None:
        self.builder.restore(file, draft)
        self.needs_leader = False

    def bindings(self) -> list[Binding]:
        if self.lists.searching:
            return self.lists.bindings()
        in_deck = self.lists.side == DECK
        return [
            *self.lists.bindings(),
            Binding(ENTER, self.activate, "Enter", "remove" if in_deck else "add"),
            Binding(("+", "="), self.add),
            Binding(("-", "backspace", "delete"), self.remove, "-", "" if in_deck else "remove", spare=10),
            Binding(("h", "H"), self.deal, "H", "deal" if self.view.shows_hand else "hand", spare=3),
            Binding(("l", "L"), partial(self.ask_leader, self.lead), "L", "leader", spare=1),
            Binding(("n", "N"), self.ask_name, "N", "name", spare=4),
            Binding(("u", "U"), partial(self.attempt, self.builder.undo), "U", "undo", spare=5),
            Binding(("s", "S", "c-s"), self.save, "S", "save"),
            Binding((*QUIT, "escape"), self.quit, "Q", "quit"),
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
            self.message = f"Not saved: the file {error.cause}" if error.file else error.cause, "bad"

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
        deck = self.builder.deck
        self.overlay = LeaderPage(list(deck.card_set.leaders.values()), deck.leader, accept, cancel)

    def begin(self, leader: Leader) -> None:
        self.builder.lead(leader)
        self.ask_name()

    def lead(self, leader: Leader) -> None:
        if warning := self.builder.lead(leader):
            self.message = warning, "accent"

    def ask_name(self, then: Action = lambda: None) -> None:
        def accept(name: str) -> None:
            self.builder.rename(name)
            then()

        builder, hint = self.builder, ""
        if builder.file and builder.file.parent == saved_folder():
            hint = f"Under a new name it is saved as a new deck, and {builder.saved.name} stays as it is."
        title = f"Name your {faction_name(builder.deck.faction)} deck"
        self.overlay = name_prompt(title, builder.suggested_name(), accept, builder.refusal, hint)

    def save(self, *, then_quit: bool = False) -> None:
        builder, write = self.builder, partial(self.attempt, partial(self.write, then_quit))
        if not builder.is_named or builder.refusal(builder.deck.name):
            self.ask_name(then=partial(self.save, then_quit=then_quit))
        elif os.path.lexists(target := builder.target()) and builder.would_lose_something():
            words = f"{target.name} has comments, a layout or lines of its own, which saving would replace."
            self.overlay = question("Rewrite the file?", words, {"rewrite it": write})
        else:
            write()

    def write(self, then_quit: bool) -> None:
        self.saved_to = path = self.builder.save()
        self.message = f"Saved as {path.stem if path.parent == saved_folder() else path}.", "good"
        self.done = then_quit
        if self.on_save:
            self.on_save(self.builder.deck, path)

    def quit(self) -> None:
        if self.builder.changed and self.builder.deck.cards:
            answers: dict[str, Action] = {"save": partial(self.save, then_quit=True), "discard": self.discard}
            self.overlay = question(
                "Save before leaving?", "The deck has changes that are not saved.", answers
            )
        else:
            self.close()

    def discard(self) -> None:
        self.builder.deck = self.builder.saved
        self.builder.keep_draft()
        self.close()

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self.message)
