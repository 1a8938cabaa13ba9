import json

import pytest

from gwent_cli import GwentError, load_deck
from gwent_cli.arena.pairing import Entrant, pair
from gwent_cli.arena.referee import Referee
from gwent_cli.cards.strength import deck_strength
from gwent_cli.records.reader import read_record
from tests.command import gwent, simulate

DECK = load_deck("northern_realms")


@pytest.fixture
def record(home):
    """The latest match."""
    game, _ = pair(Entrant("classic"), Entrant("aggressive", name="[/x]\x1b"), DECK, seed=1, number=0)
    (home / "games").mkdir(parents=True)
    path = home / "games" / "match.jsonl"
    path.write_text(Referee(recording=True).play(game).record)
    return path


def decisions(*arguments):
    return json.loads(gwent("log", "--json", *arguments).stdout)["decisions"]


def test_the_log_opens_with_both_deck_strengths_and_gives_every_reason(record):
    text = gwent("log").stdout
    assert "\n".join(text.splitlines()[:4]).count(f"deck strength {deck_strength(DECK)}") == 2
    flowing = " ".join(text.split())
    for entry in read_record(record).steps:
        assert entry.decision.reason in flowing
    assert "Power change Strategic value" in flowing
    assert "The match" in text.splitlines()[-1]


def test_a_players_name_stays_text(record):
    text = gwent("log", record).stdout
    assert "[/x]?" in text
    assert "\x1b" not in text


def test_the_brief_form_has_one_line_a_move(record):
    numbered = [line for line in gwent("log", "--brief").stdout.splitlines() if line[:3].strip().isdecimal()]
    assert len(numbered) == len(read_record(record).steps)


def test_filters_combine(record):
    everything = decisions()
    tactic = next(one["tactic"] for one in everything if one["round"] == 2 and one["tactic"])
    wanted = [one for one in everything if (one["round"], one["seat"], one["tactic"]) == (2, 0, tactic)]
    assert decisions("--round", 2, "--seat", 0, "--tactic", tactic.lower()) == wanted
    assert decisions("--seat", "classic") == [one for one in everything if one["seat"] == 0]
    assert [one["move"] for one in decisions("--rule", "never-redraws")] == ["keep"]


def test_the_last_move_of_a_round_shows_the_rounds_totals(record):
    last = decisions("--round", 1)[-1]
    assert tuple(last["scores_after"]) == read_record(record).last_view.round_scores[0]


def test_a_filter_that_finds_nothing_says_what_there_is(record):
    result = gwent("log", "--rule", "never_redraw")
    assert (result.stdout, result.stderr) == ("", "No move fits. Did you mean never_redraws?\n")


def test_an_unfinished_match_is_read_as_far_as_it_goes(record):
    record.write_text("".join(record.read_text().splitlines(keepends=True)[:9]))
    assert gwent("log").stdout.endswith("The match is unfinished.\n")
    tactics = json.loads(gwent("log", "--summary", "--json").stdout)["tactics"]["classic"]
    assert {tactic["score"] for tactic in tactics} == {None}


def test_a_damaged_record_is_named_with_its_line(record):
    lines = record.read_text().splitlines(keepends=True)
    record.write_text("".join([*lines[:3], "{oops\n", *lines[3:]]))
    with pytest.raises(GwentError, match=r"match\.jsonl, line 4: is not valid JSON"):
        gwent("log")


def test_nothing_to_read_is_an_error(tmp_path):
    with pytest.raises(GwentError, match="no match has been saved"):
        gwent("log")
    with pytest.raises(GwentError, match="holds no records"):
        gwent("log", tmp_path)


def test_card_and_lost_filter_and_a_mistyped_card_gets_a_hint(record):
    everything, winner = decisions(), read_record(record).winner
    assert decisions("--lost") == [one for one in everything if one["seat"] != winner]
    assert decisions("--lost", "--seat", winner) == []
    reavers = [one for one in everything if "crinfrid" in one["move"]]
    assert decisions("--card", "Reavers") == reavers != []
    assert "Did you mean Scorch?" in gwent("log", "--card", "scorh").stderr


def test_the_board_is_the_one_that_the_move_was_chosen_from(record):
    last = read_record(record).steps[-1]
    board = gwent("log", "--board").stdout.rpartition("Siege")[2]
    assert f"classic {last.view.player(0).score} · " in board
    assert "Siege" not in gwent("log").stdout.replace("Siegemaster", "")


def test_classics_dice_and_skipped_rules_account_for_its_rule(record):
    turns = [one for one in decisions("--seat", 0) if one["question"] == "turn"]
    assert all(one["skipped"][0] == "empty_hand" and one["rule"] not in one["skipped"] for one in turns)
    rolls = [(one, roll) for one in turns for roll in one.get("dice", [])]
    assert rolls
    for one, roll in rolls:
        assert roll["rule"] in [*one["skipped"], one["rule"]]
        if roll["rule"].startswith("opening"):  # which rest on their dice alone
            assert (roll["rolled"] < roll["chance"]) == (roll["rule"] == one["rule"])
    text = " ".join(gwent("log").stdout.split())
    assert "Did not apply: empty_hand, " in text
    assert f"Dice, of 100: {rolls[0][1]['rule']} needed under" in text


def test_the_veteran_names_the_rules_that_it_tried_first_and_the_master_whose_move_each_is(tmp_path):
    simulate("veteran", "master:effort=4", "--record", tmp_path, games=2, seed=2)
    path = min(tmp_path.iterdir())
    steps = [step for step in read_record(path).steps if step.view.question == "turn"]
    skipped = {step.decision.rule: step.decision.skipped for step in steps if step.seat == 0}
    assert "steal_spy" in skipped["edge_ahead"]
    assert all(rule not in before for rule, before in skipped.items())
    searched = [step for step in steps if step.decision.rule == "rollouts" and step.decision.line]
    openings = {
        (step.view.opponent.passed, 0 in step.decision.replies)
        for step in searched
        if step.decision.move.verb == "play"
    }
    assert (False, True) in openings
    assert (True, True) not in openings
    assert "guessing at hidden cards: they " in " ".join(gwent("log", path).stdout.split())


def test_a_redraw_shows_the_hand_and_no_figure_reads_minus_a_thousand(record):
    text = " ".join(gwent("log").stdout.split())
    assert f"Hand: {read_record(record).steps[0].view.me.hand[0].name}" in text
    assert "-1000" in gwent("log", "--json").stdout
    assert ("-1000" in text, "cannot be played" in text) == (False, True)


def test_every_pass_is_found_whatever_its_tactic(record):
    passes = [one for one in decisions() if one["move"] == "pass"]
    assert len(passes) > 1
    assert decisions("--card", "Pass") == passes
    assert "give --card pass" in gwent("log", "--rule", "pass").stderr
