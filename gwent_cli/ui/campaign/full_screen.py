"""A campaign on the full screen: the map, and the table whenever a match is open."""

import time

from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.preferences import PACES, Preferences
from gwent_cli.ui.campaign.map_page import MapPage
from gwent_cli.ui.table.match_table import MatchTable
from gwent_cli.ui.terminal.running import run_page
from gwent_cli.ui.terminal.screen import Screen


def travel(screen: Screen, playthrough: Playthrough, speed: str, leave_label: str = "quit") -> None:
    """Until the player leaves, from the map or from a table."""
    is_moving = Preferences.load().motion and PACES[speed]
    page = MapPage(playthrough, leave_label, time.monotonic if is_moving else None)
    if playthrough.settled_on_opening:
        page.come_back()
    while True:
        run_page(screen, page)
        if not playthrough.journey.progress.match:
            return
        if session := playthrough.session():
            with session:
                table = MatchTable(session, speed, screen.wake, next_page="go on", leave_label=leave_label)
                run_page(screen, table)
                playthrough.finish(session)
            if not table.goes_on:
                return
            speed = table.display.speed
        page.come_back()
