"""Drawing the map: the land, the road, and a label for each place."""

from collections.abc import Iterator
from itertools import groupby
from math import hypot
from typing import Final

from gwent_cli.career.campaign import terrain
from gwent_cli.career.campaign.definition import Campaign
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.ui.art.landscape import Spot, landscape, settlement, stretched
from gwent_cli.ui.terminal.canvas import Box, Canvas, width_of
from gwent_cli.ui.terminal.colours import Colour

OPEN_COUNTRY: Final = terrain.MEADOW  # for a campaign that has no map
ROAD: Final = 0xFFE9A8
FAINT: Final = 0.4  # how much shows of what is not reached
BEND: Final = 0.12  # of a road, as a share of its length
SIGN_INKS: Final = {
    terrain.SEA: "speck",
    terrain.FOREST: "inlay",
    terrain.HILLS: "inlay",
    terrain.SNOW: "muted",
}


def draw_map(canvas: Canvas, box: Box, journey: Journey, chosen: str) -> dict[str, Box]:
    """Returns where each place's label went."""
    campaign, reached = journey.campaign, journey.progress.places
    signs, spots = campaign.map or OPEN_COUNTRY, _spots(campaign, box.width, 2 * box.height)
    if canvas.pictures:
        in_sight = tuple(spots[key] for key in reached)
        canvas.paint(box.x, box.y, landscape(signs, box.width, 2 * box.height, in_sight, canvas.palette))
    else:
        _draw_signs(canvas, box, signs)
    for start, end in _roads(campaign):
        _draw_road(canvas, box, spots[start], spots[end], is_open=end in reached)
    for key, (x, y) in spots.items() if canvas.pictures else ():
        for (across, up), colour in settlement(is_town=bool(campaign.tournaments_at(key))).items():
            _dot(canvas, box, (x + across, y - y % 2 + up), colour, 1 if key in reached else FAINT)
    in_order = sorted(campaign.places, key=lambda key: key == chosen)  # the chosen label lies on top
    return {
        key: _draw_label(canvas, box, journey, key, spots[key], is_chosen=key == chosen) for key in in_order
    }


def _spots(campaign: Campaign, width: int, height: int) -> dict[str, Spot]:
    """Without a map, the places zigzag down the page."""
    lines, spots = campaign.map.split(), {}
    for number, (key, place) in enumerate(campaign.places.items()):
        if place.on_map:
            across, down = (place.on_map[0] - 0.5) / len(lines[0]), (place.on_map[1] - 0.5) / len(lines)
        else:
            across, down = 0.3 + 0.4 * (number % 2), (number + 0.5) / len(campaign.places)
        spots[key] = int(across * width), int(down * height)
    return spots


def _roads(campaign: Campaign) -> Iterator[tuple[str, str]]:
    """Each place is reached from the last one before it that is no detour."""
    last = ""
    for key, place in campaign.places.items():
        if last:
            yield last, key
        last = last if last and place.detour else key


def _draw_road(canvas: Canvas, box: Box, start: Spot, end: Spot, *, is_open: bool) -> None:
    for x, y in _dots(start, end):
        if canvas.pictures:
            _dot(canvas, box, (x, y), ROAD, 1 if is_open else FAINT)
        elif box.holds(box.x + x, box.y + y // 2):
            canvas.put(box.x + x, box.y + y // 2, "•" if is_open else "·", "accent" if is_open else "muted")


def _dot(canvas: Canvas, box: Box, spot: Spot, colour: Colour, share: float) -> None:
    if box.holds(box.x + spot[0], box.y + spot[1] // 2):
        canvas.dot(box.x + spot[0], 2 * box.y + spot[1], colour, share)


def _dots(start: Spot, end: Spot) -> Iterator[Spot]:
    across, down = end[0] - start[0], end[1] - start[1]
    count = max(1, round(hypot(across, down) / 2.4))
    for number in range(1, count):
        along = number / count
        aside = 4 * BEND * along * (1 - along)
        yield round(start[0] + across * along + down * aside), round(start[1] + down * along - across * aside)


def _draw_signs(canvas: Canvas, box: Box, signs: str) -> None:
    for y, line in enumerate(stretched(signs, box.width, box.height)):
        x = box.x
        for sign, run in groupby(line):
            text = "".join(run).replace(terrain.MEADOW, " ")
            x = canvas.put(x, box.y + y, text, SIGN_INKS.get(sign, "faint"))


def _draw_label(canvas: Canvas, box: Box, journey: Journey, key: str, spot: Spot, *, is_chosen: bool) -> Box:
    is_reached = key in journey.progress.places
    mark = "►" if is_chosen else "✓" if journey.is_cleared(key) else "●" if is_reached else "○"
    label = [(f" {mark} {journey.campaign.places[key].name} ", "")]
    width = min(width_of(label), box.width)
    place = Box(box.x + max(0, min(spot[0] - width // 2, box.width - width)), box.y + spot[1] // 2, width, 1)
    canvas.fill(place, "selected" if is_chosen else "plate" if is_reached else "plate.off")
    return canvas.write(place, label)
