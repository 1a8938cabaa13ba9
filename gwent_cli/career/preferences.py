"""The menu's last choices, kept in `preferences.json` in the data folder."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any, Final, Self

from gwent_cli.career.matchup import Matchup
from gwent_cli.errors import GwentError
from gwent_cli.files import home, parse_json, read_text, write_atomically

FORMAT: Final = 1
PACES: Final = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}  # how long each moment lasts


@dataclass
class Preferences:
    matchup: Matchup
    speed: str = "normal"

    @classmethod
    def load(cls) -> Self:
        """Whatever is missing or damaged takes its default: nothing here is worth an error."""
        stored = _stored()
        names = [part.name for part in fields(Matchup) if isinstance(stored.get(part.name), str)]
        speed = next((speed for speed in PACES if speed == stored.get("speed")), "normal")
        return cls(Matchup(**{name: stored[name] for name in names}), speed)

    def save(self) -> None:
        if _stored().get("format", FORMAT) == FORMAT:  # a later version's file is left alone
            values = {"format": FORMAT, **asdict(self.matchup), "speed": self.speed}
            with suppress(GwentError):
                write_atomically(_path(), json.dumps(values, indent=2) + "\n")


def _path() -> Path:
    return home() / "preferences.json"


def _stored() -> dict[str, Any]:
    with suppress(GwentError):
        if isinstance(values := parse_json(read_text(_path(), limit=100_000), _path()), dict):
            return values
    return {}


def next_speed(speed: str) -> str:
    speeds = list(PACES)
    return speeds[(speeds.index(speed) + 1) % len(speeds)]
