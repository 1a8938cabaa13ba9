"""Three lists side by side: your deck, the opponent, and their deck."""

from collections.abc import Callable
from functools import partial
from typing import Final

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.strength import deck_strength
from gwent_cli.career.matchup import Matchup
from gwent_cli.career.profile import Profile
from gwent_cli.ui import controls
from gwent_cli.ui.menu.options import MatchOption, columns
from gwent_cli.ui.portraits import FaceDown, draw_portrait, largest_card
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.lists import cursor_keys, lines_around
from gwent_cli.ui.terminal.page import BACK, ENTER, LEFT, QUIT, RIGHT, Binding, Page
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.phrases import Line, powers_of

LARGEST: Final = (132, 52)
NOTE_LINES: Final = 6
LIST_LINES: Final = 8  # at least, under a picture


class Chooser(Page):
    def __init__(self, matchup: Matchup, profile: Profile, start: Callable[[Matchup], object]) -> None:
        self.titles, self.lists = zip(*columns(profile).items(), strict=True)
        values = matchup.deck, matchup.opponent, matchup.opponent_deck
        self.cursors = [
            next((number for number, option in enumerate(options) if option.value == value), 0)
            for options, value in zip(self.lists, values, strict=True)
        ]
        self.column = 0
        self._start = start

    @property
    def chosen(self) -> list[MatchOption]:
        return [options[cursor] for options, cursor in zip(self.lists, self.cursors, strict=True)]

    def bindings(self) -> list[Binding]:
        column, cursor, is_last = self.column, self.cursors[self.column], self.column == len(self.lists) - 1
        return [
            *cursor_keys(partial(self._point, column), cursor, len(self.lists[column])),
            Binding((*RIGHT, "tab"), partial(self._enter, column + 1), "←→", "list"),
            Binding((*LEFT, "s-tab"), partial(self._enter, column - 1)),
            Binding(
                ENTER,
                self._play if is_last else partial(self._enter, column + 1),
                "Enter",
                "play" if is_last else "next",
            ),
            controls.YES.to(self._play, "play now"),
            Binding((*BACK, *QUIT), self.close, "Esc", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        area = canvas.body.centred(*LARGEST)
        width = area.width // len(self.lists)
        area = area.centred(width * len(self.lists), area.height)
        for column, title in enumerate(self.titles):
            box = Box(area.x + column * width, area.y, width, area.height - NOTE_LINES)
            inside = canvas.panel(box, title, "accent" if column == self.column else "faint")
            canvas.on_click(box, partial(self._enter, column))
            if canvas.pictures:
                inside = _draw_picture(canvas, inside, self.chosen[column])
            self._draw_list(canvas, inside, column)
        option = self.chosen[self.column]
        note = canvas.panel(area.below(area.height - NOTE_LINES), option.label)
        canvas.paragraphs(note, _about(option.deck) if option.deck else [[(option.note, "")]])

    def _draw_list(self, canvas: Canvas, box: Box, column: int) -> None:
        options, cursor = self.lists[column], self.cursors[column]
        for number, line in lines_around(canvas, box, cursor, len(options)):
            option = options[number]
            ink = faction_ink(option.deck.faction) if option.deck else ""
            if number == cursor:
                canvas.fill(line, "selected" if column == self.column else "bar")
            is_lit = number == cursor and column == self.column
            canvas.write(
                line, [("► " if number == cursor else "  ", ""), (option.label, "" if is_lit else ink)]
            )
            canvas.on_click(line, partial(self._point, column, number))

    def _enter(self, column: int) -> None:
        self.column = column % len(self.lists)

    def _point(self, column: int, cursor: int) -> None:
        self.column, self.cursors[column] = column, cursor % len(self.lists[column])

    def _play(self) -> None:
        deck, opponent, their_deck = (option.value for option in self.chosen)
        self._start(Matchup(deck, opponent, their_deck))


def _draw_picture(canvas: Canvas, box: Box, option: MatchOption) -> Box:
    """Returns the room that is left."""
    subject = option.deck.leader if option.deck else option.face or FaceDown(option.label)
    width, height = largest_card(canvas, box.width, box.height - LIST_LINES)
    draw_portrait(canvas, box._replace(height=height).centred(width, height), subject)
    return box.below(height + (box.height - height > LIST_LINES))


def _about(deck: Deck) -> list[Line]:
    cards = deck.top + deck.cards
    heroes = sum(card.kind == "hero" for card in cards)
    ability, *perk = powers_of(deck.leader)
    figures = f" · {len(cards)} cards, {heroes} of them heroes · strength {deck_strength(deck)}"
    return [
        [(faction_name(deck.faction), faction_ink(deck.faction)), (figures, "muted")],
        *([(text.partition(": ")[2], "")] for text in perk),
        [(f"{deck.leader.name}. ", "strong"), (ability, "")],
    ]
