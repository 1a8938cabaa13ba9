"""What a guest can do: take their seat, or fetch a finished match's record."""

from threading import Event
from typing import Final

from gwent_cli.career.hosting.decks import shipped_decks
from gwent_cli.career.hosting.room import Room
from gwent_cli.career.hosting.visit import Visit
from gwent_cli.errors import INTERRUPTED, GwentError
from gwent_cli.online.guest_lines import GuestLines
from gwent_cli.online.guest_screen import GuestScreen
from gwent_cli.online.terminal import GuestTerminal
from gwent_cli.ui.hosting.conversation import PlainVisit
from gwent_cli.ui.hosting.full_screen import take_seat
from gwent_cli.ui.hosting.participant import Participant
from gwent_cli.ui.hosting.plain import take_seat_plainly
from gwent_cli.ui.hosting.words import farewell

NO_SHELL: Final = "this is a card table, with no shell. Its commands are plain, and record [NUMBER]."


class Guest:
    def __init__(self, room: Room, seat: int, terminal: GuestTerminal, *, plain: bool) -> None:
        """It takes the seat at once."""
        self._terminal, self._is_plain = terminal, plain or not terminal.has_full_screen
        self._woken = Event()
        self.visit = Visit(room, seat, self._woken.set if self._is_plain else terminal.wake)

    def stay(self) -> int:
        """On the guest's own thread, until they leave, drop or are sent away. Returns their exit code."""
        visit, lines, code = self.visit, GuestLines(self._terminal), 0
        participant = Participant(visit, shipped_decks())
        try:
            if self._is_plain:
                take_seat_plainly(PlainVisit(lines, participant, self._woken), participant)
            else:
                screen = GuestScreen(self._terminal, lambda: visit.view().look)
                with screen.taken():
                    take_seat(screen, participant)
        except KeyboardInterrupt:
            code = INTERRUPTED
        except EOFError:
            pass
        visit.leave("left")
        lines.say("", *farewell(visit.ending, visit.view()))
        return code


def record_asked_for(room: Room, seat: int, command: str) -> str:
    """The answer to `record`, or to `record 2` for the second match. An error's text is fit for a guest."""
    finished = len(room.view(seat).winners)
    match command.split():
        case ["record"]:
            number = finished
        case ["record", typed] if typed.isdecimal() and len(typed) < 10:
            number = int(typed)
        case _:
            raise GwentError(NO_SHELL)
    if not finished:
        raise GwentError("a record shows both hands, so there is none until a match is over.")
    if not 1 <= number <= finished:
        raise GwentError(f"there is no record {number}. The last finished match is number {finished}.")
    if (text := room.finished_record(number)) is None:
        raise GwentError("the host no longer has that record.")
    return text
