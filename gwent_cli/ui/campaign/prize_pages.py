"""Picking a card from an offer, and turning a new card face up."""

from functools import partial
from typing import Final

from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.definition import card_or_leader
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.ui import controls
from gwent_cli.ui.art.props import card_back, rays
from gwent_cli.ui.campaign import words
from gwent_cli.ui.campaign.card_advice import copies_line, taking_line, use_line
from gwent_cli.ui.campaign.news_page import NewsPage
from gwent_cli.ui.portraits import largest_card
from gwent_cli.ui.table.faces import draw_printed
from gwent_cli.ui.table.side_panel import card_text
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas, wrap
from gwent_cli.ui.terminal.page import BACK, ENTER, LEFT, QUIT, RIGHT, Binding
from gwent_cli.ui.terminal.theme import ground_of
from gwent_cli.ui.terminal.timed_page import Clock
from gwent_cli.ui.words.phrases import Line

TEXT_WIDTH: Final = 72
TEXT_LINES: Final = 8
FACE_DOWN, TURNING, SHINING = 0.35, 0.4, 0.6  # seconds


class OfferPage(NewsPage):
    def __init__(self, playthrough: Playthrough, leave: Action) -> None:
        """`leave` closes the campaign."""
        super().__init__(playthrough)
        self._leave = leave
        assert self.journey.progress.offer
        self.cards = self.journey.progress.offer.cards
        self.cursor = max(range(len(self.cards)), key=lambda at: self.journey.improves_deck(self.cards[at]))

    def bindings(self) -> list[Binding]:
        return [
            Binding((*RIGHT, "tab"), partial(self._point, self.cursor + 1), "←→", "choose"),
            Binding((*LEFT, "s-tab"), partial(self._point, self.cursor - 1)),
            *(Binding((str(at + 1),), partial(self._point, at)) for at in range(len(self.cards))),
            Binding(ENTER, partial(self._take, self.cursor), "Enter", "take it"),
            Binding(QUIT, self._leave, "Q", "leave, and choose later"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.body, "table")
        width, height = largest_card(
            canvas, canvas.box.width // len(self.cards) - 4, canvas.body.height - TEXT_LINES - 5
        )
        area = canvas.body.centred(canvas.box.width, height + TEXT_LINES + 5)
        canvas.write(area.line(0), words.last_result(self.journey), 0.5)
        canvas.write(area.line(1), [("Take one. The others may be offered again.", "accent")], 0.5)
        row = area.centred(len(self.cards) * (width + 4), area.height)
        for number, key in enumerate(self.cards):
            place = Box(row.x + 2 + number * (width + 4), area.y + 3, width, height)
            if number == self.cursor:
                canvas.frame(place.inset(-1, -1), "accent")
            draw_printed(canvas, place, card_or_leader(key))
            canvas.on_click(place, partial(self._take if number == self.cursor else self._point, number))
            canvas.on_hover(place, partial(self._point, number))
        key = self.cards[self.cursor]
        notes = [use_line(self.journey, key), copies_line(self.journey, key)]
        _draw_card_text(canvas, area.below(height + 5), key, notes)

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(self.cards)

    def _take(self, number: int) -> None:
        self.playthrough.change(rules.choose, self.cards[number])
        self.close()


class PrizePage(NewsPage):
    """The card is turned face up, and light breaks out behind it."""

    def __init__(self, playthrough: Playthrough, clock: Clock | None) -> None:
        super().__init__(playthrough, clock, FACE_DOWN + TURNING + SHINING)
        self.news = self.journey.progress.news[0]
        self.card, self.taking = card_or_leader(self.news.id), rules.deck_taking(self.journey, self.news.id)

    def bindings(self) -> list[Binding]:
        if not self.taking:
            return super().bindings()
        put_in = controls.ADD.to(self._put_in_deck, "put it in your deck")
        keep = Binding((*ENTER, *BACK, *QUIT), self.go_on, "Enter", "keep it aside")
        if self.journey.is_suggested(self.taking[0], self.card):  # Enter does what is best
            return [put_in._replace(keys=(*put_in.keys, *ENTER), cap="Enter"), keep._replace(cap="Esc")]
        return [keep, put_in]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.body, "table")
        width, height = largest_card(canvas, canvas.box.width, canvas.body.height - TEXT_LINES - 5)
        margin = min(3, (canvas.body.height - TEXT_LINES - height - 1) // 2)
        area = canvas.body.centred(canvas.box.width, 1 + height + 2 * margin + TEXT_LINES)
        canvas.write(area.line(0), [(self.news.source, "accent")], 0.5)
        stage = area.below(1)._replace(height=height + 2 * margin)
        place = stage.centred(width, height)
        turned = min(1, max(0, self.seconds - FACE_DOWN) / TURNING) if canvas.pictures else 1
        if turned < 0.5:
            back = place.centred(max(2, round(width * (1 - 2 * turned))), height)
            canvas.paint(back.x, back.y, card_back(self.card.faction, back.width, 2 * height))
            return
        if canvas.pictures and turned == 1:
            glow, shone = (
                stage.centred(3 * width, stage.height),
                (self.seconds - FACE_DOWN - TURNING) / SHINING,
            )
            ground = ground_of(canvas.palette, "table")[2]
            canvas.paint(glow.x, glow.y, rays(glow.width, 2 * glow.height, ground, round(shone, 1)))
        draw_printed(canvas, place, self.card)
        if edge := round(width * (1 - turned)):  # the face widens from the middle
            canvas.fill(place._replace(width=edge), "table")
            canvas.fill(place._replace(x=place.right - edge, width=edge), "table")
        else:
            _draw_card_text(
                canvas, area.below(1 + stage.height), self.card.id, [taking_line(self.journey, self.card.id)]
            )

    def _put_in_deck(self) -> None:
        self.playthrough.change(rules.put_in_deck, self.card.id)
        self.go_on()


def _draw_card_text(canvas: Canvas, box: Box, key: str, notes: list[Line]) -> None:
    """The notes keep their room, even if the card has much to say."""
    box, notes = box.centred(TEXT_WIDTH, box.height), [line for line in notes if line]
    room = box.height - sum(len(wrap(line, box.width)) for line in notes)
    text = [line for line in card_text(card_or_leader(key)) if line]
    taken = canvas.paragraphs(box._replace(height=room), text, 0.5)
    canvas.paragraphs(box.below(taken + (taken < room)), notes, 0.5)
