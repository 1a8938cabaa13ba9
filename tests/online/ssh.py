"""The real OpenSSH client, on loopback, with nothing of the user's configuration."""

import os
import subprocess
import time

from gwent_cli.career.hosting.stored import hosting_folder
from gwent_cli.career.saves import games_folder
from gwent_cli.flow.human_controller import in_hand_order
from gwent_cli.online.hosting import Request, hosting
from gwent_cli.records.reader import read_record
from tests.room import LOOPBACK
from tests.terminal import PATIENCE, Terminal

OPTIONS = [
    "-F",
    os.devnull,
    "-oStrictHostKeyChecking=no",
    f"-oUserKnownHostsFile={os.devnull}",
    "-oLogLevel=ERROR",
]
ON_LOOPBACK = ["host", "--listen", LOOPBACK, "--port", "0"]


def away(**request):
    return hosting(Request(is_away=True, address=LOOPBACK, port=0, **request))


def ssh(invitation, *flags):
    """`invitation` has a `port` and a `user`."""
    return ["ssh", *OPTIONS, *flags, "-p", str(invitation.port), f"{invitation.user}@{LOOPBACK}"]


def run_ssh(invitation, *command, flags=(), typing=b""):
    return subprocess.run(
        [*ssh(invitation, *flags), *command], input=typing, capture_output=True, timeout=PATIENCE
    )


def guest(invitation, size=(80, 24), flags=(), **variables):
    """In 16 colours, which are quick to emulate."""
    return Terminal(ssh(invitation, *flags), size, **{"TERM": "xterm"} | variables)


def eventually(condition, *terminals):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "\n".join(terminal.text for terminal in terminals)
        if not any([terminal.read(0) for terminal in terminals]):  # noqa: C419 - read each
            time.sleep(0.005)


def record_on_disk():
    """The unfinished one, or else the last."""
    while True:
        paths = sorted(games_folder().glob("*.jsonl")) + list(hosting_folder().glob("*.jsonl"))
        try:
            return read_record(paths[-1])
        except Exception:
            if paths[-1].exists():  # or else it has just been moved to the saves
                raise


def play_by_keys(terminals, moves=1_000):
    """So many moves or to the end, each by its keys. Both play their first card, and pass now and then."""
    for _ in range(moves):
        if (record := record_on_disk()).is_over:
            return
        _make_move(terminals, record)


def _make_move(terminals, record):
    view, terminal = record.game.view(record.game.to_move), terminals[record.game.to_move]
    playable = {move.card for move in view.legal_moves()}
    hand = in_hand_order(view.choice.options if view.choice else view.me.hand)[:9]
    key = next((str(number) for number, card in enumerate(hand, 1) if card.id in playable), "p")
    if view.question == "redraw" or (view.question == "turn" and len(view.me.hand) <= 10 - 3 * view.round):
        key = "p"
    eventually(lambda: "Enter select" in terminal.footer and "Esc" not in terminal.footer, *terminals)
    terminal.send(key)
    eventually(lambda: "Esc back" in terminal.footer, *terminals)
    if "confirm" not in terminal.footer:
        terminal.send("\r")
        eventually(lambda: "confirm" in terminal.footer, *terminals)
    terminal.send("\r")
    eventually(lambda: len(record_on_disk().steps) > len(record.steps), *terminals)
