import json
import shutil
from pathlib import Path

import pytest

from gwent_cli.ai.ladder.roster import ladder, ratings
from tests.command import gwent

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture
def profile(home):
    home.mkdir()
    shutil.copy(SAMPLES / "opponents_1.toml", home / "opponents.toml")
    return Path(shutil.copy(SAMPLES / "profile_1.json", home / "profile.json"))


def test_the_ladder_comes_weakest_first_and_then_the_users_own(profile):
    listed = json.loads(gwent("opponents", "--json").stdout)
    assert [one["id"] for one in listed] == [*ladder(), "innkeeper", "stable_boy"]
    assert [one["id"] for one in listed if one["suggested"]] == ["hrolf"]
    assert listed[0]["record"] == {"wins": 1, "draws": 0, "losses": 0}


def test_the_list_shows_ratings_the_record_and_who_is_next(profile):
    text = gwent("opponents").stdout
    assert str(ratings()["aurelia"]) in text
    assert "1 drawn" in text
    assert text.endswith("gwent play --opponent hrolf\n")


def test_stats_show_opponents_decks_the_rating_and_habits(profile):
    values = json.loads(gwent("stats", "--json").stdout)
    assert values["by_deck"]["Monsters"] == {"wins": 0, "draws": 0, "losses": 1}
    assert values["habits"]["spy_opening"] == {"shown": 2, "matches": 2, "resentment": 0.3}
    text = gwent("stats").stdout
    for words in ("Hrolf", "Northern Realms", f"Rating {values['rating']}", "Opens a round with a spy"):
        assert words in text


def test_stats_can_be_reset(profile):
    gwent("stats", "--reset-habits")
    assert "Your habits" not in gwent("stats").stdout
    gwent("stats", "--reset")
    assert "not finished a match" in gwent("stats").stdout


def test_a_simulation_neither_reads_nor_writes_the_profile(profile):
    profile.write_text("damaged, so any reader would set it aside")
    assert (
        json.loads(gwent("simulate", "hrolf", "innkeeper", "--games", "2", "--jobs", "1", "--json").stdout)[
            "games"
        ]
        == 2
    )
    assert [path.name for path in profile.parent.glob("profile*")] == ["profile.json"]
    assert profile.read_text().startswith("damaged")
