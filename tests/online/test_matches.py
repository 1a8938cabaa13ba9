"""Whole matches, through the real OpenSSH client."""

import json
import re
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from gwent_cli import load_deck
from gwent_cli.cards.deck_code import deck_code
from gwent_cli.career.saves import saved_records
from gwent_cli.records.reader import read_record
from tests.online.ssh import ON_LOOPBACK, away, guest, play_by_keys, record_on_disk, run_ssh, ssh
from tests.room import arranged_room
from tests.terminal import GWENT, PATIENCE, Terminal

SEEDED = "import secrets, gwent_cli.__main__ as m; secrets.randbits = lambda bits: 1; m.main()"


def host(*flags):
    return Terminal([sys.executable, "-c", SEEDED, *ON_LOOPBACK, "--speed", "instant", *flags], TERM="xterm")


def invitation_on(terminal):
    terminal.until("SHA256:")
    port, user = re.search(r"ssh -p (\d+) (\w+)@127\.0\.0\.1", terminal.text).groups()
    return SimpleNamespace(port=port, user=user)


def test_a_match_outlives_a_dropped_guest_and_a_killed_host():
    with host("--deck", "nilfgaard") as ann, guest(invitation := invitation_on(ann)) as bob:
        ann.until("Your name").send("Ann\r")
        bob.until("Your name").send("Bob\r").until("Ann").send("\r").until("Paste a deck code")
        bob.send("+").until("Deck code").send(deck_code(load_deck("monsters")) + "\r").until("Monsters qxts")
        bob.send("r")
        ann.until("Bob").until("Ready").until(lambda: "Getting ready" not in ann.text).send("r")
        bob.until("Round 1").send("ss").until("instant")
        play_by_keys([ann, bob], moves=5)
        assert b"until a match is over" in run_ssh(invitation, "record").stderr

        bob.child.kill(signal.SIGKILL)
        ann.until("Bob has lost the connection")
        with guest(invitation) as bob:
            ann.until("Bob is back")
            play_by_keys([ann, bob], moves=3)
            ann.child.kill(signal.SIGKILL)
            assert bob.finish() == 255
    so_far = record_on_disk()
    assert (len(so_far.steps), saved_records()) == (8, [])

    with host("--resume") as ann:
        assert invitation_on(ann) == invitation
        with guest(invitation) as bob:
            play_by_keys([ann, bob])
            record = record_on_disk()
            score = f"Bob {int(record.winner == 1)}, Ann {int(record.winner == 0)}"
            ann.until("rematch")
            bob.until(score)
            fetched = run_ssh(invitation, "record")
            assert bob.send("q").finish() == 0
            assert bob.is_restored
            assert score.encode() in bob.raw.rpartition(b"?1049l")[2]
        assert ann.until("Bob has left").send("q").finish() == 0
        assert ann.is_restored
    (saved,) = saved_records()
    assert (fetched.returncode, fetched.stdout) == (0, saved.read_bytes())
    assert record.lines[:9] == so_far.lines
    assert [deck.faction for deck in record.setup.decks] == ["nilfgaard", "monsters"]
    assert invitation.user not in saved.read_text()


def test_two_pipes_play_on_an_away_host_until_it_is_stopped():
    command = [*GWENT, *ON_LOOPBACK, "--away", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            line = json.loads(server.stdout.readline())
            seats = [SimpleNamespace(port=line["port"], user=user) for user in line["invitations"]]
            scripts = (
                "help\nAnn\nmonsters\nkeep\npass\npass\nyse\nno\n",
                "Bob\r\n\r\nkeep\r\npass\r\npass\r\n",
            )
            players = [
                subprocess.Popen(ssh(seat), stdin=subprocess.PIPE, stdout=subprocess.PIPE) for seat in seats
            ]
            for player, script in zip(players, scripts, strict=True):
                player.stdin.write(script.encode())
                player.stdin.close()
            told = [player.stdout.read().decode() for player in players]
            assert [player.wait(PATIENCE) for player in players] == [0, 0]
            with guest(seats[0]) as ann:
                ann.until("Last match: a draw")
                server.terminate()
                assert (ann.finish(), server.wait(PATIENCE)) == (0, 128 + signal.SIGTERM)
                assert ann.is_restored
                assert b"The host has closed the table" in ann.raw
        finally:
            server.kill()
        assert list(line) == ["port", "invitations"]
        assert server.stdout.read() == ""
        assert "Ann 0, Bob 0, and 1 draw" in server.stderr.read()
    assert all("The match is a draw." in text and "\x1b" not in text for text in told)
    assert [deck.name for deck in read_record(saved_records()[0]).setup.decks] == [
        "Monsters",
        "Northern Realms",
    ]


def test_a_host_plays_line_by_line_and_leaves_while_a_line_is_awaited():
    with host("--plain") as ann, guest(invitation_on(ann), TERM="dumb") as bob:
        ann.until("Your name").send("Ann\r").until("Your deck").send("\r")
        bob.until("Your name").send("Bop\x7fb\r").until("Your deck").send("2\r").until("Waiting for Ann")
        bob.send("1\r").until("Nothing is asked of you yet").send("say 2\r")
        ann.until("Bob: “Well played.”")
        bob.send("concede\r").until("A rematch?")
        ann.until("Ann 1, Bob 0")
        assert bob.send("\x03").finish() == 130
        ann.until("Bob has left").child.sendintr()
        assert ann.finish() == 130
        assert b"Traceback" not in ann.raw and b"Fatal" not in ann.raw  # noqa: PT018
    assert b"\x1b" not in bob.raw


@pytest.mark.parametrize(
    ("terminal", "flags", "sent", "absent"),
    [
        ("xterm-256color", [], b";5;", b";2;"),
        ("xterm-256color", ["-oSetEnv=COLORTERM=truecolor"], b";2;", b";5;"),
        ("xterm-kitty", [], b";2;", b";5;"),
        ("vt100", ["-oSetEnv=LANG=C"], b"+-", "╭".encode()),
    ],
)
def test_the_colours_and_signs_are_those_of_the_guests_terminal(terminal, flags, sent, absent, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    with away() as hosted, guest(hosted.invitations[0], flags=flags, TERM=terminal) as ann:
        ann.until("Your name")
    assert sent in ann.raw
    assert absent not in ann.raw


def test_a_guest_resizes_clicks_and_is_replaced_by_a_second_window():
    with away() as hosted, guest(hosted.invitations[1], TERM="xterm-256color") as bob:
        bob.until("Your name").send("Bob\r").until("R when you are ready")
        assert "Trebuchet" not in bob.text
        bob.resize(120, 30).until("Trebuchet")
        y, line = next((y, line) for y, line in enumerate(bob.screen.display) if " full " in line)
        bob.send(f"\x1b[<0;{line.index('full') + 1};{y + 1}M").until("[full]")
        assert b";2;" in bob.raw
        with guest(hosted.invitations[1]) as again:
            again.until("[Bob]")
            assert bob.finish() == 0
            assert bob.is_restored
            assert b"from another window" in bob.raw
            assert again.send("\x03").finish() == 130
            assert again.is_restored


def test_the_menu_hosts_the_last_table_and_comes_back():
    arranged_room([card.id for card in load_deck("northern_realms").cards])
    with Terminal(GWENT, TERM="xterm") as ann:
        ann.until("Play a friend").send("4").until("Host Bob again").send("3")
        with guest(invitation_on(ann)) as bob:
            ann.until("Keep this hand").send("q").until("Close the table?").send("y").until("Quick match")
            assert bob.finish() == 0
        assert ann.send("q").finish() == 0
        assert ann.is_restored
