"""Beside the board: the card in focus, and where there is room the opponent's thoughts and the history."""

from collections.abc import Sequence
from typing import Final

from rich.console import Console

from gwent_cli.ai.decision import Decision
from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.pictures import SIDE
from gwent_cli.grammar import sentence
from gwent_cli.ui.art.lookup import flavour_of
from gwent_cli.ui.art.painting import painted
from gwent_cli.ui.table.faces import draw_printed
from gwent_cli.ui.table.layout import WORDS_BESIDE_FROM
from gwent_cli.ui.table.scene import Scene
from gwent_cli.ui.terminal.canvas import Box, Canvas, wrap
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.phrases import Line, kind_of, listed, powers_of
from gwent_cli.ui.words.signs import ABILITY_SIGNS, ROW_SIGNS, ability_sign, label_of

DETAIL_LINES: Final = 9
FACE_WIDTH: Final = 14
FACE_FROM: Final = 44  # columns
DOUBLED_FROM: Final = 32  # lines of a panel that shows the picture at twice its size
IDLE: Final = "Point at any card with the arrows or the mouse to read it here."


def draw_side_panel(canvas: Canvas, box: Box, scene: Scene) -> bool:
    """Returns whether it had room for the history."""
    if canvas.pictures:
        canvas.fill(box, "frame")
    has_words, box = box.width >= WORDS_BESIDE_FROM, box.inset(1)
    if not has_words:
        _draw_narrow(canvas, box, scene)
        return False
    if scene.detail or scene.far_hand is None:
        box = (_draw_picture_and_text if canvas.pictures else _draw_detail)(canvas, box, scene)
    known = ("Seen in their hand", [[(listed(scene.known), "")]]) if scene.known else None
    for title, lines in filter(None, (known, scene.aside)):
        height = min(box.height, 1 + sum(len(wrap(line, box.width)) for line in lines))
        if height > 1:
            canvas.paragraphs(_section(canvas, box._replace(height=height), title), lines)
            box = box.below(height + 1)
    if scene.reasoning:
        box = _draw_reasoning(canvas, box, scene.reasoning, scene.view.card_set)
    if box.height > 3:
        draw_history(canvas, _section(canvas, box, "History"), scene.history, wrapped=True)
    return box.height > 3


def _draw_narrow(canvas: Canvas, box: Box, scene: Scene) -> None:
    """The card in focus and the latest news, or else the opponent, who has no seat in so small a window."""
    face, far = box._replace(height=SIDE // 2 + 1), 1 - scene.view.seat
    if scene.detail:
        draw_printed(canvas, face, scene.detail)
        news = [line for line in scene.history[-1:] if len(wrap(line, box.width)) <= box.height - face.height]
        canvas.paragraphs(box.below(face.height), news)
    else:
        canvas.paint(face.x, face.y, painted(scene.personas[far].picture, "", face.width, SIDE))
        canvas.fill(face.line(-1), "plate")
        canvas.write(face.line(-1), [(scene.names[far], "")], 0.5)


def _traits(card: Card | Leader) -> list[Line]:
    """What the signs on a card mean, a line for each."""
    if isinstance(card, Leader):
        return [[("leader", "muted")]]
    lines: list[Line] = [[(card.kind, "muted")]] if not card.is_unit else []
    if card.kind != "special":
        lines += [[(str(ROW_SIGNS[row]), "")] for row in card.rows]
    if card.kind == "hero":
        lines.append([("★ hero", "accent")])
    if card.is_unit and (sign := ability_sign(card)):
        lines.append([(str(sign), "strong")])
    return lines


def _draw_picture_and_text(canvas: Canvas, box: Box, scene: Scene) -> Box:
    """Returns the room that is left."""
    card, doubled = (
        scene.detail or scene.last_played or scene.view.opponent.leader,
        box.height >= DOUBLED_FROM,
    )
    width = min(2 * SIDE, box.width) if doubled else SIDE
    face = Box(box.x + (box.width - width) // 2 * doubled, box.y, width, width // 2 + 1)
    draw_printed(canvas, face, card)
    if not doubled:
        canvas.paragraphs(Box(face.right + 1, box.y, box.right - face.right, face.height), _traits(card))
    below = box.below(face.height)
    name, kind, _, *rest = card_text(card)
    text = [name, *([kind] if doubled else []), *filter(None, rest)]
    if card.name == label_of(card) or (doubled and len(card.name) <= min(2 * SIDE, box.width)):
        del text[0]  # the plate has it

    def lines() -> int:
        return sum(len(wrap(line, box.width)) for line in text)

    room = below.height - 4 * bool(scene.known or scene.aside)
    if lines() > room and flavour_of(card):
        del text[-1]
    taken = canvas.paragraphs(below._replace(height=max(0, room)), text)
    # The history stays where it is while the focus moves along the hand.
    return below.below(max(taken + 1, min(DETAIL_LINES, room)))


def _draw_detail(canvas: Canvas, box: Box, scene: Scene) -> Box:
    """The card in focus without its picture. Returns the room that is left."""
    card = scene.detail
    text = card_text(card) if card else [[(IDLE, "muted")]]
    beside = FACE_WIDTH + 2 if isinstance(card, Card) and box.width >= FACE_FROM else 0
    needed = 1 + sum(len(wrap(line, box.width - beside)) for line in text)
    height = min(max(DETAIL_LINES, needed), box.height - 4)
    inside = _section(canvas, box._replace(height=height), "Card")
    if beside and card:
        draw_printed(canvas, inside._replace(width=FACE_WIDTH, height=DETAIL_LINES - 2), card)
    canvas.paragraphs(inside._replace(x=inside.x + beside, width=inside.width - beside), text)
    return box.below(height + 1)


def _draw_reasoning(canvas: Canvas, box: Box, decision: Decision, cards: CardSet) -> Box:
    """Returns the room that is left."""
    from gwent_cli.ui.log.decision import decision_lines

    lines = decision_lines(decision, cards, box.width)[: max(0, box.height - 6)]
    if not lines:
        return box
    inside, console = _section(canvas, box, "Why"), Console(width=box.width)
    for number, line in enumerate(lines):
        canvas.paste(inside.x, inside.y + number, console.render_lines(line, pad=False)[0])
    return box.below(len(lines) + 2)


def _section(canvas: Canvas, box: Box, title: str) -> Box:
    canvas.write(box, [(f"{title} ", "accent"), ("─" * (box.width - len(title) - 1), "faint")])
    return box.below(1)


def card_text(card: Card | Leader) -> list[Line]:
    """Its name, its kind, an empty line, its powers, and its flavour."""
    kind = sentence(kind_of(card)) + (f" · {faction_name(card.faction)}" if isinstance(card, Card) else "")
    lines: list[Line] = [[(card.name, faction_ink(card.faction))], [(kind, "muted")], []]
    for power in powers_of(card):
        name, colon, text = power.partition(": ")
        sign = ABILITY_SIGNS.get(name.lower())
        mark = f"{sign.mark} " if sign else "★ " if name == "Hero" else ""
        lines.append([(mark + name + colon, "strong"), (text, "")] if colon else [(power, "")])
    if flavour := flavour_of(card):
        lines += [[]] if lines[-1] else []
        lines.append([(flavour, "muted italic")])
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
