"""A visit line by line: from the lobby to the table, and back."""

from contextlib import suppress

from gwent_cli.ui.hosting.conversation import PlainVisit
from gwent_cli.ui.hosting.participant import Participant
from gwent_cli.ui.hosting.plain_lobby import PlainLobby
from gwent_cli.ui.hosting.plain_table import PlainTable
from gwent_cli.ui.plain.questions import QuitError


def take_seat_plainly(talk: PlainVisit, participant: Participant) -> None:
    """Until the player leaves, or the visit is ended for them."""
    visit, lobby = participant.visit, PlainLobby(talk, participant)
    with suppress(QuitError):
        if not (is_back := visit.view().is_playing):
            lobby.welcome()
        while True:
            PlainTable(talk, participant, from_start=not is_back).play()
            lobby.offer_rematch()
            is_back = False
