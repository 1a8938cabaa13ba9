"""Playing cards (R6), their abilities (R7), and where they end up (R10)."""

import pytest

from gwent_cli import load_cards
from gwent_cli.engine import ABILITIES, explain
from tests.table import board, ids, legal, me, play, position, them

MEDIC = "dun_banner_medic"


def played(card, *then, **table):
    """The game after I play this card, and any moves that follow."""
    game = position(hand=[card.split()[0], *table.pop("hand", [])], **table)
    play(game, card, *then)
    return game


def test_every_ability_in_the_catalogue_is_known_and_explained():
    cards = load_cards().cards.values()
    assert {ability for card in cards for ability in card.abilities} == set(ABILITIES)
    assert all(explain(card) for card in cards if card.abilities or card.kind != "unit")


def test_an_agile_unit_has_a_choice_of_rows():
    assert legal(position(hand=["yaevinn", "ves", "ves"])) == [
        "play yaevinn close",
        "play yaevinn ranged",
        "play ves",
        "pass",
    ]


def test_a_horn_and_mardroeme_shut_each_other_out():
    game = position(hand=["commanders_horn", "mardroeme"], mine=["mardroeme close", "commanders_horn siege"])
    assert legal(game) == ["play commanders_horn ranged", "play mardroeme ranged", "pass"]


def test_a_decoy_takes_only_plain_units_of_its_own_side():
    game = position(hand=["decoy"], mine=["geralt_of_rivia", "decoy close", "thaler"], theirs=["ves"])
    assert legal(game) == ["play decoy siege on thaler", "pass"]
    play(game, "decoy siege on thaler")
    assert (ids(me(game).hand), ids(me(game).row("siege"))) == (["thaler"], ["decoy"])


def test_weather_adds_up_but_never_stacks():
    game = played(
        "impenetrable_fog",
        "biting_frost",
        hand=["ves"],
        weather=["biting_frost"],
        their_hand=["biting_frost"],
    )
    assert ids(game.view(0).weather) == ["biting_frost", "impenetrable_fog"]
    assert ids(them(game).graveyard) == ["biting_frost"]


def test_a_storm_replaces_fog_and_rain():
    game = played("skellige_storm", weather=["impenetrable_fog", "biting_frost", "torrential_rain"])
    assert ids(game.view(0).weather) == ["biting_frost", "skellige_storm"]
    assert ids(me(game).graveyard) == ["impenetrable_fog", "torrential_rain"]


def test_cleared_weather_goes_to_whoever_played_it():
    game = played("biting_frost", "clear_weather", hand=["ves"], mine=["ves"], their_hand=["clear_weather"])
    assert (ids(me(game).graveyard), ids(them(game).graveyard)) == (["biting_frost"], ["clear_weather"])
    assert game.scores == (5, 0)


@pytest.mark.parametrize("deck", [["ves", "catapult", "dethmold"], ["ves"], []])
def test_a_spy_scores_for_the_other_side_and_draws_what_there_is(deck):
    game = played("prince_stennis", deck=deck)
    assert (ids(me(game).hand), game.scores) == (deck[:2], (0, 5))


@pytest.mark.parametrize("then", [["scorch"], ["pass", "pass"]])
def test_a_spy_is_buried_on_the_side_where_it_lay(then):
    game = played("prince_stennis", *then, hand=["ves"], their_hand=["scorch", "ves"])
    assert "prince_stennis" in ids(them(game).graveyard)
    assert not me(game).graveyard


def test_a_medic_must_pick_a_plain_unit():
    game = played(MEDIC, graveyard=["geralt_of_rivia", "scorch", "ves", "ves"], their_graveyard=["catapult"])
    assert (game.to_move, legal(game)) == (0, ["choose ves"])
    play(game, "choose ves")
    assert (board(me(game)), game.to_move) == (["ves", MEDIC], 1)


def test_a_medic_with_nobody_to_revive_is_just_a_unit():
    game = played(MEDIC, graveyard=["geralt_of_rivia"])
    assert (game.scores, game.to_move) == ((5, 0), 1)


def test_a_chain_of_medics_offers_nothing_twice():
    game = played(MEDIC, "choose birna_bran", graveyard=["birna_bran", "havekar_healer"])
    assert legal(game) == ["choose havekar_healer"]
    play(game, "choose havekar_healer")
    assert (len(board(me(game))), game.to_move) == (3, 1)


def test_a_last_medic_finishes_and_the_cards_it_brings_can_be_played():
    game = played(MEDIC, "choose thaler", graveyard=["thaler"], deck=["ves"], their_passed=True)
    assert (board(them(game)), legal(game)) == (["thaler"], ["play ves", "pass"])


def test_a_revived_unit_musters():
    game = played(MEDIC, "choose nekker", graveyard=["nekker", "nekker"], deck=["nekker"])
    assert (board(me(game)), ids(me(game).graveyard)) == (["nekker", "nekker", MEDIC], ["nekker"])


def test_a_revived_pirate_can_burn_the_medic():
    game = played(
        MEDIC, "choose clan_dimun_pirate", graveyard=["clan_dimun_pirate"], mine=["commanders_horn siege"]
    )
    assert board(me(game)) == ["clan_dimun_pirate"]


@pytest.mark.parametrize(("weather", "in_ranged_row"), [(["biting_frost"], {True}), ([], {True, False})])
def test_a_revived_agile_unit_takes_its_better_row_or_a_coin_does(weather, in_ranged_row):
    games = [
        played(MEDIC, "choose yaevinn", graveyard=["yaevinn"], weather=weather, seed=n) for n in range(12)
    ]
    assert {bool(me(game).row("ranged")) for game in games} == in_ranged_row


def test_a_revived_unit_has_forgotten_last_rounds_weather():
    game = position(hand=[MEDIC], mine=["ves"], weather=["biting_frost"])
    play(game, "pass", "pass", MEDIC, "choose ves")
    assert (me(game).strengths("close"), game.view(0).weather) == ((5,), ())


def test_muster_calls_from_hand_and_deck_and_leaves_the_deck_in_order():
    game = played("nekker", hand=["nekker"], deck=["ves", "nekker", "catapult"], graveyard=["nekker"])
    assert (board(me(game)), me(game).hand) == (["nekker"] * 3, ())
    assert game.position()["players"][0]["deck"] == ["ves", "catapult"]


@pytest.mark.parametrize(
    ("caller", "called"),
    [
        ("arachas_behemoth", "arachas"),
        ("gaunter_odimm", "gaunter_odimm_darkness"),
        ("cerys", "clan_drummond_shield_maiden"),
    ],
)
def test_some_musters_go_one_way(caller, called):
    assert sorted(board(me(played(caller, deck=[called])))) == sorted([caller, called])
    assert board(me(played(called, deck=[caller]))) == [called]


def test_scorch_burns_all_the_strongest_plain_units_on_both_sides():
    game = played("scorch", mine=["vesemir", "ves"], theirs=["geralt_of_rivia", "ballista"])
    assert (board(me(game)), board(them(game))) == (["ves"], ["geralt_of_rivia"])
    assert (ids(me(game).graveyard), ids(them(game).graveyard)) == (["scorch", "vesemir"], ["ballista"])


def test_scorch_goes_by_strength_even_when_that_is_zero():
    assert board(them(played("scorch", theirs=["catapult", "ves"], weather=["torrential_rain"]))) == [
        "catapult"
    ]
    assert board(them(played("scorch", theirs=["havekar_healer", "decoy close"]))) == ["decoy"]


def test_the_pirate_can_burn_himself():
    game = played("clan_dimun_pirate", theirs=["ves"])
    assert game.scores == (0, 5)


@pytest.mark.parametrize(
    ("card", "hero", "unit"),
    [
        ("villentretenmerth", "triss_merigold", "ves"),
        ("toad", "yennefer_of_vengerberg", "keira_metz"),
        ("schirru", "morvran_voorhis", "ballista"),
    ],
)
def test_a_row_scorch_counts_heroes_but_spares_them(card, hero, unit):
    game = played(card, mine=[unit], theirs=[hero, unit, unit])
    assert (board(them(game)), board(me(game))) == ([hero], [unit, card])


def test_a_row_of_nine_does_not_burn_from_either_seat():
    nine, dragon = ["ves", "rainfarn"], ["villentretenmerth"]
    game = position(hand=dragon, theirs=nine)
    play(game, *dragon)
    assert game.scores == (7, 9)
    game = position(their_hand=dragon, mine=nine, turn=1)
    play(game, *dragon)
    assert game.scores == (9, 7)


@pytest.mark.parametrize(
    ("card", "waiting"),
    [
        ("young_berserker", "ermion"),
        ("young_berserker", "mardroeme ranged"),
        ("ermion", "young_berserker"),
        ("mardroeme ranged", "young_berserker"),
    ],
)
def test_a_berserker_turns_whichever_came_first(card, waiting):
    units = board(me(played(card, mine=["berserker", waiting])))
    assert set(units) - {"ermion"} == {"berserker", "transformed_young_vildkaarl"}


def test_a_berserker_stays_turned_in_hand_and_graveyard():
    game = played(
        "mardroeme close",
        *("decoy close on transformed_vildkaarl", "pass"),
        hand=["decoy"],
        mine=["berserker", "berserker"],
        their_passed=True,
    )
    assert ids(me(game).hand) == ["transformed_vildkaarl"]
    assert sorted(ids(me(game).graveyard)) == ["decoy", "mardroeme", "transformed_vildkaarl"]


def test_a_burnt_avenger_summons_once_the_fire_is_out():
    game = played("scorch", theirs=["cow", "kambi"])
    assert sorted(ids(them(game).row("close"))) == ["bovine_defense_force", "hemdall"]


def test_an_avengers_token_counts_for_the_next_round_and_then_vanishes():
    game = position(mine=["cow"], theirs=["ves"])
    play(game, "pass", "pass")
    assert game.scores == (8, 0)
    play(game, "pass", "pass")
    assert (ids(me(game).graveyard), board(me(game))) == (["cow"], [])


def test_a_cow_taken_back_summons_nothing():
    assert board(me(played("decoy ranged on cow", mine=["cow"]))) == ["decoy"]
