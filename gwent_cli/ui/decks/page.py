"""The menu's page of decks: choose the one to play, and make, edit, copy, rename and delete your own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_names import DeckNames, same_name
from gwent_cli.cards.deck_writer import tallied
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.legality import problems
from gwent_cli.cards.library import find_deck, is_shipped
from gwent_cli.career.deleted import delete
from gwent_cli.career.matchup import Matchup
from gwent_cli.career.own_cards import read_own_cards
from gwent_cli.career.profile import readable_profile
from gwent_cli.career.progress import scores_by
from gwent_cli.career.shelf import ShelvedDeck, copy_deck, free_name, rename_deck, shelf
from gwent_cli.ui import controls
from gwent_cli.ui.decks.browser import Browser, ListedLine
from gwent_cli.ui.decks.card_files_page import CardFilesPage
from gwent_cli.ui.decks.editor import Editor
from gwent_cli.ui.decks.gallery import Exhibit
from gwent_cli.ui.decks.preview import draw_faults, draw_preview
from gwent_cli.ui.decks.questions import name_prompt, question
from gwent_cli.ui.decks.wording import fault_text, legality
from gwent_cli.ui.terminal.canvas import Canvas, Span
from gwent_cli.ui.terminal.dialogs import Dialog, numbered_dialog
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding
from gwent_cli.ui.terminal.theme import faction_ink


class DecksPage(Browser):
    """`current` names the deck to play next, and `adopt` makes another that deck. It gets only legal ones."""

    RESTING = -1  # the leader is shown until a card is pointed at

    def __init__(self, current: str, adopt: Callable[[Deck, Path], object]) -> None:
        super().__init__()
        self._adopt, self._current = adopt, find_deck(current)
        self._scores = scores_by(readable_profile().results, lambda result: result.deck)
        self._was_current: set[Path] = set()  # when it was deleted
        self._is_first_update = self._is_first_frame = True
        self._look_again(self._current)

    @property
    def chosen(self) -> ShelvedDeck:
        return self.decks[self.cursor]

    def count(self) -> int:
        return len(self.decks)

    def exhibits(self) -> list[Exhibit]:
        if not (deck := self.chosen.deck):
            return []
        cards = tallied(deck.top + deck.cards)
        return [Exhibit(card, (f"×{count}" if count > 1 else "", "chip")) for card, count in cards]

    def bindings(self) -> list[Binding]:
        is_saved = self.chosen.is_saved
        return [
            *self.moves(),
            Binding(ENTER, self._play, "Enter", "play"),
            controls.EDIT.to(self._edit),
            controls.ADD.to(
                self._ask_what_to_add, "new", meaning="Make a new deck: an empty one, or a copy."
            ),
            controls.RENAME.to(
                self._ask_to_rename, None if is_saved else "", 2, meaning="Rename a deck of yours."
            ),
            controls.DELETE.to(
                self._ask_to_delete,
                None if is_saved else "",
                3,
                meaning="Delete a deck of yours. U brings it back.",
            ),
            *([controls.UNDO.to(partial(self.attempt, self._undo))] if self.deleted else []),
            controls.ALL_CARDS.to(
                self._open_card_files, "custom cards", 1, meaning="Add cards of your own making."
            ),
            Binding((*BACK, *QUIT), self.close, "Esc", "back"),
        ]

    def update(self) -> float | None:
        """The first frame reads only the deck that it shows, and the second follows at once."""
        is_first, self._is_first_update = self._is_first_update, False
        return 0 if is_first else super().update()

    def draw(self, canvas: Canvas) -> None:
        playing = next((one for one in self.decks if self._is_current(one)), None)
        corner = [("You play with ", "muted"), (playing.name, "strong")] if playing else []
        listed, closeup, table = self.draw_frame(canvas, "Decks", corner, self._status())
        self.draw_entries(canvas, listed, [self._entry(one, listed.width) for one in self.decks], self._play)
        self._is_first_frame = False
        if deck := self.chosen.deck:
            exhibits = self.exhibits()
            card = exhibits[self.gallery.cursor].card if self.is_browsing and exhibits else deck.leader
            draw_preview(canvas, closeup, deck, card, self._scores.get(deck.name))
        else:
            table = closeup._replace(height=table.bottom - closeup.y)
        if faults := self.chosen.faults:
            draw_faults(canvas, table, faults, "If a card of your own is missing, A adds its file.")
        else:
            self.draw_cards(canvas, table)

    def _entry(self, one: ShelvedDeck, width: int) -> ListedLine:
        mark = [("★", "accent")] if self._is_current(one) else []
        if self._is_first_frame:
            return ListedLine(one.group, [("  " + one.name, "")], mark)
        deck = one.deck
        ink = faction_ink(deck.faction) if deck else "bad"
        left = [("◆ ", ink), (one.name, "")] if one.is_playable else [("✗ ", ink), (one.name, "muted")]
        if deck and width >= 44 and len(one.name) <= 21:
            mark = [*mark, (f" {faction_name(deck.faction)}", "muted")]
        return ListedLine(one.group, left, mark)

    def _status(self) -> Span:
        one = self.chosen
        if self._own.faults:
            return f"✗ A shows why {next(iter(self._own.faults)).name} is left out of your cards.", "bad"
        if one.faults or not one.deck:
            return "✗ This deck cannot be read in full.", "bad"
        if one.is_saved and any(other != one and same_name(other.name, one.name) for other in self.decks):
            return "Another deck has this name, and the statistics count them as one. F2 renames.", "accent"
        if is_shipped(one.path) and not one.is_playable:
            return "An opponent's deck, which is past a player's limits. You can play against it.", "muted"
        return legality(one.deck)

    def _is_current(self, one: ShelvedDeck) -> bool:
        return one.path == self._current

    def _look_again(self, path: Path | None = None) -> None:
        """Read the folders afresh, and put the cursor on this file."""
        self._own = read_own_cards()
        self.decks = shelf(
            self._own.cards, also=self._current if self._current and self._current.exists() else None
        )
        places = {one.path.resolve(): number for number, one in enumerate(self.decks)}
        if self._current and (place := places.get(self._current.resolve())) is not None:
            self._current = self.decks[place].path
        self.point(places.get(path.resolve(), self.cursor) if path else self.cursor)

    def _take_up(self, one: ShelvedDeck) -> None:
        if one.is_playable and (deck := one.deck):
            self._current = one.path
            self._adopt(deck, one.path)

    def _changed(self, path: Path | None, news: str) -> None:
        """If the change has left the player without a deck, the default one takes its place."""
        self._look_again(path)
        default = next(one for one in self.decks if one.path.stem == Matchup.deck and is_shipped(one.path))
        has_deck = not self._current or any(self._is_current(one) and one.is_playable for one in self.decks)
        if not has_deck and default.is_playable:
            self._take_up(default)
            news = f"{news} You play with {default.name}.".strip()
        self.message = (news, "good") if news else None

    def _play(self) -> None:
        one = self.chosen
        if one.is_playable:
            self._take_up(one)
            self.close()
        elif deck := self._whole_deck():
            reasons = [[(reason, "")] for reason in problems(deck)]
            mend = controls.EDIT.to(self._edit, "edit it")
            self.overlay = Dialog("This deck is not legal", reasons[:6], mend)

    def _whole_deck(self) -> Deck | None:
        """None, and the player is told why, if a line of its file cannot be read."""
        if faults := self.chosen.faults:
            self.overlay = Dialog("This deck cannot be read", [[(fault_text(faults[0]), "")]])
            return None
        return self.chosen.deck

    def _edit(self) -> None:
        if deck := self.chosen.deck or self._whole_deck():
            self.overlay = Editor(deck, self.chosen.path, self._saved)

    def _ask_what_to_add(self) -> None:
        ways = {"An empty one": self._new, f"A copy of {self.chosen.name}": self._ask_to_copy}
        self.show(numbered_dialog("A new deck", ways))

    def _new(self) -> None:
        self.overlay = Editor.blank(self._own.cards, self._saved)

    def _saved(self, deck: Deck, path: Path) -> None:
        if not problems(deck):
            self._current = path
            self._adopt(deck, path)
        self._changed(path, f"Saved {deck.name}{', which is not legal yet' if problems(deck) else ''}.")

    def _ask_to_copy(self) -> None:
        if deck := self._whole_deck():

            def copy(name: str) -> None:
                self.attempt(lambda: self._changed(copy_deck(deck, name), f"Copied to {name}. E edits it."))

            self.overlay = name_prompt("Name the copy", free_name(deck.name), copy, DeckNames().refusal)

    def _ask_to_rename(self) -> None:
        one = self.chosen
        if not (self._may_be("renamed") and (deck := self._whole_deck())):
            return

        def rename(name: str) -> None:
            if name == one.name:
                return
            path = rename_deck(deck, one.path, name)
            if self._is_current(one):
                self._look_again(path)
                self._take_up(self.chosen)
            self._changed(path, f"Renamed to {name}.")

        hint = "Its results stay in the statistics under the old name." if one.name in self._scores else ""
        self.overlay = name_prompt(
            "Rename the deck",
            one.name,
            lambda name: self.attempt(partial(rename, name)),
            DeckNames(one.path).refusal,
            hint or "Type a new name, or change this one with the arrows.",
        )

    def _ask_to_delete(self) -> None:
        one = self.chosen

        def remove() -> None:
            self.deleted.append(delete(one.path))
            if self._is_current(one):
                self._was_current.add(self.deleted[-1].now)
            self._changed(None, "Deleted; U brings it back.")

        if self._may_be("deleted"):
            words = f"{one.name} will leave your decks. Its file is kept under 'deleted' in your data folder."
            self.overlay = question(
                "Delete this deck?", words, controls.YES.to(partial(self.attempt, remove), "yes, delete it")
            )

    def _undo(self) -> None:
        last = self.deleted.pop()
        last.put_back()
        if last.now in self._was_current:
            self._was_current.remove(last.now)
            self._look_again(last.was)
            self._take_up(self.chosen)
        self._changed(last.was, "It is back.")

    def _may_be(self, changed: str) -> bool:
        if not self.chosen.is_saved:
            kind = "A shipped deck" if is_shipped(self.chosen.path) else "A file outside your folder"
            self.message = f"{kind} cannot be {changed}. + makes a copy of your own.", "accent"
        return self.chosen.is_saved

    def _open_card_files(self) -> None:
        self.overlay = CardFilesPage(lambda: self._changed(self.chosen.path, ""))
