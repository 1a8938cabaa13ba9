"""The campaign's first page: the map, and what each place holds. Whatever is won is shown over it."""

from functools import partial
from typing import Final

from gwent_cli.career.campaign.guide import next_step
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.campaign.progress import News, Offer, Progress
from gwent_cli.grammar import counted, sentence
from gwent_cli.ui.campaign import words
from gwent_cli.ui.campaign.map_view import draw_map
from gwent_cli.ui.campaign.milestone_pages import ArrivalPage, VictoryPage
from gwent_cli.ui.campaign.news_page import NewsPage
from gwent_cli.ui.campaign.page import CampaignPage, rival_face
from gwent_cli.ui.campaign.place_page import PlacePage
from gwent_cli.ui.campaign.prize_pages import OfferPage, PrizePage
from gwent_cli.ui.portraits import draw_portrait
from gwent_cli.ui.table.faces import SMALL, WHOLE
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.page import BACK, DOWN, ENTER, LEFT, QUIT, RIGHT, UP, Binding
from gwent_cli.ui.terminal.timed_page import Clock
from gwent_cli.ui.words.phrases import Line

PANEL_WIDTHS: Final = (30, 44)
LARGEST: Final = (176, 48)


class MapPage(CampaignPage):
    """Done when a match has been opened, or the player leaves."""

    def __init__(
        self, playthrough: Playthrough, leave_label: str = "quit", clock: Clock | None = None
    ) -> None:
        super().__init__(playthrough)
        self._leave_label, self._clock = leave_label, clock
        self.place = next_step(self.journey).place

    def come_back(self) -> None:
        """After a match, to the place where it was played."""
        campaign, played = self.journey.campaign, self.journey.progress.played
        self.done, self.place = False, campaign.place_of(played[-1].player)
        self.overlay = PlacePage(self.playthrough, self.place, after_match=True)

    def update(self) -> float | None:
        if self.journey.progress.match:
            self.close()
        elif not isinstance(self.top(), NewsPage):
            self._show_news()
        return super().update()

    def bindings(self) -> list[Binding]:
        places = list(self.journey.campaign.places)
        before, after = (places[(places.index(self.place) + step) % len(places)] for step in (-1, 1))
        is_reached = self.place in self.journey.progress.places
        leaving = QUIT if self._leave_label == "quit" else (*QUIT, *BACK)  # one Esc too many must not quit
        return [
            Binding((*RIGHT, *DOWN, "tab", "wheel_down"), partial(self._point, after), "←→", "place"),
            Binding((*LEFT, *UP, "s-tab", "wheel_up"), partial(self._point, before)),
            *([Binding(ENTER, partial(self._visit, self.place), "Enter", "go there")] if is_reached else []),
            *self.common_bindings(),
            Binding(leaving, self.close, "Q", self._leave_label),
        ]

    def draw(self, canvas: Canvas) -> None:
        if isinstance(self.overlay, PlacePage):  # which covers the map
            return
        progress = self.journey.progress
        area = self.draw_heading(canvas, f"{progress.name} · {progress.difficulty}").centred(*LARGEST)
        area = self.draw_guide(canvas, area)
        land = area._replace(width=area.width - max(PANEL_WIDTHS[0], min(PANEL_WIDTHS[1], area.width // 3)))
        for key, label in draw_map(canvas, land, self.journey, self.place).items():
            canvas.on_click(label, partial(self._visit, key))
            canvas.on_hover(label, partial(self._point, key))
        side = area._replace(x=land.right, width=area.width - land.width)
        inside = canvas.panel(side, self.journey.campaign.places[self.place].name)
        written = canvas.paragraphs(inside, self._description())
        if canvas.pictures:
            self._draw_faces(canvas, inside.below(written + 1))

    def _description(self) -> list[Line]:
        journey, place = self.journey, self.journey.campaign.places[self.place]
        lines: list[Line] = [[(place.about, "italic")], []] if place.about else []
        if self.place not in journey.progress.places:
            needs = words.requirement_lines(journey, journey.requirements(place.needs))
            return [*lines, [("To get there:", "accent")], *needs]
        if players := journey.campaign.players_at(self.place):
            lines.append(
                [(f"{journey.wins_at(self.place)} of {len(players)}", "strong"), (" players beaten", "")]
            )
        if stock := journey.stock(self.place):
            lines.append([(counted(len(stock), "card"), "strong"), (" for sale", "")])
        for key in journey.campaign.tournaments_at(self.place):
            state = words.tournament_state(journey, key)
            lines.append([(journey.campaign.tournaments[key].name, "strong"), (f": {state}", "")])
        return lines

    def _draw_faces(self, canvas: Canvas, box: Box) -> None:
        """Of the players who are still to be beaten there, as many as fit."""
        journey, (width, height) = self.journey, WHOLE if box.width > 2 * WHOLE[0] else SMALL
        columns = (box.width + 1) // (width + 1)
        grid = box.centred(columns * (width + 1) - 1, box.height)
        players = [key for key in journey.campaign.everyone_at(self.place) if key not in journey.beaten]
        for number, key in enumerate(players[: columns * ((box.height + 1) // (height + 1))]):
            down, across = divmod(number, columns)
            place = Box(grid.x + across * (width + 1), grid.y + down * (height + 1), width, height)
            face = rival_face(journey, key)
            draw_portrait(canvas, place, face._replace(name=sentence(face.name.removeprefix("The "))))

    def _show_news(self) -> None:
        match self.journey.progress:
            case Progress(offer=Offer()):
                self.top().overlay = OfferPage(self.playthrough, self.close)
            case Progress(news=[News(kind="card"), *_]):
                self.top().overlay = PrizePage(self.playthrough, self._clock)
            case Progress(news=[News(kind="tournament"), *_]):
                self.top().overlay = VictoryPage(self.playthrough, self._clock)
            case Progress(news=[News(kind="place", id=place), *_]):
                self.place, self.overlay = place, ArrivalPage(self.playthrough)

    def _point(self, place: str) -> None:
        self.place = place

    def _visit(self, place: str) -> None:
        self.place = place
        if place in self.journey.progress.places:
            self.overlay = PlacePage(self.playthrough, place)
