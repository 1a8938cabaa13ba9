"""Writing records and playing them back."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gwent_cli import Decision, GwentError, Move, load_deck
from gwent_cli.ai.stored_decision import store_decision
from gwent_cli.formats import to_values
from gwent_cli.records.playback import play_back
from gwent_cli.records.reader import parse_record, read_record
from gwent_cli.records.writer import record_text
from tests.damage import JSON_VALUES, damaged
from tests.flow.matches import flow_of, record_of, setup_of
from tests.table import with_card

PATH = Path("match.jsonl")
SAMPLE = Path(__file__).parents[1] / "samples" / "record_1.jsonl"
LINES = record_of("classic", "classic", 3).splitlines(keepends=True)


def changed(number, **values):
    """The record with these values in one of its lines, which count from 1."""
    lines = LINES.copy()
    lines[number - 1] = json.dumps(json.loads(lines[number - 1]) | values) + "\n"
    return "".join(lines)


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.sampled_from(["random", "aggressive", "classic"]))
def test_a_record_replays_to_the_same_game(seed, agent):
    lines = []
    flow = flow_of(setup := setup_of(agent, "random", seed), lines=lines)
    flow.run()
    record = parse_record("".join(lines), PATH)
    assert (record.game._state, record.setup, record.lines) == (flow.game._state, setup, lines)


def test_a_replay_needs_no_seed():
    assert (
        parse_record(changed(1, seed=999), PATH).game._state == parse_record("".join(LINES), PATH).game._state
    )


def test_a_record_keeps_the_reasons():
    steps = parse_record("".join(LINES), PATH).steps
    for step, line in zip(steps, LINES[1:], strict=True):
        assert to_values(store_decision(step.decision)).items() <= json.loads(line).items()
    assert all(step.decision.rule for step in steps)
    assert all(step.decision.candidates for step in steps if step.decision.move.verb == "play")


@pytest.mark.parametrize("letters", [0, 1, 40, -2])
def test_a_record_cut_short_loses_only_its_torn_line(letters):
    record = parse_record("".join(LINES[:10]) + LINES[10][:letters], PATH)
    assert (len(record.steps), record.is_over, record.lines) == (9, False, LINES[:10])


def test_a_damaged_last_line_is_not_taken_for_an_unfinished_match():
    with pytest.raises(GwentError, match=rf"line {len(LINES)}: is not valid JSON"):
        parse_record("".join(LINES).removesuffix("}\n") + ",}\n", PATH)


@pytest.mark.parametrize("kept", [1, 2, 12, len(LINES) - 1])
def test_a_resumed_match_goes_on_as_if_it_had_never_stopped(kept):
    saved, rest = parse_record("".join(LINES[:kept]), PATH), []
    flow_of(saved, lines=rest).run()
    assert rest == LINES[kept:]


@pytest.mark.parametrize(("most_picks", "picks"), [(100, 100), (None, 120)])
def test_a_record_replays_under_the_limit_on_picks_that_it_names(most_picks, picks):
    cards = with_card("Give(Copy(Choose(OWN_BOARD))) * 60 * 2")
    deck = replace(load_deck("starter", cards=cards), top=(cards.card("imp"),))
    setup = replace(setup_of(decks=(deck, deck)), most_picks=most_picks)
    moves = ["keep", "keep", "play imp", *["choose imp"] * picks, "pass"]
    text = record_text(setup, 0, [Decision(Move.parse(move)) for move in moves], None)
    assert ("most_picks" in text) == bool(most_picks)
    record = parse_record(text, PATH)
    assert len(record.last_view.me.hand) == 9 + picks
    assert sum(bool(update.decision) for update in play_back(record)) == len(moves)


def test_a_concession_is_recorded_as_a_loss():
    record = parse_record(record_text(setup_of(), None, [], (0, "too slow")), PATH)
    assert (record.winner, record.concession) == (1, (0, "too slow"))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        pytest.param("", 1, "is empty", id="empty"),
        pytest.param("[1, 2]\n", 1, "not the first line of a game record", id="other JSON"),
        pytest.param(LINES[0][:90], 1, "not valid JSON", id="half a header"),
        pytest.param(changed(1, format=2), 1, "record format 2", id="newer"),
        pytest.param(changed(1, chance=[]), 1, "random event is missing", id="no deal"),
        pytest.param(changed(2, chance=[1]), 2, "more random outcomes", id="spare chance"),
        pytest.param(changed(2, seat=1), 2, "seat 0 is to move", id="out of turn"),
        pytest.param(changed(5, move="play ghost"), 5, "not in the hand", id="illegal"),
        pytest.param("".join([*LINES[:4], "{oops\n", *LINES[4:]]), 5, "not valid JSON", id="garbled"),
        pytest.param("".join(LINES + LINES[-1:]), len(LINES) + 1, "after the end", id="too long"),
    ],
)
def test_a_damaged_record_is_refused_with_file_line_and_cause(text, line, cause):
    with pytest.raises(GwentError, match=f"^match.jsonl, line {line}: .*{cause}"):
        parse_record(text, PATH)


@settings(max_examples=120)
@given(st.randoms(), st.sampled_from([0, 0, 1, 4, 7]), JSON_VALUES)
def test_any_damage_opens_or_is_refused_with_its_line(rng, place, junk):
    lines = LINES[:8]
    lines[place] = json.dumps(damaged(json.loads(lines[place]), junk, rng)) + "\n"
    try:
        found = len(parse_record("".join(lines), PATH).steps) == 7
    except GwentError as error:
        found = error.file == PATH and error.line > place
    assert found


def test_the_frozen_sample_still_opens():
    record = read_record(SAMPLE)
    result = json.loads(record.lines[-1])["result"]
    assert (record.is_over, record.winner) == (True, result["winner"])
    assert [list(scores) for scores in record.last_view.round_scores] == result["round_scores"]


def test_a_rating_out_of_bounds_is_told_the_bounds():
    with pytest.raises(GwentError, match="opponent_rating: should be from -9,999 to 9,999, not 10000"):
        parse_record(changed(1, about={"opponent_rating": 10_000}), PATH)
