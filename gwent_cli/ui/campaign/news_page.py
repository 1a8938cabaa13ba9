"""A page that shows something that has been gained."""

from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding
from gwent_cli.ui.terminal.timed_page import Clock, TimedPage


class NewsPage(TimedPage):
    """It is shown again on the next start, until the player has closed it."""

    def __init__(self, playthrough: Playthrough, clock: Clock | None = None, lasts: float = 0) -> None:
        super().__init__(clock, lasts)
        self.playthrough, self.journey = playthrough, playthrough.journey

    def bindings(self) -> list[Binding]:
        return [Binding((*ENTER, *BACK, *QUIT), self.go_on, "Enter", "go on")]

    def go_on(self) -> None:
        self.playthrough.change(rules.acknowledge)
        self.close()
