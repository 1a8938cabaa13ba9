"""The log on the full screen: the moves, the board at each, and the reasons beside it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from rich.console import Console
from rich.text import Text

from gwent_cli.errors import GwentError
from gwent_cli.ui import controls
from gwent_cli.ui.controls import Control
from gwent_cli.ui.log.board import board_lines
from gwent_cli.ui.log.decision import wrapped
from gwent_cli.ui.log.games import Found, LoggedGame, LoggedGames
from gwent_cli.ui.log.reading import LoggedMove, mentions
from gwent_cli.ui.log.transcript import Transcript
from gwent_cli.ui.terminal import page
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas, Span
from gwent_cli.ui.terminal.dialogs import error_dialog, keys_page
from gwent_cli.ui.terminal.lists import cursor_keys, inked, lines_around
from gwent_cli.ui.terminal.page import Binding, Page
from gwent_cli.ui.terminal.text_prompt import TextPrompt
from gwent_cli.ui.words.moves import move_name

Test = Callable[[LoggedGame, LoggedMove], bool]

SEAT_INKS: Final = ("northern_realms", "skellige")  # as `readable` shows the printed log's two colours
NARROW_LIST: Final = 27
WIDE_LIST: Final = 52
LEAST_FOR_WIDE_LIST: Final = 120  # columns
LEAST_REASON_LINES: Final = 6

MOVE: Final = Control((), "↑↓", "", "The last or next move; so do k and j, or the mouse.")
SEARCH: Final = controls.SEARCH.worded("search", "Find a card, a tactic, a rule or any words of a reason.")
AGAIN: Final = controls.NEXT.worded("next", "The next find. With Shift, the last.", 1)
TACTIC: Final = controls.TACTIC.worded("tactic", "This tactic's next firing. With Shift, its last.", 2)
RULE: Final = controls.AGAIN.worded("rule", "This rule again: its next firing. With Shift, its last.", 2)
ROUND: Final = controls.NEXT_PART.worded("round", "The last or next round.", 5)
GAME: Final = Control(page.RIGHT, "←→", "game", "The last or next record.", 3)
MORE: Final = Control((" ", "pagedown"), "Space", "more", "Scroll the reasons; PgUp goes back.", 4)
TABLE: Final = Control(("enter",), "Enter", "table", "Replay the match from this move.", 3)
LEAVE: Final = Control((*page.QUIT, *page.BACK), "Q", "leave", "Leave the log.")
CONTROLS: Final = MOVE, SEARCH, AGAIN, TACTIC, RULE, ROUND, GAME, MORE, TABLE, LEAVE
FIGURES: Final = {
    "Power change": "How much the AI thinks that the move changes its lead.",
    "Strategic value": "What it thinks that it gives up by spending the card now. Low ones go first.",
    "Win chance": "Its estimate of winning the match after the move; ± is its margin.",
    "Did not apply": "The rules that it tried before the one that chose the move.",
}


class LogBrowser(Page):
    def __init__(self, games: LoggedGames, first: LoggedGame, wake: Action) -> None:
        self._wake = wake
        self.games, self.game, self.cursor = games, first, 0
        self._sought = self._status = self._missing = ""
        self._search: Iterator[Found | None] | None = None
        self._top, self._page = 0, 1  # of the reasons

    @property
    def move(self) -> LoggedMove:
        return self.game.moves[self.cursor]

    def bindings(self) -> list[Binding]:
        if self._search:
            return [Binding((*page.BACK, *page.QUIT), self._stop_search, "Esc", "stop searching")]
        return [
            MORE.to(partial(self._scroll, 1), ""),
            Binding(("pageup",), partial(self._scroll, -1)),
            *cursor_keys(self._point, self.cursor, len(self.game.moves), "move"),
            SEARCH.to(self._ask),
            *self._jumps(),
            ROUND.to(partial(self._to_round, 1)),
            controls.LAST_PART.to(partial(self._to_round, -1)),
            TABLE.to(self._replay),
            controls.HELP.to(
                lambda: self.show(keys_page({one.cap: one.meaning for one in CONTROLS}, FIGURES))
            ),
            LEAVE.to(self.close),
        ]

    def update(self) -> float | None:
        if not self._search:
            return super().update()
        try:
            if found := next(self._search):
                is_same = (found.game.place, found.cursor) == (self.game.place, self.cursor)
                self.game = found.game
                self._point(found.cursor)
                self._search, self._status = None, "There is no other." if is_same else ""
        except StopIteration:
            self._search, self._status = None, self._missing
        except GwentError as error:  # a record that was named has gone
            self._search, self.overlay = None, error_dialog(error)
        return 0 if self._search else None

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        self._draw_title(canvas, canvas.body.line(0).inset(1))
        area = canvas.body.below(1)
        width = WIDE_LIST if area.width >= LEAST_FOR_WIDE_LIST else NARROW_LIST
        self._draw_moves(canvas, canvas.panel(area._replace(width=width), "Moves"))
        self._draw_entry(canvas, area._replace(x=width, width=area.width - width))

    def _jumps(self) -> Iterator[Binding]:
        decision, place, sought = self.move.decision, self.game.place, self._sought
        jumps: list[tuple[Control, object, Test]] = [
            (AGAIN, sought, lambda game, move: mentions(game.record, move, sought)),
            (TACTIC, decision.tactic, lambda _, move: move.decision.tactic == decision.tactic),
            (RULE, decision.rule, lambda _, move: move.decision.rule == decision.rule),
        ]
        for control, is_offered, test in jumps:
            if is_offered:
                yield control.without_shift().to(partial(self._find, 1, test))
                yield control.with_shift().to(partial(self._find, -1, test))

        def begins_another(game: LoggedGame, move: LoggedMove) -> bool:
            return game.place != place and move is game.moves[0]

        if self.games.count > 1:
            yield GAME.to(partial(self._find, 1, begins_another))
            yield Binding(page.LEFT, partial(self._find, -1, begins_another))

    def _find(self, step: int, test: Test, missing: str = "There is no other.") -> None:
        self._search = self.games.search(Found(self.game, self.cursor), step, test)
        self._status, self._missing = "Searching…", missing

    def _stop_search(self) -> None:
        self._search, self._status = None, ""

    def _ask(self) -> None:
        def accept(words: str) -> None:
            self._sought = words
            self._find(1, lambda game, move: mentions(game.record, move, words), f"No move has “{words}”.")

        self.overlay = TextPrompt("Search", self._sought, accept, hint=SEARCH.meaning)

    def _point(self, cursor: int) -> None:
        self.cursor, self._top, self._status = max(0, min(cursor, len(self.game.moves) - 1)), 0, ""

    def _to_round(self, step: int) -> None:
        stages = [move.stage for move in self.game.moves]
        starts = [stages.index(stage) for stage in dict.fromkeys(stages)][::step]
        self._point(next((start for start in starts if (start - self.cursor) * step > 0), self.cursor))

    def _scroll(self, pages: int) -> None:
        self._top += pages * self._page

    def _replay(self) -> None:
        from gwent_cli.ui.table.replay import Replay

        self.overlay = Replay(self.game.record, self._wake, self.move.number)

    def _draw_title(self, canvas: Canvas, line: Box) -> None:
        transcript = Transcript(self.game.record, line.width)
        name = f"{self.game.record.path.name}, " if line.width >= LEAST_FOR_WIDE_LIST else ""
        which = f"{name}{self.game.place + 1:,} of {self.games.count:,}" if self.games.count > 1 else ""
        note = (self._status, "accent") if self._status else (which, "muted")
        taken = canvas.write(line._replace(x=line.right - line.width // 2, width=line.width // 2), [note], 1)
        first, second = zip(transcript.names, SEAT_INKS, strict=True)
        title = [first, (" against ", "muted"), second, (f" · {transcript.result().plain}", "muted")]
        canvas.write(line._replace(width=line.width - taken.width - 1), title)

    def _draw_moves(self, canvas: Canvas, box: Box) -> None:
        moves, entries = self.game.moves, list[int | str]()
        for cursor, move in enumerate(moves):
            entries += [cursor] if cursor and move.stage == moves[cursor - 1].stage else [move.stage, cursor]
        for number, line in lines_around(canvas, box, entries.index(self.cursor), len(entries)):
            if isinstance(entry := entries[number], str):
                canvas.write(line, [(f"{entry} ", "muted"), ("─" * (line.width - len(entry) - 1), "faint")])
                continue
            if entry == self.cursor:
                canvas.fill(line, "selected")
            self._draw_move(canvas, line, moves[entry], is_chosen=entry == self.cursor)
            canvas.on_click(line, partial(self._point, entry))

    def _draw_move(self, canvas: Canvas, line: Box, move: LoggedMove, *, is_chosen: bool) -> None:
        name = move_name(move.decision.move, self.game.record.last_view.card_set, short=True)
        mark = "+ " if move.question == "pick" else " " * 2 * move.seat  # the seats differ without colour too
        left = line._replace(width=min(line.width, NARROW_LIST - 4))
        made: list[Span] = [(f"{move.number:2} ", "muted"), (mark + name, SEAT_INKS[move.seat])]
        canvas.write(left, inked(made, is_chosen=is_chosen))
        if line.width > left.width:
            why = [
                (f"{move.scores[0]:3}–{move.scores[1]:<3} ", "muted"),
                (move.decision.rule or move.decision.tactic or "", ""),
            ]
            canvas.write(
                line._replace(x=left.right, width=line.width - left.width), inked(why, is_chosen=is_chosen)
            )

    def _draw_entry(self, canvas: Canvas, area: Box) -> None:
        """A small window scrolls the board with the reasons, since it has no room for both."""
        move, width = self.move, area.width - 4
        transcript = Transcript(self.game.record, width)
        title, board = (
            f"Before move {move.number}",
            board_lines(move.step.view, transcript.names, width, near=0),
        )
        if move.question in ("opener", "redraw"):
            title, board = (
                "The decks",
                [line for text in transcript.opening() for line in wrapped(text, width)],
            )
        reasons = list(transcript.entry(move, width))
        if len(board) + 2 + LEAST_REASON_LINES > area.height:
            reasons += [Text(), *board]
        else:
            above = area._replace(height=len(board) + 2)
            _paste(canvas, canvas.panel(above, title), board)
            area = area.below(above.height)
        inside = canvas.panel(area, "Why")
        self._page = max(1, inside.height - 1)
        self._top = max(0, min(self._top, len(reasons) - inside.height))
        _paste(canvas, inside, reasons[self._top :])
        if (left := len(reasons) - self._top - inside.height) > 0:
            more = canvas.write(area.line(-1).inset(2), [(f" Space: {left} more ", "accent")], 1)
            canvas.on_click(more, partial(self._scroll, 1))


def _paste(canvas: Canvas, box: Box, lines: list[Text]) -> None:
    console = Console(width=box.width)
    for number, line in enumerate(lines[: box.height]):
        for segments in console.render_lines(line, pad=False)[:1]:
            canvas.paste(box.x, box.y + number, segments)
