"""One place: who plays there, and for what."""

from functools import partial
from typing import Final

from gwent_cli.career.campaign.definition import card_or_leader
from gwent_cli.career.campaign.guide import wares_in_order
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.grammar import joined, sentence
from gwent_cli.ui.campaign import words
from gwent_cli.ui.campaign.attractions import Attraction, attractions
from gwent_cli.ui.campaign.bracket_page import BracketPage
from gwent_cli.ui.campaign.challenge_page import ChallengePage
from gwent_cli.ui.campaign.page import CampaignPage, rival_face
from gwent_cli.ui.campaign.shop_page import ShopPage
from gwent_cli.ui.portraits import FaceDown, Subject, draw_lineup
from gwent_cli.ui.terminal.canvas import Box, Canvas, clip, width_of, wrap
from gwent_cli.ui.terminal.lists import cursor_keys, draw_entry, lines_around
from gwent_cli.ui.terminal.page import ENTER, Binding
from gwent_cli.ui.words.phrases import Line

LARGEST: Final = (140, 30)
LIST_WIDTHS: Final = (32, 58)
NOTES_FROM: Final = 44  # columns of the list
VERBS: Final = {"buy": "shop", "enter": "see the draw", "play": "challenge"}


class PlacePage(CampaignPage):
    def __init__(self, playthrough: Playthrough, place: str, *, after_match: bool = False) -> None:
        super().__init__(playthrough)
        self.place, self.cursor = place, 0
        self.result: Line = words.last_result(self.journey) if after_match else []
        self._listed: Journey | None = None
        self._list_afresh()
        if after_match:
            self._return_to(self.journey.progress.played[-1].player)

    def update(self) -> float | None:
        self._list_afresh()
        return super().update()

    def bindings(self) -> list[Binding]:
        if not self.entries:
            return [*self.common_bindings(), self.back_binding("map")]
        verb = VERBS[self.entries[self.cursor].action]
        return [
            *cursor_keys(self._point, self.cursor, len(self.entries)),
            Binding(ENTER, partial(self._open, self.cursor), "Enter", verb),
            *self.common_bindings(),
            self.back_binding("map"),
        ]

    def draw(self, canvas: Canvas) -> None:
        area = self.draw_heading(canvas, self.journey.campaign.places[self.place].name).centred(*LARGEST)
        area = self.draw_guide(canvas, area)
        width = max(LIST_WIDTHS[0], min(LIST_WIDTHS[1], area.width - 72))
        inside = canvas.panel(area._replace(width=width), "Who is here").inset(-1)
        for number, line in lines_around(canvas, inside, self.cursor, len(self.entries)):
            self._draw_entry(canvas, line, number)
        about = [(self.journey.campaign.places[self.place].about, "muted italic")]
        if (lines := len(wrap(about, inside.width - 4))) < inside.height - len(self.entries):
            canvas.paragraphs(inside.below(inside.height - lines).inset(2), [about])
        inside = canvas.panel(side := area._replace(x=area.x + width, width=area.width - width))
        if self.result:
            canvas.write(side.inset(2), [(" ", ""), *self.result, (" ", "")], 0.5)
        if self.entries:
            draw_lineup(canvas, inside, *self._showcase(self.entries[self.cursor]), usual_lines=6)

    def _draw_entry(self, canvas: Canvas, line: Box, number: int) -> None:
        entry, is_chosen = self.entries[number], number == self.cursor
        name = [
            ("✓ " if entry.is_done else "  ", "good"),
            (entry.name, "muted" if entry.is_done else "strong"),
            (" ◄ next" if entry.is_next else "", "accent"),
        ]
        note = clip(entry.note, line.width - width_of(name) - 6) if line.width >= NOTES_FROM else ""
        draw_entry(canvas, line, name, is_chosen=is_chosen, note=[(f"{note} ", "muted")])
        canvas.on_click(line, partial(self._open, number))
        canvas.on_hover(line, partial(self._point, number))

    def _showcase(self, entry: Attraction) -> tuple[list[Subject], list[Line]]:
        journey, campaign, key = self.journey, self.journey.campaign, entry.subject
        if entry.action == "buy":
            cards = dict.fromkeys(ware.card for ware in wares_in_order(journey, self.place))
            sellers = joined(
                [seller.name for seller in campaign.sellers.values() if seller.at == self.place], "and"
            )
            caption = [[(f"The wares of {sellers}.", "italic")], [(f"{sentence(entry.note)}.", "strong")]]
            return [*map(card_or_leader, cards)] or [FaceDown("Sold out")], caption
        if entry.action == "enter":
            tournament = campaign.tournaments[key]
            needs = words.requirement_lines(journey, journey.entry_requirements(key))
            return [rival_face(journey, one) for one in tournament.rounds], [
                [(tournament.about, "italic")],
                *needs,
            ]
        rival = campaign.players[key]
        prizes: list[Subject] = [] if key in journey.beaten else [*map(card_or_leader, rival.prize)]
        if journey.offers_choice(key):
            prizes.append(FaceDown("Your pick"))
        caption = [
            [(rival.character, "italic")],
            words.winnings_line(journey, key),
            *words.quest_lines(journey, key),
        ]
        if record := words.record_against(journey, key):
            caption.append([(f"So far you have {record}.", "muted")])
        return [rival_face(journey, key), *prizes], caption

    def _list_afresh(self) -> None:
        """Whenever anything has changed, the cursor goes to what the guide would do next."""
        if self._listed is not self.journey:
            self._listed, self.entries = self.journey, attractions(self.journey, self.place)
            self.cursor = next(
                (number for number, one in enumerate(self.entries) if one.is_next), self.cursor
            )

    def _return_to(self, player: str) -> None:
        tournament = self.journey.campaign.tournament_of(player)
        if not any(entry.is_next for entry in self.entries):
            self.cursor = [entry.subject for entry in self.entries].index(tournament or player)
        if tournament:
            self.overlay = BracketPage(self.playthrough, tournament, after_match=True)

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(self.entries)

    def _open(self, number: int) -> None:
        self.cursor, self.result, entry = number, [], self.entries[number]
        match entry.action:
            case "buy":
                self.overlay = ShopPage(self.playthrough, self.place)
            case "enter":
                self.overlay = BracketPage(self.playthrough, entry.subject)
            case "play":
                self.overlay = ChallengePage(self.playthrough, entry.subject)
