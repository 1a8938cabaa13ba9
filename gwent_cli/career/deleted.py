"""A deck or a card file that the player deletes goes to `deleted` in the data folder, and can come back."""

import os
import shutil
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gwent_cli.cards import limits
from gwent_cli.errors import GwentError
from gwent_cli.files import describe, home, read_bytes, write_atomically


class Deleted(NamedTuple):
    was: Path
    now: Path

    def put_back(self) -> None:
        if os.path.lexists(self.was):
            raise GwentError(f"is in use again. The old one is still in {self.now.parent}.", self.was)
        move(self.now, self.was)


def deleted_folder() -> Path:
    return home() / "deleted"


def delete(path: Path) -> Deleted:
    move(path, place := _free_place(path))
    return Deleted(path, place)


def keep_copy(path: Path) -> None:
    """Of a file that is about to be replaced. It stays in use meanwhile, so a crash loses nothing."""
    write_atomically(_free_place(path), read_bytes(path, limit=limits.CARD_FILE_BYTES))


def _free_place(path: Path) -> Path:
    stems = (path.stem if number == 1 else f"{path.stem}_{number}" for number in count(1))
    places = (deleted_folder() / f"{stem}{path.suffix}" for stem in stems)
    return next(place for place in places if not os.path.lexists(place))


def move(path: Path, target: Path) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(path, target)
    except OSError as error:
        raise GwentError(f"cannot be moved: {describe(error)}.", path) from None
