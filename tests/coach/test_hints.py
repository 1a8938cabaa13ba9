from gwent_cli import Game, load_cards, load_deck
from gwent_cli.career.matchup import tutorial_setup
from gwent_cli.coach.hints import hint
from gwent_cli.coach.opposition import facing, opposition_of
from gwent_cli.engine import PASS
from tests.table import position, random_game


def chance(decision):
    return decision.candidates[0].figures["win_chance"]


def test_the_tutorial_quotes_the_chance_against_its_teacher():
    setup = tutorial_setup(load_cards(), 1)
    view = Game.new(*setup.decks, seed=1).view(0)
    assert chance(hint(view)) < 0.5 < 0.8 < chance(hint(view, opposition_of(setup, 0)))


def test_the_opponent_changes_the_chance_and_never_the_move():
    deck = load_deck("monsters")
    for game in list(map(Game.copy, random_game(2, (deck, deck))))[2:14:4]:
        view = game.view(game.to_move)
        easy, hard = (hint(view, facing(spec, deck, deck)) for spec in ("pim", "aurelia"))
        assert easy.move == hard.move
        assert chance(easy) > chance(hard)


def test_an_opponent_without_a_rating_counts_as_the_coachs_equal():
    deck = load_deck("starter")
    view = Game.new(deck, deck, seed=1).view(0)
    specs = ("human", "my_bot.py:classic", "master")
    assert len({chance(hint(view, facing(spec, deck, deck))) for spec in specs}) == 1


def test_a_pass_that_loses_the_match_has_no_chance_against_anyone():
    view, deck = position(theirs=["catapult"], lives=1).view(0), load_deck("northern_realms")
    assert dict(hint(view, facing("pim", deck, deck)).candidates)[PASS] == {"win_chance": 0}
