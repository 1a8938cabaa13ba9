"""The table in a few lines of text, as one seat sees it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final

from rich.text import Text

from gwent_cli.cards.card import ROWS, UNKNOWN, Card, Pile, Row
from gwent_cli.engine import PlayerView, View
from gwent_cli.grammar import counted
from gwent_cli.ui.log.decision import flowed
from gwent_cli.ui.tables import literal

SEAT_STYLES: Final = ("bold blue", "bold magenta")
LABEL_WIDTH: Final = 11


def board_lines(view: View, names: Sequence[str], width: int, near: int | None = None) -> list[Text]:
    """`names` go by seat. The seat that lies below is the viewer's, unless another is `near`."""
    below = view.player(view.seat if near is None else near)
    above = view.player(1 - below.seat)
    return [
        *_player(above, names, width),
        *_hand(above.hand, width),
        *(line for row in reversed(ROWS) for line in _row(view, above, row, width)),
        Text("─" * width, "dim"),
        *(line for row in ROWS for line in _row(view, below, row, width)),
        *_hand(below.hand, width),
        *_player(below, names, width),
    ]


def _player(side: PlayerView, names: Sequence[str], width: int) -> list[Text]:
    phrases = [
        Text.assemble(literal(names[side.seat], SEAT_STYLES[side.seat]), (f" {side.score}", "bold")),
        Text("1 life" if side.lives == 1 else f"{side.lives} lives", "dim"),
        Text(counted(len(side.hand), "card"), "dim"),
        Text(f"leader {side.leader_status}", "dim"),
    ]
    return flowed([*phrases, Text("passed", "bold yellow")] if side.passed else phrases, width)


def _row(view: View, side: PlayerView, row: Row, width: int) -> Iterator[Text]:
    weather = next((card for card in view.weather if row in card.rows), None)
    marks = [
        literal(card.short_name, ink)
        for card, ink in ((weather, "cyan"), (side.special(row), "yellow"))
        if card
    ]
    label = Text.assemble((f"{row.title():<6}", "dim"), f"{sum(side.strengths(row)) or '':>3}")
    return _labelled(label, [*marks, *_cards(zip(side.row(row), side.strengths(row), strict=True))], width)


def _hand(hand: Pile, width: int) -> Iterator[Text]:
    """As far as it is known."""
    if known := [(card, card.power) for card in hand if card is not UNKNOWN]:
        unseen = [Text(f"{hand.count(UNKNOWN)} unseen", "dim")] if UNKNOWN in hand else []
        yield from _labelled(Text("Hand", "dim"), [*_cards(known), *unseen], width)


def _cards(cards: Iterable[tuple[Card, int]]) -> list[Text]:
    """Each with its strength, and copies as one."""
    shown = []
    for (card, strength), copies in groupby(sorted(cards, key=lambda one: (one[1], one[0].id))):
        text = literal(card.short_name, "yellow" if card.kind == "hero" else "")
        if card.is_unit:
            text.append(
                f" {strength}",
                "green" if strength > card.power else "red" if strength < card.power else "bold",
            )
        if (count := len(list(copies))) > 1:
            text.append(f" ×{count}", "dim")
        shown.append(text)
    return shown


def _labelled(label: Text, phrases: list[Text], width: int) -> Iterator[Text]:
    for number, line in enumerate(flowed(phrases, width - LABEL_WIDTH) or [Text()]):
        start = Text() if number else label.copy()
        start.pad_right(LABEL_WIDTH - start.cell_len)
        whole = Text.assemble(start, line)
        whole.rstrip()
        yield whole
