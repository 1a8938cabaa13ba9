"""The decks that a user can name: shipped ones, saved ones, any deck file and any deck code."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random

from gwent_cli.cards import limits
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_code import is_code, read_code
from gwent_cli.cards.deck_list.reader import read_list
from gwent_cli.cards.deck_writer import deck_csv, deck_text
from gwent_cli.cards.factions import FACTIONS, faction_name, playable_factions
from gwent_cli.cards.game_decks import read_game_decks
from gwent_cli.cards.gwent_classic import classic_json, read_classic
from gwent_cli.cards.names import slug
from gwent_cli.cards.random_decks import random_deck
from gwent_cli.cards.reading import Reading
from gwent_cli.errors import GwentError, did_you_mean
from gwent_cli.files import decode, home, read_bytes, read_text, shipped, write_atomically

WRITERS: dict[str, Callable[[Deck], str]] = {".txt": deck_text, ".csv": deck_csv, ".json": classic_json}
OTHER_FORMATS = re.compile(
    r"\.(?:xls.?|od[st]|numbers|tsv|docx?|rtf|pdf|html?|xml|ya?ml|toml|jsonl|zip|png|jpe?g)"
)
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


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
    typed = os.path.expanduser(name_or_path)  # noqa: PTH111 (a Path would drop the ./ that marks a file)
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


def version_of(path: Path) -> tuple[int, int, int] | None:
    """What changes when the file does."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size
    return None


def saved_folder() -> Path:
    return home() / "decks"


def is_shipped(path: Path) -> bool:
    return path.resolve().parent == shipped("decks").resolve()


def file_stem(name: str) -> str:
    """Letters, digits and underscores only, so a name never chooses a folder."""
    stem = slug(name)[:60] or "deck"
    return f"{stem}_deck" if WINDOWS_DEVICES.fullmatch(stem) else stem


def saved_path(name: str) -> Path:
    """Where a deck of this name is saved. A shipped deck's name is set apart, as `my_monsters`."""
    stem = file_stem(name)
    taken = (shipped("decks") / f"{stem}.txt").exists() or stem in ("own", "even", "matched", "counter")
    return saved_folder() / (f"my_{stem}.txt" if taken else f"{stem}.txt")


def check_free(path: Path) -> None:
    if os.path.lexists(path):
        raise GwentError("already exists. Choose another name, or add --force to replace it.", path)


def check_suffix(path: Path) -> None:
    """Refuse a name that promises a format we do not write. Under any other, a deck is written as text."""
    if OTHER_FORMATS.fullmatch(path.suffix.lower()):
        raise GwentError(
            f"cannot be written as {path.suffix}: use .csv for a spreadsheet, .txt or .json.", path
        )


def save_deck(deck: Deck, path: Path, *, overwrite: bool = False) -> None:
    """Write a deck in the format of the path's suffix."""
    if not overwrite:
        check_free(path)
    write_atomically(path, file_text(deck, path))


def file_text(deck: Deck, path: Path) -> str:
    text = WRITERS.get(path.suffix.lower(), deck_text)(deck)
    # Without the mark, Excel garbles accents.
    return "\ufeff" + text if path.suffix.lower() == ".csv" else text
