"""Reaching a place, and winning a tournament."""

from gwent_cli.career.campaign.definition import card_or_leader
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.ui.art.effects import CONFETTI_SECONDS, draw_confetti
from gwent_cli.ui.campaign import words
from gwent_cli.ui.campaign.news_page import NewsPage
from gwent_cli.ui.campaign.page import rival_face
from gwent_cli.ui.portraits import Subject, draw_lineup
from gwent_cli.ui.table.lettering import draw_title
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.timed_page import Clock


class ArrivalPage(NewsPage):
    """Over the map, on which the place has just come out of the haze."""

    def __init__(self, playthrough: Playthrough) -> None:
        super().__init__(playthrough)
        self.key = self.journey.progress.news[0].id

    def draw(self, canvas: Canvas) -> None:
        journey, place = self.journey, self.journey.campaign.places[self.key]
        title, caption = words.arrival(journey, self.key)
        subjects: list[Subject] = [*map(card_or_leader, dict.fromkeys(place.gift))]
        subjects = subjects or [rival_face(journey, key) for key in journey.campaign.everyone_at(self.key)]
        canvas.veil()
        box = canvas.body.centred(min(canvas.box.width - 4, 96), 19)
        draw_lineup(canvas, canvas.panel(box, title, "accent"), subjects, caption)
        canvas.on_click(canvas.body, self.go_on)


class VictoryPage(NewsPage):
    def __init__(self, playthrough: Playthrough, clock: Clock | None) -> None:
        super().__init__(playthrough, clock, CONFETTI_SECONDS)
        self.key = self.journey.progress.news[0].id

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.body, "table")
        scale = 2 if canvas.pictures and canvas.box.width >= 100 and canvas.box.height >= 32 else 1
        area = canvas.body.centred(min(canvas.box.width - 2, 92), 3 * scale + 21)
        title = canvas.body._replace(y=area.y, height=3 * scale)
        word = "CHAMPION" if self.key == self.journey.campaign.final else "VICTORY"
        draw_title(canvas, title, word, "accent", scale)
        beaten = [rival_face(self.journey, key) for key in self.journey.campaign.tournaments[self.key].rounds]
        draw_lineup(canvas, area.below(title.height + 1), beaten, words.victory(self.journey, self.key))
        if self.is_moving and canvas.pictures:
            draw_confetti(canvas, canvas.body, self.seconds)
