"""The decks that a player can pick from, and copying and renaming them."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Final

from gwent_cli.cards import limits
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_names import DeckNames, name_in
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.cards.legality import problems
from gwent_cli.cards.library import deck_files, read_deck
from gwent_cli.cards.saving import file_text, save_deck, saved_folder, saved_path
from gwent_cli.career.deleted import delete, keep_copy, move
from gwent_cli.career.profile import readable_profile
from gwent_cli.errors import GwentError
from gwent_cli.files import read_text, shipped, version_of, write_atomically

YOURS: Final = "Yours"
NAME_LINE: Final = re.compile(r"^name:.*", re.MULTILINE)


@dataclass(frozen=True)
class ShelvedDeck:
    """A deck's file, whose cards are read when they are first asked for."""

    path: Path
    name: str
    group: str
    cards: CardSet

    @property
    def deck(self) -> Deck | None:
        """As much of it as can be read."""
        return _read(self.path, version_of(self.path), self.cards)[0]

    @property
    def faults(self) -> list[GwentError]:
        return _read(self.path, version_of(self.path), self.cards)[1]

    @property
    def is_playable(self) -> bool:
        return bool((deck := self.deck) and not self.faults and not problems(deck))

    @property
    def is_saved(self) -> bool:
        return self.path.parent == saved_folder()


def shelf(cards: CardSet, also: Path | None = None) -> list[ShelvedDeck]:
    """The player's decks, then the shipped ones. `also` is a deck file that may lie anywhere."""

    def shelved(group: str, paths: list[Path]) -> list[ShelvedDeck]:
        return [ShelvedDeck(path, name_in(path), group, cards) for path in paths]

    def by_name(decks: list[ShelvedDeck]) -> list[ShelvedDeck]:
        return sorted(decks, key=lambda one: one.name.casefold())

    own, ours = deck_files(saved_folder()), {path.stem: path for path in deck_files(shipped("decks"))}
    if also and also.resolve() not in {path.resolve() for path in (*own, *ours.values())}:
        own.append(also)
    del ours["tutorial"]  # it is stacked for the lesson
    factions = [ours.pop(faction) for faction in FACTIONS]
    starters = [ours.pop(name) for name in ("starter", "skellige_starter")]
    return [
        *by_name(shelved(YOURS, own)),
        *shelved("Factions", factions),
        *shelved("Starters", starters),
        *by_name(shelved("Opponents", list(ours.values()))),
    ]


@lru_cache(maxsize=1024)
def _read(path: Path, version: object, cards: CardSet) -> tuple[Deck | None, list[GwentError]]:
    try:
        reading = read_deck(path, cards)
    except GwentError as error:
        return None, [error]
    return reading.readable_part() if reading.leaders else None, reading.deck_faults()


def free_name(wanted: str) -> str:
    """A name to suggest: no deck has it, and no earlier deck has results under it."""
    return DeckNames().free(wanted, retired=(result.deck for result in readable_profile().results))


def copy_deck(deck: Deck, name: str) -> Path:
    path = saved_path(name)
    save_deck(replace(deck, name=name), path)
    return path


def rename_deck(deck: Deck, path: Path, name: str) -> Path:
    """Comments and layout stay. A file with no `name:` line is written afresh, and the old one is deleted."""
    target = saved_path(name)
    text, named = NAME_LINE.subn(lambda _: f"name: {name}", read_text(path, limit=limits.DECK_FILE_BYTES), 1)
    if named:
        write_atomically(path, text)
        move(path, target)
    elif target.exists() and target.samefile(path):
        keep_copy(path)
        write_atomically(target, file_text(replace(deck, name=name), target))
    else:
        write_atomically(target, file_text(replace(deck, name=name), target))
        delete(path)
    return target
