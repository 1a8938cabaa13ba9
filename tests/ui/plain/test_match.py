import re

import pytest
from typer.testing import CliRunner

from gwent_cli import GwentError
from gwent_cli.career.saves import latest_record
from gwent_cli.cli.family import family
from gwent_cli.records.reader import read_record

MATCH = ("play", "--seed", "2", "--opponent", "classic", "--opponent-deck", "monsters")


def run(*arguments, typed=()):
    result = CliRunner().invoke(
        family(), arguments, input="".join(f"{line}\n" for line in typed), catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    return result.output


def own_moves():
    return [str(entry.decision.move) for entry in read_record(latest_record()).steps if entry.seat == 0]


def test_a_whole_match_by_numbers():
    output = run(*MATCH, typed=["1"] * 60)
    assert output.splitlines()[-3].endswith(("won the match.", "is a draw."))
    assert "\x1b" not in output


def test_notation_is_a_confirmed_move_and_a_wrong_one_is_asked_again():
    output = run(*MATCH, typed=["keep", "99", "²", "play nobody", "dance", "x" * 5000, " PASS "])
    assert "There is no move 99" in output
    assert "There is no card 'nobody'" in output
    assert "'dance' is not a move" in output
    assert own_moves() == ["keep", "pass"]


def test_the_end_of_the_input_saves_the_match_to_be_resumed():
    assert "gwent play --resume" in run(*MATCH, typed=["keep", "1"])
    run("play", "--resume", typed=["pass", "quit", "pass"])
    assert len(own_moves()) == 3


def test_questions_take_no_turn():
    output = run(
        *MATCH, typed=["keep", "help", "board", "hand", "deck", "graveyards", "card geralt", "rules"]
    )
    for answer in ("card NAME", "Your deck, sorted", "Graveyard of Classic", "close hero 15", "Tight Bond"):
        assert answer in output
    assert own_moves() == ["keep"]


def test_the_opponents_hand_is_never_printed():
    output = run(*MATCH, typed=["keep", "board", "graveyards"])
    hidden = [
        card.name for card in read_record(latest_record()).game.view(1).me.hand if card.faction == "monsters"
    ]
    assert hidden
    assert not any(name in output for name in hidden)


def test_conceding_then_the_replay():
    assert "Classic won the match." in run(*MATCH, typed=["keep", "1", "concede"])
    replay = run("replay")
    assert "Classic began with" in replay
    assert "You conceded." in replay


def test_the_log_speaks_to_the_player_and_of_the_opponent():
    run(*MATCH, typed=["keep", "1", "pass", "concede"])
    log = run("log")
    for words in ("You keep the hand", "You play ", "You pass →", "Classic keeps the hand", "Classic plays "):
        assert words in log
    assert log.endswith("The match goes to Classic: you conceded.\n")


def test_the_tutorial_and_the_menu_work_line_by_line():
    number = re.search(r"(\d)\. Tutorial", run())[1]
    output = run(typed=["nine", number, "play ves", "quit"])
    assert "Teacher played Cynthia." in output
    assert f"{number}. Tutorial" in output.partition("Lesson 1 of 7")[2]


def test_watching_tells_each_game():
    assert run("simulate", "--watch", "--games", "2", "--seed", "1").count("the match") == 2


def test_an_illegal_deck_is_refused_unless_the_player_insists(tmp_path):
    (deck := tmp_path / "thin.txt").write_text("leader: King Bran\nGeralt of Rivia\n")
    with pytest.raises(GwentError, match=r"needs at least 22.*--allow-illegal"):
        run("play", "--deck", str(deck))
    assert "Your hand: Geralt of Rivia." in run("play", "--deck", str(deck), "--allow-illegal")


@pytest.mark.parametrize("arguments", [("play", "match.jsonl"), ("play", "--resume", "--deck", "monsters")])
def test_a_wrong_call_exits_with_2(arguments):
    assert CliRunner().invoke(family(), arguments).exit_code == 2
