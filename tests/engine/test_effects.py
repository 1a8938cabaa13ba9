"""How the words of the effect language compose."""

import pytest

from gwent_cli import Card, load_cards
from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine import ABILITIES
from tests.table import board, ids, legal, me, play, position, them

TABLE = {"mine": ["ves", "triss_merigold", "yaevinn ranged"], "theirs": ["vesemir", "catapult", "thaler"]}


def cast(effect, **table):
    """The game after I play a spell with this effect."""
    standard = load_cards()
    spell = Card("spell", "Spell", "Spell", "neutral", "special", effect=effect)
    cards = CardSet([*standard.cards.values(), spell], standard.leaders.values())
    game = position(cards=cards, hand=["spell"], **table)
    play(game, "spell")
    return game


@pytest.mark.parametrize(
    ("selector", "selected"),
    [
        ("OWN_BOARD & PLAIN", "ves yaevinn"),
        ("OWN_BOARD - PLAIN", "triss_merigold"),
        ("OPPONENT_SIEGE | OWN_RANGED", "catapult thaler yaevinn"),
        ("OWN_CLOSE | OWN_BOARD", "ves triss_merigold yaevinn"),
        ("BOARD - OWN_BOARD - OPPONENT_CLOSE", "catapult thaler"),
        ("BOARD & OPPONENT_CLOSE", "vesemir"),
        ("BOARD & (HERO | AGILE | Has('spy'))", "triss_merigold yaevinn thaler"),
        ("OWN_BOARD & (UNIT - Named('ves') - HERO)", "yaevinn"),
        ("Strongest(BOARD - OPPONENT_SIEGE - HERO)", "yaevinn vesemir"),
        ("Totalling(OPPONENT_SIEGE, 9)", "catapult thaler"),
        ("Totalling(OPPONENT_SIEGE, 10)", ""),
        ("Else(OWN_SIEGE, OWN_RANGED)", "yaevinn"),
        ("Else(OPPONENT_CLOSE, OWN_RANGED)", "vesemir"),
    ],
)
def test_selectors_combine_like_sets_and_keep_their_order(selector, selected):
    assert ids(me(cast(f"Give(Copy({selector}))", **TABLE)).hand) == selected.split()


def test_repeating_new_cards_multiplies_them_but_a_card_on_the_board_is_one_card():
    assert ids(me(cast("Give(Create('ves') * 2)")).hand) == ["ves", "ves"]
    assert ids(me(cast("Give(OWN_BOARD * 2)", mine=["ves"])).hand) == ["ves"]


@pytest.mark.parametrize(
    ("effect", "kinds"),
    [("Give(Copy(Random(OWN_DECK) * 2))", {2}), ("Give(Copy(Random(OWN_DECK))) * 2", {1, 2})],
)
def test_two_random_cards_differ_but_two_random_picks_need_not(effect, kinds):
    hands = [me(cast(effect, deck=["ves", "catapult"], seed=seed)).hand for seed in range(20)]
    assert {len(set(hand)) for hand in hands} == kinds


def test_a_pick_holds_up_the_actions_after_it():
    game = cast("Destroy(Choose(OPPONENT_SIEGE)), Draw(1)", deck=["ves"], **TABLE)
    assert (legal(game), me(game).hand) == (["choose catapult", "choose thaler"], ())
    play(game, "choose catapult")
    assert (board(them(game)), ids(me(game).hand)) == (["vesemir", "thaler"], ["ves"])


def test_a_summoned_card_fires_its_own_abilities_first():
    game = cast("Summon(Create('thaler')), Destroy(OWN_HAND)", deck=["ves", "catapult"])
    assert ids(me(game).graveyard) == ["spell", "ves", "catapult"]


def test_a_built_in_ability_prints_as_it_was_written():
    assert repr(ABILITIES["scorch"].effect[0]) == "Destroy(Strongest((BOARD & PLAIN)))"
