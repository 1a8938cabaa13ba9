"""The start menu."""

from collections.abc import Callable
from functools import partial
from typing import Final

from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.errors import GwentError
from gwent_cli.flow.career import rungs
from gwent_cli.flow.matchup import Matchup
from gwent_cli.flow.preferences import Preferences, next_speed
from gwent_cli.flow.profile import readable_profile
from gwent_cli.flow.sitting import Sitting
from gwent_cli.grammar import sentence
from gwent_cli.ui.ladder.page import LadderPage
from gwent_cli.ui.menu.chooser import Chooser
from gwent_cli.ui.menu.offers import LADDER, Entry, columns, entries, new_sitting, rung_option
from gwent_cli.ui.plain import ask, play_plainly, say
from gwent_cli.ui.play import tell_how_to_resume
from gwent_cli.ui.printing import has_full_screen
from gwent_cli.ui.table import controls
from gwent_cli.ui.table.faces import draw_card
from gwent_cli.ui.table.lettering import draw_large
from gwent_cli.ui.table.scene import Tile
from gwent_cli.ui.table.table import Table
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.dialogs import Dialog
from gwent_cli.ui.terminal.page import DOWN, ENTER, UP, Binding, Page, show
from gwent_cli.ui.terminal.screen import full_screen

HERALDS: Final = ("vernon_roche", "letho_of_gulet", "geralt_of_rivia", "iorveth", "imlerith", "cerys")


class Menu(Page):
    """Done once there is a sitting to go to, or the player leaves."""

    def __init__(self, preferences: Preferences, new_seed: Callable[[], int]) -> None:
        self.preferences, self._new_seed = preferences, new_seed
        self.profile = readable_profile()
        self.entries = entries(preferences.matchup, self.profile, new_seed)
        if self.profile.notice:
            self.overlay = Dialog("Your profile", [[(self.profile.notice, "")]])
        self.cursor = 0
        self.sitting: Sitting | None = None

    def bindings(self) -> list[Binding]:
        return [
            Binding((*DOWN, "wheel_down"), partial(self._point, self.cursor + 1), "↑↓", "choose"),
            Binding((*UP, "wheel_up"), partial(self._point, self.cursor - 1)),
            Binding(ENTER, partial(self._open, self.entries[self.cursor]), "Enter", "select"),
            *(
                Binding((str(number),), partial(self._open, entry))
                for number, entry in enumerate(self.entries, 1)
            ),
            controls.SPEED.to(self._change_speed, f"speed: {self.preferences.speed}"),
            controls.HELP.to(lambda: setattr(self, "overlay", controls.help_page(controls.PLAYING)), "rules"),
            controls.QUIT.to(self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        spacing = 2 if canvas.box.height >= 16 + 2 * len(self.entries) else 1
        area = canvas.box._replace(height=canvas.box.height - 1).centred(78, 14 + spacing * len(self.entries))
        draw_large(canvas, area, "GWENT", "accent")
        canvas.write(area.line(3), [("The Witcher 3's card game", "muted")], 0.5)
        cards = standard_cards().cards
        for number, card in enumerate(cards[name] for name in HERALDS):
            box = Box(area.x + 13 * number, area.y + 5 + (number in (0, 5)), 12, 7)
            draw_card(canvas, box, Tile(card, card.power, card.power), in_hand=True)
        for number, entry in enumerate(self.entries):
            line, chosen = area.line(14 + spacing * number), number == self.cursor
            canvas.fill(line, "selected" if chosen else "table")
            label = f" {'►' if chosen else ' '} {number + 1} {entry.label:<26}"
            canvas.write(line, [(label, "" if chosen else "strong"), (entry.note, "" if chosen else "muted")])
            canvas.on_click(line, partial(self._open, entry))

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(self.entries)

    def _open(self, entry: Entry) -> None:
        if entry.sit:
            self._sit(entry.sit)
        elif entry.label == LADDER:
            self.overlay = LadderPage(self.profile, self._challenge)
        else:
            self.overlay = Chooser(self.preferences.matchup, self.profile, self._start)

    def _challenge(self, opponent: str) -> None:
        self._sit(partial(new_sitting, Matchup(self.preferences.matchup.deck, opponent), self._new_seed()))

    def _start(self, matchup: Matchup) -> None:
        self._sit(partial(new_sitting, matchup, self._new_seed()))
        if self.sitting:
            self.preferences.matchup = matchup
            self.preferences.save()

    def _sit(self, sit: Callable[[], Sitting]) -> None:
        try:
            self.sitting, self.done = sit(), True
        except GwentError as error:
            self.overlay = Dialog("That will not work", [[(sentence(str(error)), "")]])

    def _change_speed(self) -> None:
        self.preferences.speed = next_speed(self.preferences.speed)
        self.preferences.save()


def open_menu(new_seed: Callable[[], int]) -> None:
    preferences, sitting = Preferences.load(), None
    try:
        if not has_full_screen():
            if sitting := _ask_for_sitting(preferences, new_seed):
                with sitting:
                    play_plainly(sitting)
            return
        with full_screen() as screen:
            while True:
                show(screen, menu := Menu(preferences, new_seed))
                if not (sitting := menu.sitting):
                    return
                with sitting:
                    show(screen, table := Table(sitting, preferences.speed, screen.wake, next_page="menu"))
                if not table.goes_on:
                    return
    finally:
        if sitting:
            tell_how_to_resume(sitting)


def _ask_for_sitting(preferences: Preferences, new_seed: Callable[[], int]) -> Sitting | None:
    profile = readable_profile()
    say(*filter(None, [profile.notice]))
    offered = entries(preferences.matchup, profile, new_seed)
    number = _ask_number(
        "Gwent. For its commands, run: gwent --help", [f"{entry.label}: {entry.note}" for entry in offered]
    )
    if number is None:
        return None
    if sit := offered[number].sit:
        return sit()
    if offered[number].label == LADDER:
        options = [rung_option(rung) for rung in rungs(profile)]
        if (number := _ask_number(f"{LADDER}:", [f"{one.label}: {one.note}" for one in options])) is None:
            return None
        return new_sitting(Matchup(preferences.matchup.deck, options[number].value), new_seed())
    values = []
    for title, options in columns(profile).items():
        if (number := _ask_number(f"{title}:", [option.label for option in options])) is None:
            return None
        values.append(options[number].value)
    preferences.matchup = Matchup(*values)
    preferences.save()
    return new_sitting(preferences.matchup, new_seed())


def _ask_number(title: str, labels: list[str]) -> int | None:
    numbers = [str(number) for number in range(1, len(labels) + 1)]
    say(title, *(f"{number}. {label}" for number, label in zip(numbers, labels, strict=True)))
    while (answer := ask(f"A number from 1 to {len(labels)}, or quit:")) not in (None, "q", "quit"):
        if answer in numbers:
            return numbers.index(answer)
    return None
