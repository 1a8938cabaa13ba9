"""The decks that a user can name: shipped ones, saved ones, any deck file and any deck code."""

import os
import re
from contextlib import suppress
from pathlib import Path
from random import Random

from gwent_cli.cards import limits
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_code import is_code, read_code
from gwent_cli.cards.deck_list.reader import read_list
from gwent_cli.cards.factions import FACTIONS, faction_name, playable_factions
from gwent_cli.cards.game_decks import read_game_decks
from gwent_cli.cards.gwent_classic import read_classic
from gwent_cli.cards.names import slug
from gwent_cli.cards.random_decks import random_deck
from gwent_cli.cards.reading import Reading
from gwent_cli.cards.saving import WRITERS, file_stem, saved_folder
from gwent_cli.errors import GwentError, did_you_mean
from gwent_cli.files import decode, expanded, read_bytes, read_text, shipped


def load_deck(name_or_path: str | Path, *, cards: CardSet | None = None) -> Deck:
    """The deck with this name, yours or ours, in this file, or with this code.

    `cards` defaults to the standard set. Whatever had to be guessed or skipped is logged as a warning.
    """
    reading = read_deck(name_or_path, cards or standard_cards())
    reading.tell_notes()
    return reading.deck()


def read_deck(name_or_path: str | Path, cards: CardSet, *, collection: bool = False) -> Reading:
    """As much of a deck as can be read, with the faults of the rest. Its notes are not told yet."""
    first, *others = read_decks(name_or_path, cards, collection=collection)
    if others:
        raise GwentError("holds several decks. Save them with gwent deck import, then name one.", first.path)
    return first


def read_decks(name_or_path: str | Path, cards: CardSet, *, collection: bool = False) -> list[Reading]:
    path = find_deck(name_or_path)
    if path is None:
        typed = str(name_or_path)
        return [read_code(typed, cards) if is_code(typed) else unshipped(typed, cards)]
    data = read_bytes(path, limit=limits.DECK_FILE_BYTES)
    text = decode(data, path)
    if is_code(text) and "\n" not in text.strip():
        return [read_code(text, cards, path)]
    if text.lstrip().startswith("<"):
        return read_game_decks(data, path, cards)
    if text.lstrip().startswith("{") or path.suffix.lower() == ".json":
        return [read_classic(text, path, cards)]
    return [read_list(text, path, cards, collection=collection)]


def find_deck(name_or_path: str | Path) -> Path | None:
    """The file meant: one at that path, else a deck with that file name, else one with that title."""
    typed = expanded(str(name_or_path))  # a Path would drop the ./ that marks a file
    with suppress(OSError):
        if Path(typed).exists() and not Path(typed).is_dir():
            return Path(typed)
    if "/" in typed or os.sep in typed:
        return Path(typed)
    decks, wanted = known_decks(), slug(typed.removesuffix(".txt"))
    by_file = (path for name, path in decks.items() if file_stem(name) == file_stem(wanted) and wanted)
    by_title = (path for path in decks.values() if wanted and slug(title_of(path)) == wanted)
    return decks.get(typed) or next(by_file, None) or next(by_title, None)


def names_a_deck(name: str, cards: CardSet) -> bool:
    path = find_deck(name)
    if path:
        return os.path.isfile(path)  # noqa: PTH113
    return is_code(name) or slug(name) in unshipped_factions(cards)


def title_of(path: Path) -> str:
    with suppress(GwentError):
        if found := re.search(r"^name:(.*)", read_text(path, limit=limits.DECK_FILE_BYTES), re.MULTILINE):
            return found[1]
    return ""


def unshipped(name: str, cards: CardSet) -> Reading:
    """A fixed random deck for a faction that has no deck file, so that it can be played at once."""
    factions = unshipped_factions(cards)
    if slug(name) not in factions:
        hint = did_you_mean(name, [*known_decks(), *factions]) or " 'gwent deck list' shows them all."
        raise GwentError(f"there is no deck or file {name[:200]!r}.{hint}")
    deck = random_deck(cards, Random(0), faction=slug(name))
    return Reading(Path(name), cards, faction_name(deck.faction), {deck.leader: None}, list(deck.cards))


def unshipped_factions(cards: CardSet) -> list[str]:
    return [faction for faction in playable_factions(cards) if faction not in FACTIONS]


def faction_decks(cards: CardSet) -> list[Deck]:
    """A deck for each faction of the set."""
    return [load_deck(faction, cards=cards) for faction in playable_factions(cards)]


def known_decks() -> dict[str, Path]:
    """Saved decks, then shipped ones. A shipped name always means the shipped deck."""
    return {path.stem: path for folder in (saved_folder(), shipped("decks")) for path in deck_files(folder)}


def deck_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in WRITERS)


def is_shipped(path: Path) -> bool:
    return path.resolve().parent == shipped("decks").resolve()
