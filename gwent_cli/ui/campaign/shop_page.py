"""A place's shop."""

from collections import Counter
from functools import partial
from typing import Final

from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.definition import card_or_leader
from gwent_cli.career.campaign.guide import wares_in_order
from gwent_cli.career.campaign.journey import Ware
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.grammar import within
from gwent_cli.ui.campaign.card_advice import copies_line, use_line
from gwent_cli.ui.campaign.page import CampaignPage
from gwent_cli.ui.decks.closeup import draw_upright
from gwent_cli.ui.terminal.canvas import Box, Canvas, clip, wrap
from gwent_cli.ui.terminal.lists import cursor_keys, draw_entry, lines_around
from gwent_cli.ui.terminal.page import ENTER, Binding
from gwent_cli.ui.terminal.theme import faction_ink

LARGEST: Final = (110, 34)
DOUBLED_FROM: Final = 30  # lines


class ShopPage(CampaignPage):
    def __init__(self, playthrough: Playthrough, place: str) -> None:
        super().__init__(playthrough)
        self.place, self.cursor = place, 0
        self.wares = list(
            dict.fromkeys(wares_in_order(self.journey, place))
        )  # they keep their lines when sold

    def bindings(self) -> list[Binding]:
        keys = [*self.common_bindings(), self.back_binding()]
        if not self.wares:
            return keys
        ware = self.wares[self.cursor]
        buy = [Binding(ENTER, self._buy, "Enter", f"buy for {ware.price}")] if self._left[ware] else []
        return [*cursor_keys(self._point, self.cursor, len(self.wares)), *buy, *keys]

    def draw(self, canvas: Canvas) -> None:
        name = within(self.journey.campaign.places[self.place].name)
        area = self.draw_heading(canvas, f"The shop in {name}").centred(*LARGEST)
        left = area._replace(width=area.width * 11 // 20)
        inside = canvas.panel(left, "For sale").inset(-1)
        if not self.wares:
            canvas.write(inside.inset(1), [("You have bought all there was.", "muted")])
            return
        canvas.write(left.line(-1).inset(2), [(" ▲", "good"), (" good for your deck ", "muted")])
        for number, line in lines_around(canvas, inside, self.cursor, len(self.wares)):
            self._draw_ware(canvas, line, number)
        inside = canvas.panel(area._replace(x=left.right, width=area.width - left.width))
        ware = self.wares[self.cursor]
        seller = [(f"Sold by {self.journey.campaign.sellers[ware.seller].name}.", "muted")]
        use = use_line(self.journey, ware.card) if self._left[ware] else []
        notes = [*filter(None, (use, copies_line(self.journey, ware.card), seller))]
        room = inside.height - sum(len(wrap(line, inside.width - 2)) for line in notes)
        draw_upright(
            canvas,
            inside._replace(height=room),
            card_or_leader(ware.card),
            doubled=area.height >= DOUBLED_FROM,
        )
        canvas.paragraphs(inside.below(room).inset(1), notes)

    @property
    def _left(self) -> Counter[Ware]:
        return Counter(self.journey.stock(self.place))

    def _draw_ware(self, canvas: Canvas, line: Box, number: int) -> None:
        ware, is_chosen = self.wares[number], number == self.cursor
        card, left = card_or_leader(ware.card), self._left[ware]
        is_dear = ware.price > self.journey.progress.crowns
        price = (f"{ware.price:,} ", "muted" if is_dear else "accent") if left else ("sold ", "muted")
        count = f" ×{left}" if left > 1 else ""
        name = [
            ("▲ " if left and self.journey.improves_deck(ware.card) else "  ", "good"),
            (
                clip(card.name, line.width - len(price[0] + count) - 6),
                faction_ink(card.faction) if left else "faint",
            ),
            (count, "muted"),
        ]
        draw_entry(canvas, line, name, is_chosen=is_chosen, note=[price])
        canvas.on_click(line, self._buy if is_chosen and left else partial(self._point, number))

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(self.wares)

    def _buy(self) -> None:
        self.attempt(partial(self.playthrough.change, rules.buy, self.wares[self.cursor]))
