"""Choosing a saved campaign, or beginning one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

from gwent_cli.career.campaign.definition import DIFFICULTIES, Difficulty
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.campaign.saves import (
    LONGEST_NAME,
    fault_in_new_name,
    free_campaign_name,
    saved_campaigns,
)
from gwent_cli.errors import GwentError
from gwent_cli.ui.campaign.status import line_for
from gwent_cli.ui.terminal.canvas import Action, Canvas
from gwent_cli.ui.terminal.dialogs import error_dialog
from gwent_cli.ui.terminal.lists import cursor_keys, draw_entry, lines_around
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding, Page
from gwent_cli.ui.terminal.text_prompt import TextPrompt

WIDTH: Final = 78
NAME_WIDTH: Final = 20


class SavesPage(Page):
    """The saved campaigns, and a new one for each difficulty. `accept` gets the one that is opened."""

    def __init__(self, accept: Callable[[Playthrough], object], new_seed: Callable[[], int]) -> None:
        self._accept, self._new_seed = accept, new_seed
        self.saves = saved_campaigns()
        self.cursor = 0 if self.saves else list(DIFFICULTIES).index("normal")
        self._lines: dict[Path, tuple[str, str]] = {}  # a save is read when it comes into sight

    def bindings(self) -> list[Binding]:
        label = "go on" if self.cursor < len(self.saves) else "begin"
        return [
            *cursor_keys(self._point, self.cursor, len(self.saves) + len(DIFFICULTIES)),
            Binding(ENTER, self._entry(self.cursor)[2], "Enter", label),
            Binding((*BACK, *QUIT), self.close, "Esc", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        length = len(self.saves) + len(DIFFICULTIES)
        inside = canvas.panel(canvas.body.centred(WIDTH, length + 4), "Campaign", "accent").inset(-1, 1)
        for number, line in lines_around(canvas, inside, self.cursor, length):
            (name, note, action), is_chosen = self._entry(number), number == self.cursor
            spans = [(f"{name:{NAME_WIDTH - 1}} ", "strong"), (note, "muted")]
            draw_entry(canvas, line, spans, is_chosen=is_chosen)
            canvas.on_click(line, action)
            canvas.on_hover(line, partial(self._point, number))

    def _entry(self, number: int) -> tuple[str, str, Action]:
        if number >= len(self.saves):
            difficulty = list(DIFFICULTIES)[number - len(self.saves)]
            return f"New, on {difficulty}", DIFFICULTIES[difficulty], partial(self._ask_name, difficulty)
        if (path := self.saves[number]) not in self._lines:
            self._lines[path] = line_for(path)
        return *self._lines[path], partial(self._open, partial(Playthrough, path))

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % (len(self.saves) + len(DIFFICULTIES))

    def _ask_name(self, difficulty: Difficulty) -> None:
        def begin(name: str) -> None:
            self._open(partial(Playthrough.begin, name, difficulty, self._new_seed()))

        if self.saves:
            self.overlay = TextPrompt(
                "Its name", free_campaign_name(), begin, limit=LONGEST_NAME, check=fault_in_new_name
            )
        else:
            begin(free_campaign_name())

    def _open(self, opening: Callable[[], Playthrough]) -> None:
        try:
            self._accept(opening())
        except GwentError as error:
            self.overlay = error_dialog(error)
