"""Keeping decks' names apart: the statistics know a deck by its name alone."""

import os
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from gwent_cli.cards import limits
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.factions import faction_name, faction_names
from gwent_cli.cards.library import is_shipped, known_decks, read_deck, title_of
from gwent_cli.cards.names import plain
from gwent_cli.cards.saving import saved_path
from gwent_cli.errors import GwentError

STEM_LENGTH = 50  # of a name that is to be numbered: the number must still reach the file's name


def name_in(path: Path) -> str:
    """The name of the deck in this file. Most state it on a line, which saves reading their cards."""
    name = title_of(path)
    if not name:
        with suppress(GwentError):
            name = read_deck(path, standard_cards()).name
    return tidy(name) or path.stem


def tidy(name: str) -> str:
    return " ".join(name.split())[: limits.NAME_LENGTH]


def same_name(name: str, other: str) -> bool:
    """Case, accents and punctuation make no difference."""
    return (plain(name) or name) == (plain(other) or other)


def mentions(name: str, faction: str) -> bool:
    return any(f" {words} " in f" {plain(name)} " for words in faction_names(faction))


class DeckNames:
    """The names that are taken. `own` is the file of the deck being named, whose name is no obstacle."""

    def __init__(self, own: Path | None = None) -> None:
        self._own = own and own.resolve()
        self._names = {path: name_in(path) for path in known_decks().values() if path.resolve() != self._own}

    def holder(self, name: str) -> Path | None:
        """The deck that has this name, or the file that it would be saved in."""
        file = saved_path(name)
        for path, taken in self._names.items():
            if same_name(name, taken) or path.stem == file.stem:
                return path
        return file if os.path.lexists(file) and file.resolve() != self._own else None

    def refusal(self, name: str) -> str | None:
        """Why a deck cannot be given this name."""
        if not name:
            return "A deck needs a name."
        if not (holder := self.holder(name)):
            return None
        if is_shipped(holder):
            return f"{self._names[holder]} is one of the shipped decks. Choose another name."
        if same_name(name, taken := self._names.get(holder, holder.stem)):
            return f"You already have a deck called {taken}. Choose another name."
        return f"Its file, {holder.name}, holds your deck {taken}. Choose another name."

    def free(self, wanted: str, retired: Iterable[str] = ()) -> str:
        """The name, or the nearest that is free: `My Monsters`, then `My Monsters 2`."""
        if (holder := self.holder(wanted)) and is_shipped(holder):
            wanted = f"My {wanted}"
        stem, _, number = wanted.rpartition(" ")
        stem = stem if stem and number.isdecimal() else wanted
        while max(len(stem), len(plain(stem))) > STEM_LENGTH:
            stem = stem[:-1].rstrip()
        names, retired = chain([wanted], (f"{stem} {number}" for number in count(2))), set(retired)
        return next(name for name in names if name not in retired and not self.holder(name))


def default_name(faction: str) -> str:
    return f"My {faction_name(faction)}"
