"""The settings, and the page that changes them."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.career.names import MOST_LETTERS, fault_in_name, tidied
from gwent_cli.career.preferences import PACES, THEMES, Preferences
from gwent_cli.ui.portraits import draw_lineup
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas
from gwent_cli.ui.terminal.lists import cursor_keys, draw_choices
from gwent_cli.ui.terminal.page import BACK, ENTER, LEFT, QUIT, RIGHT, Binding, Page
from gwent_cli.ui.terminal.text_prompt import TextPrompt
from gwent_cli.ui.words.phrases import Line


class Setting(NamedTuple):
    field: str  # of Preferences
    label: str
    choices: dict[str, object]  # by their words; none for a text
    note: str

    def word(self, preferences: Preferences) -> str:
        value = getattr(preferences, self.field)
        return next((word for word, choice in self.choices.items() if choice == value), value or "none")


ON_OR_OFF: Final[dict[str, object]] = {"on": True, "off": False}
SETTINGS: Final = (
    Setting(
        "theme",
        "Theme",
        {name: name for name in THEMES},
        "Auto is dark, unless the terminal says that it is light.",
    ),
    Setting("pictures", "Pictures", ON_OR_OFF, "Without pictures, cards are drawn in words."),
    Setting("motion", "Motion", ON_OR_OFF, "Off is reduced motion: stills in place of movement."),
    Setting(
        "speed", "Speed", {name: name for name in PACES}, "How long each move is shown. Any key skips ahead."
    ),
    Setting("name", "Your name", {}, "The menu greets you by it, and you play a friend under it."),
)
SAMPLE: Final = ("geralt_of_rivia", "catapult", "biting_frost", "leshen")


def change(preferences: Preferences, setting: Setting, value: object) -> str:
    """Set it and store it. Returns a warning if it could not be stored."""
    setattr(preferences, setting.field, value)
    return "" if preferences.save() else "This could not be stored, so it lasts until you quit."


class SettingsPage(Page):
    def __init__(self, preferences: Preferences, restyle: Callable[[Preferences], object]) -> None:
        self.preferences, self._restyle = preferences, restyle
        self.cursor, self.warning = 0, ""

    def bindings(self) -> list[Binding]:
        if SETTINGS[self.cursor].choices:
            changing = [
                Binding((*RIGHT, *ENTER), partial(self._step, 1), "←→", "change"),
                Binding(LEFT, partial(self._step, -1)),
            ]
        else:
            changing = [Binding((*ENTER, *RIGHT), partial(self._ask, self.cursor), "Enter", "change")]
        return [
            *cursor_keys(self._point, self.cursor, len(SETTINGS)),
            *changing,
            Binding((*BACK, *QUIT), self.close, "Esc", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        is_large = canvas.body.width >= 110 and canvas.body.height >= 36
        area = canvas.body.centred(*(106, 36) if is_large else (76, 26))
        inside = canvas.panel(area, "Settings", "accent")
        for number in range(len(SETTINGS)):
            self._draw_setting(canvas, inside.line(1 + 2 * number).centred(56, 1), number)
        sample = [standard_cards().cards[name] for name in SAMPLE]
        draw_lineup(canvas, inside.below(1 + 2 * len(SETTINGS)), sample, self._notes(canvas))

    def _draw_setting(self, canvas: Canvas, line: Box, number: int) -> None:
        setting = SETTINGS[number]
        current = setting.word(self.preferences)
        actions: dict[str, Action] = {
            word: partial(self._set, number, value) for word, value in setting.choices.items()
        }
        canvas.on_click(line, partial(self._point, number))
        choices = actions or {current: partial(self._ask, number)}
        draw_choices(canvas, line, setting.label, choices, current, is_pointed=number == self.cursor)

    def _notes(self, canvas: Canvas) -> list[Line]:
        """What the setting does, and why it does not, if something overrules it."""
        setting, warning = SETTINGS[self.cursor], self.warning
        if setting.field == "theme" and self.preferences.theme not in ("auto", canvas.palette):
            is_basic = canvas.palette == "basic"
            warning = "This terminal keeps its own colours." if is_basic else "GWENT_THEME overrules this."
        if setting.field == "pictures" and self.preferences.pictures and not canvas.pictures:
            warning = "Pictures need a terminal with Unicode and 256 colours."
        return [[(setting.note, "")], [(warning, "bad")]]

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(SETTINGS)

    def _step(self, step: int) -> None:
        setting = SETTINGS[self.cursor]
        words = list(setting.choices)
        word = words[(words.index(setting.word(self.preferences)) + step) % len(words)]
        self._set(self.cursor, setting.choices[word])

    def _ask(self, number: int) -> None:
        self.cursor = number
        self.overlay = TextPrompt(
            "Your name",
            self.preferences.name,
            lambda name: self._set(number, tidied(name)),
            limit=MOST_LETTERS,
            check=fault_in_name,
            hint="Leave it empty to go without.",
        )

    def _set(self, number: int, value: object) -> None:
        self.cursor, self.warning = number, change(self.preferences, SETTINGS[number], value)
        self._restyle(self.preferences)
