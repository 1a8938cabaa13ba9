"""Writing a deck to a file, and where a saved deck goes."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_writer import deck_csv, deck_text
from gwent_cli.cards.gwent_classic import classic_json
from gwent_cli.cards.names import slug
from gwent_cli.errors import GwentError
from gwent_cli.files import home, shipped, write_atomically

WRITERS: dict[str, Callable[[Deck], str]] = {".txt": deck_text, ".csv": deck_csv, ".json": classic_json}
OTHER_FORMATS = re.compile(
    r"\.(?:xls.?|od[st]|numbers|tsv|docx?|rtf|pdf|html?|xml|ya?ml|toml|jsonl|zip|png|jpe?g)"
)
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def saved_folder() -> Path:
    return home() / "decks"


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
