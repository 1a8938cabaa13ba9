"""Opponents' faces, drawn like cards, and alone or in a row with cards and leaders."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.pictures import SIDE
from gwent_cli.career.matchup import name_of
from gwent_cli.records.setup import HUMAN, Player
from gwent_cli.ui.art.album import Picture
from gwent_cli.ui.art.painting import painted
from gwent_cli.ui.art.props import card_back
from gwent_cli.ui.table.faces import DOUBLED, SMALL, WHOLE, draw_printed
from gwent_cli.ui.table.personas import personas_of
from gwent_cli.ui.terminal.canvas import Box, Canvas, wrap
from gwent_cli.ui.words.phrases import Line

GAP: Final = 2
VERSUS_GAP: Final = 6


class Face(NamedTuple):
    name: str
    picture: Picture


class FaceDown(NamedTuple):
    """A card that stands for a deck which is not made yet."""

    name: str


Subject = Card | Leader | Face | FaceDown


def faces_of(players: Sequence[Player]) -> list[Face]:
    """The same that they have at the table."""
    personas = personas_of(players)
    return [Face(player.name, persona.picture) for player, persona in zip(players, personas, strict=True)]


def face_of(spec: str) -> Face:
    return faces_of([Player(name_of(spec), spec)])[0]


def faces_of_people(*names: str) -> list[Face]:
    return faces_of([Player(name, HUMAN) for name in names])


def largest_card(canvas: Canvas, width: int, height: int) -> tuple[int, int]:
    """The size to draw a card at in this much room. Without its picture, it gains nothing from doubling."""
    sizes = (DOUBLED, WHOLE) if canvas.pictures else (WHOLE,)
    return next((size for size in sizes if size[0] <= width and size[1] <= height), SMALL)


def paint_face(canvas: Canvas, box: Box, face: Face) -> None:
    scale = 2 if box.width >= 2 * SIDE else 1
    canvas.paint(box.x, box.y, painted(face.picture, "", box.width, 2 * box.height, scale))


def draw_portrait(canvas: Canvas, box: Box, subject: Subject) -> None:
    if not isinstance(subject, Face | FaceDown):
        draw_printed(canvas, box, subject)
    elif not canvas.pictures:
        canvas.fill(box, "card.neutral")
        canvas.frame(box, "card.frame")
        canvas.write(box.line((box.height - 1) // 2).inset(1), [(subject.name, "bold")], 0.5)
    else:
        if isinstance(subject, Face):
            paint_face(canvas, box._replace(height=box.height - 1), subject)
        else:
            canvas.paint(box.x, box.y, card_back("", box.width, 2 * box.height - 2))
        canvas.fill(box.line(-1), "plate")
        canvas.write(box.line(-1), [(subject.name, "")], 0.5)


def draw_lineup(
    canvas: Canvas,
    box: Box,
    subjects: Sequence[Subject],
    caption: Sequence[Line],
    *,
    versus: bool = False,
    usual_lines: int = 0,
) -> None:
    """Portraits side by side over a caption, as large as they can be with the first two in sight.

    A caption gets its `usual_lines` even if it is shorter, so the portraits hold still as captions change.
    """
    lines = max(usual_lines, sum(len(wrap(line, box.width)) for line in caption))
    gap = VERSUS_GAP if versus else GAP
    room = (box.width - gap) // 2 if len(subjects) > 1 else box.width
    width, height = largest_card(canvas, room, box.height - lines)
    margin = int(height + lines < box.height)
    box = box.centred(box.width, height + margin + lines)
    shown = subjects[: (box.width + gap) // (width + gap)]
    row = box._replace(height=height).centred(len(shown) * (width + gap) - gap, height)
    if versus:
        canvas.write(row.line((height - 1) // 2), [("vs", "accent")], 0.5)
    for number, subject in enumerate(shown):
        draw_portrait(canvas, row._replace(x=row.x + number * (width + gap), width=width), subject)
    canvas.paragraphs(box.below(height + margin), caption, 0.5)
