"""The player's custom card files: what each brings, and adding and removing them."""

import os
from functools import partial
from pathlib import Path
from typing import Final

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.career.deleted import delete
from gwent_cli.career.own_cards import (
    add_card_file,
    brought_by,
    cards_folder,
    cards_without,
    check_card_file,
    own_card_files,
    place_for,
    read_own_cards,
)
from gwent_cli.career.shelf import shelf
from gwent_cli.engine import load_cards
from gwent_cli.errors import GwentError
from gwent_cli.files import shipped
from gwent_cli.grammar import counted, joined
from gwent_cli.ui import controls
from gwent_cli.ui.decks.browser import Browser, ListedLine
from gwent_cli.ui.decks.closeup import draw_face, draw_words
from gwent_cli.ui.decks.gallery import Exhibit
from gwent_cli.ui.decks.preview import draw_faults
from gwent_cli.ui.decks.questions import question
from gwent_cli.ui.decks.typed_path import completed, typed_path
from gwent_cli.ui.decks.wording import fault_text
from gwent_cli.ui.terminal.canvas import Action, Canvas, Span
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding
from gwent_cli.ui.terminal.text_prompt import TextPrompt

EXAMPLE: Final = shipped("xml") / "example_pack.xml"
ANY_FILE: Final = Path()  # the entry that asks for a path
ABOUT: Final = (
    "A card file adds cards and leaders of your own, or changes the standard ones. The editor offers them, "
    "and every match from the menu is played with them.",
    "Enter asks for the file's path. It is checked, and a copy is kept in your data folder.",
    "The example pack is a good file to start from:",
)
NAMES_TOLD: Final = 5


class CardFilesPage(Browser):
    """Beneath the files stand the ways to add one. `on_change` is called when the cards have changed."""

    def __init__(self, on_change: Action) -> None:
        super().__init__()
        self._on_change = on_change
        self._look_again()
        if self._own.faults:
            self.point(self.files.index(next(iter(self._own.faults))))

    @property
    def chosen(self) -> Path:
        return self._entries[self.cursor]

    def count(self) -> int:
        return len(self._entries)

    def exhibits(self) -> list[Exhibit]:
        if self.chosen not in self._exhibits:
            self._exhibits[self.chosen] = [Exhibit(card, _chip(card)) for card in self._cards_of(self.chosen)]
        return self._exhibits[self.chosen]

    def bindings(self) -> list[Binding]:
        if self.chosen in self.files:
            main = controls.DELETE.to(self._ask_to_remove, "remove")
        else:
            main = Binding(ENTER, self._add_chosen, "Enter", "add")
        return [
            *self.moves(),
            main,
            controls.ADD.to(self._ask_for_path, "add a file"),
            controls.AGAIN.to(partial(self._changed, None, "Read again."), "read again", 3),
            *([controls.UNDO.to(partial(self.attempt, self._undo), spare=0)] if self.deleted else []),
            Binding((*BACK, *QUIT), self.close, "Esc", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        corner = [(f"{counted(len(self._own.in_use), 'file')} in use", "muted")]
        listed, closeup, table = self.draw_frame(canvas, "Custom cards", corner, self._status())
        self.draw_entries(canvas, listed, list(map(self._entry, self._entries)), self._add_chosen)
        whole = closeup._replace(height=table.bottom - closeup.y)
        if fault := self._own.faults.get(self.chosen):
            advice = f"It is left out until it is mended. R reads it again. It lies in {cards_folder()}"
            draw_faults(canvas, whole, [fault], advice)
        elif exhibits := self.exhibits():
            card = exhibits[self.gallery.cursor].card
            draw_words(canvas, draw_face(canvas, closeup, card), card)
            self.draw_cards(canvas, table)
        else:
            about = (
                ABOUT if self.chosen == ANY_FILE else ["It changes no card, or a later file overrides it."]
            )
            lines: list[list[Span]] = [line for words in about for line in ([], [(words, "")])]
            if self.chosen == ANY_FILE:
                lines.append([(str(EXAMPLE), "muted")])
            canvas.paragraphs(whole.inset(1)._replace(width=min(72, whole.width - 2)), lines)

    def _entry(self, path: Path) -> ListedLine:
        if path not in self.files:
            return ListedLine(
                "Add", [("+ The example pack" if path == EXAMPLE else "+ A file of yours", "")], []
            )
        mark = ("✗ ", "bad") if path in self._own.faults else ("✓ ", "good")
        return ListedLine("Your files", [mark, (path.name, "")], [])

    def _status(self) -> Span:
        if self.chosen == EXAMPLE:
            return "Enter adds these cards to your collection.", "muted"
        if self.chosen == ANY_FILE:
            return "", ""
        if notes := [note for note in self._own.notes if note.startswith(str(self.chosen))]:
            more = f" (+{len(notes) - 1} more)" if len(notes) > 1 else ""
            return f"Note{more}{notes[0].removeprefix(str(self.chosen))}", "accent"
        return str(self.chosen), "muted"

    def _cards_of(self, path: Path) -> list[Card | Leader]:
        if path == EXAMPLE:
            return [card for card in load_cards(path).cards.values() if card.id not in standard_cards().cards]
        return brought_by(path) if path in self._own.in_use else []

    def _look_again(self) -> None:
        self._own, self.files = read_own_cards(), own_card_files()
        self._entries = [*self.files, *([] if place_for(EXAMPLE) in self.files else [EXAMPLE]), ANY_FILE]
        self._exhibits: dict[Path, list[Exhibit]] = {}

    def _changed(self, path: Path | None, news: str) -> None:
        self._look_again()
        self.point(self.files.index(path) if path in self.files else self.cursor)
        self.message = news, "good"
        self._on_change()

    def _add_chosen(self) -> None:
        if self.chosen == EXAMPLE:
            self.attempt(partial(self._add, EXAMPLE))
        elif self.chosen == ANY_FILE:
            self._ask_for_path()

    def _ask_for_path(self) -> None:
        self.overlay = TextPrompt(
            "Add a card file",
            "",
            lambda typed: self._offer(typed_path(typed)),
            limit=1000,
            check=_refusal,
            hint="The path of an XML file, such as ~/my_cards.xml. Tab completes it.",
            complete=completed,
        )

    def _offer(self, source: Path) -> None:
        add = partial(self.attempt, partial(self._add, source))
        if os.path.lexists(place := place_for(source)):
            words = f"You already have a {place.name}. It would be kept under 'deleted' in your data folder."
            self.overlay = question("Replace the file?", words, controls.YES.to(add, "yes, replace it"))
        else:
            add()

    def _add(self, source: Path) -> None:
        check_card_file(source)
        self._changed(add_card_file(source), "Added. The editor now offers these cards, under Custom.")

    def _ask_to_remove(self) -> None:
        path = self.chosen

        def remove() -> None:
            self.deleted.append(delete(path))
            self._changed(None, "Removed; U brings it back.")

        words = f"{path.name} will be kept under 'deleted' in your data folder."
        decks = zip(shelf(self._own.cards), shelf(cards_without(path)), strict=False)
        if names := [now.name for now, then in decks if now.is_saved and then.faults and not now.faults]:
            told = names if len(names) <= NAMES_TOLD else [*names[: NAMES_TOLD - 1], "other decks"]
            words += f" {joined(told, 'and')} cannot be played without it."
        self.overlay = question(
            "Remove these cards?", words, controls.YES.to(partial(self.attempt, remove), "yes, remove them")
        )

    def _undo(self) -> None:
        last = self.deleted.pop()
        last.put_back()
        self._changed(last.was, "It is back.")


def _chip(card: Card | Leader) -> Span:
    standard = standard_cards()
    if card.id in standard.cards or card.id in standard.leaders:
        return "changed", "chip"
    return "token" if isinstance(card, Card) and not card.copies else "", "chip"


def _refusal(typed: str) -> str | None:
    if not typed:
        return "Type the path of a file."
    try:
        check_card_file(typed_path(typed))
    except GwentError as error:
        return fault_text(error)
    return None
