"""The saved matches: to go on with one, watch it again, have it reviewed or read the AI's log."""

from collections.abc import Callable
from datetime import date
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Final

from gwent_cli.cards.factions import faction_name
from gwent_cli.career.history import PastMatch, past_match
from gwent_cli.career.saves import saved_records
from gwent_cli.errors import GwentError
from gwent_cli.grammar import within
from gwent_cli.records.reader import Record, read_record
from gwent_cli.ui.menu.showcase import portraits_of
from gwent_cli.ui.portraits import FaceDown, draw_lineup
from gwent_cli.ui.table.finished_match import FinishedMatch
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas
from gwent_cli.ui.terminal.lists import cursor_keys, inked, lines_around
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding, Page
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.narration import concession
from gwent_cli.ui.words.phrases import Line, names_of

LARGEST: Final = (170, 44)
DATE_WIDTH, ROUNDS_WIDTH, DECK_WIDTH = 14, 24, 20
OUTCOME_WIDTH: Final = 28  # at least
NONE_YET: Final = "No match has been played yet. Each one is saved, and will be here."


def when(match: PastMatch) -> str:
    played = match.played
    return f"{played:%d %b %H:%M}" if played.year == date.today().year else f"{played:%d %b %Y}"


def outcome(match: PastMatch) -> Line:
    """ "Won against Pim", or "Ann beat Bob"."""
    return [("Practice: ", "muted"), *_outcome(match)] if match.is_practice else _outcome(match)


def _outcome(match: PastMatch) -> Line:
    names, result = names_of(match.players), match.result
    near, far = (names[match.seat], "strong"), (within(names[1 - match.seat]), "strong")
    if match.is_hot_seat:
        verb = "is playing" if not result else "drew with" if result.winner is None else "beat"
        return [near, (f" {verb} ", "" if result else "accent"), far]
    if not result:
        return [("Unfinished", "accent"), (" with ", ""), far]
    if result.winner is None:
        return [("Drew", "weather"), (" with ", ""), far]
    if result.winner == match.seat:
        return [("Won", "good"), (" against ", ""), far]
    return [("Lost", "bad"), (" to ", ""), far]


def rounds(match: PastMatch) -> str:
    scores = match.result.round_scores if match.result else ()
    return ", ".join(f"{score[match.seat]}–{score[1 - match.seat]}" for score in scores)


class PastMatches(Page):
    def __init__(self, resume: Callable[[Record], object], wake: Action) -> None:
        self.paths, self.cursor = saved_records(), 0
        self._resume, self._wake = resume, wake
        self._match_at, self._record_at = cache(past_match), lru_cache(maxsize=8)(_record_or_fault)
        self._finished_of = lru_cache(maxsize=8)(self._finished)

    def bindings(self) -> list[Binding]:
        back = Binding((*BACK, *QUIT), self.close, "Esc", "back")
        if not self.paths:
            return [back]
        return [*cursor_keys(self._point, self.cursor, len(self.paths)), *self._uses(), back]

    def _uses(self) -> list[Binding]:
        record = self._record_at(self.paths[self.cursor])
        if isinstance(record, GwentError):
            return []
        if not record.is_over:  # all else would show the other player's hand
            return [Binding(ENTER, partial(self._resume, record), "Enter", "continue")]
        finished = self._finished_of(record.path)
        *others, again = finished.bindings()
        return [again._replace(keys=(*ENTER, *again.keys), cap="Enter"), *reversed(others)]

    def _finished(self, path: Path) -> FinishedMatch:
        record = self._record_at(path)
        assert isinstance(record, Record)
        return FinishedMatch(record, self._wake, self.show)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        if not self.paths:
            inside = canvas.panel(canvas.body.centred(60, 16), "Past matches")
            draw_lineup(canvas, inside, [FaceDown("")], [[(NONE_YET, "")]])
            return
        area = canvas.body.centred(*LARGEST)
        width = 74 if area.width >= 160 and canvas.pictures else 42 if area.width >= 110 else 34
        inside = canvas.panel(area._replace(width=area.width - width), "Past matches", "accent").inset(-1)
        for number, line in lines_around(canvas, inside, self.cursor, len(self.paths)):
            self._draw_line(canvas, line, number)
        self._draw_detail(canvas, canvas.panel(area._replace(x=area.right - width, width=width)))

    def _draw_line(self, canvas: Canvas, line: Box, number: int) -> None:
        path, is_chosen = self.paths[number], number == self.cursor
        canvas.fill(line, "selected" if is_chosen else "panel")
        canvas.on_click(line, partial(self.press, "enter") if is_chosen else partial(self._point, number))
        x = canvas.put(line.x, line.y, "► " if is_chosen else "  ")
        for spans, width in _cells(self._match_at(path), path, line.right - x):
            canvas.write(Box(x, line.y, width - 1, 1), inked(spans, is_chosen=is_chosen))
            x += width

    def _draw_detail(self, canvas: Canvas, box: Box) -> None:
        record = self._record_at(self.paths[self.cursor])
        if isinstance(record, GwentError):
            line = f"Line {record.line}" if record.line else "It"
            canvas.paragraphs(
                box, [[("This record is damaged.", "bad")], [], [(f"{line}: {record.cause}", "")]]
            )
        else:
            draw_lineup(canvas, box, portraits_of(record), _about(record), versus=True, usual_lines=8)

    def _point(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self.paths) - 1))


def _record_or_fault(path: Path) -> Record | GwentError:
    try:
        return read_record(path)
    except GwentError as error:
        return error


def _cells(match: PastMatch | None, path: Path, room: int) -> list[tuple[Line, int]]:
    """A line's columns with their widths: as many as there is room for."""
    if not match:
        return [([("Damaged ", "bad"), (path.name, "muted")], room)]
    extras: list[tuple[Line, int]] = []
    spare = room - DATE_WIDTH
    for text, width in (rounds(match), ROUNDS_WIDTH), (match.deck_names[match.seat], DECK_WIDTH):
        if spare - width >= OUTCOME_WIDTH:
            extras.append(([(text, "muted")], width))
            spare -= width
    return [([(when(match), "muted")], DATE_WIDTH), (outcome(match), spare), *extras]


def _about(record: Record) -> list[Line]:
    names, view = names_of(record.setup.players), record.last_view
    if not record.is_over:
        verdict = f"It stands in round {view.round}."
    elif record.concession:
        verdict = concession(record.concession, names)
    else:
        verdict = "A draw." if record.winner is None else f"{names[record.winner]} won."
    lines: list[Line] = [
        [(name, "strong"), (" · ", "muted"), (faction_name(deck.faction), faction_ink(deck.faction))]
        for name, deck in zip(names, record.setup.decks, strict=True)
    ]
    lines += [], [(verdict, "accent")], []
    for number, (near, far) in enumerate(view.round_scores, 1):
        lines.append([(f"Round {number} ", "muted"), (f"{near}–{far}".rjust(8), "")])
    return lines
