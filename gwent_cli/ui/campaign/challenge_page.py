"""Before a match: both decks, what a win would bring, and the wager."""

from functools import partial
from typing import Final

from gwent_cli.cards.legality import problems
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.grammar import counted, within
from gwent_cli.ui import controls
from gwent_cli.ui.campaign import words
from gwent_cli.ui.campaign.page import CampaignPage, rival_face
from gwent_cli.ui.facing_decks import Sheet, draw_facing_decks
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.page import DOWN, ENTER, LEFT, RIGHT, UP, Binding
from gwent_cli.ui.words.phrases import Line

USUAL_WAGER: Final = 10


class ChallengePage(CampaignPage):
    def __init__(self, playthrough: Playthrough, player: str) -> None:
        super().__init__(playthrough)
        self.player, self.rival = player, self.journey.campaign.players[player]
        self.most = self.journey.most_wager(player)
        self.wager = min(USUAL_WAGER, self.most)

    def bindings(self) -> list[Binding]:
        step = 1 if self.most <= USUAL_WAGER else 5
        wagers = [
            Binding((*RIGHT, *controls.ADD.keys), partial(self._stake, self.wager + step), "←→", "wager"),
            Binding((*LEFT, *controls.REMOVE.keys), partial(self._stake, self.wager - step)),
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
        marked = theirs.deck.top + theirs.extras
        sheets = (
            Sheet("You", own, own.leader),
            Sheet(self._their_title(), theirs.deck, rival_face(journey, self.player), marked),
        )
        notes = [*words.deck_secrets(theirs), words.winnings_line(journey, self.player), self._last_line()]
        own_sheet = draw_facing_decks(canvas, area, *sheets, notes)
        if not journey.is_as_suggested(own):
            canvas.write(own_sheet.line(-1).inset(2), [(" D, then B, suggests a deck ", "muted")], 1)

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
