"""The album: every card of a campaign, with the gaps and where each copy is found."""

from functools import partial
from typing import Final

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.factions import faction_name
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.sources import collected
from gwent_cli.grammar import sentence
from gwent_cli.ui import controls
from gwent_cli.ui.campaign.source_words import is_reached, whereabouts
from gwent_cli.ui.decks.album_contents import AlbumContents
from gwent_cli.ui.decks.scroller import out_of_sight
from gwent_cli.ui.decks.shelves import FOUND, ShelvesPage
from gwent_cli.ui.decks.sleeve import draw_sleeve
from gwent_cli.ui.table.faces import DOUBLED, SMALL, WHOLE, draw_printed
from gwent_cli.ui.table.side_panel import card_text
from gwent_cli.ui.terminal.canvas import Box, Canvas, Span, wrap
from gwent_cli.ui.terminal.page import Binding
from gwent_cli.ui.words.phrases import Line, kind_of

COUNTS_IN_TABS: Final = 118  # columns
TEXT_LINES: Final = 16  # beneath a picture: enough for most cards and their sources
LONGEST_BAR: Final = 40
INDENT: Final = 2
WITHIN_REACH: Final = "►"


class Album(ShelvesPage):
    def __init__(self, journey: Journey) -> None:
        self.contents, self.only_gaps = AlbumContents(journey), False
        self._collected = collected(journey)
        super().__init__(dict(self.contents.shelves), journey.progress.faction)

    @property
    def cards(self) -> list[Card | Leader]:
        return self.contents.gaps(super().cards) if self.only_gaps else super().cards

    def bindings(self) -> list[Binding]:
        *keys, back = super().bindings()
        toggle = partial(self._filter, only_gaps=not self.only_gaps)
        return [*keys, controls.FILTER.to(toggle, "all" if self.only_gaps else "gaps"), back]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        self._draw_heading(canvas, canvas.body.line(0).inset(1))
        detail = self.draw_shelves(canvas, canvas.body.below(1))
        inside = canvas.panel(detail)
        if self.cards:
            self._draw_detail(canvas, inside, self.cards[self.cursor])
        else:
            shelves = detail._replace(x=0, width=detail.x)
            canvas.write(shelves.centred(shelves.width, 1), [("✓ No gaps here.", "good")], 0.5)
        owned, total = self.contents.copies(*self.shelves[self.shelf])
        foot, tally = detail.line(-1).inset(2), f" {owned} of {total} on this page "
        canvas.write(foot, out_of_sight(0, self.below_sight))
        canvas.write(foot, [(tally, "good" if owned == total else "muted")], 1)

    def draw_card(self, canvas: Canvas, box: Box, card: Card | Leader, *, selected: bool) -> None:
        owned, total = self.contents.copies(card)
        self._draw_face(canvas, box, card, selected=selected)
        if not owned and any(
            is_reached(self.contents.journey, one) for one in self.contents.sources[card.id]
        ):
            canvas.put(box.x, box.y, WITHIN_REACH, "accent")
        if total > 1:
            ink = "badge.boosted" if owned == total else "chip" if owned else "bar muted"
            canvas.write(box.line(0), [(f"{owned} of {total}", ink)], 1)

    def tab_label(self, shelf: str, width: int) -> str:
        if width < COUNTS_IN_TABS or shelf == FOUND:
            return faction_name(shelf)
        owned, total = self.contents.copies(*self.shelves[shelf])
        return f"{faction_name(shelf)} {owned}/{total}"

    def close_up_text(self, card: Card | Leader) -> list[Line]:
        name, kind, *rest = card_text(card)
        return [name, kind, [self._count(card)], *rest]

    def _filter(self, *, only_gaps: bool) -> None:
        """The cursor stays on its card, or goes to the next that is shown."""
        shelf = self.shelves[self.shelf]
        passed = shelf[: shelf.index(self.cards[self.cursor])] if self.cards else []
        self.only_gaps = only_gaps
        self.point(len(set(passed).intersection(self.cards)))

    def _draw_heading(self, canvas: Canvas, line: Box) -> None:
        owned, total = self._collected
        room = min(LONGEST_BAR, line.width - 48)
        length = room * owned // total
        words = [("Album  ", "accent"), (str(owned), "strong"), (f" of {total} cards  ", "")]
        bar = [("■" * length, "good" if owned == total else "accent"), ("·" * (room - length), "faint")]
        canvas.write(line, [*words, *bar])
        for name, only_gaps in (("Gaps", True), ("All", False)):
            tab = (f"[{name}]", "accent") if only_gaps == self.only_gaps else (f" {name} ", "muted")
            place = canvas.write(line, [tab], 1)
            canvas.on_click(place, partial(self._filter, only_gaps=only_gaps))
            line = line._replace(width=place.x - line.x)

    def _draw_face(self, canvas: Canvas, box: Box, card: Card | Leader, *, selected: bool = False) -> None:
        owned, _ = self.contents.copies(card)
        (draw_printed if owned else draw_sleeve)(canvas, box, card, selected=selected)

    def _draw_detail(self, canvas: Canvas, box: Box, card: Card | Leader) -> None:
        """The card, then where it is found, and then what it does if there is room."""
        name, _, _, *powers = card_text(card)
        heading = [name, [(sentence(kind_of(card)), "muted")], [self._count(card)]]
        found = self._source_lines(card, box.width)
        spare = box.height - max(TEXT_LINES, len(found) + len(heading) + 2)
        if canvas.pictures and spare >= DOUBLED[1]:
            self._draw_face(canvas, box._replace(height=DOUBLED[1]).centred(*DOUBLED), card)
            box = box.below(DOUBLED[1] + 1)
            box = box.below(canvas.paragraphs(box, heading, 0.5) + 1)
        elif box.height > SMALL[1] + len(found):
            face = Box(box.x, box.y, *(WHOLE if spare >= WHOLE[1] else SMALL))
            self._draw_face(canvas, face, card)
            canvas.paragraphs(face._replace(x=face.right + 2, width=box.right - face.right - 2), heading)
            box = box.below(face.height + 1)
        else:  # the sources matter more than the picture
            box = box.below(canvas.paragraphs(box, heading) + 1)
        if len(found) > box.height:
            found[box.height - 1 :] = [[("…", "muted")]]
        for number, line in enumerate(found):
            canvas.write(box.line(number), line)
        box = box.below(len(found) + 1)
        while len(powers) > 1 and sum(len(wrap(line, box.width)) for line in powers) > box.height:
            powers.pop()
        canvas.paragraphs(box, powers)

    def _count(self, card: Card | Leader) -> Span:
        owned, total = self.contents.copies(card)
        return f"You have {owned} of {total}", "good" if owned == total else "strong" if owned else "muted"

    def _source_lines(self, card: Card | Leader, width: int) -> list[Line]:
        journey, lines = self.contents.journey, []
        for source, words in whereabouts(journey, self.contents.sources[card.id]):
            if source.is_owned:
                mark, text = ("✓ ", "good"), [(words, "muted")]
            elif is_reached(journey, source):
                mark, text = (f"{WITHIN_REACH} ", "accent"), [(words, "strong")]
            else:
                mark, text = ("○ ", "muted"), [(words, ""), (" (not reached yet)", "muted")]
            first, *rest = wrap(text, width - INDENT)
            lines += [[mark, *first], *([(" " * INDENT, ""), *line] for line in rest)]
        return lines
