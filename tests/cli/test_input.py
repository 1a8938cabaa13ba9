"""The command line itself: wrong values, repeated flags, and streams and signals that go astray."""

import json
import signal
import subprocess
import sys

import pytest

from gwent_cli import GwentError
from gwent_cli.claims import Claim
from tests.command import gwent, simulate
from tests.command_tree import COMMANDS, options_of
from tests.terminal import GWENT

LIBRARY_WORDS = (
    "Input should",
    "Value error",
    "is not a valid",
    "not in the range",
    "<list",
    "<str",
    "<path",
)
TYPED_FLAGS = [
    (words, option.opts[0])
    for words, command in COMMANDS.items()
    for option in options_of(command)
    if option.metavar in ("N", "SECONDS", "ELO") or "|" in (option.metavar or "")
]


@pytest.mark.parametrize(("words", "flag"), TYPED_FLAGS)
def test_a_wrong_value_is_refused_in_our_words(words, flag):
    result = gwent(*words.split()[1:], flag, "lots")
    assert (result.exit_code, "must be" in result.stderr, "not lots" in result.stderr) == (2, True, True)


@pytest.mark.parametrize("words", COMMANDS)
def test_no_help_names_a_python_type(words):
    shown = gwent(*words.split()[1:], "--help").stdout
    assert [text for text in LIBRARY_WORDS if text in shown] == []


def test_a_repeated_flag_gets_a_warning_unless_it_may_repeat():
    decks = "--deck-a", "starter", "--deck-a=monsters", "--deck", "starter", "--deck", "baron"
    told = gwent("simulate", *decks, "--games", 2, "--jobs", 1).stderr
    assert told == "note: --deck-a is given more than once, and only the last counts.\n"


def test_the_names_of_agents_and_opponents_ignore_case(home):
    home.mkdir()
    (home / "opponents.toml").write_text('[Rival]\nbrain = "Classic"')
    assert simulate("CLASSIC:tactic=SPY", "rival", games=2)["agents"] == ["classic:tactic=SPY", "Rival"]
    gwent("play", "--opponent", "Pim", "--plain")
    assert json.loads(gwent("log", "--json").stdout)["players"][1]["agent"] == "pim"


def test_one_damaged_record_in_a_folder_is_skipped_with_a_note(tmp_path):
    simulate("--record", tmp_path / "games", games=2)
    (tmp_path / "games" / "a.jsonl").write_text("nonsense\n")
    result = gwent("log", tmp_path / "games", "--summary", "--json")
    assert (json.loads(result.stdout)["games"], "a.jsonl, line 1" in result.stderr) == (2, True)


def test_two_trainings_cannot_share_a_folder(tmp_path):
    claim = Claim(tmp_path / "checkpoint.npz", "")
    with pytest.raises(GwentError, match="in use by another gwent train"):
        gwent("train", tmp_path, "--games", 1)
    claim.release()
    assert not (tmp_path / "checkpoint.npz").exists()


@pytest.mark.parametrize("closed", [">&-", "2>&-", "<&- >&- 2>&-"])
def test_a_closed_stream_gives_no_traceback(closed):
    script = f'"$@" simulate --games 2 --jobs 2 --csv {closed}'
    ended = subprocess.run(["sh", "-c", script, "sh", *GWENT], capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stderr) == (0, "")


@pytest.mark.parametrize("module", ["typer", "gwent_cli.engine", "numpy.linalg"])
def test_ctrl_c_in_the_middle_of_an_import_gives_no_traceback(module):
    interrupting = f"""
import signal, sys
def hook(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        signal.raise_signal({signal.SIGINT:d})
sys.addaudithook(hook)
signal.signal(signal.SIGINT, signal.default_int_handler)
from gwent_cli.__main__ import main
main()"""
    words = ["simulate", "master", "--jobs", "1"]
    ended = subprocess.run(
        [sys.executable, "-c", interrupting, *words], capture_output=True, text=True, check=False
    )
    assert (ended.returncode, "Traceback" in ended.stderr) == (130, False)
