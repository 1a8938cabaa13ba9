"""Last rounds with one winning move, which the strong agents must find. A full search vouches for each."""

import pytest

from gwent_cli import Move, make_agent
from tests.table import position

PASSED = {"their_passed": True}
# The right move, and the table. Unless it has passed, the opponent's whole hand is known.
PUZZLES = {
    "scorch before the taller unit goes down": (
        "play scorch",
        PASSED | {"hand": ["scorch", "black_infantry_archer"], "theirs": ["catapult", "ves"]},
    ),
    "the horn goes to the fuller row": (
        "play commanders_horn siege",
        PASSED
        | {"hand": ["commanders_horn"], "mine": ["ves", "catapult"], "theirs": ["geralt_of_rivia", "ves"]},
    ),
    "an agile unit keeps out of the frost": (
        "play yaevinn ranged",
        PASSED | {"hand": ["yaevinn"], "theirs": ["sabrina_glevissig"], "weather": ["biting_frost"]},
    ),
    "an agile unit goes under the horn": (
        "play yaevinn close",
        PASSED | {"hand": ["yaevinn"], "mine": ["commanders_horn close"], "theirs": ["vernon_roche"]},
    ),
    "a decoy takes the medic back": (
        "play decoy siege on dun_banner_medic",
        PASSED
        | {
            "hand": ["decoy"],
            "mine": ["dun_banner_medic", "ves"],
            "graveyard": ["catapult"],
            "theirs": ["geralt_of_rivia"],
        },
    ),
    "a decoy lifts the tallest unit out of the scorch": (
        "play decoy ranged on black_infantry_archer",
        PASSED
        | {"hand": ["decoy", "scorch"], "mine": ["black_infantry_archer"], "theirs": ["catapult", "ves"]},
    ),
    "the dragon strikes before the frost thins the row": (
        "play villentretenmerth",
        PASSED
        | {
            "hand": ["villentretenmerth", "biting_frost"],
            "mine": ["ballista"],
            "theirs": ["fiend", "ves", "ves", "sabrina_glevissig"],
        },
    ),
    "the right weather of two": (
        "play torrential_rain",
        PASSED
        | {
            "hand": ["torrential_rain", "skellige_storm"],
            "mine": ["black_infantry_archer"],
            "theirs": ["catapult", "ves"],
        },
    ),
    "mardroeme goes to the berserkers": (
        "play mardroeme ranged",
        PASSED | {"hand": ["mardroeme"], "mine": ["young_berserker"] * 2, "theirs": ["geralt_of_rivia"]},
    ),
    "the leader, and not the spy": (
        "leader",
        PASSED
        | {
            "hand": ["prince_stennis"],
            "leader": "horn_siege",
            "mine": ["catapult"],
            "theirs": ["geralt_of_rivia"],
        },
    ),
    "a pass, when any card would lose": (
        "pass",
        PASSED | {"hand": ["scorch", "prince_stennis"], "mine": ["catapult"], "theirs": ["ves"]},
    ),
    "the scorch waits for their last card": (
        "play ves",
        {
            "hand": ["ves", "scorch"],
            "their_hand": ["catapult"],
            "their_revealed": ["catapult"],
            "theirs": ["yarpen_zigrin"],
        },
    ),
    "the clear sky waits for their frost": (
        "play yarpen_zigrin",
        {
            "hand": ["yarpen_zigrin", "clear_weather"],
            "mine": ["ves", "fiend"],
            "their_hand": ["biting_frost"],
            "their_revealed": ["biting_frost"],
            "theirs": ["catapult"],
        },
    ),
}
each_puzzle = pytest.mark.parametrize(("move", "table"), PUZZLES.values(), ids=PUZZLES)


def last_round(table):
    return position(round=3, lives=1, their_lives=1, **table)


def wins(game, move):
    """Whether seat 0 wins after this move, against every defence."""
    game = game.copy()
    game.play(move)
    if game.is_over:
        return game.winner == 0
    return (all if game.to_move else any)(wins(game, reply) for reply in game.legal_moves())


@each_puzzle
def test_only_one_move_wins(move, table):
    game = last_round(table)
    assert [str(one) for one in game.legal_moves() if wins(game, one)] == [move]


@each_puzzle
@pytest.mark.parametrize("spec", ["master", "veteran"])
def test_the_agent_finds_it(spec, move, table):
    assert make_agent(spec, seed=1).choose(last_round(table).view(0)).move == Move.parse(move)
