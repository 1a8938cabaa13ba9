"""The column beside the rows: each player's face, lives, leader and piles, and the weather between them."""

from typing import Final

from gwent_cli.cards.factions import faction_name
from gwent_cli.engine import LIVES, PlayerView
from gwent_cli.ui.art.effects import draw_shattering, draw_sprite
from gwent_cli.ui.art.painting import painted
from gwent_cli.ui.art.props import card_back, gem
from gwent_cli.ui.table.faces import PICTURES_FROM, draw_card
from gwent_cli.ui.table.picture_faces import SPENT, draw_leader_face, pixels_of
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.table.scene import Tile
from gwent_cli.ui.table.score_bars import LEADER_MARKS
from gwent_cli.ui.table.tabletop import Tabletop
from gwent_cli.ui.terminal.canvas import Box
from gwent_cli.ui.terminal.colours import tinted
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.signs import WEATHER_SIGNS, label_of

ROOMY: Final = 14  # lines from which a seat has gaps, and names its faction


def draw_seat(top: Tabletop, box: Box, seat: int) -> None:
    canvas, scene = top.canvas, top.scene
    side, gap = scene.present.player(seat), int(box.height >= ROOMY)
    canvas.fill(box, "frame")
    body, width = box.inset(1), (box.width - 2) // 2 - (box.width > 34)
    face = body._replace(width=width, height=min(width // 2, (body.height - gap - 1) // 2))
    canvas.paint(face.x, face.y, painted(scene.personas[seat].picture, "", face.width, 2 * face.height))
    beside = Box(face.right + 1, face.y, body.right - face.right - 1 + (width < 12), face.height)
    _draw_standing(top, beside, side)
    _draw_name(top, box.line(face.height), side)

    lower = body.below(face.height + 1 + gap)
    leader = lower._replace(width=width, height=min(lower.height, width // 2 + 1))
    _draw_leader(top, leader, side)
    _draw_piles(top, beside._replace(y=leader.y, height=leader.height), side)


def _draw_name(top: Tabletop, line: Box, side: PlayerView) -> None:
    canvas, name = top.canvas, top.scene.names[side.seat]
    has_turn = top.scene.turn == side.seat
    canvas.fill(line, "selected" if has_turn else "frame.turn")
    stamp = canvas.write(line, [(" PASSED " if side.passed else "", "badge.plain")], 1)
    named = [(f"► {name}", "")] if has_turn else [(f" {name}", faction_ink(side.faction))]
    canvas.write(line._replace(width=stamp.x - line.x), named)


def _draw_standing(top: Tabletop, box: Box, side: PlayerView) -> None:
    """The lives, the size of the hand, and the faction."""
    canvas, scene = top.canvas, top.scene
    size = 5 if box.height > 4 else 4  # pixels
    for life in range(LIVES):
        x, y = box.x + life * (size + 1), 2 * box.y + size % 2
        draw_sprite(canvas, x, y, gem(size, lit=life < side.lives))
        if life == side.lives and side.seat in scene.shattering:
            draw_shattering(canvas, x, y, gem(size), scene.shattering[side.seat])
    hand = box.below((size + 1) // 2)
    canvas.write(hand, [("hand ", "muted"), (str(len(side.hand)), "strong")])
    canvas.on_click(hand, lambda: scene.on_click(Place(side.seat, "hand")))
    if side.seat != scene.view.seat and not top.layout.far_hand.height:
        top.boxes[Place(side.seat, "hand")] = hand
        if hand.height > 1:
            canvas.put(hand.x, hand.y + 1, "▮" * min(len(side.hand), hand.width), faction_ink(side.faction))
    elif hand.height > 2:
        canvas.paragraphs(hand.below(1), [[(faction_name(side.faction), "muted")]])


def _draw_leader(top: Tabletop, box: Box, side: PlayerView) -> None:
    place, status = Place(side.seat, "leader"), side.leader_status
    is_spent = status in ("spent", "cancelled")
    draw_leader_face(top.canvas, box, side.leader, spent=is_spent, selected=place in top.scene.selected)
    mark = LEADER_MARKS[status][0]
    worded = f"{mark} {status}" if len(status) + 2 <= box.width else status
    is_low = box.height < 5 and not is_spent  # the word would hide the face
    top.canvas.write(
        box.line(-2), [(f" {mark} " if is_low else worded, "chip.medic" if status == "ready" else "chip")], 1
    )
    top.offer(place, box)


def _draw_piles(top: Tabletop, box: Box, side: PlayerView) -> None:
    """The deck lies face down, and the graveyard shows its top card."""
    canvas, width = top.canvas, (box.width - 1) // 2
    height = min(box.height, width * 2 // 3 + 2)
    deck, graveyard = (Box(x, box.bottom - height, width, height) for x in (box.x, box.x + width + 1))
    for pile, cards, place, name in (
        (deck, side.deck, Place(side.seat, "deck"), "deck"),
        (graveyard, side.graveyard, Place(side.seat, "graveyard"), "grave"),
    ):
        face = pile._replace(height=height - 1)
        if not cards:
            canvas.shade(face, 0.25)
        elif pile is deck:
            canvas.paint(face.x, face.y, card_back(side.faction, width, 2 * face.height))
        else:
            canvas.paint(face.x, face.y, tinted(pixels_of(cards[-1], face), SPENT[0], 0.5))
        canvas.write(face.line(-1), [(f"{len(cards):>2}", "chip")], 1)
        canvas.write(pile.line(-1), [(name, "muted")], 0.5)
        top.offer(place, pile)


def draw_weather_slot(top: Tabletop, box: Box) -> None:
    canvas, scene = top.canvas, top.scene
    canvas.fill(box, "table")
    cards, box = list(dict.fromkeys(scene.view.weather)), box.inset(1)
    if not scene.standing.weather:
        canvas.write(box.centred(box.width, 1), [("☼ clear skies", "muted")], 0.5)
    width = min(11, (box.width + 1) // max(1, len(cards)))
    line = box.centred(width * len(cards) - 1, box.height)
    for number, card in enumerate(cards):
        area = Box(line.x + number * width, line.y, width - 1, line.height)
        place = Place(scene.view.seat, card.rows[0], card)
        top.offer(place, area)
        top.boxes.update({Place(seat, "weather", card): area for seat in (0, 1)})
        if card not in scene.standing.weather:
            continue
        if box.height >= PICTURES_FROM:
            draw_card(canvas, area, Tile(card, 0, 0), selected=place in scene.selected)
        else:
            wordings = f"{WEATHER_SIGNS[card.rows[0]].mark} {label_of(card)}", label_of(card)
            canvas.write(area, [(wordings[len(wordings[0]) > area.width], "weather")], 0.5)
