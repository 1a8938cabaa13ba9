"""Teaching a ghost from records: by default, the player's own."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Final

from gwent_cli.ai.stored_ghost import LONGEST_NAME, StoredGhost, ghost_path, save_ghost
from gwent_cli.career.saves import saved_records
from gwent_cli.errors import GwentError
from gwent_cli.notes import note
from gwent_cli.records.folders import RecordFiles
from gwent_cli.records.reader import Record
from gwent_cli.training.ghost.examples import PlayedGame, played_game
from gwent_cli.training.ghost.fitting import learn_ghost

MOST_GAMES: Final = 150
NAMELESS: Final = "you"

Seats = Callable[[Record], list[int]]


def own_records() -> RecordFiles:
    """The latest first."""
    if not (paths := saved_records()):
        raise GwentError("no match has been saved yet, so a ghost has nothing to learn from. Play one first.")
    return RecordFiles(paths)


def learn_own_ghost(player_name: str) -> tuple[Path, StoredGhost]:
    return teach_ghost("-".join(re.findall(r"\w+", player_name))[:LONGEST_NAME] or NAMELESS, own_records())


def teach_ghost(
    name: str,
    files: RecordFiles,
    seats: Seats | None = None,
    report: Callable[[int], object] = lambda _: None,
) -> tuple[Path, StoredGhost]:
    """Fit it and save it. `report` is told how many games have been read."""
    path, games = ghost_path(name), list[PlayedGame]()
    for game in _games(files, seats or partial(_usual_seats, name)):
        if len(games) == MOST_GAMES:
            note(f"a ghost learns from {MOST_GAMES} games at most, so the rest are left out.")
            break
        games.append(game)
        report(len(games))
    save_ghost(path, ghost := learn_ghost(games))
    return path, ghost


def _games(files: RecordFiles, seats: Seats) -> Iterator[PlayedGame]:
    """It is an error if there are none. A copy of a record counts once."""
    seen, players, is_seated = set[int](), set[str](), False
    for record in files:
        players.update(player.name for player in record.setup.players)
        for seat in seats(record):
            is_seated = True
            key = hash((seat, record.setup.seed, *record.lines[1:]))
            if key not in seen and (game := played_game(record, seat)).examples:
                seen.add(key)
                yield game
    if is_seated and not seen:
        raise GwentError("there is no move to learn from yet: hinted and forced ones do not count.")
    if not seen:
        raise GwentError(
            "these records hold no match of that player's. "
            f"To say whose, give --seat with 0, 1 or one of: {', '.join(sorted(players)[:10])}."
        )


def _usual_seats(name: str, record: Record) -> list[int]:
    """The one person's, or else that of the player with this name. The tutorial's moves were prompted."""
    setup = record.setup
    if len(setup.people) == 1:
        return [] if setup.about.tutorial else setup.people
    return [seat for seat, player in enumerate(setup.players) if player.name.casefold() == name.casefold()]
