"""A program as a bot."""

import json
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from gwent_cli import Game, GwentError, load_deck, load_record, make_agent
from gwent_cli.career.matchup import name_of
from gwent_cli.career.saves import latest_record
from gwent_cli.career.session import Session
from gwent_cli.records.reader import read_record
from tests.command import gwent, simulate
from tests.menu import menu
from tests.processes import command, is_gone, run, wait_until

ROOT = Path(__file__).parents[3]
PROGRAM = ROOT / "tests" / "exec_bot.py"
MATCH = ("play", "--seed", 2, "--opponent-deck", "monsters", "--opponent")


def bot(fault="none", log=None, program=PROGRAM):
    return "exec:" + shlex.join([sys.executable, "-S", str(program), fault, *([str(log)] if log else [])])


def messages(log):
    return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []


@pytest.fixture
def log(tmp_path):
    return tmp_path / "messages.jsonl"


@pytest.fixture
def unfinished(log):
    run(*MATCH, bot(log=log), typed=["keep", "1"])
    log.unlink()
    return latest_record()


def test_one_process_plays_every_game_and_hears_only_what_its_seat_may(log, tmp_path):
    assert simulate(bot(log=log), "classic", "--record", tmp_path / "games", games=4)["forfeits"] == [0, 0]
    heard = messages(log)
    (pid,) = {message["pid"] for message in heard}
    assert is_gone(pid)
    assert [one["type"] for one in heard if one["type"] != "decide"] == ["game", "result"] * 4
    game, *_, result = first = heard[: [one["type"] for one in heard].index("result") + 1]
    record = load_record(next((tmp_path / "games").glob("game-0001-*")))
    assert (game["protocol"], game["seat"], game["cards"]["ves"]["power"]) == (1, 0, 5)
    own = [step for step in record.steps if step.seat == 0]
    assert [one["view"] for one in first[1:-1]] == [step.view.to_dict() for step in own]
    assert {step.decision.reason for step in own} == {"Первый."}
    events = [event for one in first[1:] for event in one["events"]]
    assert {card for one in events if one["secret"] and one["seat"] == 1 for card in one["cards"]} == {
        "unknown"
    }
    assert [event["kind"] for event in (*events[:3], events[-1])] == ["opens", "dealt", "dealt", "game_ended"]
    assert result["winner"] == record.winner


@pytest.mark.parametrize(
    ("fault", "why"),
    [
        ("crash", "ended without an answer (exit code 3)"),
        ("sleep", "took more than 1 s over a move"),
        ("deaf", "took more than 1 s over a move"),
        ("endless", "wrote a line of more than 100,000 bytes"),
        ("chatter", "wrote 'thinking...', which is not JSON"),
        ("list", "and not an object"),
        ("cheat", "cannot play ace_of_spades"),
        ("number", "reason"),
        ("latin", "which is not UTF-8"),
    ],
)
def test_a_fault_is_a_forfeit_with_its_cause_and_leaves_no_process(fault, why, log):
    numbers = simulate(bot(fault, log), "classic", "--move-time", 1, games=2)
    assert numbers["forfeits"] == [2, 0]
    assert all(why in game["why"] for game in numbers["forfeited_games"])
    assert all(is_gone(message["pid"]) for message in messages(log))


def test_a_crash_is_noticed_while_a_child_holds_the_pipe_and_the_child_is_ended(log):
    assert "exit code 3" in simulate(bot("litter", log), games=2)["forfeited_games"][0]["why"]
    children = [message["child"] for message in messages(log) if "child" in message]
    assert len(children) == 2
    wait_until(lambda: all(map(is_gone, children)))


@pytest.mark.parametrize("habit", ["once", "sloppy"])
def test_harmless_habits_change_no_result(habit):
    usual, odd = (simulate(bot(fault), games=4) for fault in ("none", habit))
    assert odd["forfeits"] == [0, 0]
    assert (odd["pairs"], odd["turns_per_game"]) == (usual["pairs"], usual["turns_per_game"])


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("exec:no_such_program", "there is no program 'no_such_program'"),
        (f"exec:{shlex.quote(str(PROGRAM))}", "Name what runs that file first"),
        ("exec:node 'bot.js", "never closed"),
        ("exec:''", "there is no program ''"),
        ("exec:", "exec:COMMAND"),
    ],
)
def test_a_command_that_cannot_run_is_an_error_before_any_game(spec, cause):
    with pytest.raises(GwentError, match=cause):
        gwent("simulate", spec)


def test_it_plays_at_the_table_and_in_a_loop_of_ones_own_and_gives_advice(log):
    assert "the match" in run(*MATCH, bot(log=log), typed=["keep", "pass", "pass"]).stdout
    assert messages(log)[-1]["type"] == "result"
    advice = gwent("advise", latest_record(), "--move", 3, "--agent", bot(), "--json").stdout
    assert json.loads(advice)["reason"] == "Первый."
    game = Game.new(load_deck("starter"), load_deck("starter"), seed=1)
    assert make_agent(bot(), seed=1).choose(game.view(0)).move == game.legal_moves()[0]


@pytest.mark.parametrize("typed", [[], ["no"], ["keep"]])
def test_resuming_a_match_shows_the_command_and_runs_nothing_without_a_yes(unfinished, log, typed):
    before, ended = unfinished.read_bytes(), run("play", "--resume", typed=typed)
    assert (ended.returncode, messages(log), unfinished.read_bytes()) == (1, [], before)
    assert bot(log=log).removeprefix("exec:") in ended.stderr


def test_a_resumed_program_is_taken_through_the_match_so_far_in_its_own_folder(tmp_path, log):
    shutil.copy(PROGRAM, tmp_path / "mine.py")
    run(*MATCH, bot(log=log, program="mine.py"), typed=["keep", "1"], cwd=tmp_path)
    before = [message | {"pid": 0} for message in messages(log)]
    log.unlink()
    assert "forfeit" not in run("play", "--resume", typed=["yes", "pass", "pass"], cwd=ROOT).stdout
    assert [message | {"pid": 0} for message in messages(log)][: len(before)] == before


def test_nothing_else_that_opens_a_record_runs_its_program(unfinished, log, tmp_path):
    for arguments in ["log"], ["replay"], ["review"], ["export", "--to", tmp_path], ["advise", "--move", 1]:
        assert gwent(*arguments, unfinished).exit_code == 0
    assert load_record(unfinished).players[1].name == "exec_bot"
    with pytest.raises(GwentError, match="starts a program"):
        Session(read_record(unfinished))
    assert messages(log) == []


def test_the_menu_asks_too(unfinished):
    window = menu().press("enter")
    assert "Your opponent is a program" in window.text
    assert not window.press("enter").page.session
    with window.press("y").page.session as session:
        assert session.players[1].name == "exec_bot"


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_stopped_run_asks_and_a_finished_one_reports_without_its_program(log):
    arguments = "simulate", bot(log=log), "--games", 60, "--seed", 1, "--jobs", 1
    with subprocess.Popen(command(*arguments), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as stopped:
        wait_until(lambda: log.exists() and log.read_text().count('"type": "result"') > 2)
        stopped.send_signal(signal.SIGINT)
        name = stopped.communicate()[1].split(b"--resume ")[1].split()[0].decode()
    log.unlink()
    assert (run("simulate", "--resume").returncode, messages(log)) == (1, [])
    assert json.loads(run("simulate", "--resume", "--json", "--jobs", 1, typed=["y"]).stdout)["games"] == 60
    log.unlink()
    assert ("60 games" in run("simulate", "--resume", name).stdout, messages(log)) == (True, [])


@pytest.mark.parametrize(
    ("spec", "name"),
    [("exec:node bots/sly.js", "sly"), ("exec:./sly --depth 2.5", "sly"), ("EXEC:py x.py", "x")],
)
def test_a_program_is_named_for_its_file(spec, name):
    assert name_of(spec) == name


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
def test_the_javascript_example_beats_random():
    numbers = simulate(f"exec:node {shlex.quote(str(ROOT / 'examples' / 'bot.js'))}", "random", games=40)
    assert numbers["forfeits"] == [0, 0]
    assert numbers["score_ci95"][0] > 0.5
