"""The hands: one's own with its number keys, and the backs of the opponent's."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from gwent_cli.cards.card import UNKNOWN
from gwent_cli.ui.art.props import card_back
from gwent_cli.ui.table.faces import draw_card, shows_picture
from gwent_cli.ui.table.picture_faces import draw_plate
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.table.scene import Tile, hand_tiles
from gwent_cli.ui.table.spread import spread_hand
from gwent_cli.ui.table.tabletop import Tabletop
from gwent_cli.ui.terminal.canvas import Box
from gwent_cli.ui.words.signs import ability_sign, row_sign

NUMBER_KEYS: Final = 10
RISES_FROM: Final = 9  # lines of a hand in which the chosen card stands one higher
BACK_WIDTH: Final = 5


def draw_hand(top: Tabletop, box: Box, seat: int, tiles: Sequence[Tile], *, captioned: bool) -> None:
    canvas, scene, zone = top.canvas, top.scene, Place(seat, "hand")
    chosen = [place.card for place in scene.selected if place[:2] == zone[:2]]
    focus = next((number for number, tile in enumerate(tiles) if tile.card in chosen), None)
    rise, width = int(box.height >= RISES_FROM), top.layout.widths.hand_card
    cards = Box(box.x, box.y + rise, box.width, box.height - rise - captioned).centred(box.width, width)
    top.boxes[zone] = cards.centred(width, cards.height)
    line = spread_hand(tiles, cards, width, focus)
    drawn = []
    for number, tile, area in line.tiles:
        place = zone._replace(card=tile.card)
        top.offer(place, area._replace(y=box.y, height=box.height))
        top.boxes[place] = area
        if scene.motion:
            coming = sum(scene.motion.progress(step) < 1 for step in scene.motion.into(place))
            if coming >= tile.copies and tile.card is not UNKNOWN:
                continue
            tile = tile._replace(copies=max(1, tile.copies - coming))
        drawn.append((number, tile, area))
        is_chosen = number == focus
        draw_card(canvas, area._replace(y=area.y - rise * is_chosen), tile, selected=is_chosen, in_hand=True)
        if captioned:
            _draw_caption(top, area.line(area.height), number, tile, chosen=is_chosen)
    if shows_picture(canvas, cards):
        _part(top, drawn, chosen, rise)
    top.offer_more(zone, cards, line)
    if scene.motion and seat == scene.view.seat:
        for _, tile, area in spread_hand(hand_tiles(scene.before.me.hand), cards, width, None).tiles:
            top.starts.update(dict.fromkeys(scene.motion.out_of(zone._replace(card=tile.card)), area))


def _draw_caption(top: Tabletop, line: Box, number: int, tile: Tile, *, chosen: bool) -> None:
    """The card's number key, and under a picture its row."""
    key = str((number + 1) % NUMBER_KEYS) if top.scene.numbered and number < NUMBER_KEYS else ""
    sign, row = row_sign(tile.card), ""
    if top.canvas.pictures and tile.card is not UNKNOWN:
        wordings = [str(sign).strip(), sign.mark or sign.word, sign.mark]
        if top.layout.hand.height < 6 and tile.card.is_unit and (ability := ability_sign(tile.card)):
            wordings[0] = f"{sign.mark} {ability.word}"  # so low a picture has room for its sign alone
        row = next(text for text in wordings if len(text) + 2 * bool(key) <= line.width)
    if chosen:
        top.canvas.fill(line, "selected")
    spans = [
        (f"{key} " if row and key else key, "" if chosen else "accent"),
        (row, "" if chosen else "muted"),
    ]
    top.canvas.write(line, spans, 0.5)


def _part(top: Tabletop, cards: list[tuple[int, Tile, Box]], chosen: Sequence[object], rise: int) -> None:
    """Light the chosen card's edges. Where cards touch, every other name gets another plate instead."""
    touching = any(left.right == right.x for (*_, left), (*_, right) in pairwise(cards))
    for number, tile, area in cards:
        if tile.card in chosen and not touching:
            for y in range(area.y - rise, area.bottom - rise):
                top.canvas.put(area.x - 1, y, "▐", "accent")
                top.canvas.put(area.right, y, "▌", "accent")
        elif touching and number % 2 and tile.card not in (*chosen, UNKNOWN) and not tile.mark:
            plate = "plate.hero.alt" if tile.card.kind == "hero" else "plate.alt"
            draw_plate(top.canvas, area.line(-1), tile.card, plate)


def draw_backs(top: Tabletop, box: Box, seat: int) -> None:
    """The lower edges of the cards that the opponent holds."""
    side = top.scene.present.player(seat)
    count = min(len(side.hand), box.width // 2 - BACK_WIDTH)
    step = min(BACK_WIDTH + 1, (box.width - BACK_WIDTH) // max(1, count))
    fan = box.centred(step * (count - 1) + BACK_WIDTH, box.height)
    back = card_back(side.faction, BACK_WIDTH, 2 * box.height + 2)[2:]
    for number in range(count):
        top.canvas.paint(fan.x + number * step, fan.y, back)
    top.offer(Place(seat, "hand"), fan)
