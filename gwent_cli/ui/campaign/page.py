"""What the campaign's pages share: the purse above, the guide below, and the keys for deck and album."""

from collections.abc import Callable

from gwent_cli.cards.legality import problems
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.errors import GwentError
from gwent_cli.ui import controls
from gwent_cli.ui.campaign import words
from gwent_cli.ui.portraits import Face
from gwent_cli.ui.table.personas import Persona
from gwent_cli.ui.terminal.canvas import Box, Canvas
from gwent_cli.ui.terminal.dialogs import error_dialog
from gwent_cli.ui.terminal.page import BACK, QUIT, Binding, Page


class CampaignPage(Page):
    def __init__(self, playthrough: Playthrough) -> None:
        self.playthrough = playthrough

    @property
    def journey(self) -> Journey:
        return self.playthrough.journey

    def common_bindings(self, faction: str = "") -> list[Binding]:
        """`faction` is that of the deck to edit, if it is not the one in use."""
        return [
            controls.DECK.to(lambda: self._edit_deck(faction), spare=0, meaning="Change your deck."),
            controls.ALL_CARDS.to(
                self._open_album, "album", 1, meaning="See the album: every card, and where to find it."
            ),
        ]

    def back_binding(self, label: str = "back") -> Binding:
        return Binding((*BACK, *QUIT), self.close, "Esc", label)

    def attempt(self, change: Callable[[], object]) -> bool:
        """Whether the change was made. If not, the player is told why."""
        try:
            change()
        except GwentError as error:
            self.overlay = error_dialog(error)
            return False
        return True

    def draw_heading(self, canvas: Canvas, title: str) -> Box:
        """Clear the screen, and return the room below the heading."""
        canvas.fill(canvas.body, "table")
        canvas.fill(line := canvas.body.line(0), "bar")
        purse = canvas.write(line.inset(1), words.standing(self.journey), 1)
        canvas.write(line._replace(width=purse.x - 1).inset(1), [(title, "strong")])
        return canvas.body.below(1)

    def draw_guide(self, canvas: Canvas, area: Box) -> Box:
        """On the area's last two lines. Returns the room above."""
        step = [("Next: ", "accent"), (f"{words.step_text(self.journey)}.", "strong")]
        if faults := problems(self.journey.deck):
            step = [("Next: ", "accent"), ("mend your deck with D. ", "strong"), (faults[0], "bad")]
        canvas.write(area.line(-2).inset(1), step)
        canvas.write(area.line(-1).inset(1), words.goal_line(self.journey))
        return area._replace(height=area.height - 2)

    def _edit_deck(self, faction: str) -> None:
        from gwent_cli.ui.campaign.editor import CollectionEditor

        self.overlay = CollectionEditor(self.playthrough, faction)

    def _open_album(self) -> None:
        from gwent_cli.ui.campaign.album import Album

        self.overlay = Album(self.journey)


def rival_face(journey: Journey, player: str) -> Face:
    rival = journey.campaign.players[player]
    return Face(rival.name, Persona(rival.portrait or player, pixels=rival.picture).picture)
