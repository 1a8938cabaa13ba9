"""The statistics in the start menu: the rating's course, results by opponent and deck, and habits."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import accumulate
from typing import Final, NamedTuple

from gwent_cli.ai.ladder.habits import HABITS
from gwent_cli.ai.specs import AGENTS
from gwent_cli.career.matchup import name_of
from gwent_cli.career.profile import Profile
from gwent_cli.career.progress import (
    FIRST_RATING,
    WinsAndLosses,
    habit_counts,
    rating_history,
    score_of,
    scores_by,
    suggestion,
)
from gwent_cli.ui.ladder.listing import wins_and_losses_text
from gwent_cli.ui.ladder.stats import NO_RESULTS, by_opponent, chart_lines
from gwent_cli.ui.portraits import draw_lineup, draw_portrait, face_of, largest_card
from gwent_cli.ui.table.faces import WHOLE
from gwent_cli.ui.table.lettering import draw_large
from gwent_cli.ui.terminal.canvas import Box, Canvas, width_of
from gwent_cli.ui.terminal.colours import Colour, Pixels, mix
from gwent_cli.ui.terminal.lists import cursor_keys, lines_around
from gwent_cli.ui.terminal.page import BACK, LEFT, QUIT, RIGHT, Binding, Page
from gwent_cli.ui.terminal.theme import Palette, ground_of
from gwent_cli.ui.words.phrases import Line

LARGEST: Final = (198, 42)
SHEET_WIDTH: Final = 60  # at least
FIGURES_WIDTH: Final = 26
CHART_AXIS: Final = 7  # columns
BAR_WIDTH: Final = 16
RECENT: Final = 10  # matches
RESENTED: Final = "A resented habit is likelier to get the best answer."
OUTCOMES: Final = {1: ("W", "good"), 0.5: ("D", "muted"), 0: ("L", "bad")}


class StatsTable(NamedTuple):
    title: str
    headings: str  # over the figures
    rows: list[tuple[str, Line]]  # a name, and its figures


class StatsPage(Page):
    def __init__(self, profile: Profile, name: str) -> None:
        self.results, self.title = profile.results, f"{name}'s statistics" if name else "Your statistics"
        self.ratings = [FIRST_RATING, *(rating for _, rating in rating_history(self.results))]
        self.sheets = _sheets(profile)
        self.focus, self.cursor = 0, 0

    def bindings(self) -> list[Binding]:
        back = Binding((*BACK, *QUIT), self.close, "Esc", "back")
        if not self.results:
            return [back]
        titles = ", ".join(sheet.title.lower() for sheet in self.sheets)
        return [
            Binding((*RIGHT, "tab"), partial(self._turn, self.focus + 1), "←→", titles),
            Binding((*LEFT, "s-tab"), partial(self._turn, self.focus - 1)),
            *cursor_keys(self._point, self.cursor, len(self.sheets[self.focus].rows), "scroll"),
            back,
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        if not self.results:
            self._draw_nothing_yet(canvas)
            return
        area = canvas.body.centred(*LARGEST)
        top = area._replace(height=19 if area.height >= LARGEST[1] else 11 if area.height > 26 else 9)
        self._draw_summary(canvas, canvas.panel(top, self.title))
        places = _places(area.below(top.height), len(self.sheets))
        first = max(0, self.focus - len(places) + 1)
        for number, box in enumerate(places, first):
            self._draw_sheet(canvas, box, number)

    def _draw_nothing_yet(self, canvas: Canvas) -> None:
        rival = face_of(suggestion(self.results))
        words = [
            [(NO_RESULTS, "")],
            [(f"{rival.name} is waiting.", "muted")],
        ]
        draw_lineup(canvas, canvas.panel(canvas.body.centred(60, 16), self.title), [rival], words)

    def _draw_summary(self, canvas: Canvas, box: Box) -> None:
        figures = box._replace(width=FIGURES_WIDTH).centred(FIGURES_WIDTH, 7)
        canvas.write(figures, [("Rating", "muted")], 0.5)
        draw_large(canvas, figures.below(1), str(self.ratings[-1]), "accent")
        recent = [OUTCOMES[result.score] for result in self.results[-RECENT:]]
        canvas.write(figures.line(5), [(wins_and_losses_text(score_of(self.results)), "")], 0.5)
        canvas.write(
            figures.line(6), [("Lately", "muted"), *((f" {sign}", ink) for sign, ink in recent)], 0.5
        )

        chart = box._replace(x=figures.right + 1, width=box.width - FIGURES_WIDTH - 1)
        beaten = [result for result in self.results if result.score == 1 and result.opponent_rating]
        if beaten and box.height >= WHOLE[1]:
            best = face_of(max(beaten, key=lambda result: result.opponent_rating or 0).opponent)
            width, height = largest_card(canvas, chart.width // 3, box.height)
            place = box._replace(x=box.right - width, width=width)
            draw_portrait(canvas, place.centred(width, height), best)
            canvas.write(place.line(0)._replace(y=box.y - 1), [(" Your best win ", "accent")], 0.5)
            chart = chart._replace(width=chart.width - width - 2)
        self._draw_chart(canvas, chart)

    def _draw_chart(self, canvas: Canvas, box: Box) -> None:
        if len(self.ratings) < 2:
            canvas.write(box.centred(box.width, 1), [("Play on the ladder to be rated.", "muted")], 0.5)
            return
        width, height = box.width - CHART_AXIS, box.height - 1
        for number, (axis, bars) in enumerate(chart_lines(self.ratings, width, height)):
            canvas.write(box.line(number), [(axis, "muted"), (bars, "accent")])
        if canvas.pictures:
            canvas.paint(box.x + CHART_AXIS, box.y, _curve(self.ratings, width, 2 * height, canvas.palette))
        caption = f"Match by match. Your best is {max(self.ratings)}."
        canvas.write(box.line(-1), [(" " * CHART_AXIS + caption, "muted")])

    def _draw_sheet(self, canvas: Canvas, box: Box, number: int) -> None:
        sheet, is_focused = self.sheets[number], number == self.focus
        inside = canvas.panel(box, sheet.title, "accent" if is_focused else "faint")
        canvas.on_click(box, partial(self._turn, number))
        canvas.write(inside, [(sheet.headings, "muted")], 1)
        for row, line in lines_around(canvas, inside.below(1), self.cursor * is_focused, len(sheet.rows)):
            name, figures = sheet.rows[row]
            if is_focused and row == self.cursor:
                canvas.fill(line, "bar")
            canvas.write(line._replace(width=line.width - width_of(figures)), [(name, "")])
            canvas.write(line, figures, 1)

    def _turn(self, focus: int) -> None:
        self.focus, self.cursor = focus % len(self.sheets), 0

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(self.sheets[self.focus].rows)


def _curve(points: Sequence[int], width: int, height: int, palette: Palette) -> Pixels:
    """A line through the points, over a wash that fades downwards."""
    _, ink, ground, _ = ground_of(palette, "panel accent")
    low, high, tops = min(points), max(points), []
    for x in range(width):
        before, share = divmod(x * (len(points) - 1) / (width - 1), 1)
        start, *after = points[int(before) : int(before) + 2]
        point = start + share * (after[0] - start) if after else start
        tops.append(round((height - 1) * (high - point) / max(high - low, 1)))

    def pixel(x: int, y: int) -> Colour:
        if y < tops[x]:
            return ground
        is_line = y == tops[x] or y < max(tops[max(0, x - 1) : x + 2])
        return ink if is_line else mix(ground, ink, 0.35 - 0.28 * y / height)

    return tuple(tuple(pixel(x, y) for x in range(width)) for y in range(height))


def _places(area: Box, count: int) -> list[Box]:
    """A box for as many sheets as there is room for. Those after the first may share a column."""
    columns = min(count, area.width // SHEET_WIDTH)
    width = area.width // columns
    boxes = [area._replace(x=area.x + column * width, width=width) for column in range(columns)]
    if columns < count and area.height >= 22:
        last = boxes.pop()
        boxes += last._replace(height=last.height * 9 // 20), last.below(last.height * 9 // 20)
    return boxes


def _sheets(profile: Profile) -> list[StatsTable]:
    habits = [
        (
            HABITS[habit].meaning,
            [(f"{shown}/{matches}", ""), (f"{level:>9.0%}", "bad" if level >= 0.5 else "")],
        )
        for habit, shown, matches, level in habit_counts(profile)
        if shown
    ]
    opponents = by_opponent(profile.results).items()
    sheets = [
        _scores(
            "Opponents", ((name_of(name) if name in AGENTS else name, score) for name, score in opponents)
        ),
        _scores("Decks", scores_by(profile.results, lambda result: result.deck).items()),
        StatsTable("Habits", "Matches Resented", habits and [*habits, ("", [(RESENTED, "muted")])]),
    ]
    return [sheet for sheet in sheets if sheet.rows]


def _scores(title: str, scores: Iterable[tuple[str, WinsAndLosses]]) -> StatsTable:
    rows = [
        (name, [("{:>4}{:>6}{:>5}  ".format(*score), ""), *_bar(score), (f"{score.share:>5.0%}", "strong")])
        for name, score in scores
    ]
    return StatsTable(title, f"Won Drawn Lost  {'Score':>{BAR_WIDTH + 5}}", rows)


def _bar(score: WinsAndLosses) -> Line:
    won, not_lost, _ = (round(BAR_WIDTH * count / sum(score)) for count in accumulate(score))
    return [("━" * won, "good"), ("━" * (not_lost - won), "muted"), ("─" * (BAR_WIDTH - not_lost), "bad")]
