"""Choosing a deck in the lobby: one from the list, or one's own by its code."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from gwent_cli.cards.deck import Deck
from gwent_cli.career.hosting.decks import deck_from_code
from gwent_cli.errors import GwentError
from gwent_cli.grammar import sentence
from gwent_cli.ui import controls
from gwent_cli.ui.decks.deck_sheet import draw_deck_sheet
from gwent_cli.ui.portraits import FaceDown, draw_lineup, draw_portrait, largest_card
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.lists import cursor_keys, draw_entry, lines_around
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding, Page
from gwent_cli.ui.terminal.text_prompt import TextPrompt
from gwent_cli.ui.terminal.theme import faction_ink

LARGEST: Final = (120, 44)
LIST_WIDTH: Final = 30
LIST_LINES: Final = 10  # at least, under a picture
LONGEST_CODE: Final = 200  # twice that of the largest legal deck
BY_CODE: Final = "Paste a deck code…"
ABOUT_CODES: Final = "With gwent on your machine, this prints one: gwent deck export NAME --format code"


class DeckPicker(Page):
    is_opaque = True

    def __init__(self, decks: Sequence[Deck], current: Deck, choose: Callable[[Deck], object]) -> None:
        self._choose = choose
        self._entries: list[Deck | None] = [None, *([] if current in decks else [current]), *decks]
        self.cursor = self._entries.index(current)

    def bindings(self) -> list[Binding]:
        return [
            *cursor_keys(self._point, self.cursor, len(self._entries)),
            Binding(ENTER, self._open, "Enter", "select"),
            controls.ADD.to(self._ask_code, "deck code"),
            Binding((*BACK, *QUIT), self.close, "Esc", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        area, chosen = canvas.body.centred(*LARGEST), self._entries[self.cursor]
        inside = canvas.panel(area._replace(width=LIST_WIDTH), "Your deck", "accent").inset(-1)
        if canvas.pictures:
            width, height = largest_card(canvas, inside.width, inside.height - LIST_LINES)
            face = inside._replace(height=height).centred(width, height)
            draw_portrait(canvas, face, chosen.leader if chosen else FaceDown("Your own"))
            inside = inside.below(height + 1)
        for number, line in lines_around(canvas, inside, self.cursor, len(self._entries)):
            deck, is_chosen = self._entries[number], number == self.cursor
            name = (deck.name, faction_ink(deck.faction)) if deck else (BY_CODE, "strong")
            draw_entry(canvas, line, [name], is_chosen=is_chosen)
            canvas.on_click(line, self._open if is_chosen else partial(self._point, number))
        sheet = area._replace(x=area.x + LIST_WIDTH, width=area.width - LIST_WIDTH)
        if chosen:
            draw_deck_sheet(canvas, sheet, chosen)
        else:
            draw_lineup(canvas, canvas.panel(sheet), [FaceDown("Your own")], [[(ABOUT_CODES, "")]])

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(self._entries)

    def _open(self) -> None:
        if deck := self._entries[self.cursor]:
            self._take(deck)
        else:
            self._ask_code()

    def _ask_code(self) -> None:
        self.overlay = TextPrompt(
            "Deck code",
            "",
            lambda code: self._take(deck_from_code(code)),
            limit=LONGEST_CODE,
            check=_fault_in_code,
            hint=ABOUT_CODES,
        )

    def _take(self, deck: Deck) -> None:
        self._choose(deck)
        self.close()


def _fault_in_code(code: str) -> str | None:
    try:
        deck_from_code(code)
    except GwentError as error:
        return sentence(str(error))
    return None
