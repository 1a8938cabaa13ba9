"""A user's bot, wherever it plays: it forfeits if it fails, and it can do the program no harm."""

import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.command import BOTS
from tests.processes import command, is_gone, run, wait_until

POSITION = Path(__file__).parents[2] / "samples" / "position_1.json"
MATCH = ("play", "--seed", 2, "--opponent-deck", "monsters", "--opponent")
SIMULATE = ("simulate", "--games", 2, "--seed", 1, "--deck", "monsters", "--json")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
each_failure = pytest.mark.parametrize(
    ("bot", "why"),
    [
        ("Cancels", "raised CancelledError"),
        ("Quits", "raised SystemExit: 3"),
        ("Crashes", "crashed or ended its process"),
        ("Asks", "called input(), but a bot has no keyboard"),
        ("WeighsBareMoves", "gave Move among its candidates"),
        ("ReasonsInNumbers", "gave float as its reason, which must be text"),
    ],
)


def strictly(text):
    """JSON has no NaN."""
    return json.loads(text, parse_constant=pytest.fail)


@each_failure
def test_a_failure_forfeits_a_match(bot, why):
    ended = run(*MATCH, f"{BOTS}:{bot}", typed=["keep", "pass", "pass"])
    assert ended.returncode == 0
    assert f"You won the match.\nIt is a forfeit: {why}" in ended.stdout


@each_failure
def test_a_failure_forfeits_a_simulated_game(bot, why):
    numbers = strictly(run(*SIMULATE, "--jobs", 1, f"{BOTS}:{bot}", "classic").stdout)
    assert numbers["forfeits"] == [2, 0]
    assert numbers["forfeited_games"][0]["why"].startswith(why)


@each_failure
def test_a_failure_to_advise_is_an_error(bot, why):
    ended = run("advise", POSITION, "--agent", f"{BOTS}:{bot}")
    assert (ended.returncode, ended.stdout) == (1, "")
    assert f"gave no move: {why}" in ended.stderr


def test_a_bot_that_ends_its_process_on_import_is_refused_before_any_game(tmp_path):
    (tmp_path / "bot.py").write_text("import os\nos._exit(0)")
    ended = run(*SIMULATE, tmp_path / "bot.py")
    assert (ended.returncode, ended.stdout) == (1, "")
    assert "bot.py: crashed or ended its process" in ended.stderr


def test_the_clock_stops_a_bot_that_is_stuck_in_compiled_code():
    numbers = strictly(run(*SIMULATE, "--jobs", 1, "--move-time", 0.2, f"{BOTS}:Freezes").stdout)
    assert [game["why"] for game in numbers["forfeited_games"]] == ["took more than 0.2 s over a move"] * 2


@pytest.mark.parametrize("arguments", [("advise", POSITION, "--json", "--agent"), (*SIMULATE, "--trace")])
def test_what_a_bot_prints_never_enters_the_json(arguments):
    ended = run(*arguments, f"{BOTS}:Shouts")
    assert strictly(ended.stdout)
    assert all(words in ended.stderr for words in ("by print", "by descriptor", "by a child"))


@posix
def test_a_traced_bot_has_the_keyboard():
    ended = run(*SIMULATE, "--trace", f"{BOTS}:Asks", typed=["pass"] * 6)
    assert strictly(ended.stdout)["forfeits"] == [0, 0]


def test_numpy_numbers_stay_numbers_and_nan_is_null(tmp_path):
    figures = {"whole": 3, "part": 0.5, "sure": True, "lost": None}
    advice = strictly(run("advise", POSITION, "--json", "--agent", f"{BOTS}:Counts").stdout)
    assert (advice["facts"], advice["candidates"][0]["figures"]) == (figures, figures)
    run(*SIMULATE, "--jobs", 1, "--record", tmp_path, f"{BOTS}:Counts")
    record = next(tmp_path.glob("game-0001-*"))
    assert figures in [strictly(line).get("facts") for line in record.read_text().splitlines()]
    assert figures in [
        move.get("facts") for move in strictly(run("log", record, "--json").stdout)["decisions"]
    ]
    assert "Whole: 3" in run("log", record).stdout


@pytest.mark.parametrize("method", ["spawn", pytest.param("fork", marks=posix)])
def test_a_bot_may_use_multiprocessing(method, tmp_path):
    ended = run(*SIMULATE, "--jobs", 2, "--record", tmp_path, f"{BOTS}:Forks:method={method}")
    assert strictly(ended.stdout)["forfeits"] == [0, 0]
    assert '"reason":"[49]"' in next(tmp_path.glob("game-0001-*")).read_text()


def noted(pids):
    return [int(pid) for pid in pids.read_text().split()] if pids.exists() else []


@posix
@pytest.mark.parametrize("then", ["pass", "exit"])
@pytest.mark.parametrize("arguments", [("advise", POSITION, "--agent"), MATCH, (*SIMULATE, "--jobs", 2)])
def test_nothing_that_a_bot_starts_outlives_the_command(arguments, then, tmp_path):
    run(*arguments, f"{BOTS}:Litters:pids={tmp_path / 'pids'},then={then}", typed=["keep", "pass"])
    assert noted(tmp_path / "pids")
    wait_until(lambda: all(map(is_gone, noted(tmp_path / "pids"))))


@posix
def test_nor_does_a_frozen_bot_outlive_a_command_that_is_killed(tmp_path):
    pids = tmp_path / "pids"
    with subprocess.Popen(
        command(*SIMULATE, "--jobs", 1, f"{BOTS}:Litters:pids={pids},then=freeze")
    ) as process:
        wait_until(lambda: noted(pids))
        process.send_signal(signal.SIGKILL)
    wait_until(lambda: all(map(is_gone, noted(pids))))


def test_a_bot_is_imported_once_for_all_the_games_of_a_worker(tmp_path):
    (tmp_path / "bot.py").write_text("from gwent_cli import Agent\nprint('loading')\nclass Bot(Agent): pass")
    ended = run("simulate", tmp_path / "bot.py", "--games", 6, "--jobs", 1)
    assert ended.stderr.count("loading") == 2  # the first is the trial of its spec


def test_a_match_against_a_bot_with_a_relative_path_resumes_from_another_folder(tmp_path):
    (tmp_path / "bots").mkdir()
    shutil.copy(BOTS, tmp_path / "bots" / "mine.py")
    run(*MATCH, "mine.py:Steady", typed=["keep"], cwd=tmp_path / "bots")
    ended = run("play", "--resume", typed=["pass"] * 3, cwd=tmp_path)
    assert "Steady won the match." in ended.stdout


def test_a_match_whose_bot_has_gone_is_refused_and_not_won(tmp_path):
    bot = Path(shutil.copy(BOTS, tmp_path / "mine.py"))
    run(*MATCH, f"{bot}:Steady", typed=["keep"])
    bot.write_text("def broken(:")
    assert "mine.py, line 1: cannot be imported" in run("play", "--resume").stderr
    assert json.loads(run("stats", "--json").stdout)["matches"] == 0


def test_a_bot_may_spawn_a_pool_as_it_is_imported(tmp_path):
    (tmp_path / "bot.py").write_text(
        "import multiprocessing\nfrom gwent_cli import *\n"
        "POOL = multiprocessing.get_context('spawn').Pool(1)\n"
        "class Bot(Agent):\n    def choose_action(self, view):\n"
        "        return Decision(Move('pass'), reason=str(POOL.map(abs, [-7])))"
    )
    assert (
        strictly(run("advise", POSITION, "--json", "--agent", tmp_path / "bot.py").stdout)["reason"] == "[7]"
    )


def test_a_bot_gets_the_users_own_python_path(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (tmp_path / "bot.py").write_text(
        "import os\nfrom gwent_cli import *\nclass Bot(Agent):\n    def choose_action(self, view):\n"
        "        return Decision(Move('pass'), reason=os.environ['PYTHONPATH'])"
    )
    advice = strictly(run("advise", POSITION, "--json", "--agent", tmp_path / "bot.py").stdout)
    assert advice["reason"] == str(tmp_path)


@pytest.mark.parametrize(
    ("method", "told"),
    [
        ("choose_move(self, view): pass", "Mine has no method choose_action"),
        ("choose_action(self, view): return Move('play', view.me.hand[0])", "Give a card by its id"),
    ],
)
def test_a_newcomers_slip_is_named(tmp_path, method, told):
    (bot := tmp_path / "mine.py").write_text(
        f"from gwent_cli import *\nclass Mine(Agent):\n    def {method}\n"
    )
    ended = run(*SIMULATE, "--jobs", 1, bot)
    assert told in ended.stdout + ended.stderr
