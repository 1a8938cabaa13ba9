"""The brief animations in which the table shows what has happened."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from gwent_cli.cards.card import Card, Leader
from gwent_cli.engine import Event, Move, View
from gwent_cli.records.updates import Update
from gwent_cli.ui.table.faces import draw_printed
from gwent_cli.ui.table.layout import lay_out
from gwent_cli.ui.table.side_panel import card_text
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.dialogs import draw_note
from gwent_cli.ui.words.narration import narrate
from gwent_cli.ui.words.phrases import Line, Names

READING_A_CARD: Final = 1.2
# Seconds at the normal pace. The longest of an update's events sets its animation; others get none.
SECONDS: Final = {
    "played": 0.55,
    "leader": 0.9,
    "drew": 1.2,
    "took": 1.2,
    "cleared": 1.0,
    "discarded": 1.0,
    "shuffled": 1.2,
    "moved": 1.2,
    "passed": 1.1,
    "summoned": 1.3,
    "transformed": 1.4,
    "kept": 1.5,
    "destroyed": 1.6,
    "opens": 1.3,
    "cancelled": 1.8,
    "round_ended": 2.4,
    "stopped": 3.0,
    "peeked": 4.0,
}
# These are told on a panel, since the board has nothing to show for them.
TITLES: Final = {
    "opens": "The match begins",
    "cancelled": "Leaders",
    "passed": "Pass",
    "round_ended": "End of the round",
    "stopped": "An endless effect",
    "peeked": "A look at their hand",
}
REMARK: Final = 2.5


class Animation(NamedTuple):
    seconds: float
    lines: Sequence[Line] = ()
    title: str = ""  # of a panel over the board
    card: Card | Leader | None = None  # on that panel
    before: Update | None = None  # the board then marks what has changed since
    events: Sequence[Event] = ()


def animation_of(update: Update, before: Update | None, names: Names, viewer: int | None) -> Animation | None:
    kinds = sorted((event.kind for event in update.events if event.kind in SECONDS), key=SECONDS.__getitem__)
    if not kinds:
        return None
    seconds = SECONDS[kinds[-1]]
    if update.decision and update.decision.remark:
        seconds = max(seconds, REMARK)
    lines = narrate(update, names, viewer)
    if before and before.view.round != update.view.round:
        before = None  # the whole board has been swept, which needs no marks
    return Animation(seconds, lines, TITLES.get(kinds[-1], ""), None, before, update.events)


def announcement(view: View, seat: int, move: Move, names: Names) -> Animation:
    """The card that an AI is about to play, before it lands."""
    if not move.card:
        return Animation(
            READING_A_CARD, title=f"{names[seat]} calls on the leader", card=view.player(seat).leader
        )
    verb = "plays" if move.verb == "play" else "picks"
    return Animation(READING_A_CARD, title=f"{names[seat]} {verb}", card=view.card(move.card))


def board_area(canvas: Canvas) -> Box:
    """The six rows, over which panels are centred."""
    layout = lay_out(canvas.box, far_hand=False)
    top = layout.far_rows[0]
    return top._replace(height=layout.near_bar.y - top.y)


def far_side(canvas: Canvas) -> Box:
    """Where a panel leaves the scores and one's own cards in sight."""
    area = board_area(canvas)
    return area._replace(height=(area.height - 1) // 2)


def draw_animation(canvas: Canvas, animation: Animation) -> None:
    area = far_side(canvas)
    if isinstance(animation.card, Card):
        inside = canvas.panel(area.centred(66, 9), animation.title, "accent")
        draw_printed(canvas, inside._replace(width=14), animation.card)
        text = [line for line in card_text(animation.card) if line or inside.height > 5]
        canvas.paragraphs(inside._replace(x=inside.x + 16, width=inside.width - 16), text)
    elif animation.card:
        draw_note(
            canvas, area, animation.title, [line for line in card_text(animation.card)[:4] if line], width=66
        )
    elif animation.title:
        draw_note(canvas, area, animation.title, animation.lines, width=56, align=0.5)
