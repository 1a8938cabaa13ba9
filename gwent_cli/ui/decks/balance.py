"""How a deck's units and their power are spread over the rows."""

from collections import Counter
from math import ceil
from typing import Final, NamedTuple

from gwent_cli.cards.card import ROWS
from gwent_cli.cards.deck import Deck
from gwent_cli.ui.terminal.canvas import Box, Canvas, Span
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.signs import ABILITY_SIGNS, ROW_SIGNS

BALANCE_LINES: Final = 5
AGILE: Final = "agile"
MARKS: Final = {row: sign.mark for row, sign in ROW_SIGNS.items()} | {AGILE: "⇄"}


class Share(NamedTuple):
    units: int
    power: int


def balance(deck: Deck) -> dict[str, Share]:
    """By row, with the agile units apart. A spy's power goes to the other side, so it counts for nothing."""
    shares = dict.fromkeys((*ROWS, AGILE), Share(0, 0))
    for card in deck.top + deck.cards:
        if card.is_unit:
            row = AGILE if card.is_agile else card.rows[0]
            power = 0 if "spy" in card.abilities else card.power
            shares[row] = Share(shares[row].units + 1, shares[row].power + power)
    return shares


def draw_balance(canvas: Canvas, box: Box, deck: Deck) -> None:
    """A bar for each row and, if there is room beneath, the abilities."""
    shares = balance(deck)
    most, room = max(1, *(share.power for share in shares.values())), box.width - 16
    canvas.write(box.line(0), [(f"{'units':>11}", "muted")])
    canvas.write(box.line(0), [("power", "muted")], 1)
    for number, (row, share) in enumerate(shares.items(), 1):
        length = ceil(room * share.power / most)
        label = [(f"{MARKS[row]} {row:<6}", "muted"), (f"{share.units:>3} ", "")]
        bar = [("■" * length, faction_ink(deck.faction)), ("·" * (room - length), "faint")]
        canvas.write(box.line(number), [*label, *bar])
        canvas.write(box.line(number), [(f" {share.power}", "strong")], 1)
    _draw_abilities(canvas, box.below(BALANCE_LINES + 1), deck)


def _draw_abilities(canvas: Canvas, box: Box, deck: Deck) -> None:
    cards = deck.top + deck.cards
    counts = Counter(["★ hero"] * sum(card.kind == "hero" for card in cards))
    counts.update(str(ABILITY_SIGNS[name.partition("_")[0]]) for card in cards for name in card.abilities)
    half = box.width // 2
    for number, (sign, count) in enumerate(counts.most_common(2 * box.height)):
        line, column = divmod(number, 2)
        words: list[Span] = [(sign, "muted"), (f" {count}", "")]
        canvas.write(Box(box.x + column * half, box.y + line, half, 1), words)
