import json
import shutil
from pathlib import Path

import pytest

from gwent_cli import GwentError
from gwent_cli.arena import checkpoint
from tests.command import BOTS, gwent, numbers, simulate

SAMPLE = Path(__file__).parents[1] / "samples" / "run_1.json"


def test_a_run_of_format_1_resumes(tmp_path):
    path = shutil.copy(SAMPLE, tmp_path / "run.json")
    before = checkpoint.load(path)
    assert (before.games, before.plan.games, before.is_over) == (4, 8, False)
    assert before.tallies[0].sides[0].tactics.use("MINIMAL_WIN").fired > 0
    after = numbers(gwent("simulate", "--resume", path, "--json", "--jobs", 1).stdout)
    assert (after["games"], after["agents"], after["finished"]) == (8, ["classic", "random"], True)


def test_a_finished_run_reports_again_without_playing(home):
    run = simulate("classic", "random", "--deck-a", "monsters")
    (folder,) = (home / "runs").iterdir()
    assert numbers(gwent("simulate", "--resume", folder.name, "--json").stdout) == run
    with pytest.raises(GwentError, match="no unfinished run"):
        gwent("simulate", "--resume")


def test_a_run_does_not_resume_with_a_changed_bot(tmp_path, home):
    bot = shutil.copy(BOTS, tmp_path / "bot.py")
    simulate(f"{bot}:Steady", games=2)
    bot.write_text(bot.read_text() + "# better\n")
    with pytest.raises(GwentError, match="has changed since the run began"):
        checkpoint.load(next(home.glob("runs/*/run.json")))


def paths_in(value, path=()):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value[:2]) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield (*path, key)
        if key != "cards":
            yield from paths_in(child, (*path, key))


@pytest.mark.parametrize("junk", [None, "x", [[]]])
def test_damage_anywhere_loads_or_is_an_error_that_names_the_file(tmp_path, junk):
    text, path, refused = SAMPLE.read_text(), tmp_path / "run.json", []
    for *parents, key in paths_in(json.loads(text)):
        place = values = json.loads(text)
        for parent in parents:
            place = place[parent]
        place[key] = junk
        path.write_text(json.dumps(values))
        try:
            checkpoint.load(path)
        except GwentError as error:
            refused.append(error.file)
    assert set(refused) == {path}


def test_a_later_format_is_refused_by_name(tmp_path):
    (tmp_path / "run.json").write_text('{"format": 2, "plan": {}}')
    with pytest.raises(GwentError, match="run format 2"):
        checkpoint.load(tmp_path / "run.json")


def test_only_finished_runs_are_pruned(home, monkeypatch):
    monkeypatch.setattr(checkpoint, "FINISHED_RUNS_KEPT", 1)
    (home / "runs" / "unfinished").mkdir(parents=True)
    shutil.copy(SAMPLE, home / "runs" / "unfinished" / "run.json")
    for _ in range(4):
        simulate(games=2)
    assert len(list((home / "runs").iterdir())) == 3
    assert (home / "runs" / "unfinished").exists()


@pytest.mark.parametrize("key", ["margin", "move_time"])
@pytest.mark.parametrize("value", [1e308, -1])
def test_a_limit_that_no_flag_could_have_set_is_refused(tmp_path, key, value):
    run = json.loads(SAMPLE.read_text())
    run["plan"][key] = value
    (path := tmp_path / "run.json").write_text(json.dumps(run))
    with pytest.raises(GwentError, match=f"{key}.*should be up to"):
        checkpoint.load(path)
