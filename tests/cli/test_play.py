"""`gwent play` through a real pseudo-terminal."""

import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from gwent_cli.career.saves import latest_record, unfinished_records
from gwent_cli.records.reader import read_record
from tests import processes
from tests.command import BOTS

pytest.importorskip("termios")

from tests.terminal import GWENT, Terminal

PLAY = [
    *GWENT,
    "play",
    "--seed",
    "2",
    "--opponent",
    "classic",
    "--opponent-deck",
    "monsters",
    "--speed",
    "instant",
]
REDRAW = "Keep this hand"


def own_moves():
    return [entry.decision.move for entry in read_record(latest_record()).steps if entry.seat == 0]


def at_first_turn(terminal):
    return terminal.until(REDRAW).send("\r\r").until("P pass")


def patched(code):
    """The command, with a fault put into it."""
    return processes.command(*PLAY[3:], first=code)


def test_a_whole_match_with_its_record_and_trace(tmp_path):
    record = tmp_path / "match.jsonl"
    with Terminal([*PLAY, "--record", str(record), "--trace"], TMPDIR=str(tmp_path)) as terminal:
        while "rematch" not in terminal.until(lambda: re.search("Enter|rematch", terminal.footer)).footer:
            stuck = "Not now" in terminal.text
            terminal.send("p" if "P passes" in terminal.text else "l" if stuck else "\r").read(1)
        assert terminal.send("q").finish() == 0
        assert terminal.is_restored
    assert read_record(record).is_over
    assert len(own_moves()) > 10
    trace = Path(re.search(rb"The trace is in (\S+)", terminal.raw)[1].decode()).read_text()
    for change in (
        "flow: CoinToss -> Mulligan",
        "human 0: Confirm -> ApplyingCard",
        "ai 1: Idle -> ChoosingMove",
    ):
        assert change in trace


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_gives_the_terminal_back(number):
    with Terminal(PLAY) as terminal:
        terminal.until(REDRAW).child.kill(number)
        assert terminal.finish() == 128 + number
        assert terminal.is_restored


@pytest.mark.parametrize(("fault", "code"), [("1 / 0", 1), ("signal.raise_signal(signal.SIGINT)", 130)])
def test_a_fault_in_the_first_frame_gives_the_terminal_back(fault, code):
    command = patched(f"import signal, gwent_cli.ui.table.table as t\nt.Table.draw = lambda *_: {fault}")
    with Terminal(command) as terminal:
        assert terminal.finish() == code
        assert terminal.is_restored
        assert (b"Traceback" in terminal.raw) == (code == 1)


def test_ctrl_z_gives_a_working_shell_and_fg_redraws():
    with Terminal(["sh", "-i"], PS1="ready> ", ENV="") as terminal:
        terminal.until("ready>").send(shlex.join(PLAY) + "\r").until(REDRAW)
        terminal.screen.reset()
        terminal.send("\x1a").until("ready>").send("echo $((6 * 7))\r").until("42")
        assert terminal.is_restored
        at_first_turn(terminal.send("fg\r"))
        terminal.send("\x03").until("ready>").send("echo code $?\r").until("code 130")
        assert terminal.is_restored


def test_a_resized_window_is_redrawn_at_its_real_size():
    with Terminal(PLAY, COLUMNS="80", LINES="24") as terminal:
        assert "History" not in terminal.until(REDRAW).text
        assert (
            "Q quit"
            in terminal.resize(140, 45).until("History").until(lambda: "quit" in terminal.footer).footer
        )
        terminal.resize(60, 20).until("too small")
        terminal.resize(80, 24).until(REDRAW)


def test_arrows_in_both_encodings_a_lone_escape_a_held_key_and_the_mouse():
    with Terminal(PLAY) as terminal:
        at_first_turn(terminal).until("Decoy · special")
        terminal.send("\x1b[C").until("Thaler · siege")
        terminal.send("\x1bOC").until("Dandelion · close")
        terminal.send("\x1b[D" * 45).until("Thaler · siege")  # four times round ten cards and the leader
        terminal.send("\r").until("Play Thaler?").send("\x1b").until("If you play it")
        y, line = next((y, line) for y, line in enumerate(terminal.screen.display, 1) if "Geralt" in line)
        x = line.index("Geralt") + 1
        terminal.send(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m").until("Play Geralt of Rivia?")
    assert len(own_moves()) == 1


def test_keys_typed_while_the_ai_thinks_play_nothing(tmp_path):
    gate, bot = tmp_path / "gate", tmp_path / "bot.py"
    bot.write_text(
        "import os, time\nfrom gwent_cli import Agent\nclass Bot(Agent):\n"
        "    def choose_action(self, view):\n        print('thinking aloud')\n"
        f"        while not os.path.exists({str(gate)!r}): time.sleep(0.01)\n        return 'pass'\n"
    )
    with Terminal([*PLAY, "--opponent", f"{bot}:Bot"]) as terminal:
        at_first_turn(terminal).send("2\r").until("waiting")
        terminal.send("3\r\r\rp\r?").until("How to play").send("q").until("waiting")
        gate.touch()
        assert "thinking aloud" not in terminal.until("your turn").text
        assert "select" in terminal.footer
    assert len(own_moves()) == 2


@pytest.mark.parametrize("variables", [{"LANG": "C"}, {"PYTHONIOENCODING": "cp1252"}, {"TERM": "dumb"}])
def test_a_terminal_without_unicode_gets_ascii(variables):
    with Terminal([*PLAY, "--deck", "scoiatael"], (120, 40), **variables) as terminal:
        terminal.until("who goes first").send("1\r" if "TERM" in variables else "\r\r").until("You may swap")
        assert terminal.send("q\r").finish() == 0
        assert terminal.raw.isascii()
        assert (b"\x1b" in terminal.raw) == ("TERM" not in variables)


@pytest.mark.parametrize(("variables", "colours"), [({"NO_COLOR": "1"}, 0), ({"TERM": "xterm"}, 16)])
def test_few_colours_or_none(variables, colours):
    with Terminal(PLAY, **variables) as terminal:
        at_first_turn(terminal)
        codes = {
            int(code) for run in re.findall(rb"\x1b\[([\d;]+)m", terminal.raw) for code in run.split(b";")
        }
        assert not codes & {38, 48}
        assert (max(codes) >= 30) == bool(colours)
        assert any(cell.reverse for cell in terminal.screen.buffer[16].values())


@pytest.mark.parametrize("ending", ["kill -9", "a closed terminal"])
def test_the_match_goes_on_after(ending):
    with Terminal(PLAY) as terminal:
        at_first_turn(terminal).send("0\r").until("Classic passed")
        if ending == "kill -9":
            terminal.child.kill(signal.SIGKILL)
        else:
            terminal.child.ptyproc.fileobj.close()
        terminal.child.wait()
    assert next(unfinished_records())
    with Terminal([*GWENT, "play", "--resume"]) as terminal:
        assert "You 15" in terminal.until("your turn").text


def test_the_menu_leads_to_a_match_and_back():
    with Terminal(GWENT) as terminal:
        terminal.until("Quick match").send("ss").until("speed: instant").send("1").until("Rung 1 of 9")
        terminal.send("\x1b").until("Quick match").send("1").until("Rated match").send("\r").until("Round 1")
        terminal.send("c").until("Concede?").send("y").until("You conceded").send("n").until("Rung 1 of 9")
        terminal.send("\r").until("Round 1")
        terminal.send("c").until("Concede?").send("y").until("You conceded").send("\x1b").until("Quick match")
        terminal.send("1").until("Rated match").send("\r").until("Q menu").send("q").until("Continue")
        assert terminal.send("q").finish() == 0
        assert terminal.is_restored


def test_output_piped_to_head_ends_quietly():
    result = subprocess.run(
        f"yes help | {shlex.join(PLAY)} | head -1", shell=True, capture_output=True, text=True, check=True
    )
    assert result.stdout.startswith("You: Northern Realms")
    assert result.stderr == "The match is saved. To go on: gwent play --resume\n"


def test_our_own_code_imports_nothing_that_is_only_on_unix():
    package = Path(sys.modules["gwent_cli"].__file__).parent
    unix_only = re.compile(r"^(import|from) (termios|tty|fcntl|pty|curses|resource|pwd|grp)\b", re.MULTILINE)
    assert [
        path.name for path in package.rglob("*.py") if unix_only.search(path.read_text(encoding="utf-8"))
    ] == []


@pytest.mark.parametrize("opponent", ["pim", "master"])
def test_the_first_frame_does_not_wait_for_numpy(opponent):
    draw = "lambda *_: sys.exit('numpy' in sys.modules)"
    command = patched(f"import sys, gwent_cli.ui.table.table as t\nt.Table.draw = {draw}")
    with Terminal([*command, "--opponent", opponent]) as terminal:
        if opponent == "pim":
            terminal.until("Rung 1 of 9").send("\r")
        assert terminal.finish() == 0


@pytest.mark.parametrize(("bot", "words"), [("Crashes", "ended its process"), ("Asks", "called input()")])
def test_a_bot_that_fails_leaves_the_terminal_whole(bot, words):
    with Terminal([*PLAY, "--opponent", f"{BOTS}:{bot}"]) as terminal:
        at_first_turn(terminal).send("p\r").until(words)
        assert terminal.send("q").finish() == 0
        assert terminal.is_restored


def test_what_a_bot_prints_waits_until_the_screen_is_given_back():
    with Terminal([*PLAY, "--opponent", f"{BOTS}:Shouts"]) as terminal:
        at_first_turn(terminal).send("2\r").until("Shouts passed")
        assert terminal.send("q").finish() == 0
    during, _, after = terminal.raw.partition(b"?1049l")
    for words in (b"by print", b"by descriptor ?[2J", b"by a child"):
        assert (words[:8] in during, words in after) == (False, True)


def test_in_ascii_shift_is_spelt_out_since_a_caret_means_ctrl():
    with Terminal(PLAY, LANG="C") as terminal:
        at_first_turn(terminal)
        assert "Shift+L leader" in terminal.footer
