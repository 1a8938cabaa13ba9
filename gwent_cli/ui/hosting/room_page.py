"""What the lobby and the table share: following the room, table talk, the invitation, and leaving."""

from typing import Final

from gwent_cli.ui import controls
from gwent_cli.ui.hosting.invitation import InvitationPage
from gwent_cli.ui.hosting.participant import Participant
from gwent_cli.ui.hosting.talk import TalkPage, fresh_news, until_news_fades
from gwent_cli.ui.table.notices import NoticeDialog
from gwent_cli.ui.terminal.page import Binding, Page

LOOK: Final = controls.OPTIONS.worded("screen", "For a guest: colours, theme and motion.", 11)
LEAVE: Final = controls.QUIT._replace(label="leave", meaning="Leave. The match is kept, to go on with later.")
_NOT_HERE: Final = (controls.HINT, controls.UNDO, controls.TACTIC, controls.QUIT)
HELP_CONTROLS: Final = (
    *(one for one in controls.PLAYING if one not in _NOT_HERE),
    controls.TALK,
    controls.INVITATION,
    LOOK,
    LEAVE,
)


class RoomPage(Page):
    def __init__(self, participant: Participant, last_match: str) -> None:
        """`last_match` names the match that this screen has shown last."""
        self.participant, self.visit, self.last_match = participant, participant.visit, last_match
        self.room = self.visit.view()
        self.goes_on = self._awaits_guest = False

    def follow_room(self) -> float | None:
        """Take up the room as it now stands. Returns the seconds until some news on show fades."""
        self.room = self.visit.view()
        if self.visit.ending:
            self.close()
        elif self.room.match and self.room.match.name != self.last_match:
            self.go_on()
        if self.room.is_full and isinstance(page := self.top(), InvitationPage) and self._awaits_guest:
            page.close()
        return until_news_fades(fresh_news(self.room, "said", "returned", "timed_out"))

    def room_bindings(self) -> list[Binding]:
        found = [controls.TALK.to(self._talk, None if self.room.is_full else "")]
        if self.participant.invitation:
            found.append(controls.INVITATION.to(self.show_invitation, "" if self.room.is_full else None))
        return found

    def leave_binding(self) -> Binding:
        return LEAVE.to(self._offer_to_leave, "close" if self.visit.is_host else None)

    def go_on(self) -> None:
        """To the table or the lobby, whichever is next. A page that is merely closed ends the visit."""
        self.goes_on = self.done = True

    def toggle_ready(self) -> None:
        self.visit.set_ready(not self.visit.view().ready[self.room.seat])

    def show_invitation(self) -> None:
        """If the guest is not here, their arrival closes it."""
        assert self.participant.invitation
        self._awaits_guest = not self.room.is_full
        friend = self.room.names[self.room.other] if self.room.match or self.room.winners else ""
        self.top().overlay = InvitationPage(self.participant.invitation, friend, self.leave_binding())

    def _talk(self) -> None:
        self.top().overlay = TalkPage(self.visit.say)

    def _offer_to_leave(self) -> None:
        if not (self.visit.is_host and self.room.is_full):
            self.close()
            return
        name = self.room.names[self.room.other]
        kept = "The match is kept" if self.room.is_playing else "The score is kept"
        warning = f"That disconnects {name}. {kept}, and the same invitation works when you resume."
        close = Binding((*controls.YES.keys, *LEAVE.keys), self.close, controls.YES.cap, "close it")
        self.top().overlay = NoticeDialog("Close the table?", [[(warning, "")]], close)
