"""One deck's list in a box of any size: its leader, its strength, and its cards with their counts."""

from collections.abc import Collection
from typing import Final

from gwent_cli.cards.card import Card
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_writer import tallied
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.strength import deck_strength
from gwent_cli.engine import LEADERS
from gwent_cli.grammar import counted
from gwent_cli.ui.terminal.canvas import Box, Canvas, clip, width_of, wrap
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.phrases import Line, listed
from gwent_cli.ui.words.signs import ability_sign, label_of, row_sign

NARROWEST: Final = 16  # columns for a card
ROWS_FROM: Final = 28  # columns for a card that shows its row too
GAP: Final = 2


def draw_deck_sheet(
    canvas: Canvas, box: Box, deck: Deck, title: str = "", *, marked: Collection[Card] = ()
) -> None:
    """A panel, under the deck's name unless it has a `title`. The `marked` cards stand out."""
    inside = canvas.panel(box, title or deck.name)
    if inside.width <= 0 or inside.height <= 0:
        return
    cards = tallied(deck.top + deck.cards)
    most_columns = max(1, (inside.width + GAP) // (NARROWEST + GAP))
    heading = _heading(deck, inside.width, room=inside.height - _lines(len(cards), most_columns))
    for number, line in enumerate(heading[: inside.height]):
        canvas.write(inside.line(number), line)
    area = inside.below(len(heading))
    if not (area.height and cards):
        return
    columns = min(most_columns, _lines(len(cards), area.height))
    if len(cards) > columns * area.height:
        shown = columns * (area.height - 1)
        left_out = sum(count for _, count in cards[shown:])
        canvas.write(area.line(-1), [(f"and {left_out} more", "muted")])
        cards = cards[:shown]
    width, height = (area.width + GAP) // columns - GAP, _lines(len(cards), columns)
    for number, (card, count) in enumerate(cards):
        column, down = divmod(number, height)
        place = Box(area.x + column * (width + GAP), area.y + down, width, 1)
        _draw_card(canvas, place, card, count, is_marked=card in marked)


def deck_in_words(deck: Deck, title: str = "") -> list[str]:
    """The same sheet, for plain mode."""
    cards = [card for card, count in tallied(deck.top + deck.cards) for _ in range(count)]
    return [
        f"{title or deck.name}: {faction_name(deck.faction)}, {counted(len(cards), 'card')}, "
        f"strength {deck_strength(deck)}.",
        f"  Leader: {deck.leader.name}. {LEADERS[deck.leader.ability].text}",
        f"  Cards: {listed(cards) or 'none'}.",
    ]


def _lines(cards: int, columns: int) -> int:
    return -(-cards // columns)


def _heading(deck: Deck, width: int, room: int) -> list[Line]:
    """The leader and the figures, and then whatever the cards leave `room` for."""
    figures = f"{counted(len(deck.top + deck.cards), 'card')} · strength {deck_strength(deck)}"
    faction = faction_name(deck.faction)
    full: Line = [(faction, faction_ink(deck.faction)), (f" · {figures}", "muted")]
    lines: list[Line] = [full if width_of(full) <= width else [(figures, "muted")]]
    leader = deck.leader.name if len(deck.leader.name) <= width else deck.leader.name.rpartition(": ")[2]
    lines.append([(leader, faction_ink(deck.faction))])
    ability = wrap([(LEADERS[deck.leader.ability].text, "muted")], width)
    if len(lines) + len(ability) < room:
        lines += ability
    return [*lines, []] if len(lines) < room else lines


def _draw_card(canvas: Canvas, line: Box, card: Card, count: int, *, is_marked: bool) -> None:
    is_hero, sign = card.kind == "hero", ability_sign(card)
    power = f"{card.power:>2}{'★' if is_hero else ' '}" if card.is_unit else "   "
    row = f"{row_sign(card).mark if card.is_unit else '':<2} " if line.width >= ROWS_FROM else ""
    tail = (f" {sign.mark}" if sign else "") + (f" ×{count}" if count > 1 else "")
    room = line.width - len(power + row + tail) - 1
    name = card.name if len(card.name) <= room else clip(label_of(card), room)
    ink = "good underline" if is_marked else "strong" if is_hero else ""
    spans = [(f"{power} ", "accent" if is_hero else "strong"), (row, "muted"), (name, ink), (tail, "muted")]
    canvas.write(line, spans)
