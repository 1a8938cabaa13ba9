"""Draws a scene: the seats, six rows, the hands, and the words around them."""

from functools import partial

from gwent_cli.cards.card import ROWS
from gwent_cli.ui.table.flights import draw_flights
from gwent_cli.ui.table.graph import draw_graph
from gwent_cli.ui.table.guide import draw_guide, share_hand
from gwent_cli.ui.table.hands import draw_backs, draw_hand
from gwent_cli.ui.table.layout import lay_out
from gwent_cli.ui.table.rows import draw_side
from gwent_cli.ui.table.scene import Scene
from gwent_cli.ui.table.score_bars import draw_band, draw_bar
from gwent_cli.ui.table.seats import draw_seat, draw_weather_slot
from gwent_cli.ui.table.side_panel import draw_history, draw_side_panel
from gwent_cli.ui.table.tabletop import Tabletop
from gwent_cli.ui.terminal.canvas import Box, Canvas, wrap
from gwent_cli.ui.words.phrases import summary, text_of


def draw_board(canvas: Canvas, scene: Scene) -> None:
    layout = lay_out(canvas, open_hands=scene.far_hand is not None, has_graph=bool(scene.graph))
    top = Tabletop(canvas, scene, layout)
    near, far = scene.view.seat, 1 - scene.view.seat
    canvas.fill(canvas.body, "table")
    canvas.on_hover(canvas.box, partial(scene.on_hover, None))
    draw_side(top, layout.far_side, far, ROWS[::-1])
    draw_side(top, layout.near_side, near, ROWS)
    draw_band(canvas, layout.band, scene)
    if layout.weather:
        draw_weather_slot(top, layout.weather)
    for seat, box in ((far, layout.far_seat), (near, layout.near_seat)):
        (draw_seat if layout.weather else draw_bar)(top, box, seat)
    guide, hand = share_hand(layout)
    draw_hand(top, hand if scene.guide else layout.hand, near, scene.hand, captioned=scene.far_hand is None)
    if scene.guide:
        draw_guide(top, guide, scene.guide)
    if scene.far_hand is not None:
        draw_hand(top, layout.far_hand, far, scene.far_hand, captioned=False)
    elif layout.far_hand.height:
        draw_backs(top, layout.lanes(layout.far_hand), far)
    has_history = draw_side_panel(canvas, layout.side, scene) if layout.side else False
    if layout.has_words_beside:
        _draw_prompt(canvas, layout.prompt, scene, with_news=not has_history)
    else:
        _draw_words(canvas, layout.prompt, scene)
    if scene.graph:
        draw_graph(canvas, layout.graph, scene.graph)
    if scene.motion:
        draw_flights(top, scene.motion)


def _draw_prompt(canvas: Canvas, box: Box, scene: Scene, *, with_news: bool) -> None:
    """With nothing to ask, it tells the latest news in any case."""
    prompt = [line for line in scene.prompt if line]
    below = box.below(canvas.paragraphs(box, prompt, 0.5))
    if not prompt:
        canvas.paragraphs(box, scene.history[-1:], 0.5)
    elif with_news and scene.numbered and scene.history and below.height:
        canvas.write(below, [(text_of(scene.history[-1]), "muted")], 0.5)


def _draw_words(canvas: Canvas, box: Box, scene: Scene) -> None:
    """Without a side panel for them, the card in focus, the prompt and the history share a few lines."""
    prompt = min(box.height, sum(len(wrap(line, box.width)) for line in scene.prompt))
    room = box.height - prompt
    if scene.detail and room > 1:
        box = box.below(canvas.paragraphs(box._replace(height=2), [summary(scene.detail)]))
    elif scene.detail and room:
        canvas.write(box, summary(scene.detail))
        box = box.below(1)
    box = box.below(canvas.paragraphs(box, scene.prompt))
    draw_history(canvas, box, scene.history, wrapped=False)
