"""An opening hand that a deck might deal."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial
from random import Random

from gwent_cli.cards.card import Card, Pile
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_writer import listing_order
from gwent_cli.engine import OPENING_HAND
from gwent_cli.grammar import counted
from gwent_cli.ui import controls
from gwent_cli.ui.decks.gallery import draw_wood, grid_for
from gwent_cli.ui.table.faces import draw_printed
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding, Page


@lru_cache(maxsize=8)
def sample_hand(deck: Deck, deal: int) -> Pile:
    """Each copy draws its own lot, so a change of one card in the deck changes at most one in the hand."""
    copies = [(card, copy) for card, count in Counter(deck.cards).items() for copy in range(count)]
    copies.sort(key=lambda one: Random(f"{deal} {one[0].id} {one[1]}").random())
    size = OPENING_HAND + (deck.leader.ability == "extra_card")
    return tuple(sorted([*deck.top, *(card for card, _ in copies)][:size], key=listing_order))


class SampleHand:
    def __init__(self) -> None:
        self._deal = 0

    def deal_again(self) -> None:
        self._deal += 1

    def draw(
        self, canvas: Canvas, box: Box, deck: Deck, hovered: Callable[[Card], object] | None = None
    ) -> None:
        hand = sample_hand(deck, self._deal)
        units = [card for card in hand if card.is_unit]
        power = sum(card.power for card in units if "spy" not in card.abilities)
        facts = (
            f"  {counted(len(units), 'unit')}, {counted(len(hand) - len(units), 'special')}, power {power}"
        )
        heading, table = box.line(0), box.below(1)
        canvas.fill(box, "table")
        canvas.fill(heading, "bar")
        canvas.write(heading.inset(1), [("Sample hand", "accent"), (facts, "muted")])
        canvas.write(heading.inset(1), [(controls.AGAIN.cap, "accent"), (" deals again", "muted")], 1)
        canvas.on_click(box, self.deal_again)
        draw_wood(canvas, table)
        for card, place in zip(
            hand, grid_for(table, len(hand)).places(len(hand), centred=True), strict=False
        ):
            draw_printed(canvas, place, card)
            if hovered:
                canvas.on_hover(place, partial(hovered, card))
        if not hand:
            canvas.write(table.centred(table.width, 1), [(" There are no cards to deal yet. ", "bar")], 0.5)


class HandPage(Page):
    """The hand laid over the editor, where the window has no room for both."""

    def __init__(self, hand: SampleHand, deck: Deck) -> None:
        self.hand, self.deck = hand, deck

    def bindings(self) -> list[Binding]:
        return [
            Binding((*controls.AGAIN.keys, *ENTER), self.hand.deal_again, controls.AGAIN.cap, "deal again"),
            Binding((*BACK, *QUIT), self.close, "Esc", "close"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        canvas.on_click(canvas.box, self.close)
        is_roomy = canvas.box.width >= 107 and canvas.box.height >= 26
        self.hand.draw(canvas, canvas.body.centred(*(107, 22) if is_roomy else (80, 18)), self.deck)
