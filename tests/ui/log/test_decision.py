import pytest

from gwent_cli import Candidate, Decision, Move, load_cards
from gwent_cli.ui.log.decision import decision_lines

DECOY = Move.parse("play decoy close on blue_stripes_commando")
DECISION = Decision(
    DECOY,
    tactic="WAIT_DUMMY",
    rule="stall",
    reason="A Decoy spends a turn and [bold]keeps\x1b the unit for later.",
    facts={"score": 4, "opponent_score": 9, "lead": -5, "opponent_passed": True, "bluff_chance": 0.25},
    candidates=[
        Candidate(Move.parse("play geralt_of_rivia"), {"power_change": 15, "win_chance": 0.512}),
        Candidate(DECOY, {"power_change": -4, "win_chance": 0.64}),
        Candidate(Move("pass"), {"win_chance": 0.1}),
    ],
    line=[Move.parse("play yaevinn ranged"), Move("pass")],
)


def lines(width):
    return [line.plain for line in decision_lines(DECISION, load_cards(), width)]


def test_a_decision_in_a_side_panel():
    assert lines(40) == [
        "WAIT_DUMMY · stall",
        "A Decoy spends a turn and [bold]keeps?",
        "the unit for later.",
        "Expects next: it plays Yaevinn (ranged);",
        "it passes.",
        "Score 4 to 9 (-5) · Opponent has passed",
        "Bluff chance: 25.0%",
        "  Weighed           Power Change   Win",
        "  Geralt of Rivia      15    +15 51.2%",
        "► Decoy on Commando           -4 64.0%",
        "  Pass                           10.0%",
    ]


@pytest.mark.parametrize("width", [12, 20, 30, 64, 100])
def test_every_line_fits(width):
    assert max(map(len, lines(width))) <= width


def test_a_bare_move_has_no_lines():
    assert decision_lines(Decision(Move("pass")), load_cards(), 40) == []
