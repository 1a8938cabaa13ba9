"""`gwent host`: a table for a friend on another machine."""

import json
import signal
import sys
from contextlib import suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING, Annotated, Final

import typer

from gwent_cli.cli import completion, options
from gwent_cli.cli.parsing import whole_number
from gwent_cli.ui.printing import tell
from gwent_cli.workers.interrupts import exit_on_signal

if TYPE_CHECKING:
    from gwent_cli.online.hosting import Hosted

app = typer.Typer()

EXAMPLES: Final = """\b
Examples:
  gwent host --deck monsters
  gwent host --away --port 4936"""


def _address(typed: str) -> str:
    """A name would have to be looked up, which contacts a name server."""
    try:
        return str(ip_address("127.0.0.1" if typed.lower() == "localhost" else typed.strip("[] ")))
    except ValueError:
        raise typer.BadParameter(f"must be an IP address, such as 192.168.1.20, not {typed:.40}.") from None


@app.command(epilog=EXAMPLES)
def host(
    listen: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            parser=_address,
            help="The IP address to listen on.",
            show_default="every IPv4 one",
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            parser=whole_number(0, 65_535),
            help="The port to listen on. 0 takes a free one.",
            show_default="4936, if it is free",
        ),
    ] = None,
    away: Annotated[
        bool, typer.Option("--away", help="Take no seat: invite two players, and host until stopped.")
    ] = False,
    deck: Annotated[
        str | None,
        typer.Option(
            metavar="DECK",
            autocompletion=completion.decks,
            help="Your deck. With --away, the one that both players start out with.",
            show_default="as in the menu",
        ),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Open the last table again, with its match and invitations.")
    ] = False,
    speed: options.Speed = None,
    plain: options.Plain = False,
    as_json: options.Json = False,
) -> None:
    """Play a friend on another machine, who needs only ssh.

    It shows a line to send them. It listens only while you host, and contacts nobody.
    """
    from gwent_cli.career.hosting.decks import legal_deck
    from gwent_cli.online.hosting import Request, hosting
    from gwent_cli.ui.hosting.words import closing_words

    request = Request(resume, away, listen, port, None if deck is None else legal_deck(deck))
    _exit_when_stopped()
    with hosting(request) as hosted:
        if as_json:
            users = [invitation.user for invitation in hosted.invitations]
            print(json.dumps({"port": hosted.room.stored.port, "invitations": users}), flush=True)
        try:
            if hosted.room.stored.is_away:
                _stay_away(hosted, as_json=as_json)
            else:
                _sit(hosted, options.chosen_speed(speed), plain=plain)
        finally:
            with suppress(OSError):  # the terminal may be gone
                tell(closing_words(hosted.room.view(0)))


def _stay_away(hosted: "Hosted", *, as_json: bool) -> None:
    from gwent_cli.online.host import stay_away
    from gwent_cli.ui.hosting.invitation import invitations_in_words

    lines = invitations_in_words(hosted.invitations)
    print(*lines, "Ctrl-C stops hosting.", sep="\n", file=sys.stderr if as_json else sys.stdout, flush=True)
    stay_away(hosted)


def _sit(hosted: "Hosted", speed: str, *, plain: bool) -> None:
    from gwent_cli.online.host import sit
    from gwent_cli.ui.console import has_full_screen
    from gwent_cli.ui.terminal.screen import full_screen

    if plain or not has_full_screen():
        sit(hosted, None, speed)
        return
    with full_screen() as screen:
        sit(hosted, screen, speed)


def _exit_when_stopped() -> None:
    """So that the guests get their terminals back. Under nohup, a hangup stays ignored."""
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, exit_on_signal)
