"""The menu's last choices, kept in `preferences.json` in the data folder."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Final, Self

from msgspec import Struct

from gwent_cli.career.matchup import Matchup
from gwent_cli.errors import GwentError
from gwent_cli.files import home, write_atomically
from gwent_cli.formats import LaterFormatError, read_json, to_values

FORMAT: Final = 1
PACES: Final = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}  # how long each animation lasts


class StoredPreferences(Struct):
    format: int = FORMAT
    deck: str = Matchup.deck
    opponent: str = Matchup.opponent
    opponent_deck: str = Matchup.opponent_deck
    speed: str = "normal"
    theme: str = "auto"
    pictures: bool = True
    motion: bool = True


@dataclass
class Preferences:
    matchup: Matchup
    speed: str = "normal"
    theme: str = "auto"  # or "dark" or "light"
    pictures: bool = True
    motion: bool = True  # without it, each animation is a still

    @classmethod
    def load(cls) -> Self:
        """A file that is missing or damaged gives the defaults: nothing here is worth an error."""
        try:
            stored = _read()
        except GwentError:
            return cls(Matchup())
        matchup = Matchup(stored.deck, stored.opponent, stored.opponent_deck)
        speed = stored.speed if stored.speed in PACES else "normal"
        return cls(matchup, speed, stored.theme, stored.pictures, stored.motion)

    def save(self) -> None:
        try:
            _read()
        except GwentError as error:
            if isinstance(error, LaterFormatError):
                return
        stored = StoredPreferences(
            **asdict(self.matchup),
            speed=self.speed,
            theme=self.theme,
            pictures=self.pictures,
            motion=self.motion,
        )
        with suppress(GwentError):
            write_atomically(_path(), json.dumps(to_values(stored), indent=2) + "\n")


def _path() -> Path:
    return home() / "preferences.json"


def _read() -> StoredPreferences:
    return read_json(_path(), StoredPreferences, version=FORMAT, limit=100_000)


def next_speed(speed: str) -> str:
    speeds = list(PACES)
    return speeds[(speeds.index(speed) + 1) % len(speeds)]
