"""A deck at a glance: the card in focus, the deck's figures, and the balance of its rows."""

from collections.abc import Sequence
from typing import Final

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name
from gwent_cli.career.progress import WinsAndLosses
from gwent_cli.errors import GwentError
from gwent_cli.ui.decks.balance import draw_balance
from gwent_cli.ui.decks.closeup import draw_face, draw_words
from gwent_cli.ui.decks.wording import fault_text, summary
from gwent_cli.ui.ladder.listing import wins_and_losses_text
from gwent_cli.ui.terminal.canvas import Box, Canvas, Span
from gwent_cli.ui.terminal.theme import faction_ink

BALANCE_FROM: Final = 66  # columns beside the face


def draw_preview(
    canvas: Canvas, box: Box, deck: Deck, card: Card | Leader, score: WinsAndLosses | None
) -> None:
    words = draw_face(canvas, box, card)
    margin = int(box.height > 9)
    if words.width >= BALANCE_FROM:
        width = min(40, max(26, words.width // 3))
        words = words._replace(width=words.width - width - 2)
        draw_balance(canvas, box._replace(x=box.right - width, width=width).below(margin), deck)
    title = [(deck.name, "strong")]
    if (faction := faction_name(deck.faction)) not in deck.name and len(
        deck.name + faction
    ) + 3 <= words.width:
        title += [(" · ", "muted"), (faction, faction_ink(deck.faction))]
    lines: list[list[Span]] = [title, [(summary(deck), "muted")]]
    if score:
        lines.append([(wins_and_losses_text(score), "muted")])
    words = words.below(margin)
    for number, line in enumerate(lines):
        canvas.write(words.line(number), line)
    draw_words(canvas, words.below(max(3, len(lines) + margin)), card)


def draw_faults(canvas: Canvas, box: Box, faults: Sequence[GwentError], advice: str = "") -> None:
    inside = canvas.panel(box, "What is wrong", "bad")
    lines = [[(fault_text(fault), "")] for fault in faults[: inside.height]]
    canvas.paragraphs(inside, [*lines, [], [(advice, "muted")]] if advice else lines)
