"""The settings and the menu's last choices, kept in `preferences.json` in the data folder."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Final

from msgspec import Struct

from gwent_cli.career.names import fault_in_name, tidied
from gwent_cli.errors import GwentError
from gwent_cli.files import home, write_atomically
from gwent_cli.formats import LaterFormatError, read_json, to_values

FORMAT: Final = 1
PACES: Final = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}  # how long each animation lasts
FIRST_DECK: Final = "northern_realms"
THEMES: Final = ("auto", "dark", "light")


class Preferences(Struct, kw_only=True):
    format: int = FORMAT
    deck: str = FIRST_DECK
    opponent: str = "suggested"  # this and their deck are only where the chooser starts
    opponent_deck: str = "even"
    speed: str = "normal"
    theme: str = "auto"
    pictures: bool = True
    motion: bool = True  # without it, each animation is a still
    name: str = ""
    friend: str = ""  # who last sat across the keyboard
    lessons_won: list[str] = []  # of the tutorial, by their titles

    def __post_init__(self) -> None:
        self.speed = self.speed if self.speed in PACES else "normal"
        self.theme = self.theme if self.theme in THEMES else "auto"
        self.name, self.friend = (
            "" if fault_in_name(name) else tidied(name) for name in (self.name, self.friend)
        )

    @staticmethod
    def load() -> "Preferences":
        """A file that is missing or damaged gives the defaults: nothing here is worth an error."""
        try:
            return _read()
        except GwentError:
            return Preferences()

    def save(self) -> bool:
        """Whether it could be done. A file from a later version is left alone."""
        try:
            # The tutorial stores these while the menu holds its own copy of the rest.
            self.lessons_won = sorted({*self.lessons_won, *_read().lessons_won})
        except GwentError as error:
            if isinstance(error, LaterFormatError):
                return False
        with suppress(GwentError):
            write_atomically(preferences_path(), json.dumps(to_values(self), indent=2) + "\n")
            return True
        return False


def preferences_path() -> Path:
    return home() / "preferences.json"


def _read() -> Preferences:
    return read_json(preferences_path(), Preferences, version=FORMAT, limit=100_000)


def next_speed(speed: str) -> str:
    speeds = list(PACES)
    return speeds[(speeds.index(speed) + 1) % len(speeds)]
