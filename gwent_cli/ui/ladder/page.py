"""The ladder in the start menu, with the champion at the top."""

from collections.abc import Callable
from functools import partial
from typing import Final

from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.library import load_deck
from gwent_cli.career.profile import Profile
from gwent_cli.career.progress import rating_history, rungs
from gwent_cli.engine import LEADERS
from gwent_cli.ui import controls
from gwent_cli.ui.art.painting import SHADOW
from gwent_cli.ui.ladder.listing import style_text, wins_and_losses_text
from gwent_cli.ui.portraits import draw_lineup, face_of, paint_face
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.lists import cursor_keys, inked
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding, Page
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.phrases import Line

LARGEST: Final = (134, 49)
LIST_WIDTH: Final = 38
FACE_WIDTH, FACE_LINES = 16, 5  # on each rung, in a tall window


class LadderPage(Page):
    def __init__(self, profile: Profile, challenge: Callable[[str], object], name: str = "") -> None:
        self.rungs = rungs(profile)[::-1]
        self.decks = [load_deck(rung.opponent.deck) for rung in self.rungs]
        self.faces = [face_of(rung.opponent.id) for rung in self.rungs]
        self.history = rating_history(profile.results)
        self.cursor = next(place for place, rung in enumerate(self.rungs) if rung.suggested)
        self._challenge, self._results, self._name = challenge, profile.results, name

    def bindings(self) -> list[Binding]:
        return [
            *cursor_keys(self._point, self.cursor, len(self.rungs)),
            *(
                Binding((str(rung.number),), partial(self._point, place))
                for place, rung in enumerate(self.rungs)
            ),
            Binding(ENTER, self._play, "Enter", f"play {self.rungs[self.cursor].opponent.name}"),
            *([controls.WATCH.to(self._show_ending, "watch the ending")] if self.rungs[0].beaten else []),
            Binding((*BACK, *QUIT), self.close, "Esc", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        area = canvas.body.centred(*LARGEST)
        lines = (area.height - 2) // len(self.rungs)
        has_faces = canvas.pictures and lines >= FACE_LINES and area.width >= 120
        lines = FACE_LINES if has_faces else min(lines, 3)
        area = area.centred(area.width, lines * len(self.rungs) + 5)
        left = area._replace(width=LIST_WIDTH + (FACE_WIDTH + 2) * has_faces)
        inside = canvas.panel(left, "The ladder", "accent").inset(-1)
        inside = inside.centred(inside.width, lines * len(self.rungs))
        for place in range(len(self.rungs)):
            self._draw_rung(canvas, inside.below(lines * place)._replace(height=lines), place)
        yours = (
            f"Your rating is {self.history[-1][1]}" if self.history else "Finish an even match to be rated"
        )
        canvas.write(left.line(-1), [(f" {yours} ", "muted")], 0.5)

        opponent, deck = self.rungs[self.cursor].opponent, self.decks[self.cursor]
        right = canvas.panel(area._replace(x=left.right, width=area.width - left.width), opponent.name)
        draw_lineup(canvas, right, [self.faces[self.cursor], deck.leader], self._about(), usual_lines=9)

    def _draw_rung(self, canvas: Canvas, box: Box, place: int) -> None:
        rung, chosen = self.rungs[place], place == self.cursor
        canvas.fill(box, "selected" if chosen else "lane.alt" if place % 2 else "lane")
        canvas.on_click(box, self._play if chosen else partial(self._point, place))
        text = box.inset(1).below(max(0, box.height - 3) // 2)

        def write(line: Box, spans: Line, align: float = 0) -> None:
            canvas.write(line, inked(spans, is_chosen=chosen), align)

        if box.height == FACE_LINES:
            paint_face(canvas, box._replace(width=FACE_WIDTH), self.faces[place])
            for x in range(box.x, box.x + FACE_WIDTH):  # a seam keeps each face from the next
                canvas.dot(x, 2 * box.bottom - 1, SHADOW)
            text = text._replace(x=text.x + FACE_WIDTH, width=text.width - FACE_WIDTH)
        name = rung.opponent.name, faction_ink(self.decks[place].faction)
        marks = "  next up" if rung.suggested else "", "accent"
        write(text, [("► " if chosen else "  ", ""), (f"{rung.number} ", "muted"), name, marks])
        write(text, [("✓ " if rung.beaten else "", "good"), (f"{rung.rating or '':>4}", "strong")], 1)
        write(text.line(1), [(f"    {style_text(rung)}", "muted")])
        if box.height >= 3:
            write(
                text.line(2), [(f"    {wins_and_losses_text(rung.score)}", "good" if rung.score.wins else "")]
            )

    def _about(self) -> list[Line]:
        rung, deck = self.rungs[self.cursor], self.decks[self.cursor]
        record = wins_and_losses_text(rung.score) or "no match yet"
        return [
            [(rung.opponent.character, "italic")],
            [],
            [
                (faction_name(deck.faction), faction_ink(deck.faction)),
                (" · made even with your deck", "muted"),
            ],
            [(f"{deck.leader.name}. ", "strong"), (LEADERS[deck.leader.ability].text, "")],
            [],
            [("Your record: ", "muted"), (record, "good" if rung.score.wins else "")],
        ]

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(self.rungs)

    def _show_ending(self) -> None:
        from gwent_cli.ui.ladder.ending import EndingPage

        self.overlay = EndingPage(self._results, self._name)

    def _play(self) -> None:
        self.close()
        self._challenge(self.rungs[self.cursor].opponent.id)
