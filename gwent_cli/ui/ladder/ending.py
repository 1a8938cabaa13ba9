"""The end of the ladder: what the player sees on beating the champion."""

from collections.abc import Sequence
from typing import Final

from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.career.progress import Climb, climb
from gwent_cli.career.results import MatchResult
from gwent_cli.grammar import counted
from gwent_cli.ui.art.effects import CONFETTI_SECONDS, draw_confetti
from gwent_cli.ui.portraits import Face, draw_portrait, face_of, faces_of_people
from gwent_cli.ui.table.faces import WHOLE
from gwent_cli.ui.table.lettering import draw_title
from gwent_cli.ui.terminal.canvas import Box, Canvas, wrap
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding
from gwent_cli.ui.terminal.timed_page import Clock, TimedPage
from gwent_cli.ui.words.phrases import Line, text_of

STORY: Final = (
    "Aurelia counts the rows twice, and finds no mistake. Then she gathers her cards, gets up, and turns "
    "her chair to face you. Nobody in the room has seen it empty before."
)
FAREWELLS: Final = {
    "pim": "I knew you first! I'm naming a goose after you.",
    "hrolf": "All that passing, and it worked. Don't tell the docks.",
    "maud": "Saw it coming, dearie. I only forgot to say.",
    "dagna": "I'll forge you a cup. It may be a little scorched.",
    "corvin": "Occupation: champion. I have amended your file.",
    "odile": "I had money on you. Against you too, naturally.",
    "faelan": "I watched both hands. I still can't see how it's done.",
    "sigrun": "That was the long crossing. Stand ashore a while.",
    "aurelia": "Keep the chair warm. I shall be wanting it back.",
}
WIDEST: Final = 88
NAME_WIDTH, TRIES_WIDTH = 10, 11
PLAIN_LINES: Final = 21  # with no portraits, and the title at its smallest


def ending_in_words(results: Sequence[MatchResult], name: str) -> list[str]:
    way = climb(results)
    lines = ["", f"{name or 'You'}: champion of the ladder.", STORY]
    for rung, opponent in ladder().items():
        lines.append(f"{opponent.name} ({_tries(way, rung)}): “{FAREWELLS[rung]}”")
    return [*lines, text_of(_figures(way)), _what_is_left(way), ""]


class EndingPage(TimedPage):
    def __init__(self, results: Sequence[MatchResult], name: str, clock: Clock | None = None) -> None:
        """With a `clock`, confetti falls."""
        self.way, self.name = climb(results), name
        super().__init__(clock, CONFETTI_SECONDS)

    def bindings(self) -> list[Binding]:
        return [Binding((*ENTER, *BACK, *QUIT), self.close, "Enter", "go on")]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        spare = canvas.body.height - PLAIN_LINES
        scale = 2 if canvas.pictures and spare >= 6 and canvas.box.width >= 100 else 1
        spare -= 3 * (scale - 1)
        portraits = WHOLE[1] + 1 if canvas.pictures and spare > WHOLE[1] else 0
        spacing = 2 if spare - portraits >= len(FAREWELLS) + 2 else 1
        height = PLAIN_LINES + 3 * (scale - 1) + portraits + (spacing - 1) * (len(FAREWELLS) - 1)
        area = canvas.body.centred(min(WIDEST, canvas.box.width - 4), height)
        title = canvas.body._replace(y=area.y, height=3 * scale)
        draw_title(canvas, title, "CHAMPION", "accent", scale)
        area = area.below(title.height + 1)
        if portraits:
            self._draw_company(canvas, canvas.body._replace(y=area.y, height=WHOLE[1]))
        area = area.below(portraits)
        story = [(STORY, "italic")]
        canvas.paragraphs(area, [story], 0.5)
        self._draw_farewells(canvas, area.below(len(wrap(story, area.width)) + 1), spacing)
        canvas.write(area.line(-2), _figures(self.way), 0.5)
        canvas.write(area.line(-1), [(_what_is_left(self.way), "muted")], 0.5)
        if self.is_moving and canvas.pictures:
            draw_confetti(canvas, canvas.body, self.seconds)

    def _draw_company(self, canvas: Canvas, box: Box) -> None:
        """The player in the middle, and on either side as many as fit, from the top of the ladder down."""
        step = WHOLE[0] + 2
        company: list[Face] = faces_of_people(self.name or "You")
        pairs = min((box.width // step - 1) // 2, len(FAREWELLS) // 2)
        for number, rung in enumerate(list(ladder())[::-1][: 2 * pairs]):
            company.insert(len(company) if number % 2 else 0, face_of(rung))
        row = box.centred(step * len(company) - 2, box.height)
        for number, face in enumerate(company):
            place = row._replace(x=row.x + number * step, width=WHOLE[0])
            draw_portrait(canvas, place, face)
            if number == pairs:
                canvas.fill(place.line(-1), "plate.hero")
                canvas.write(place.line(-1), [(face.name, "")], 0.5)

    def _draw_farewells(self, canvas: Canvas, box: Box, spacing: int) -> None:
        longest = max(map(len, FAREWELLS.values())) + 2
        box = box.centred(NAME_WIDTH + longest + TRIES_WIDTH, box.height)
        for number, (rung, opponent) in enumerate(ladder().items()):
            line = box.line(spacing * number)
            canvas.write(line, [(f"{opponent.name:<{NAME_WIDTH}}", "accent"), (f"“{FAREWELLS[rung]}”", "")])
            canvas.write(line, [(_tries(self.way, rung), "good" if rung in self.way.tries else "muted")], 1)


def _tries(way: Climb, rung: str) -> str:
    """How many rated matches it took to beat them."""
    if rung not in way.tries:
        return "unbeaten"
    return "first try" if way.tries[rung] == 1 else f"{way.tries[rung]} tries"


def _figures(way: Climb) -> Line:
    matches = "1 rated match" if way.matches == 1 else f"{way.matches} rated matches"
    return [
        (f"{matches} in {counted(way.days, 'day')}, won with {way.deck}. ", ""),
        (f"Rating {way.rating}.", "accent"),
    ]


def _what_is_left(way: Climb) -> str:
    if left := len(ladder()) - len(way.tries):
        return f"{left} of the nine {'is' if left == 1 else 'are'} still unbeaten, and would like a word."
    return "All nine are beaten. They will meet any other deck of yours on even terms."
