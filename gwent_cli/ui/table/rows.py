"""One side's three rows: the wood and the weather, each row's total, its horn slot and its cards."""

from collections.abc import Sequence
from typing import Final

from gwent_cli.cards.card import Row
from gwent_cli.ui.art.fire import draw_burning
from gwent_cli.ui.art.props import card_back, plank
from gwent_cli.ui.art.weather import SKY_TINTS, draw_weather
from gwent_cli.ui.table.faces import PICTURES_FROM, draw_card, shows_picture
from gwent_cli.ui.table.layout import LEAST_FOR_CARDS, share_lines
from gwent_cli.ui.table.motion import Motion
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.table.scene import Scene, Tile, row_tiles, weather_on
from gwent_cli.ui.table.spread import spread_row, spread_sideways, stacked, tiers_wanted
from gwent_cli.ui.table.tabletop import Tabletop
from gwent_cli.ui.table.text_faces import SKIES
from gwent_cli.ui.terminal.canvas import Box
from gwent_cli.ui.terminal.colours import Pixels, tinted
from gwent_cli.ui.words.phrases import Line
from gwent_cli.ui.words.signs import ROW_SIGNS, WEATHER_SIGNS, ability_sign

SLOT: Final = 9  # columns for a horn
SLOTS_FROM: Final = 64  # columns of a side
CHOSEN: Final = 0xF2C65A, 0.2  # the tint of the row that a card would go to
SWEPT_PILE: Final = 5  # columns


def draw_side(top: Tabletop, box: Box, seat: int, rows: Sequence[Row]) -> None:
    scene, pictures = top.scene, top.canvas.pictures
    gutter = top.layout.gutter
    has_slots = pictures and box.width >= SLOTS_FROM
    horns = [has_slots and bool(scene.view.player(seat).special(row)) for row in rows]
    rooms = [box.width - gutter - 1 - SLOT * horn for horn in horns]
    tiles = [stacked(row_tiles(scene, seat, row), room) for row, room in zip(rows, rooms, strict=True)]
    tiers = [
        max(horn, tiers_wanted(line, room)) for horn, line, room in zip(horns, tiles, rooms, strict=True)
    ]
    boxes = share_lines(box, [len(line) for line in tiles], tiers, top.layout.heights.card, pictures=pictures)
    for row, whole, cards, room in zip(rows, boxes, tiles, rooms, strict=True):
        place, lane = Place(seat, row), top.layout.lanes(whole)
        top.offer(place, whole)
        (_draw_wood if pictures else _draw_plain_lane)(top, lane, seat, row)
        _draw_gutter(top, whole._replace(width=gutter), seat, row)
        leftmost = _draw_cards(top, lane._replace(x=lane.right - room, width=room), place, cards)
        if has_slots and leftmost > lane.x + SLOT:
            _draw_slot(top, lane._replace(x=lane.x + 1, width=SLOT - 1), seat, row)
        if scene.swept is not None and (cards or room < lane.width - 1):
            _sweep(top, lane, seat, row, scene.swept)


def _wood(top: Tabletop, lane: Box, seat: int, row: Row) -> Pixels:
    return plank(top.canvas.palette, 3 * seat + list(ROW_SIGNS).index(row), lane.width, 2 * lane.height)


def _draw_wood(top: Tabletop, lane: Box, seat: int, row: Row) -> None:
    canvas, scene = top.canvas, top.scene
    wood, weather = _wood(top, lane, seat, row), weather_on(scene.standing, row)
    if weather:
        wood = tinted(wood, *SKY_TINTS[canvas.palette][row])
    elif Place(seat, row) in scene.selected:
        wood = tinted(wood, *CHOSEN)
    canvas.paint(lane.x, lane.y, wood)
    if weather:
        draw_weather(canvas, lane, row, scene.clock, seat)


def _draw_plain_lane(top: Tabletop, lane: Box, seat: int, row: Row) -> None:
    canvas, chosen = top.canvas, Place(seat, row) in top.scene.selected
    canvas.fill(lane, _plain_ground(top.scene, seat, row))
    for y in range(lane.y, lane.bottom):
        canvas.put(lane.x, y, *(("┃", "accent") if chosen else ("│", "faint")))
        if weather_on(top.scene.standing, row):
            specks = f"{SKIES[row][0]}        " * lane.width
            canvas.put(lane.x + 1, y, specks[y * 4 % 9 :][: lane.width - 1], "speck")


def _plain_ground(scene: Scene, seat: int, row: Row) -> str:
    if Place(seat, row) in scene.selected:
        return "lane.chosen"
    return "lane.weather" if weather_on(scene.standing, row) else "lane.alt" if row == "ranged" else "lane"


def _draw_gutter(top: Tabletop, box: Box, seat: int, row: Row) -> None:
    """The row's name, its total, and what changes its strength: as many lines of that as there are."""
    canvas, scene = top.canvas, top.scene
    chosen = Place(seat, row) in scene.selected
    canvas.fill(
        box, ("gutter.chosen" if chosen else "table") if canvas.pictures else _plain_ground(scene, seat, row)
    )
    was, now = scene.figures(lambda view: sum(view.player(seat).strengths(row)))
    total: Line = [(f" {now:>2} ", ("plate" if canvas.pictures else "strong") if now else "muted")]
    if was != now:
        total = [(f"{was}→", "muted"), (str(now), "accent")]
    ink = "accent" if chosen else "muted"
    name = [("►" if chosen and canvas.pictures else " ", ink), (f"{ROW_SIGNS[row].mark} {row.title()}", ink)]
    lines = min(box.height, 3 if canvas.pictures else 2)
    box = box.below((box.height - lines) // 2)._replace(height=lines)
    if not canvas.pictures:
        canvas.write(box, name)
        canvas.write(box, total, 1)
        room = box.below(1).inset(1) if lines > 1 else Box(box.x + 10, box.y, 2, 1)
    elif lines == 1:
        x = canvas.write(box, [name[0], (f"{ROW_SIGNS[row].mark} ", ink), *total]).right
        room = box._replace(x=x, width=box.right - x)
    else:
        canvas.write(box, name)
        x = canvas.write(box.line(1).inset(1), total).right + 1
        room = box.line(2).inset(1) if lines > 2 else box.line(1)._replace(x=x, width=box.right - x)
    _draw_influences(top, room, seat, row)


def _draw_influences(top: Tabletop, room: Box, seat: int, row: Row) -> None:
    """The weather over a row and the card in its slot: in words if they fit, or else by their signs."""
    view = top.scene.standing
    weather, special = weather_on(view, row), view.player(seat).special(row)
    found = [
        (weather, WEATHER_SIGNS[row], "weather"),
        (special, ability_sign(special) if special else None, "accent"),
    ]
    signs = [(card, sign, ink) for card, sign, ink in found if card and sign]
    wordings = (
        [f"{sign} " for _, sign, _ in signs],
        [f"{sign.word} " for _, sign, _ in signs],
        [f"{sign.mark} " for _, sign, _ in signs],
    )
    fitting = (texts for texts in wordings if len("".join(texts)) <= room.width + 1)
    x = room.x
    for (card, _, ink), text in zip(signs, next(fitting, [sign.mark for _, sign, _ in signs]), strict=True):
        place = Place(seat, row, card)
        top.canvas.put(x, room.y, text.rstrip(), "selected" if place in top.scene.selected else ink)
        top.offer(place, Box(x, room.y, len(text), 1))
        x += len(text)


def _draw_slot(top: Tabletop, box: Box, seat: int, row: Row) -> None:
    canvas, scene = top.canvas, top.scene
    box = box.centred(box.width, top.layout.heights.card)
    if card := scene.view.player(seat).special(row):
        top.offer(place := Place(seat, row, card), box)
        if scene.standing.player(seat).special(row):
            draw_card(canvas, box, Tile(card, 0, 0), selected=place in scene.selected)
            return
    if box.height >= PICTURES_FROM:
        hollow = box.centred(box.width - 2, min(3, box.height - 2))
        canvas.shade(hollow, 0.22)
        canvas.write(hollow.centred(2, 1), [("♪", "inlay")])


def _draw_cards(top: Tabletop, box: Box, zone: Place, tiles: Sequence[Tile]) -> int:
    """Returns the first column that they take."""
    chosen = [place.card for place in top.scene.selected if place[:2] == zone[:2]]
    copies = [number for number, tile in enumerate(tiles) if tile.card in chosen]
    focus = max(copies, key=lambda number: tiles[number].mark == "leaving", default=-1)
    least = PICTURES_FROM if top.canvas.pictures else LEAST_FOR_CARDS
    tiers = 2 if tiers_wanted(tiles, box.width) == 2 and box.height >= 2 * least else 1
    height, each = min(box.height // tiers, top.layout.heights.card), -(-len(tiles) // tiers)
    area = box.centred(box.width, height * tiers)
    return min(
        _draw_tier(
            top,
            Box(area.x, area.y + tier * height, area.width, height),
            zone,
            tiles[tier * each : (tier + 1) * each],
            focus - tier * each,
        )
        for tier in range(tiers)
    )


def _draw_tier(top: Tabletop, box: Box, zone: Place, tiles: Sequence[Tile], focus: int) -> int:
    changing = next((number for number, tile in enumerate(tiles) if tile.mark), None)
    widest = min(top.layout.widths.row_card, 2 * box.height + 6)
    line = spread_sideways(tiles, box) if top.canvas.pictures and box.height == PICTURES_FROM else None
    line = line or spread_row(tiles, box, widest, focus if 0 <= focus < len(tiles) else changing)
    seen: list[Tile] = []
    for number, tile, area in line.tiles:
        top.offer(place := zone._replace(card=tile.card), area)
        if top.scene.motion:
            _draw_in_motion(top, area, place, tile, seen.count(tile), top.scene.motion)
        else:
            draw_card(top.canvas, area, tile, selected=number == focus)
        seen.append(tile)
    top.offer_more(zone, box, line)
    return line.tiles[0][2].x if line.tiles else box.right


def _draw_in_motion(top: Tabletop, box: Box, place: Place, tile: Tile, copy: int, motion: Motion) -> None:
    """A tile as it is at this moment: not there yet, gone already, or on fire."""
    strength, own = motion.counted(tile.was, tile.strength), slice(copy, copy + tile.copies)
    shown = Tile(tile.card, strength, strength, "", tile.copies)
    if tile.mark == "arriving":
        steps = motion.into(place)[own]
        top.ends.update(dict.fromkeys(steps, box))
        shown = shown._replace(copies=tile.copies - sum(motion.progress(step) < 1 for step in steps))
    elif tile.mark == "leaving":
        steps = motion.out_of(place)[own]
        top.starts.update(dict.fromkeys(steps, box))
        shown = shown._replace(copies=sum(not motion.progress(step) for step in steps))
    elif tile.mark == "burning":
        top.ends.update(dict.fromkeys(motion.into(place), box))
        burnt = next(map(motion.progress, motion.out_of(place, "burns")), 1)
        if burnt and shows_picture(top.canvas, box):
            with draw_burning(top.canvas, box, burnt):
                draw_card(top.canvas, box, shown)
            return
        shown = shown._replace(mark="burning") if burnt else shown
    if shown.copies:
        draw_card(top.canvas, box, shown)


def _sweep(top: Tabletop, lane: Box, seat: int, row: Row, swept: float) -> None:
    """The cards are gathered into a pile, from the far end of the row towards the graveyard."""
    canvas, left = top.canvas, round((1 - swept) * lane.width)
    if not canvas.pictures:
        canvas.fill(
            lane._replace(x=lane.x + left, width=lane.width - left), _plain_ground(top.scene, seat, row)
        )
        return
    canvas.paint(lane.x + left, lane.y, tuple(line[left:] for line in _wood(top, lane, seat, row)))
    pile = lane._replace(x=lane.x + min(left, lane.width - SWEPT_PILE), width=SWEPT_PILE).centred(
        SWEPT_PILE, 3
    )
    canvas.paint(pile.x, pile.y, card_back(top.scene.view.player(seat).faction, pile.width, 2 * pile.height))
