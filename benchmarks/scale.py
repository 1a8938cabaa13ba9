"""The pages and commands that read a player's files, in a usual data folder and one ten times as full.

Times are of the CPU, the start included, and memory is the peak. Linux only.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Final

from msgspec import structs

from benchmarks.table_speed import ROOT, cpu_seconds, data_folder, press, started
from gwent_cli import load_cards, make_agent
from gwent_cli.ai.stored_ghost import ghosts_folder
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.campaign.progress import Played
from gwent_cli.career.campaign.saves import write_progress
from gwent_cli.career.matchup import Matchup
from gwent_cli.career.profile import FORMAT, StoredProfile, profile_path
from gwent_cli.career.puzzles.progress import PuzzleProgress, update_progress
from gwent_cli.career.results import result_of
from gwent_cli.career.saves import games_folder
from gwent_cli.files import write_atomically
from gwent_cli.formats import to_json
from gwent_cli.records.reader import read_record
from gwent_cli.records.writer import record_text

USUAL: Final = {"matches": 200, "campaigns": 3, "puzzles": 100, "ghosts": 3}
CAMPAIGN_MATCHES: Final = 60
# The keys from the menu, and words that show when the page is there.
PAGES: Final = {
    "The menu": [],
    "A quick match, to its result": [("1", "Rung"), ("\r", "Round"), ("c", "Concede?"), ("y", "rematch")],
    "Campaigns": [("0", "go on")],
    "The chooser": [("3", "play now")],
    "Puzzles": [("6", "solve")],
    "Ghosts": [("7", "Ghosts")],
    "Past matches": [("w", "review")],
    "Statistics": [("i", "scroll")],
}
COMMANDS: Final = ("stats", "campaign --list", "puzzle --list", "ghost list", "log --brief")
# The peak that the system reports for a child may be that of its parent, so the child tells its own.
MEASURED: Final = """
import atexit, sys, gwent_cli.__main__
atexit.register(lambda: print(open("/proc/self/status").read(), file=sys.stderr))
gwent_cli.__main__.main()
"""

Cost = tuple[float, float]  # seconds, and megabytes


def a_record(seed: int) -> str:
    setup = Matchup("northern_realms", "pim").setup(load_cards(), seed)
    agents = make_agent("aggressive", seed=seed), make_agent("pim", seed=seed)
    game, decisions = setup.new_game().copy_at_next_decision()[0], []
    while not game.is_over:
        decisions.append(agents[game.to_move].choose(game.view(game.to_move)))
        game.play(decisions[-1].move)
    return record_text(setup, None, decisions, None)


def fill(matches: int, campaigns: int, puzzles: int, ghosts: int) -> None:
    results, text = [], a_record(1)
    for number in range(matches):
        ended = datetime(2026, 1, 1) + timedelta(hours=number)
        path = games_folder() / f"{ended:%Y-%m-%d-%H%M%S}-abcdef.jsonl"
        write_atomically(path, text)
        result = results[0] if results else result_of(read_record(path), ended.timestamp())
        results.append(structs.replace(result, match=path.stem, score=number % 2))
    write_atomically(profile_path(), to_json(StoredProfile(FORMAT, results)))
    for number in range(campaigns):
        with Playthrough.begin(f"Campaign {number}", "normal", number) as playthrough:
            played = [Played(next(iter(playthrough.journey.campaign.players)), 1, 0)] * CAMPAIGN_MATCHES
            write_progress(playthrough.path, structs.replace(playthrough.journey.progress, played=played))

    def solve(progress: PuzzleProgress) -> None:
        for number in range(puzzles):
            progress.add_solved(str(number + 1), date.today() - timedelta(number))

    update_progress(solve)
    ghosts_folder().mkdir()
    gwent(f"ghost learn ghost0 {path}")
    for number in range(1, ghosts):
        shutil.copy(ghosts_folder() / "ghost0.json", ghosts_folder() / f"ghost{number}.json")


def peak_memory(status: str) -> float:
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def gwent(line: str) -> Cost:
    began = os.times()
    ended = subprocess.run(
        [sys.executable, "-c", MEASURED, *line.split()], capture_output=True, text=True, check=True
    )
    now = os.times()
    seconds = now.children_user + now.children_system - began.children_user - began.children_system
    return seconds, peak_memory(ended.stderr)


def page(folder: Path, steps: list[tuple[str, str]]) -> Cost:
    with started(ROOT, folder, []) as (child, _):
        for keys, words in steps:
            press(child, "", 0.3)
            child.send(keys)
            child.expect_exact(words)
        return cpu_seconds(child), peak_memory(Path(f"/proc/{child.pid}/status").read_text())


def costs(times: int) -> dict[str, Cost]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"GWENT_HOME": str(data_folder(ROOT, Path(folder)))}
        fill(**{kind: times * number for kind, number in USUAL.items()})
        # The better of two tries, since the first may have to compile.
        pages = {name: min(page(Path(folder), steps) for _ in range(2)) for name, steps in PAGES.items()}
        return pages | {f"`gwent {line}`": min(gwent(line) for _ in range(2)) for line in COMMANDS}


def main() -> None:
    usual, tenfold = costs(1), costs(10)
    print("| | Usual | Ten times |\n|---|--:|--:|")
    for name in usual:
        print(f"| {name} |", *("{:.2f} s, {:.0f} MB |".format(*one[name]) for one in (usual, tenfold)))


if __name__ == "__main__":
    main()
