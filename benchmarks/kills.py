"""Kill everything that stores, at random moments. What was stored must open, with nothing lost or doubled.

Each job runs in a forked process, again and again in one data folder. It ends without any clean-up, up to
10 ms after one of its changes to a file, so that many kills fall within a write. POSIX only.
"""

import json
import os
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable
from itertools import count, cycle
from pathlib import Path
from random import Random
from typing import Any, Final, NamedTuple
from unittest.mock import patch

import typer
from typer.testing import CliRunner

from gwent_cli import load_cards, load_deck, load_record, make_agent
from gwent_cli.ai.stored_ghost import readable_ghosts, saved_ghosts
from gwent_cli.arena import checkpoint
from gwent_cli.cards.library import deck_files
from gwent_cli.cards.saving import saved_folder
from gwent_cli.career import preferences
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.campaign.saves import saved_campaigns
from gwent_cli.career.drafts import Draft, DraftFile, drafts_folder, read_draft
from gwent_cli.career.hosting.room import Room
from gwent_cli.career.hosting.stored import last_room, new_room
from gwent_cli.career.hosting.visit import Visit
from gwent_cli.career.own_cards import add_card_file, read_own_cards
from gwent_cli.career.profile import load_profile
from gwent_cli.career.puzzles import progress as puzzles
from gwent_cli.career.saves import finished_saves, saved_records, unfinished_saves
from gwent_cli.cli import running
from gwent_cli.cli.family import family
from gwent_cli.files import home, shipped
from gwent_cli.training.learner import Learner

SAMPLES: Final = Path(__file__).parents[1] / "tests" / "samples"
WRITING: Final = os.O_WRONLY | os.O_RDWR
RUN: Final = "simulate classic aggressive --games 1000 --seed 1 --jobs 1 --json"
TUNING: Final = "deck tune starter --games 2000 --seed 1 --jobs 1 --json"


class Job(NamedTuple):
    work: Callable[[int], object]  # repeated, with a count, until the kill
    stored: Callable[[], int]  # opens all that the work stores, and gives a count that must never fall
    changes: int = 20  # to files, that it may live to make


def gwent(line: str, typing: str = "") -> str:
    result = CliRunner().invoke(family(), line.split(), typing, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def play_a_match(_: int) -> None:
    flags = "--resume" if any(unfinished_saves()) else "--opponent classic"
    gwent(f"play --plain {flags}", "1\n" * 60)


def moves_in_matches() -> int:
    assert len(load_profile().results) == len(list(finished_saves())), "a result is lost or doubled"
    return sum(len(load_record(path).steps) for path in saved_records())


def play_the_campaign(_: int) -> None:
    gwent("campaign --plain --seed 1", "next\n1\n1\nyes\n1\n1\n1\n1\n" * 20)


def campaign_matches() -> int:
    for path in saved_campaigns():
        with Playthrough(path) as playthrough:
            played = len(playthrough.journey.progress.played)
        assert played == len(list(finished_saves())), "a match is unpaid, or paid twice"
        return played
    return 0


def puzzles_tried() -> int:
    progress = puzzles.load_progress()
    return len({*progress.solved, *progress.helped})


def host_a_table(_: int) -> None:
    deck, agent = load_deck("monsters"), make_agent("aggressive", seed=0)
    room = Room(*last_room() or new_room("127.0.0.1", 0, (deck, deck), is_away=True))
    for visit in cycle([Visit(room, seat, lambda: None) for seat in (0, 1)]):
        visit.set_ready(True)
        if (match := visit.view().match) and match.question:
            visit.play(match.question, agent.choose(match.question).move)


def hosted_matches() -> int:
    if not (found := last_room()):
        return 0
    with Room(*found) as room:
        with room.changing():  # as `host --resume` does, which settles a match that had ended
            pass
        assert len(room.stored.finished) == len(saved_records()), "a record is lost or doubled"
        return len(room.stored.finished)


def keep_a_draft(number: int) -> None:
    draft = Draft(load_deck(("monsters", "skellige")[number % 2]), load_deck("starter"), None)
    DraftFile(drafts_folder() / "draft.json").keep(draft)


def change_settings(_: int) -> None:
    gwent("", "o\n4\n1\n4\n3\nquit\n")


def settings_kept() -> int:
    return int(preferences.Preferences.load() != preferences.Preferences())


def card_files() -> int:
    own = read_own_cards()
    assert not own.faults
    return len(own.in_use)


def ghosts() -> int:
    assert len(readable_ghosts()) == len(saved_ghosts())
    return len(saved_ghosts())


def go_on_with_the_run(_: int) -> str:
    runs = [path.parent.name for path in checkpoint.runs_folder().glob("*/run.json")]
    return gwent(f"simulate --resume {runs[0]} --jobs 1 --json" if runs else RUN)


def games_in_runs() -> int:
    return sum(checkpoint.load(path).games for path in checkpoint.runs_folder().glob("*/run.json"))


def train(number: int) -> None:
    gwent(f"train --games {games_trained() + 2} --seed {number} --jobs 1")


def games_trained() -> int:
    if (weights := home() / "training" / "weights.npz").exists():
        make_agent(f"master:weights={weights}", seed=0)
    return sum(Learner.from_checkpoint(path).games for path in home().glob("training/checkpoint.npz"))


JOBS: Final = {
    "matches and the profile": Job(play_a_match, moves_in_matches, 60),
    "a campaign": Job(play_the_campaign, campaign_matches, 100),
    "puzzles": Job(lambda _: gwent(f"puzzle {Random().randint(1, 60)} --plain", "1\n" * 9), puzzles_tried),
    "a hosted table": Job(host_a_table, hosted_matches, 100),
    "settings": Job(change_settings, settings_kept),
    "decks": Job(
        lambda number: gwent(f"deck generate --seed {number} --save deck{number % 3} --force"),
        lambda: len([load_deck(path) for path in deck_files(saved_folder())]),
    ),
    "drafts": Job(
        keep_a_draft,
        lambda: len([read_draft(path, load_cards()) for path in drafts_folder().glob("*.json")]),
    ),
    "card files": Job(lambda _: add_card_file(shipped("xml") / "example_pack.xml"), card_files),
    "ghosts": Job(lambda _: gwent(f"ghost learn me {SAMPLES / 'record_1.jsonl'} --seat 0"), ghosts, 6),
    "a simulation": Job(go_on_with_the_run, games_in_runs),
    "tuning": Job(lambda _: gwent(TUNING), lambda: 0),
    "training": Job(train, games_trained),
}
# Left to finish, these must print what they print without kills. That is the only count that tuning needs.
REPEATABLE: Final = ("a simulation", "tuning")


def run_until_killed(job: Job, rng: Random) -> None:
    changes, fatal, delay = count(), rng.randrange(job.changes), 10 ** rng.uniform(-5, -2)

    def watch(event: str, arguments: tuple[Any, ...]) -> None:
        is_change = event in ("os.rename", "os.remove") or (event == "open" and arguments[2] & WRITING)
        if is_change and next(changes) == fatal:
            signal.setitimer(signal.ITIMER_REAL, delay)  # nothing handles the alarm, so it kills

    if not (child := os.fork()):
        try:
            sys.addaudithook(watch)
            running.SAVE_SECONDS = 0
            for number in count(rng.randrange(100)):
                job.work(number)
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "it failed before the kill"


def finished(job: Job) -> object:
    return json.loads(str(job.work(0))) | {"timing": None}


def survive(name: str, kills: int, rng: Random) -> int:
    """Returns how much has been stored in the end."""
    job, most = JOBS[name], 0
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, GWENT_HOME=folder):
        for _ in range(kills):
            run_until_killed(job, rng)
            stored = job.stored()
            assert stored >= most, f"{most} had been stored, and {stored} are left"
            assert not any(home().glob("*-damaged-*"))
            most = stored
        if name in REPEATABLE:
            result = finished(job)
            os.environ["GWENT_HOME"] = f"{folder}/left alone"
            assert result == finished(job), "the kills have changed the result"
    return most


def main(kills: int = 40, seed: int = 1, only: str = "") -> None:
    faults = 0
    family()  # so that no process spends its short life on imports
    for name in [only] if only else JOBS:
        try:
            print(f"{name}: {kills} kills, {survive(name, kills, Random(seed))} stored", flush=True)
        except Exception:
            faults += 1
            print(f"{name}:\n{traceback.format_exc()}", file=sys.stderr)
    print(f"{faults} faults")
    raise typer.Exit(bool(faults))


if __name__ == "__main__":
    typer.run(main)
