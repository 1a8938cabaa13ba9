"""A result that never reached the profile is taken from its record."""

import json
import shutil

from gwent_cli.ui.tutorial.lessons import LESSONS
from tests.command import gwent
from tests.processes import run

# Dies as `kill -9` would, when it comes to take the profile's lock.
KILLED = """
import filelock, os
acquire = filelock.BaseFileLock.acquire
def killed(lock, *arguments, **options):
    return os._exit(9) if "profile" in str(lock.lock_file) else acquire(lock, *arguments, **options)
filelock.BaseFileLock.acquire = killed
"""


def lose(*arguments, first="", before=()):
    return run(
        *(arguments or ("play", "--opponent", "classic")),
        "--seed",
        2,
        typed=[*before, "keep", "concede"],
        first=first,
    )


def matches():
    return json.loads(gwent("stats", "--json").stdout)["matches"]


def test_a_result_lost_to_a_kill_is_recovered_once(home):
    assert lose(first=KILLED).returncode == 9
    assert not (home / "profile.json").exists()
    stats = json.loads(gwent("stats", "--json").stdout)
    assert (stats["losses"], list(stats["by_opponent"])) == (1, ["classic"])
    assert matches() == 1


def test_a_recovered_result_is_rated_as_its_record_says():
    assert run("play", "--opponent", "classic", typed=["concede"], first=KILLED).returncode == 9
    assert json.loads(gwent("stats", "--json").stdout)["rating"] == 877


def test_starting_another_match_recovers_it_too(home):
    lose(first=KILLED)
    run("play", typed=["quit"])
    assert len(json.loads((home / "profile.json").read_text())["results"]) == 1


def test_a_reset_is_not_undone_even_if_the_old_profile_is_deleted(home):
    lose()
    gwent("stats", "--reset")
    next(home.glob("profile-old-*")).unlink()
    assert matches() == 0
    lose(first=KILLED)
    assert matches() == 1


def test_nor_is_a_reset_that_only_renamed_the_profile(home):
    lose()
    (home / "profile.json").rename(home / "profile-old-20260101-abcdef.json")
    assert matches() == 0


def test_a_tutorial_a_match_between_people_and_a_copy_of_a_save_do_not_count(home):
    lose()
    shutil.copy(next(home.glob("games/*.jsonl")), home / "games" / "my best game.jsonl")
    lose("tutorial", before=[*["skip"] * len(LESSONS), "yes"])
    lose("play", "--opponent", "human")
    assert (len(list(home.glob("games/*.jsonl"))), matches()) == (4, 1)
