"""The line that the host sends to a friend, and the page that shows it."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from gwent_cli.career.names import NAMELESS
from gwent_cli.ui import controls
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding, Page
from gwent_cli.ui.words.phrases import Line

WIDTH: Final = 78
MOST_SHOWN: Final = 4  # addresses
ROUTERS: Final = (
    "A friend outside your network needs a VPN, or port {port} forwarded on your router and its public "
    "address in that line."
)
ONLY_HERE: Final = "Only this machine can reach that address."


class Invitation(NamedTuple):
    user: str
    port: int
    addresses: Sequence[str]  # that lead to this machine, the likeliest first
    listening_on: str  # in words
    fingerprint: str
    is_local: bool

    def command(self, address: str = "") -> str:
        return f"ssh -p {self.port} {self.user}@{address or self.addresses[0]}"

    @property
    def reach(self) -> str:
        advice = ONLY_HERE if self.is_local else ROUTERS.format(port=self.port)
        return f"Listening on {self.listening_on}. {advice}"


def invitations_in_words(invitations: Sequence[Invitation]) -> list[str]:
    first, labels = invitations[0], [f"{name}: " for name in NAMELESS] if invitations[1:] else [""]
    others = (
        f"Other addresses of this machine: {', '.join(first.addresses[1:])}." if first.addresses[1:] else ""
    )
    lines = [
        "Send each player one of these lines:" if invitations[1:] else "Send your friend this line:",
        *(f"  {label}{one.command()}" for label, one in zip(labels, invitations, strict=False)),
        f"The host key's fingerprint is {first.fingerprint}",
        others,
        first.reach,
    ]
    return [line for line in lines if line]


class InvitationPage(Page):
    """It has no frame and lets go of the mouse, so that the line can be selected and copied."""

    is_opaque = True

    def __init__(self, invitation: Invitation, friend: str, leave: Binding) -> None:
        """`friend` is named if they have been here before."""
        self.invitation, self._friend, self._leave = invitation, friend, leave

    def bindings(self) -> list[Binding]:
        return [
            Binding((*ENTER, *BACK, *controls.INVITATION.keys), self.close, "Enter", "go on"),
            self._leave._replace(keys=QUIT),
        ]

    def draw(self, canvas: Canvas) -> None:
        invitation, canvas.wants_mouse = self.invitation, False
        others = invitation.addresses[1:MOST_SHOWN]
        sending = "Their line still works." if self._friend else "Send your friend this line."
        lines: list[Line] = [
            [(f"Your table is open{f' for {self._friend}' if self._friend else ''}", "accent")],
            [],
            [(f"{sending} Select it with the mouse to copy it.", "")],
            [],
            [(invitation.command(), "selected")],
            [],
            *([[("Or, by another address of this machine:", "muted")]] if others else []),
            *([(invitation.command(address), "")] for address in others),
            *([[]] if others else []),
            [("The first time, ssh asks whether to trust this fingerprint:", "muted")],
            [(invitation.fingerprint, "strong")],
            [],
            [(invitation.reach, "muted")],
        ]
        canvas.fill(canvas.box, "table")
        canvas.paragraphs(canvas.body.centred(WIDTH, len(lines) + 3), lines, 0.5)
