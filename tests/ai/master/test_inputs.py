"""The network's inputs. Weights only mean something with the inputs that they were trained on."""

import json
from pathlib import Path

import pytest

from gwent_cli import Deck, Game
from gwent_cli.ai.master.counts import CardCounts
from gwent_cli.ai.master.features import features
from gwent_cli.cards.stored import StoredCardSet, restore_cards
from gwent_cli.engine.search import Scenario
from tests.command import gwent
from tests.processes import run
from tests.table import play, position

PINNED = Path(__file__).with_name("inputs.json")  # each vector's entries that are not 0, by index
POSITION = Path(__file__).parents[2] / "samples" / "position_1.json"
CARDS = restore_cards(StoredCardSet("standard"))


def redrawing():
    cards = "ves thaler decoy scorch catapult catapult dethmold dandelion cow biting_frost trebuchet ballista"
    deck = Deck("", CARDS.leader("foltest_the_siegemaster"), tuple(map(CARDS.card, cards.split())), CARDS)
    game = Game.new(deck, deck, seed=1)
    game.play(game.legal_moves()[0])
    return game


def under_weather():
    return position(
        cards=CARDS,
        leader="half_weather",
        hand=["young_berserker", "mardroeme", "cerys", "clear_weather", "commanders_horn", "kambi"],
        deck=["clan_drummond_shield_maiden"] * 2 + ["olaf"],
        mine=["war_longship", "war_longship", "thaler", "commanders_horn siege"],
        their_leader="scorch_close",
        their_hand=["fiend", "nekker", "toad"],
        their_revealed=["fiend"],
        theirs=["catapult", "geralt_of_rivia", "ves"],
        weather=["torrential_rain"],
    )


def reviving():
    game = position(
        cards=CARDS,
        round=2,
        lives=1,
        leader="take_enemy_discard",
        hand=["yennefer_of_vengerberg", "decoy", "scorch"],
        graveyard=["stefan_skellen", "black_infantry_archer"],
        their_leader="double_spies",
        their_graveyard=["arachas", "crone_brewess"],
        their_passed=True,
        theirs=["draug", "ghoul"],
    )
    play(game, "yennefer_of_vengerberg")
    return game


GAMES = {game.__name__: game for game in (redrawing, under_weather, reviving)}


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("name", GAMES)
def test_the_inputs_are_those_that_the_weights_were_trained_on(name, seat):
    (vector,) = features(CardCounts([Scenario.of(GAMES[name]().view(seat))])).tolist()
    pinned = json.loads(PINNED.read_text())[f"{name} {seat}"]
    assert vector == pytest.approx([pinned.get(str(index), 0) for index in range(616)], abs=1e-4)


def test_a_new_leader_ability_changes_nothing_for_the_master():
    added = (
        "from gwent_cli.engine.leaders import LEADERS, LeaderAbility\n"
        "usual = dict(LEADERS)\nLEADERS.clear()\nLEADERS.update(new=LeaderAbility('Does nothing.'), **usual)"
    )
    arguments = "advise", POSITION, "--agent", "master:effort=0", "--json"
    assert json.loads(run(*arguments, first=added).stdout) == json.loads(gwent(*arguments).stdout)
