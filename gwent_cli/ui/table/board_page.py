"""What every page with a board offers: a cursor to inspect cards with, the piles, the story and help."""

from collections.abc import Sequence
from functools import partial

from rich.console import Group
from rich.text import Text

from gwent_cli.cards.card import ROWS, UNKNOWN, Card, Leader
from gwent_cli.ui import controls
from gwent_cli.ui.printing import printable
from gwent_cli.ui.table.board import draw_board
from gwent_cli.ui.table.card_page import CardPage
from gwent_cli.ui.table.piles import Piles
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.table.scene import Scene, weather_on
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.dialogs import Pager
from gwent_cli.ui.terminal.page import Binding, Page
from gwent_cli.ui.words.phrases import Line


class BoardPage(Page):
    is_opaque = True
    inspected: Place | None = None
    hovered: Place | None = None
    help_controls: Sequence[controls.Control] = controls.PLAYING

    def scene(self) -> Scene:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene()
        scene.on_click, scene.on_hover = self.click, self.hover
        in_sight = [place for line in _lines(scene) for place in line]
        if self.inspected not in in_sight:
            self.inspected = None  # the card has left
        if self.inspected:
            scene.selected, scene.detail = [self.inspected], _card_at(scene, self.inspected)
            scene.prompt = [_standing(scene, self.inspected)]
        if self.hovered and self.hovered in in_sight:
            scene.detail = _card_at(scene, self.hovered)
        draw_board(canvas, scene)
        self.draw_over(canvas, scene)

    def draw_over(self, canvas: Canvas, scene: Scene) -> None:
        """Whatever the page lays over the board."""

    def hover(self, place: Place | None) -> None:
        """The card under the mouse is in focus until the next key, and nothing else changes."""
        self.hovered = place

    def press(self, key: str) -> None:
        super().press(key)
        self.hovered = None

    def click(self, place: Place) -> None:
        if place.card or place.zone == "leader":
            if place == self.inspected:
                self._show_details()
            self.inspected = place
        elif place.zone in ROWS:
            self.inspected = None
        else:
            self._show_pile(place)

    def inspecting_bindings(self) -> list[Binding]:
        """These come before a page's own, and take the arrows while a card is being inspected."""
        if not self.inspected:
            return []
        return [
            controls.LEFT.to(partial(self._step_along, -1)),
            controls.RIGHT.to(partial(self._step_along, 1), "card"),
            controls.SELECT.to(self._show_details, "read"),
            controls.BACK.to(partial(setattr, self, "inspected", None)),
        ]

    def board_bindings(self) -> list[Binding]:
        return [
            controls.UP.to(partial(self._step_across, -1)),
            controls.DOWN.to(partial(self._step_across, 1)),
            controls.GRAVEYARDS.to(lambda: self._show_pile(Place(self.scene().view.seat, "graveyard"))),
            controls.DECK.to(lambda: self._show_pile(Place(self.scene().view.seat, "deck"))),
            controls.DETAILS.to(self._show_details),
            controls.STORY.to(self._show_story),
        ]

    def show_help(self) -> None:
        from gwent_cli.ui.table.how_to_play import how_to_play  # it can wait until after the first frame

        self.show(how_to_play(self.help_controls))

    def _show_pile(self, place: Place) -> None:
        scene = self.scene()
        if place != Place(scene.view.opponent.seat, "deck"):
            self.overlay = Piles(scene.before if scene.previewing else scene.view, scene.names, place)

    def _show_details(self) -> None:
        scene = self.scene()
        place = self.hovered if self.hovered and self.hovered.card else self.inspected
        if card := _card_at(scene, place) if place else scene.detail:
            self.overlay = CardPage(card)

    def _show_story(self) -> None:
        lines = [
            Text.assemble(*((printable(text), ink) for text, ink in line)) for line in self.scene().history
        ]
        self.overlay = Pager("The match so far", Group(*lines))

    def _step_across(self, by: int) -> None:
        """To the next line of cards. Past either end lies the page's own cursor."""
        lines = _lines(self.scene())
        at = next((number for number, line in enumerate(lines) if self.inspected in line), None)
        if at is None:
            self.inspected = lines[self._first_inspected(lines) if by < 0 else 0][0]
        elif self.inspected and 0 <= at + by <= self._first_inspected(lines) % len(lines):
            self.inspected = lines[at + by][min(lines[at].index(self.inspected), len(lines[at + by]) - 1)]
        else:
            self.inspected = None

    def _first_inspected(self, lines: list[list[Place]]) -> int:
        """The hand is skipped while the page's own cursor is on it."""
        return -2 if self.scene().numbered and lines[-1][0].zone == "hand" else -1

    def _step_along(self, by: int) -> None:
        for line in _lines(self.scene()):
            if self.inspected and self.inspected in line:
                self.inspected = line[(line.index(self.inspected) + by) % len(line)]
                return


def _lines(scene: Scene) -> list[list[Place]]:
    """All that can be inspected, as it lies from top to bottom."""
    view = scene.view
    near, far = view.seat, view.opponent.seat
    rows = [
        [
            Place(seat, row, card)
            for card in dict.fromkeys((*side.row(row), weather_on(view, row), side.special(row)))
            if card
        ]
        for seat, side, order in ((far, view.opponent, ROWS[::-1]), (near, view.me, ROWS))
        for row in order
    ]
    far_hand, hand = (
        [Place(seat, "hand", tile.card) for tile in tiles if tile.card is not UNKNOWN]
        for seat, tiles in ((far, scene.far_hand or ()), (near, scene.hand))
    )
    return [line for line in (far_hand, [Place(far, "leader")], *rows, [Place(near, "leader")], hand) if line]


def _card_at(scene: Scene, place: Place) -> Card | Leader:
    return place.card or scene.view.player(place.seat).leader


def _standing(scene: Scene, place: Place) -> Line:
    side, card = scene.view.player(place.seat), place.card
    if not card:
        return [(f"This leader is {side.leader_status}.", "muted")]
    for row in ROWS:
        if row == place.zone and card.is_unit and card in side.row(row):
            strength = side.strengths(row)[side.row(row).index(card)]
            return [(f"It counts {strength} now, and is printed as {card.power}.", "muted")]
    return []
