"""A visit on a full screen: from the lobby to the table, and back."""

from gwent_cli.ui.hosting.lobby import Lobby
from gwent_cli.ui.hosting.participant import Participant
from gwent_cli.ui.hosting.room_page import RoomPage
from gwent_cli.ui.hosting.table import HostedTable
from gwent_cli.ui.terminal.running import AnyScreen, run_page


def take_seat(screen: AnyScreen, participant: Participant) -> None:
    """Until the player leaves, or the visit is ended for them."""
    visit, room = participant.visit, participant.visit.view()
    page: RoomPage
    if room.is_playing:
        page = HostedTable(participant, screen.wake, from_start=False)
    else:
        page = Lobby(participant, room.match.name if room.match else "")
    if participant.invitation:
        page.show_invitation()
    while True:
        run_page(screen, page)
        if visit.ending or not page.goes_on:
            return
        match = visit.view().match
        if match and match.name != page.last_match:
            page = HostedTable(participant, screen.wake, from_start=True)
        else:
            page = Lobby(participant, page.last_match)
