"""`gwent deck analyse` and `compare`."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from gwent_cli import GwentError, load_deck
from gwent_cli.arena.statistics import Difference
from gwent_cli.cards.saving import save_deck
from gwent_cli.deckbuilding.analysis import CardFindings
from gwent_cli.records.card_uses import CardUses
from gwent_cli.ui.decks import findings
from tests.command import BOTS, gwent

STARTER = load_deck("starter")
PLAIN_UNITS = (
    "ves",
    "keira_metz",
    "trebuchet",
    "ballista",
    "dethmold",
    "siege_tower",
    "vesemir",
    "zoltan_chivay",
)


def report(*arguments, jobs=1):
    return gwent("deck", *arguments, "--seed", 1, "--jobs", jobs).stdout


def values(*arguments, jobs=1):
    return json.loads(report(*arguments, "--json", jobs=jobs))


@pytest.fixture
def planted(tmp_path):
    """Plain units of like strength with a spy and a Mardroeme that has no berserker, and a rival without."""
    units = tuple(map(STARTER.card_set.card, PLAIN_UNITS)) * 2
    plain = replace(STARTER, name="Plain", cards=units)
    extra = tuple(map(STARTER.card_set.card, ["mysterious_elf", "mardroeme"]))
    save_deck(plain, tmp_path / "plain.txt")
    save_deck(replace(plain, name="Planted", cards=units + extra), tmp_path / "planted.txt")
    return tmp_path / "planted.txt", "--field", tmp_path / "plain.txt"


def test_a_spy_and_a_useless_card_come_out_at_opposite_ends(planted):
    found = values("analyse", *planted, "--games", 600)
    spy, *_, useless = found["cards"]
    assert (spy["id"], useless["id"]) == ("mysterious_elf", "mardroeme")
    assert useless["effect_ci95"][1] < 0 < spy["effect_ci95"][0]
    assert spy["cut_gain"] < 0 < useless["cut_gain"]
    assert spy["effect"] == pytest.approx(spy["score_held"] - spy["score_not_held"], abs=1e-3)
    assert spy["unplayed"] < useless["unplayed"]
    assert (found["best_cut"]["id"], found["best_cut"]["gain_ci95"][0] > 0) == ("mardroeme", True)
    assert found["best_cut"]["gain"] != useless["cut_gain"], "it is measured again, on new deals"


def test_an_agent_that_redraws_swaps_the_useless_card(planted):
    redrawn = {
        card["id"]: card["redrawn"]
        for card in values("analyse", *planted, "--games", 18, "--agent", "veteran")["cards"]
    }
    assert (redrawn["mardroeme"], redrawn["mysterious_elf"]) == (1, 0)


def test_an_effects_interval_holds_the_truth_though_a_deals_games_share_their_luck():
    rng, card, held = Random(1), STARTER.cards[0], 0
    for _ in range(200):
        findings = CardFindings(card, 1)
        for _ in range(100):
            luck = rng.choice((0.2, 0.7))
            hands = [CardUses(Counter({card: dealt}), *[Counter()] * 4) for dealt in (1, 0, 0)]
            findings.add_deal([(uses, rng.random() < luck + 0.1 * uses.dealt[card]) for uses in hands])
        held += findings.effect.low < 0.1 < findings.effect.high
    assert 182 <= held <= 198


def test_few_games_are_called_noise_and_workers_change_no_number(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    arguments = "analyse", "monsters", "--games", 3, "--leaders"
    text = " ".join(report(*arguments).split())
    assert "No cut is a clear gain" in text
    assert "though that may be noise" in text
    assert values(*arguments) == values(*arguments, jobs=2)
    assert len(values(*arguments)["leaders"]) == 4


def test_the_better_deck_is_found_and_a_deck_does_exactly_as_well_as_itself():
    assert values("compare", "northern_realms", "starter", "--games", 30)["difference_ci95"][0] > 0
    same = values("compare", "monsters", "monsters", "--games", 30)
    assert {rival["difference"] for rival in same["by_rival"].values()} == {0}
    assert "may be noise" in report("compare", "monsters", "monsters", "--games", 2)


def test_a_forfeit_stops_the_analysis():
    with pytest.raises(GwentError, match="cannot finish a game"):
        report("analyse", "starter", "--agent", f"{BOTS}:Cheats")


@pytest.mark.parametrize(
    ("difference", "shown"), [((0.103, 0.005, 0.247), "+10.3*±9.8"), ((-0.05, -0.2, 0.01), "-5.0 ±6.0")]
)
def test_a_lopsided_interval_agrees_with_its_star(difference, shown):
    assert findings._with_margin(Difference(*difference)).plain.strip() == shown
