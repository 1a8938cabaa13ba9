"""Beside the board, when there is room: the card in focus, the opponent's thoughts, and the history."""

from collections.abc import Sequence
from typing import Final

from rich.console import Console

from gwent_cli.ai.decision import Decision
from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.factions import faction_name
from gwent_cli.grammar import sentence
from gwent_cli.ui.table.faces import draw_printed
from gwent_cli.ui.table.scene import Scene
from gwent_cli.ui.terminal.canvas import Box, Canvas, wrap
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.phrases import Line, kind_of, listed, powers_of

DETAIL_LINES: Final = 9
FACE_WIDTH: Final = 14
FACE_FROM: Final = 44  # columns
IDLE: Final = "Point at any card with the arrows or the mouse to read it here."


def draw_side_panel(canvas: Canvas, box: Box, scene: Scene) -> None:
    box = Box(box.x + 1, box.y, box.width - 1, box.height)
    if scene.detail or scene.far_hand is None:
        box = _draw_detail(canvas, box, scene.detail)
    known = ("Seen in their hand", [[(listed(scene.known), "")]]) if scene.known else None
    for title, lines in filter(None, (known, scene.aside)):
        height = min(box.height - 5, 2 + sum(len(wrap(line, box.width - 4)) for line in lines))
        if height > 2:
            canvas.paragraphs(_section(canvas, box._replace(height=height), title), lines)
            box = box.below(height)
    if scene.reasoning:
        box = _draw_reasoning(canvas, box, scene.reasoning, scene.view.card_set)
    draw_history(canvas, _section(canvas, box, "History"), scene.history, wrapped=True)


def _draw_detail(canvas: Canvas, box: Box, card: Card | Leader | None) -> Box:
    """Returns the room that is left."""
    text = card_text(card) if card else [[(IDLE, "muted")]]
    beside = FACE_WIDTH + 2 if isinstance(card, Card) and box.width >= FACE_FROM else 0
    needed = 2 + sum(len(wrap(line, box.width - 4 - beside)) for line in text)
    height = min(max(DETAIL_LINES, needed), box.height - 4)
    inside = _section(canvas, box._replace(height=height), "Card")
    if beside and isinstance(card, Card):
        face = inside._replace(width=FACE_WIDTH, height=DETAIL_LINES - 2)
        draw_printed(canvas, face, card)
    canvas.paragraphs(inside._replace(x=inside.x + beside, width=inside.width - beside), text)
    return box.below(height)


def _draw_reasoning(canvas: Canvas, box: Box, decision: Decision, cards: CardSet) -> Box:
    """Returns the room that is left."""
    from gwent_cli.ui.log.decision import decision_lines

    lines = decision_lines(decision, cards, box.width - 4)[: max(0, box.height - 7)]
    if not lines:
        return box
    inside, console = _section(canvas, box._replace(height=len(lines) + 2), "Why"), Console(width=box.width)
    for number, line in enumerate(lines):
        canvas.paste(inside.x, inside.y + number, console.render_lines(line, pad=False)[0])
    return box.below(len(lines) + 2)


def _section(canvas: Canvas, box: Box, title: str) -> Box:
    canvas.frame(box)
    canvas.write(box.inset(2), [(f" {title} ", "muted")])
    return box.inset(2, 1)


def card_text(card: Card | Leader) -> list[Line]:
    kind = sentence(kind_of(card)) + (f" · {faction_name(card.faction)}" if isinstance(card, Card) else "")
    lines: list[Line] = [[(card.name, faction_ink(card.faction))], [(kind, "muted")], []]
    for power in powers_of(card):
        name, colon, text = power.partition(": ")
        lines.append([(name + colon, "strong"), (text, "")] if colon else [(power, "")])
    return lines


def draw_history(canvas: Canvas, box: Box, history: Sequence[Line], *, wrapped: bool) -> None:
    """The latest lines that fit, the newest last."""
    if box.height <= 0:
        return
    lines = list(history[-box.height :])
    if wrapped:
        entries = [wrap(line, box.width - 1) for line in lines]
        while len(entries) > 1 and sum(map(len, entries)) > box.height:
            del entries[0]
        lines = [
            [(" " if number else "", ""), *part] for entry in entries for number, part in enumerate(entry)
        ]
    top = 0 if wrapped else box.height - len(lines)
    for number, line in enumerate(lines[: box.height]):
        canvas.write(box.line(top + number), line)
