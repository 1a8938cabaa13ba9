"""Every opponent there is: the nine of the ladder, and the user's own."""

import json
import os
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Final

from gwent_cli.ai.bot_files import BotFile
from gwent_cli.ai.ladder.opponent import Opponent
from gwent_cli.ai.ladder.opponents_file import parse_opponents
from gwent_cli.ai.registry import AGENTS, FILE_SPEC, bot_file
from gwent_cli.files import home, read_text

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


def find_opponent(spec: str, file: BotFile | None = None) -> Opponent | None:
    """The opponent that a spec names, if it names one. `file` is the user's, if it has been read already."""
    if FILE_SPEC.fullmatch(spec.strip()):
        return None
    name = spec.strip().partition(":")[0]
    return ladder().get(name) or own_opponents(file or bot_file(name)).get(name)


def is_built_in(spec: str) -> bool:
    """Whether this is one of our own agents, without options, so that making it cannot fail."""
    return spec in AGENTS or spec in ladder()


def own_file() -> BotFile | None:
    """The user's file, as text that can travel to a worker or into a record."""
    path = home() / FILE_NAME
    return BotFile(str(path), read_text(path, limit=MOST_BYTES)) if os.path.lexists(path) else None


@lru_cache(maxsize=4)
def own_opponents(file: BotFile | None) -> Mapping[str, Opponent]:
    return parse_opponents(file.source, file.path, (*AGENTS, *ladder(), "human", SUGGESTED)) if file else {}
