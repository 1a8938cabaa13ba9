"""The classic agent's estimates and card choices, with the tactic pinned."""

import pytest

from gwent_cli import GwentError, make_agent
from tests.table import play, position

OPENING_HAND = [
    "renuald_aep_matsen",
    "biting_frost",
    "vanhemar",
    "menno_coehoorn",
    "clear_weather",
    "morvran_voorhis",
    "letho_of_gulet",
    "impenetrable_fog",
    "assire_var_anahid",
    "sweers",
]
UNPLAYABLE = (-1000, -1)
CRONES = ["crone_brewess", "crone_weavess", "crone_whispess"]


def decide(game, tactic="", seed=0, options=""):
    return make_agent(f"classic:tactic={tactic}{options}", seed=seed).choose(game.view(0))


def choice(tactic, **table):
    return str(decide(position(**table), tactic).move)


def figures(decision):
    return [(each["power_change"], each["strategic_value"]) for _, each in decision.candidates]


def estimate(card, hand=(), seed=0, **table):
    """The card's move, power change and strategic value."""
    decision = decide(position(hand=[card, *hand], **table), "PASS", seed)
    return str(decision.candidates[0].move), *figures(decision)[0]


def opening(**table):
    return position(hand=OPENING_HAND, their_hand=["ves"] * 10, leader="cancel_leader", **table)


def test_the_opening_move():
    decision = decide(opening())
    assert figures(decision) == [
        *[(5, 5), (0, 5), (4, 4), UNPLAYABLE, (0, 8)],
        *[(10, 10), (10, 10), (0, 5), (6, 6), (2, 2)],
    ]
    assert (str(decision.move), decision.rule) == ("play sweers", "opening_minimal")
    assert (decision.tactic, type(decision.tactic)) == ("MINIMAL_WIN", str)
    assert next(iter(decision.facts.items())) == ("previous_tactic", "NONE")
    logged = ("hand", "card_advantage", "lead", "units", "last_life", "opponent_last_life", "opponent_passed")
    assert [decision.facts[name] for name in logged] == [10, 0, 0, 7, False, False, False]


@pytest.mark.parametrize(
    ("theirs", "tactic", "move"),
    [
        ([], "MAXIMIZE_WIN", "play letho_of_gulet"),
        ([], "JUST_WAIT", "play sweers"),
        ([], "SPY_DUMMY_BEST_THEN_PASS", "pass"),
        (["ves"], "MINIMAL_WIN", "play assire_var_anahid"),
        (["ves"], "JUST_WAIT", "play biting_frost"),
    ],
)
def test_the_opening_hand_under_each_tactic(theirs, tactic, move):
    assert str(decide(opening(theirs=theirs), tactic).move) == move


def test_a_pass_says_when_the_tactic_found_nothing():
    assert "SPY found nothing" in decide(position(), "SPY").notes[0]
    assert not decide(position(), "PASS").notes


def test_a_misspelt_tactic_is_refused_with_the_nearest():
    with pytest.raises(GwentError, match="Did you mean MINIMAL_WIN"):
        make_agent("classic:tactic=minimal_wn", seed=0)


# fmt: off
ESTIMATES = {
    "a unit gains from the row's horn and morale": (
        "ballista", {"mine": ["kaedweni_siege_expert", "commanders_horn siege"]}, ("", 14, 6)),
    "an agile unit avoids the weather": ("yaevinn", {"weather": ["biting_frost"]}, ("ranged", 6, 6)),
    "tight bond is ignored": ("catapult", {"mine": ["catapult"]}, ("", 8, 8)),
    "ranged morale counts the siege row": (
        "milva", {"mine": ["ballista", "trebuchet", "keira_metz"]}, ("", 12, 10)),
    "Kayran looks at the opposing ranged row": ("kayran", {"theirs": ["keira_metz"]}, ("ranged", 8, 8)),
    "a horn unit's doubling is ignored": ("dandelion", {"mine": ["ves"]}, ("", 2, 2)),
    "muster counts the played card twice": ("nekker", {"deck": ["nekker"] * 2}, ("", 8, 2)),
    "Cerys only calls others": ("cerys", {"deck": ["clan_drummond_shield_maiden"] * 2}, ("", 30, 10)),
    "Gaunter only calls others": ("gaunter_odimm", {"deck": ["gaunter_odimm_darkness"]}, ("", 4, 2)),
    "a spy is valued in the own row": ("prince_stennis", {"mine": ["commanders_horn close"]}, ("", -10, 5)),
    "a lone medic may go down with nobody to revive": ("dun_banner_medic", {}, ("", 5, 0)),
    "a medic adds the best of the fallen": (
        "dun_banner_medic", {"graveyard": ["ves", "etolian_auxiliary_archers"]}, ("", 11, 0)),
    "a dragon with nothing to burn is kept": ("villentretenmerth", {"theirs": ["ves"]}, ("", 7, 15)),
    "Toad burns the ranged row": ("toad", {"theirs": ["cynthia", "philippa_eilhart"]}, ("", 11, 11)),
    "Schirru's burn is ignored": ("schirru", {"theirs": ["catapult"] * 2}, ("", 8, 8)),
    "the Pirate alone would burn himself": ("clan_dimun_pirate", {"theirs": ["ves"]}, ("", 0, -1)),
    "the Pirate misses his own death on a tie": ("clan_dimun_pirate", {"theirs": ["vesemir"]}, ("", 12, 12)),
    "weather is valued truly": ("skellige_storm", {"theirs": ["ballista", "cynthia"]}, ("", 8, 0)),
    "so is clearing it": ("clear_weather", {"weather": ["biting_frost"], "theirs": ["ves"]}, ("", -4, 9)),
    "Scorch nets the two sides": ("scorch", {"mine": ["ves"], "theirs": ["ves"] * 3}, ("", 10, 10)),
    "a harmful Scorch is never cheap": ("scorch", {"mine": ["ves"]}, ("", -5, -1)),
    "a Decoy needs a target": ("decoy", {"mine": ["geralt_of_rivia"]}, ("", *UNPLAYABLE)),
    "a Decoy on a spy is free": (
        "decoy", {"mine": ["ves", "stefan_skellen"]}, ("close on stefan_skellen", 0, 0)),
    "a Decoy costs its target": ("decoy", {"mine": ["ballista", "ves"]}, ("close on ves", -5, 7)),
    "a horn sees one unit a row": (
        "commanders_horn", {"mine": ["vesemir", "fiend", "vreemde", "cynthia", "ballista"]}, ("siege", 8, 2)),
    "a horn adds nothing beside Dandelion": (
        "commanders_horn", {"mine": ["dandelion", "ves", "sweers"]}, ("ranged", 2, 5)),
    "a horn needs a slot": (
        "commanders_horn", {"mine": [f"mardroeme {row}" for row in ("close", "ranged", "siege")]},
        ("siege", -1, -1)),
    "Mardroeme goes to the larger band": (
        "mardroeme", {"mine": ["berserker", "young_berserker", "young_berserker"]}, ("ranged", 16, 0)),
    "Mardroeme leaves the ranged row to Ermion": (
        "mardroeme", {"mine": ["berserker", "young_berserker"], "hand": ["ermion"]}, ("close", 8, 0)),
    "Mardroeme waits for a berserker in hand": ("mardroeme", {"hand": ["berserker"]}, ("siege", *UNPLAYABLE)),
    "Mardroeme with no berserker is thrown away": (
        "mardroeme", {"mine": ["commanders_horn close"]}, ("ranged", 0, 0)),
}
LEADER_ESTIMATES = {
    "play_frost": ({"deck": ["biting_frost"], "mine": ["ves"]}, (0, 5)),
    "clear_weather": ({"weather": ["biting_frost"], "mine": ["ves"]}, (4, 5)),
    "horn_siege": ({"mine": ["catapult", "ballista"]}, (6, 5)),
    "scorch_ranged": ({"theirs": ["keira_metz", "sile_de_tansarville"]}, (10, 8)),
    "peek_three": ({}, (0, 0)),
    "take_own_discard": ({"graveyard": ["vesemir", "birna_bran"]}, (6, 2)),
    "take_enemy_discard": ({"their_graveyard": ["ves"], "hand": ["ves"] * 8}, (0, 1000)),
    "move_agile": ({"weather": ["biting_frost"], "mine": ["yaevinn close", "harpy close"]}, (6, 4)),
    "reshuffle_graveyards": ({"graveyard": ["ves", "scorch"], "their_graveyard": ["ves"]}, (0, 13)),
}
CHOICES = {
    "the least that leads": ("MINIMAL_WIN", ["catapult", "vesemir", "ves"], {"theirs": ["ves"]}, "vesemir"),
    "else the most, however hopeless": ("MINIMAL_WIN", ["sweers", "ves"], {"theirs": CRONES}, "ves"),
    "else a spy": ("MAXIMIZE_WIN", ["thaler", "prince_stennis"], {}, "thaler"),
    "Nilfgaard overpays where a tie would do": (
        "MINIMAL_WIN", ["ves", "catapult"], {"theirs": ["ves"], "leader": "cancel_leader"}, "catapult"),
    "the average is the minimum": ("AVERAGE_WIN", ["catapult", "vesemir", "ves"], {}, "ves"),
    "waiting throws weather away": ("JUST_WAIT", ["impenetrable_fog", "ballista"], {}, "impenetrable_fog"),
    "on the last life Fog is feared for siege units": (
        "JUST_WAIT", ["impenetrable_fog", "ballista"], {"lives": 1}, "ballista"),
    "but Rain is not": ("JUST_WAIT", ["torrential_rain", "ballista"], {"lives": 1}, "torrential_rain"),
    "the cheap Decoy takes the weakest spy": (
        "WAIT_DUMMY", ["decoy"], {"mine": ["vattier_de_rideaux", "stefan_skellen"]},
        "decoy close on vattier_de_rideaux"),
    "the best Decoy takes the latest spy": (
        "SPY_DUMMY_BEST_THEN_PASS", ["decoy"], {"mine": ["vattier_de_rideaux", "stefan_skellen"]},
        "decoy close on stefan_skellen"),
    "then a dragon with something to burn": (
        "WAIT_DUMMY", ["decoy"], {"mine": ["birna_bran", "villentretenmerth"], "theirs": CRONES},
        "decoy close on villentretenmerth"),
    "then a medic": (
        "SPY_DUMMY_BEST_THEN_PASS", ["decoy"], {"mine": ["birna_bran", "villentretenmerth", "catapult"]},
        "decoy close on birna_bran"),
    "a retreat sends spies first": (
        "SPY_DUMMY_BEST_THEN_PASS", ["decoy", "thaler"], {"mine": ["ves"]}, "thaler"),
    "the first spy": ("SPY", ["ves", "stefan_skellen", "thaler"], {}, "stefan_skellen"),
    "trimming takes back Dandelion, and the lead with him": (
        "MINIMIZE_WIN", ["decoy"], {"mine": ["dandelion", "ves"], "theirs": ["catapult"]},
        "decoy close on dandelion"),
    "trimming sends only a spy it can afford": (
        "MINIMIZE_WIN", ["stefan_skellen", "thaler"], {"mine": ["ves"]}, "thaler"),
    "salvage takes what is most worth keeping": (
        "MINIMIZE_LOSS", ["thaler", "decoy"], {"mine": ["vesemir", "dun_banner_medic"]},
        "decoy siege on dun_banner_medic"),
    "the first avenger": ("PLAY_AVENGER", ["ves", "kambi", "cow"], {}, "kambi"),
    "a berserker before Mardroeme": ("BERSERKER", ["mardroeme", "berserker"], {}, "berserker"),
    "then Mardroeme": ("BERSERKER", ["mardroeme"], {"mine": ["berserker"]}, "mardroeme close"),
}
# fmt: on


@pytest.mark.parametrize(("card", "table", "expected"), ESTIMATES.values(), ids=ESTIMATES)
def test_estimates(card, table, expected):
    place, *numbers = expected
    assert estimate(card, **table) == (f"play {card} {place}".strip(), *numbers)


@pytest.mark.parametrize("ability", LEADER_ESTIMATES)
def test_leader_estimates(ability):
    table, expected = LEADER_ESTIMATES[ability]
    decision = decide(position(leader=ability, **table), "PASS")
    assert (str(decision.candidates[0].move), figures(decision)[0]) == ("leader", expected)


@pytest.mark.parametrize(("tactic", "hand", "table", "move"), CHOICES.values(), ids=CHOICES)
def test_choices(tactic, hand, table, move):
    assert choice(tactic, hand=hand, **table) == f"play {move}"


def test_a_medic_is_sometimes_thought_cheap():
    values = {estimate("birna_bran", ["ves"], seed, graveyard=["vesemir"])[2] for seed in range(20)}
    assert values == {0, 9}


def test_it_passes_rather_than_play_a_medic_with_nobody_to_revive():
    assert choice("MAXIMIZE_WIN", hand=["menno_coehoorn", "decoy"], lives=1, theirs=["ves"]) == "pass"


def test_the_destroyer_of_worlds_is_never_used():
    assert choice("JUST_WAIT", hand=["decoy"] * 2, deck=["ves"], leader="discard_two_pick_one") == "pass"


def test_repaired_average_win_picks_any_card_that_leads():
    game = position(hand=["sweers", "vesemir", "catapult"], theirs=["ves"])
    played = {decide(game, "AVERAGE_WIN", seed, ",repaired=true").move.card for seed in range(20)}
    assert played == {"vesemir", "catapult"}


@pytest.mark.parametrize(
    ("graveyard", "pick"),
    [
        (["thaler", "stefan_skellen", "villentretenmerth"], "stefan_skellen"),
        (["catapult", "villentretenmerth"], "villentretenmerth"),
        (["dun_banner_medic", "sweers", "vreemde"], "sweers"),
        (["birna_bran", "dun_banner_medic"], "birna_bran"),
    ],
)
def test_a_medics_pick(graveyard, pick):
    game = position(hand=["yennefer_of_vengerberg"], graveyard=graveyard)
    play(game, "yennefer_of_vengerberg")
    decision = decide(game)
    assert (decision.move.card, decision.tactic) == (pick, None)


@pytest.mark.parametrize(
    ("own", "theirs", "pick"),
    [
        ([], ["birna_bran", "ves"], "ves"),
        (["vesemir"], ["birna_bran", "ves"], "birna_bran"),
        (["thaler"], ["birna_bran", "stefan_skellen"], "birna_bran"),
        (["catapult"], ["birna_bran", "stefan_skellen"], "stefan_skellen"),
        ([], ["birna_bran", "dun_banner_medic"], "dun_banner_medic"),
    ],
)
def test_the_pick_from_the_opposing_graveyard(own, theirs, pick):
    game = position(leader="take_enemy_discard", graveyard=own, their_graveyard=theirs)
    play(game, "leader")
    assert decide(game).move.card == pick


def test_the_any_weather_leader_picks_at_random():
    game = position(leader="play_any_weather", deck=["clear_weather", "ves", "biting_frost"])
    play(game, "leader")
    assert {decide(game, seed=seed).move.card for seed in range(20)} == {"clear_weather", "biting_frost"}


def test_it_passes_with_a_hand_that_it_cannot_see():
    game = position(hand=3, deck=5, their_hand=4, their_deck=9)
    assert str(decide(game).move) == "pass"
