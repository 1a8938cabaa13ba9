"""Every opponent there is: the nine of the ladder, and the user's own."""

import json
import os
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Final

from gwent_cli.ai.ladder.opponent import Opponent
from gwent_cli.ai.ladder.opponents_file import parse_opponents
from gwent_cli.ai.source_file import SourceFile
from gwent_cli.ai.specs import AGENTS
from gwent_cli.files import home

FILE_NAME: Final = "opponents.toml"
RATINGS: Final = Path(__file__).with_name("ratings.json")
SUGGESTED: Final = "suggested"  # in place of a spec: whoever the player should meet next
MOST_BYTES: Final = 200_000


@cache
def ladder() -> Mapping[str, Opponent]:
    """The weakest first."""
    path = Path(__file__).with_name(FILE_NAME)
    return parse_opponents(path.read_text(encoding="utf-8"), str(path))


@cache
def ratings() -> Mapping[str, int]:
    """Measured Elo ratings, by agent spec."""
    measured: dict[str, int] = json.loads(RATINGS.read_text(encoding="utf-8"))["ratings"]
    return measured


def user_opponents_file() -> SourceFile | None:
    """The user's file, as text that can travel to a worker or into a record."""
    path = home() / FILE_NAME
    return SourceFile.read(path, limit=MOST_BYTES) if os.path.lexists(path) else None


@lru_cache(maxsize=4)
def user_opponents(file: SourceFile | None) -> Mapping[str, Opponent]:
    return parse_opponents(file.source, file.path, (*AGENTS, *ladder(), "human", SUGGESTED)) if file else {}
