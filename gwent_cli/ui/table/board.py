"""Draws a scene: six rows, the hands, and the words around them."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from gwent_cli.cards.card import ROWS, Card, Row
from gwent_cli.ui.table.faces import draw_card
from gwent_cli.ui.table.layout import MORE_SIGN, ROOMY, grouped, lay_out, spread, tiers
from gwent_cli.ui.table.scene import Place, Scene, Tile, row_tiles, weather_on
from gwent_cli.ui.table.score_bars import draw_band, draw_bar
from gwent_cli.ui.table.side_panel import draw_history, draw_side_panel
from gwent_cli.ui.table.text_faces import SKIES
from gwent_cli.ui.terminal.canvas import Box, Canvas, wrap
from gwent_cli.ui.words.phrases import Line, summary

GUTTER: Final = 13  # columns for a row's name, total, weather and horn
CARD_WIDTHS: Final = {2: 10, 3: 11, 4: 12, 5: 13, 6: 13, 7: 15}  # by a card's lines
NUMBER_KEYS: Final = 10
WIDEST_CARD: Final = 15
NARROWEST_ON_BOARD: Final = 3
NARROWEST_IN_HAND: Final = 5


def draw_board(canvas: Canvas, scene: Scene) -> None:
    layout = lay_out(canvas.box, far_hand=scene.far_hand is not None)
    near, far = scene.view.seat, 1 - scene.view.seat
    for seat, rows, boxes in ((far, ROWS[::-1], layout.far_rows), (near, ROWS, layout.near_rows)):
        for row, box in zip(rows, boxes, strict=True):
            _draw_row(canvas, box, scene, seat, row)
    draw_bar(canvas, layout.far_bar, scene, far)
    draw_bar(canvas, layout.near_bar, scene, near)
    draw_band(canvas, layout.band, scene)
    _draw_cards(canvas, layout.hand, scene, Place(near, "hand"), scene.hand)
    if scene.far_hand is not None:
        _draw_cards(canvas, layout.far_hand, scene, Place(far, "hand"), scene.far_hand)
    if layout.side:
        draw_side_panel(canvas, layout.side, scene)
        canvas.paragraphs(layout.prompt, scene.prompt, 0.5)
    else:
        _draw_words(canvas, layout.prompt, scene)


def _draw_words(canvas: Canvas, box: Box, scene: Scene) -> None:
    """Without a side panel, the card in focus, the prompt and the history share a few lines."""
    prompt = min(box.height, sum(len(wrap(line, box.width)) for line in scene.prompt))
    if scene.detail and (room := box.height - prompt):
        if room > 2:
            box = box.below(canvas.paragraphs(box._replace(height=2), [summary(scene.detail)]))
        else:
            canvas.write(box, summary(scene.detail))
            box = box.below(1)
    draw_history(canvas, box.below(canvas.paragraphs(box, scene.prompt)), scene.history, wrapped=False)


def _draw_row(canvas: Canvas, box: Box, scene: Scene, seat: int, row: Row) -> None:
    place, weather = Place(seat, row), weather_on(scene.view, row)
    plain = "lane.alt" if row == "ranged" else "lane"
    canvas.fill(box, "lane.chosen" if place in scene.selected else "lane.weather" if weather else plain)
    canvas.on_click(box, partial(scene.on_click, place))
    room = Box(box.x + GUTTER + 1, box.y, box.width - GUTTER - 1, box.height)
    for line in range(box.height):
        canvas.put(
            room.x - 1, box.y + line, *(("┃", "accent") if place in scene.selected else ("│", "faint"))
        )
        if weather:
            specks = f"{SKIES[row][0]}        " * room.width
            canvas.put(room.x, box.y + line, specks[(box.y + line) * 4 % 9 :][: room.width], "speck")
    _draw_gutter(canvas, Box(box.x + 1, box.y + (box.height - 1) // 2, GUTTER - 1, 2), scene, seat, row)
    tiles = row_tiles(scene, seat, row)
    if len(tiles) * (ROOMY + 1) > room.width + 1:
        tiles = grouped(tiles)
    _draw_cards(canvas, room, scene, place, tiles)


def _draw_gutter(canvas: Canvas, box: Box, scene: Scene, seat: int, row: Row) -> None:
    now, was = (sum(view.player(seat).strengths(row)) for view in (scene.view, scene.before))
    canvas.write(box, [(row.title(), "muted")])
    total: Line = [(f" {now} ", "strong" if now else "muted")]
    canvas.write(box, total if was == now else [(f" {was}→", "muted"), (str(now), "accent")], 1)
    x = box.x
    for card, ink in (
        (weather_on(scene.view, row), "weather"),
        (scene.view.player(seat).special(row), "accent"),
    ):
        if card:
            place = Place(seat, row, card)
            label = [(card.short_name.lower(), "selected" if place in scene.selected else ink)]
            written = canvas.write(Box(x, box.y + 1, box.right - x, 1), label)
            canvas.on_click(written, partial(scene.on_click, place))
            x = written.right + 1


def _draw_cards(canvas: Canvas, box: Box, scene: Scene, zone: Place, tiles: Sequence[Tile]) -> None:
    has_keys = zone.zone == "hand" and box.height > 2  # a line for the number keys
    chosen = [place.card for place in scene.selected if place[:2] == zone[:2]]
    copies = [number for number, tile in enumerate(tiles) if tile.card in chosen]
    focus = max(copies, key=lambda number: tiles[number].mark == "leaving", default=-1)
    for part, tier in tiers(len(tiles), box.below(has_keys), least=NUMBER_KEYS if has_keys else 0):
        at = focus - part.start if part.start <= focus < part.stop else None
        _draw_tier(canvas, tier, scene, zone, tiles[part], at, has_keys=has_keys and not part.start)


def _draw_tier(
    canvas: Canvas,
    box: Box,
    scene: Scene,
    zone: Place,
    tiles: Sequence[Tile],
    focus: int | None,
    *,
    has_keys: bool,
) -> None:
    """The chosen card of a hand rises into the line of keys."""
    in_hand = zone.zone == "hand"
    changing = next((number for number, tile in enumerate(tiles) if tile.mark and not in_hand), None)
    widths = range(
        NARROWEST_IN_HAND if in_hand else NARROWEST_ON_BOARD, CARD_WIDTHS.get(box.height, WIDEST_CARD) + 1
    )
    line = spread(tiles, box, widths, changing if focus is None else focus)

    def clickable(area: Box, card: Card) -> None:
        area = area._replace(y=box.y - has_keys, height=box.height + has_keys)
        canvas.on_click(area, partial(scene.on_click, zone._replace(card=card)))

    for number, tile, area in line.tiles:
        rises = number == focus and has_keys
        draw_card(canvas, area._replace(y=area.y - rises), tile, selected=number == focus, in_hand=in_hand)
        if has_keys and scene.numbered and number < NUMBER_KEYS:
            key = [(str((number + 1) % NUMBER_KEYS), "accent" if rises else "muted")]
            canvas.write(area.line(-1) if rises else area._replace(y=box.y - 1), key, 0.5)
        clickable(area, tile.card)
    for hidden, x, sign in ((line.before[::-1], box.x, "‹{}"), (line.after, box.right - MORE_SIGN, "{:>2}›")):
        if hidden:
            canvas.put(x, box.y + box.height // 2, sign.format(sum(tile.copies for tile in hidden)), "accent")
            clickable(box._replace(x=x, width=MORE_SIGN), hidden[0].card)
