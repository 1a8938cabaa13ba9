"""Cards on their way from one place on the table to another."""

from typing import Final

from gwent_cli.cards.card import UNKNOWN
from gwent_cli.ui.art.props import card_back
from gwent_cli.ui.table.faces import draw_card, shows_picture
from gwent_cli.ui.table.motion import Motion, Movement
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.table.scene import Tile
from gwent_cli.ui.table.tabletop import Tabletop
from gwent_cli.ui.terminal.canvas import Box

FACE_DOWN: Final = 6, 3  # columns and lines of a card that is drawn
LARGEST: Final = 12, 6  # of any other: each cell of a moving card is sent anew with every frame
HOVERS: Final = 0.45  # the share of its step for which a card with no row is held up over the table


def draw_flights(top: Tabletop, motion: Motion) -> None:
    for step in motion.steps:
        if step.kind == "flies" and 0 < (progress := motion.progress(step)) < 1:
            _draw_flight(top, step, progress)


def _draw_flight(top: Tabletop, step: Movement, progress: float) -> None:
    canvas = top.canvas
    source = top.starts.get(step) or _box_of(top, step.source)
    target = top.ends.get(step) or _box_of(top, step.target)
    if step.target.zone == "centre":
        progress = min(1, progress / (1 - HOVERS))
    is_face_down = step.card is UNKNOWN or (step.source.zone, step.target.zone) == ("deck", "hand")
    width, height = min(LARGEST[0], max(9, target.width)), min(LARGEST[1], max(3, target.height))
    if is_face_down:
        width, height = FACE_DOWN
    eased = progress * progress * (3 - 2 * progress)
    x = _between(source.x + source.width / 2, target.x + target.width / 2, eased) - width / 2
    y = _between(source.y + source.height / 2, target.y + target.height / 2, eased) - height / 2
    box = Box(max(0, min(round(x), canvas.box.width - width)), max(0, round(y)), width, height)
    if is_face_down and shows_picture(canvas, box):
        canvas.paint(
            box.x, box.y, card_back(top.scene.view.player(step.source.seat).faction, width, 2 * height)
        )
    else:
        card = UNKNOWN if is_face_down else step.card
        draw_card(canvas, box, Tile(card, card.power, card.power))


def _between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def _box_of(top: Tabletop, place: Place) -> Box:
    """A place that this window has no room for is somewhere by its player's seat."""
    layout = top.layout
    if found := top.boxes.get(place) or top.boxes.get(place._replace(card=None)):
        return found
    if place.zone in ("centre", "weather"):
        return layout.far_side._replace(height=2 * layout.far_side.height + layout.band.height).centred(
            *LARGEST
        )
    return layout.near_seat if place.seat == top.scene.view.seat else layout.far_seat
