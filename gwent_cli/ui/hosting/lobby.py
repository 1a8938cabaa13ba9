"""The lobby: each player gives a name, picks a deck, and says when they are ready."""

from functools import partial
from typing import Final

from gwent_cli.career.hosting.clock import LIMITS
from gwent_cli.career.names import MOST_LETTERS, fault_in_name
from gwent_cli.ui import controls
from gwent_cli.ui.decks.deck_sheet import draw_deck_sheet
from gwent_cli.ui.hosting import words
from gwent_cli.ui.hosting.deck_picker import DeckPicker
from gwent_cli.ui.hosting.form import Form, FormLine, look_fields
from gwent_cli.ui.hosting.room_page import HELP_CONTROLS, RoomPage
from gwent_cli.ui.hosting.talk import draw_phrase
from gwent_cli.ui.portraits import FaceDown, Subject, draw_portrait, faces_of_people, largest_card
from gwent_cli.ui.table.how_to_play import how_to_play
from gwent_cli.ui.terminal.canvas import Box, Canvas, clip
from gwent_cli.ui.terminal.page import Binding
from gwent_cli.ui.terminal.text_prompt import TextPrompt
from gwent_cli.ui.words.phrases import Line

LARGEST: Final = (150, 44)
MAIN_WIDTH: Final = 80
SHEET_FROM: Final = 116  # columns
DECK: Final = 1  # among the fields


class Lobby(RoomPage, Form):
    """Done once the cards are dealt, or the visit is over."""

    is_opaque = True
    cursor = DECK
    _has_asked_name = False

    def update(self) -> float | None:
        due = self.follow_room()
        if not (self.room.is_named or self._has_asked_name) and self.top() is self:
            self._has_asked_name = True
            self._ask_name()
        return due

    def fields(self) -> list[FormLine]:
        room, visit = self.room, self.visit
        name, deck = room.names[room.seat], clip(room.deck.name, 32)
        clocks = {words.clock_text(seconds): partial(visit.set_clock, seconds) for seconds in LIMITS}
        answers = {"no": partial(visit.set_ready, False), "yes": partial(visit.set_ready, True)}
        answer = "yes" if room.ready[room.seat] else "no"
        return [
            FormLine("Name", {name: self._ask_name}, name, "What the other player sees you as."),
            FormLine(
                "Deck", {deck: self._pick_deck}, deck, "The other player does not see which you choose."
            ),
            FormLine(
                "Turn clock",
                clocks,
                words.clock_text(room.clock),
                "Time for each move, for both of you. Run out, and you pass.",
            ),
            *([] if visit.is_host else look_fields(visit)),
            FormLine("Ready", answers, answer, "The cards are dealt once you are both ready."),
        ]

    def bindings(self) -> list[Binding]:
        is_ready = self.room.ready[self.room.seat]
        return [
            *self.field_bindings(),
            controls.AGAIN.to(self.toggle_ready, "not ready" if is_ready else "ready"),
            *self.room_bindings(),
            controls.HELP.to(lambda: self.show(how_to_play(HELP_CONTROLS)), "rules"),
            self.leave_binding(),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        area = canvas.body.centred(*LARGEST)
        if area.width >= SHEET_FROM:
            sheet = area._replace(x=area.x + MAIN_WIDTH, width=area.width - MAIN_WIDTH)
            draw_deck_sheet(canvas, sheet, self.room.deck)
            area = area._replace(width=MAIN_WIDTH)
        inside = canvas.panel(area, "The lobby", "accent")
        form_lines = len(self.fields()) + 2
        width, height = largest_card(canvas, inside.width // 2 - 4, inside.height - form_lines - 3)
        spacing = 2 if inside.height >= height + 2 * form_lines + 3 else 1
        box = inside.centred(inside.width, height + 4 + spacing * form_lines)
        self._draw_players(canvas, box._replace(height=height + 2), width)
        self.draw_fields(canvas, box.below(height + 2 + spacing), spacing)
        if self.room.winners:
            last = f" Last match: {words.verdict(self.room.winners[-1], self.room)} "
            canvas.write(area.inset(2), [(last, "muted")], 1)
        if warning := self.visit.notices[-1] if self.visit.notices else words.clock_change(self.room):
            canvas.write(area.line(-1).inset(2), [(f" {warning} ", "accent")], 0.5)

    def _draw_players(self, canvas: Canvas, box: Box, width: int) -> None:
        """Each portrait has a line for how its player stands, and one for what they say."""
        room, half = self.room, box.width // 2
        for x, seat in (box.x, room.seat), (box.right - half, room.other):
            side = box._replace(x=x, width=half)
            face = side._replace(height=box.height - 2).centred(width, box.height)
            draw_portrait(canvas, face, self._face(seat))
            canvas.write(side.line(-2), self._standing(seat), 0.5)
            draw_phrase(canvas, side.line(-1), room, seat, 0.5)
        wins = f"{room.winners.count(room.seat)} – {room.winners.count(room.other)}"
        canvas.write(box.line(box.height // 2 - 1), [(wins if room.winners else "vs", "accent")], 0.5)

    def _face(self, seat: int) -> Subject:
        if self.room.presence[seat] != "here":
            return FaceDown("Empty seat")
        return faces_of_people(*self.room.names)[seat]

    def _standing(self, seat: int) -> Line:
        room = self.room
        if room.presence[seat] != "here":
            name, has_been = room.names[seat], room.presence[seat] != "awaited"
            return [(f"{name} has {room.presence[seat]}", "bad") if has_been else ("Not here yet", "muted")]
        if room.ready[seat]:
            return [("✓ Ready", "good")]
        return [("R when you are ready" if seat == room.seat else "Getting ready…", "muted")]

    def _ask_name(self) -> None:
        room = self.room
        self.overlay = TextPrompt(
            "Your name",
            room.names[room.seat] if room.is_named else "",
            self.visit.rename,
            limit=MOST_LETTERS,
            check=lambda name: fault_in_name(name, taken=self.visit.view().names[room.other]),
            hint="Welcome to the table. What shall we call you?",
        )

    def _pick_deck(self) -> None:
        self.overlay = DeckPicker(self.participant.decks, self.room.deck, self.visit.choose_deck)
