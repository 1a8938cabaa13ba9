"""The editor of deck files: naming, drafts, and what it asks before it saves."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

from gwent_cli.cards.card import Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.saving import saved_folder
from gwent_cli.career.drafts import Draft, DraftFile, left_drafts
from gwent_cli.errors import GwentError
from gwent_cli.ui import controls
from gwent_cli.ui.decks.base_editor import BaseEditor
from gwent_cli.ui.decks.editor_view import Title
from gwent_cli.ui.decks.file_builder import FileBuilder
from gwent_cli.ui.decks.questions import name_prompt, question
from gwent_cli.ui.decks.wording import summary
from gwent_cli.ui.terminal.canvas import Action, Canvas
from gwent_cli.ui.terminal.page import BACK, QUIT, Binding
from gwent_cli.ui.terminal.theme import faction_ink

OnSave = Callable[[Deck, Path], object]

UNNAMED: Final = "New deck"


class Editor(BaseEditor[FileBuilder]):
    def __init__(self, deck: Deck, source: Path | None = None, on_save: OnSave | None = None) -> None:
        super().__init__(FileBuilder(deck, source))
        self.on_save = on_save
        self.saved_to: Path | None = None
        self.needs_leader = False  # a new deck does, unless a draft takes its place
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
        answers = controls.YES.to(restore, "restore it"), controls.DELETE.to(file.discard, "discard it")
        self.overlay = question("Go on with your draft?", f"{words} Esc keeps it for later.", *answers)

    def restore(self, file: DraftFile, draft: Draft) -> None:
        self.builder.restore(file, draft)
        self.needs_leader = False

    def deck_bindings(self) -> list[Binding]:
        return [
            controls.RENAME.to(self.ask_name, "name", 4, meaning="Name the deck."),
            controls.UNDO.to(self.undo, spare=5),
            controls.SAVE.to(self.save, meaning="Save the deck (Ctrl+S)."),
            Binding((*QUIT, *BACK), self.quit, "Q", "quit"),
        ]

    def begin(self, leader: Leader) -> None:
        self.builder.lead(leader)
        self.ask_name()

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
            self.overlay = question("Rewrite the file?", words, controls.YES.to(write, "rewrite it"))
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
            save = controls.YES.to(partial(self.save, then_quit=True), "save")
            self.overlay = question(
                "Save before leaving?",
                "The deck has changes that are not saved.",
                save,
                controls.DELETE.to(self.discard, "discard"),
            )
        else:
            self.close()

    def discard(self) -> None:
        self.builder.deck = self.builder.saved
        self.builder.keep_draft()
        self.close()

    def draw(self, canvas: Canvas) -> None:
        deck = self.builder.deck
        name, faction = deck.name if self.builder.name_fits else UNNAMED, faction_name(deck.faction)
        title = [(f"{name} *" if self.builder.changed else name, "strong")]
        if faction not in name:
            title += [(" · ", "muted"), (faction, faction_ink(deck.faction))]
        self.view.draw(canvas, canvas.box, Title(title, self.ask_name), self.message)
