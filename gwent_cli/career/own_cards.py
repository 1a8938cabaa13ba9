"""The player's custom cards: the files under `cards` in the data folder, which the menu plays with."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from logging import LogRecord
from pathlib import Path
from typing import NamedTuple

from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.engine import load_cards
from gwent_cli.errors import GwentError
from gwent_cli.files import home
from gwent_cli.notes import NOTES


class OwnCards(NamedTuple):
    cards: CardSet
    in_use: tuple[Path, ...]
    faults: dict[Path, GwentError]  # of the files that were left out
    notes: list[str]  # on what was guessed or skipped


def own_cards() -> CardSet:
    """The standard set with the player's files laid over it. A faulty file is left out."""
    return read_own_cards().cards


def read_own_cards() -> OwnCards:
    """The files are read again only when one of them has changed."""
    files = own_card_files()
    return _read(files, tuple(map(_version, files)))


def cards_folder() -> Path:
    return home() / "cards"


def own_card_files() -> tuple[Path, ...]:
    """In the order of their names, in which later ones win."""
    with suppress(OSError):
        files = (path for path in cards_folder().glob("[!.]*") if path.suffix.lower() == ".xml")
        return tuple(sorted(files, key=lambda path: path.name.casefold()))
    return ()


def laid_over(files: Sequence[Path]) -> OwnCards:
    """Files may lean on each other, so all are read together, and again without each that has a fault."""
    in_use = list(files)
    faults: dict[Path, GwentError] = {}
    while True:
        try:
            with _held_notes() as notes:
                return OwnCards(_with_every_standard_card(in_use), tuple(in_use), faults, notes)
        except GwentError as error:
            faulty = next((path for path in in_use if path == error.file), in_use[-1])
            faults[faulty] = error
            in_use.remove(faulty)


def _with_every_standard_card(files: Sequence[Path]) -> CardSet:
    cards = load_cards(*files)
    if not standard_cards().cards.keys() <= cards.cards.keys():
        raise GwentError("replaces the standard cards, which the menu needs. Play it with --cards.")
    return cards


@contextmanager
def _held_notes() -> Iterator[list[str]]:
    """On standard error they would be written across the menu."""
    held: list[str] = []

    def hold(record: LogRecord) -> bool:
        held.append(record.getMessage())
        return False

    NOTES.addFilter(hold)
    try:
        yield held
    finally:
        NOTES.removeFilter(hold)


@lru_cache(maxsize=1)
def _read(files: tuple[Path, ...], versions: object) -> OwnCards:
    return laid_over(files)


def _version(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None
