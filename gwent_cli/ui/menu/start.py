"""The start menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Final

from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.legality import problems
from gwent_cli.cards.library import find_deck, load_deck, saved_folder
from gwent_cli.career.matchup import OWN_DECK, Matchup
from gwent_cli.career.preferences import Preferences, next_speed
from gwent_cli.career.profile import readable_profile
from gwent_cli.career.session import Session
from gwent_cli.errors import GwentError
from gwent_cli.grammar import sentence
from gwent_cli.ui.console import has_full_screen
from gwent_cli.ui.ladder.page import LadderPage
from gwent_cli.ui.menu.chooser import Chooser
from gwent_cli.ui.menu.items import MenuItem, menu_items, new_session
from gwent_cli.ui.menu.plain import ask_for_session
from gwent_cli.ui.plain import play_plainly
from gwent_cli.ui.play import tell_how_to_resume
from gwent_cli.ui.table import controls
from gwent_cli.ui.table.faces import draw_printed
from gwent_cli.ui.table.lettering import draw_large
from gwent_cli.ui.table.table import Table
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.dialogs import Dialog
from gwent_cli.ui.terminal.lists import cursor_keys
from gwent_cli.ui.terminal.page import ENTER, Binding, Page, run_page
from gwent_cli.ui.terminal.screen import full_screen

SHOWCASE: Final = ("vernon_roche", "letho_of_gulet", "geralt_of_rivia", "iorveth", "imlerith", "cerys")


class Menu(Page):
    """Done once there is a session to go to, or the player leaves."""

    def __init__(self, preferences: Preferences, new_seed: Callable[[], int]) -> None:
        self.preferences, self._new_seed = preferences, new_seed
        self.profile = readable_profile()
        self.menu_items = menu_items(preferences.matchup, self.profile, new_seed)
        if self.profile.notice:
            self.overlay = Dialog("Your profile", [[(self.profile.notice, "")]])
        self.cursor = 0
        self.session: Session | None = None

    def bindings(self) -> list[Binding]:
        return [
            *cursor_keys(self._point, self.cursor),
            Binding(ENTER, partial(self._open, self.menu_items[self.cursor]), "Enter", "select"),
            *(
                Binding((str(number),), partial(self._open, item))
                for number, item in enumerate(self.menu_items, 1)
            ),
            controls.SPEED.to(self._change_speed, f"speed: {self.preferences.speed}"),
            controls.HELP.to(lambda: setattr(self, "overlay", controls.help_page(controls.PLAYING)), "rules"),
            controls.QUIT.to(self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        spacing = 2 if canvas.box.height >= 16 + 2 * len(self.menu_items) else 1
        area = canvas.body.centred(78, 14 + spacing * len(self.menu_items))
        draw_large(canvas, area, "GWENT", "accent")
        canvas.write(area.line(3), [("The Witcher 3's card game", "muted")], 0.5)
        cards = standard_cards().cards
        for number, card in enumerate(cards[name] for name in SHOWCASE):
            box = Box(area.x + 13 * number, area.y + 5 + (number in (0, 5)), 12, 7)
            draw_printed(canvas, box, card)
        for number, item in enumerate(self.menu_items):
            line, chosen = area.line(14 + spacing * number), number == self.cursor
            canvas.fill(line, "selected" if chosen else "table")
            label = f" {'►' if chosen else ' '} {number + 1} {item.label:<26}"
            canvas.write(line, [(label, "" if chosen else "strong"), (item.note, "" if chosen else "muted")])
            canvas.on_click(line, partial(self._open, item))

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(self.menu_items)

    def _open(self, item: MenuItem) -> None:
        match item.leads_to:
            case "ladder":
                self.overlay = LadderPage(self.profile, self._challenge)
            case "chooser":
                self.overlay = Chooser(self.preferences.matchup, self.profile, self._start)
            case "editor":
                self._edit()
            case sit:
                self._start_session(sit)

    def _edit(self) -> None:
        from gwent_cli.ui.decks.editor import Editor

        name = self.preferences.matchup.deck
        try:
            self.overlay = Editor(load_deck(name), find_deck(name), self._adopt)
        except GwentError:
            self.overlay = Editor.blank(standard_cards(), self._adopt)

    def _adopt(self, deck: Deck, path: Path) -> None:
        """A deck that was just saved is the one to play next, if it may be played."""
        if not problems(deck):
            name = path.stem if path.parent == saved_folder() else str(path)
            self.preferences.matchup = replace(self.preferences.matchup, deck=name)
            self.preferences.save()
            self.menu_items = menu_items(self.preferences.matchup, self.profile, self._new_seed)
            self._point(self.cursor)

    def _challenge(self, opponent: str) -> None:
        matchup = Matchup(self.preferences.matchup.deck, opponent, OWN_DECK)
        self._start_session(partial(new_session, matchup, self._new_seed()))

    def _start(self, matchup: Matchup) -> None:
        self._start_session(partial(new_session, matchup, self._new_seed()))
        if self.session:
            self.preferences.matchup = matchup
            self.preferences.save()

    def _start_session(self, sit: Callable[[], Session]) -> None:
        try:
            self.session, self.done = sit(), True
        except GwentError as error:
            self.overlay = Dialog("That will not work", [[(sentence(str(error)), "")]])

    def _change_speed(self) -> None:
        self.preferences.speed = next_speed(self.preferences.speed)
        self.preferences.save()


def open_menu(new_seed: Callable[[], int]) -> None:
    preferences, session = Preferences.load(), None
    try:
        if not has_full_screen():
            if session := ask_for_session(preferences, new_seed):
                with session:
                    play_plainly(session)
            return
        with full_screen() as screen:
            while True:
                run_page(screen, menu := Menu(preferences, new_seed))
                if not (session := menu.session):
                    return
                with session:
                    run_page(
                        screen, table := Table(session, preferences.speed, screen.wake, next_page="menu")
                    )
                if not table.goes_on:
                    return
    finally:
        if session:
            tell_how_to_resume(session)
