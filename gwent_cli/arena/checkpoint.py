"""A run on disk, so that it can be resumed: its plan and its totals, in one small file."""

import secrets
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from gwent_cli.ai.source_file import SourceFile
from gwent_cli.arena.pairing import Entrant
from gwent_cli.arena.plan import Command, RunPlan
from gwent_cli.arena.run import KeptForfeit, Loss, Run
from gwent_cli.arena.tally import Tally
from gwent_cli.cards.stored import StoredCardSet, StoredDeck, restore_deck, store_cards, store_deck
from gwent_cli.engine import restore_checked_cards
from gwent_cli.errors import GwentError
from gwent_cli.files import home, write_atomically
from gwent_cli.formats import Count, FormatError, LaterFormatError, read_json, to_json

FORMAT: Final = 1
NAME: Final = "run.json"
MOST_BYTES: Final = 200_000_000
FINISHED_RUNS_KEPT: Final = 50


class StoredEntrant(Struct):
    agent: str
    deck: StoredDeck | None
    name: str


class StoredFile(Struct):
    path: str
    sha256: str


class StoredPlan(Struct):
    command: Command
    entrants: list[StoredEntrant]
    decks: list[StoredDeck]
    cards: StoredCardSet
    games: Count
    seed: int
    move_time: Annotated[float, Meta(gt=0, le=86_400, description="up to a day's seconds")] | None
    margin: Annotated[float, Meta(gt=0, le=1_000, description="up to 1,000 Elo")] | None
    record: str | None
    files: dict[str, StoredFile]  # by spec
    folder: str = ""


class StoredRun(Struct, kw_only=True):
    format: Literal[1]
    finished: bool
    plan: StoredPlan
    prefix: str
    forfeits: list[KeptForfeit]
    losses: list[Count]
    worst: Loss | None = None
    tallies: list[Tally]


def runs_folder() -> Path:
    return home().absolute() / "runs"


def new_folder() -> Path:
    """The path for a new run. The folder is made when the run first saves."""
    return runs_folder() / f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"


def name_of(run: Run) -> str:
    """The name or path by which `--resume` finds the run."""
    return run.folder.name if run.folder.parent == runs_folder() else str(run.folder)


def save(run: Run) -> None:
    stored = StoredRun(
        format=FORMAT,
        finished=run.is_over,
        plan=_store_plan(run.plan),
        prefix=run.prefix,
        forfeits=run.forfeits,
        losses=run.losses,
        worst=run.worst,
        tallies=run.tallies,
    )
    write_atomically(run.folder / NAME, to_json(stored) + "\n")


def find(name: str | None, command: Command) -> Path:
    """A run's file, from its name or path. Without either, this command's latest unfinished run."""
    if name is None:
        for path, stored in _stored_runs():
            if not stored.finished and stored.plan.command == command:
                return path
        raise GwentError(f"there is no unfinished run of gwent {command}, other than any that is damaged.")
    for path in (runs_folder() / name / NAME, Path(name, NAME), Path(name)):
        with suppress(OSError):
            if path.is_file():
                return path
    raise GwentError(f"there is no run {name!r} in {runs_folder()}.")


def load(path: Path) -> Run:
    try:
        stored = _read(path)
        plan = _restore_plan(stored.plan)
        strays = [forfeit for forfeit in stored.forfeits if forfeit.entrant >= len(plan.entrants)]
        if len(stored.tallies) != len(plan.matchups) or not stored.tallies or strays:
            raise GwentError("its totals do not fit its entrants.")
    except GwentError as error:
        if isinstance(error, LaterFormatError) or (error.file and not isinstance(error, FormatError)):
            raise
        raise GwentError(f"is damaged, or is not a stored run: {error.cause}", path, error.line) from None
    prefix, folder = Path(stored.prefix).name, path.absolute().parent
    return Run(plan, folder, stored.tallies, prefix, stored.forfeits, stored.losses, stored.worst)


def prune() -> None:
    """Delete the oldest finished runs. An unfinished one stays until it is resumed."""
    finished = [path.parent for path, stored in _stored_runs() if stored.finished]
    for folder in finished[FINISHED_RUNS_KEPT:]:
        shutil.rmtree(folder, ignore_errors=True)


def _read(path: Path) -> StoredRun:
    return read_json(path, StoredRun, version=FORMAT, limit=MOST_BYTES, name="run")


def _stored_runs() -> list[tuple[Path, StoredRun]]:
    """The runs that this version can read, the last saved first."""
    found = []
    for path in runs_folder().glob(f"*/{NAME}"):
        with suppress(OSError, GwentError):
            found.append((path.stat().st_mtime_ns, path, _read(path)))
    return [(path, stored) for _, path, stored in sorted(found, key=lambda run: run[:2], reverse=True)]


def _store_plan(plan: RunPlan) -> StoredPlan:
    decks = [*plan.decks, *(entrant.deck for entrant in plan.entrants if entrant.deck)]
    return StoredPlan(
        plan.command,
        [
            StoredEntrant(agent, store_deck(deck) if deck else None, name)
            for agent, deck, name in plan.entrants
        ],
        [store_deck(deck) for deck in plan.decks],
        store_cards(decks[0].card_set),
        plan.games,
        plan.seed,
        plan.move_time,
        plan.margin,
        str(plan.record.absolute()) if plan.record else None,
        {spec: StoredFile(file.path, file.digest) for spec, file in plan.files.items()},
        plan.folder or (str(Path.cwd()) if plan.commands else ""),
    )


def _restore_plan(stored: StoredPlan) -> RunPlan:
    cards = restore_checked_cards(stored.cards)
    entrants = [
        Entrant(one.agent, restore_deck(one.deck, cards) if one.deck else None, one.name)
        for one in stored.entrants
    ]
    if not stored.decks and not all(entrant.deck for entrant in entrants):
        raise GwentError("an entrant has no deck.")
    return RunPlan(
        stored.command,
        entrants,
        [restore_deck(deck, cards) for deck in stored.decks],
        stored.games,
        stored.seed,
        stored.move_time,
        stored.margin,
        Path(stored.record) if stored.record else None,
        {spec: _unchanged(file) for spec, file in stored.files.items()},
        stored.folder,
    )


def _unchanged(stored: StoredFile) -> SourceFile:
    file = SourceFile.read(Path(stored.path))
    if file.digest != stored.sha256:
        raise GwentError(
            "has changed since the run began, so resuming would mix two bots' games.", stored.path
        )
    return file
