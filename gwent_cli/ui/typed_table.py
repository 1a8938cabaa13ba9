"""A typed position as it was read, so that a slip in it shows."""

from collections.abc import Iterator

from rich.text import Text

from gwent_cli.cards.card import UNKNOWN
from gwent_cli.engine import View
from gwent_cli.ui.log.board import board_lines
from gwent_cli.ui.tables import literal
from gwent_cli.ui.words.phrases import listed
from gwent_cli.ui.words.previews import question


def typed_table(view: View, width: int) -> Iterator[Text]:
    names = ("You", "Opponent") if view.seat == 0 else ("Opponent", "You")
    yield literal(f"The table as it was read. Round {view.round}. {question(view)}", "bold")
    yield from board_lines(view, names, width)
    yield Text()
    for whose, side in (("Their", view.opponent), ("Your", view.me)):
        yield _line(f"{whose} leader", side.leader.name)
        if side.graveyard:
            yield _line(f"{whose} graveyard", listed(side.graveyard))
    if any(card is not UNKNOWN for card in view.me.deck):
        yield _line(f"Your deck, {len(view.me.deck)} left", listed(view.me.deck))


def _line(label: str, text: str) -> Text:
    return Text.assemble((f"{label}: ", "dim"), literal(text))
