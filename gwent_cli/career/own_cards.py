"""The player's custom cards: the files under `cards` in the data folder, which the menu plays with."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from logging import LogRecord
from pathlib import Path
from typing import NamedTuple

from gwent_cli.cards import limits
from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.career.deleted import delete, keep_copy
from gwent_cli.engine import load_cards
from gwent_cli.errors import GwentError
from gwent_cli.files import home, read_bytes, version_of, write_atomically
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
    return _read(files, tuple(map(version_of, files)))


def cards_folder() -> Path:
    return home() / "cards"


def own_card_files() -> tuple[Path, ...]:
    with suppress(OSError):
        return _in_order(path for path in cards_folder().glob("[!.]*") if path.suffix.lower() == ".xml")
    return ()


def place_for(source: Path) -> Path:
    """Where the copy of a file is kept."""
    return cards_folder() / f"{source.stem.lstrip('.') or 'cards'}.xml"


def check_card_file(source: Path) -> None:
    """Raise the fault that adding this file would bring, in itself or in a file that is in use."""
    if os.path.lexists(source) and not source.is_file():
        raise GwentError("is not a file.", source)
    place = place_for(source)
    files = {path: path for path in read_own_cards().in_use} | {place: source}
    if faults := laid_over([files[path] for path in _in_order(files)]).faults:
        raise faults.get(source) or next(iter(faults.values()))


def add_card_file(source: Path) -> Path:
    """Keep a copy. One that had its name is deleted."""
    place, data = place_for(source), read_bytes(source, limit=limits.CARD_FILE_BYTES)
    if place.is_file():
        keep_copy(place)
    elif os.path.lexists(place):
        delete(place)
    write_atomically(place, data)
    return place


def cards_without(file: Path) -> CardSet:
    return laid_over([path for path in read_own_cards().in_use if path != file]).cards


def brought_by(file: Path) -> list[Card | Leader]:
    """The leaders and cards that would be gone, or different, without this file."""
    cards, rest = own_cards(), cards_without(file)
    leaders = [leader for leader in cards.leaders.values() if rest.leaders.get(leader.id) is not leader]
    return [*leaders, *(card for card in cards.cards.values() if rest.cards.get(card.id) is not card)]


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


def _in_order(files: Iterable[Path]) -> tuple[Path, ...]:
    """By name. Later ones win."""
    return tuple(sorted(files, key=lambda path: path.name.casefold()))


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
