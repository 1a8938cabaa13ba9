"""Before a match: both decks, what a win would bring, and the wager."""

from functools import partial
from typing import Final

from gwent_cli.cards.legality import problems
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.grammar import counted, within
from gwent_cli.ui.campaign import words
from gwent_cli.ui.campaign.page import CampaignPage, rival_face
from gwent_cli.ui.decks.deck_sheet import draw_deck_sheet
from gwent_cli.ui.ladder.portraits import WHOLE, draw_portrait
from gwent_cli.ui.terminal.canvas import Box, Canvas, wrap
from gwent_cli.ui.terminal.page import DOWN, ENTER, LEFT, RIGHT, UP, Binding
from gwent_cli.ui.words.phrases import Line

USUAL_WAGER: Final = 10
WIDEST: Final = 112
SHEET_EXTRA: Final = 7  # lines of a sheet that hold no card
PORTRAITS_FROM: Final = 40  # lines


class ChallengePage(CampaignPage):
    def __init__(self, playthrough: Playthrough, player: str) -> None:
        super().__init__(playthrough)
        self.player, self.rival = player, self.journey.campaign.players[player]
        self.most = self.journey.most_wager(player)
        self.wager = min(USUAL_WAGER, self.most)

    def bindings(self) -> list[Binding]:
        step = 1 if self.most <= USUAL_WAGER else 5
        wagers = [
            Binding((*RIGHT, "+"), partial(self._stake, self.wager + step), "←→", "wager"),
            Binding((*LEFT, "-"), partial(self._stake, self.wager - step)),
            Binding(UP, partial(self._stake, self.most), "↑↓", "most, none", 2),
            Binding(DOWN, partial(self._stake, 0)),
        ]
        return [
            Binding(ENTER, self._sit_down, "Enter", "play"),
            *(wagers if self.most else ()),
            *self.common_bindings(self.journey.deck_against(self.player).faction),
            self.back_binding(),
        ]

    def draw(self, canvas: Canvas) -> None:
        journey = self.journey
        area = self.draw_heading(canvas, f"Against {within(self.rival.name)}")
        own, theirs = journey.deck_against(self.player), journey.rival_deck(self.player)
        width = min(WIDEST, area.width)
        notes = [*words.deck_secrets(theirs), words.winnings_line(journey, self.player), self._last_line()]
        below = sum(len(wrap(line, width)) for line in notes)
        above = WHOLE[1] + 1 if canvas.pictures and canvas.box.height >= PORTRAITS_FROM else 0
        longest = max(len(set(deck.top + deck.cards)) for deck in (own, theirs.deck))
        area = area.centred(width, above + longest + SHEET_EXTRA + below)
        left = Box(area.x, area.y + above, area.width // 2, area.height - above - below)
        right = left._replace(x=left.right)
        if above:
            for box, subject in (left, own.leader), (right, rival_face(journey, self.player)):
                draw_portrait(canvas, box._replace(y=area.y, height=above).centred(*WHOLE), subject)
            canvas.write(area.line(WHOLE[1] // 2), [("vs", "accent")], 0.5)
        draw_deck_sheet(canvas, left, own, "You")
        draw_deck_sheet(
            canvas, right, theirs.deck, self._their_title(), marked=theirs.deck.top + theirs.extras
        )
        if not journey.is_as_suggested(own):
            canvas.write(left.line(-1).inset(2), [(" D, then B, suggests a deck ", "muted")], 1)
        canvas.paragraphs(area.below(area.height - below), notes, 0.5)

    def _their_title(self) -> str:
        agent = self.rival.agent_on(self.journey.progress.difficulty)
        return self.rival.name if agent == "classic" else f"{self.rival.name} · {agent}"

    def _last_line(self) -> Line:
        if faults := problems(self.journey.deck_against(self.player)):
            return [(f"Your deck is not legal. {faults[0]}", "bad")]
        if self.most:
            wager = f" ◄ {counted(self.wager, 'crown')} ► "
            return [("Wager ", "accent"), (wager, "selected"), (f" up to {self.most}", "muted")]
        if self.journey.campaign.tournament_of(self.player):
            return [("The loser is out. A draw is played again.", "muted")]
        if not self.journey.progress.crowns:
            return [(words.PENNILESS, "")]
        return [("This table plays for no wager.", "muted")]

    def _stake(self, wager: int) -> None:
        self.wager = max(0, min(wager, self.most))

    def _sit_down(self) -> None:
        self.attempt(partial(self.playthrough.sit_down, self.player, self.wager))
