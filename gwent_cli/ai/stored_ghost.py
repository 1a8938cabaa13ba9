"""A ghost's file: plain JSON, kept under `ghosts` in the data folder, and safe to take from a friend."""

import json
import os
import re
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from gwent_cli.ai.source_file import SourceFile
from gwent_cli.errors import GwentError, did_you_mean
from gwent_cli.files import home, write_atomically
from gwent_cli.formats import Count, FormatError, Share, check_version, convert, errors_in_json, to_values
from gwent_cli.json_text import parse_json
from gwent_cli.notes import note

FORMAT: Final = 1
SUFFIX: Final = ".json"
MOST_BYTES: Final = 1_000_000
LONGEST_NAME: Final = 24
NAME: Final = re.compile(rf"\w[\w-]{{0,{LONGEST_NAME - 1}}}")
ENOUGH_GAMES: Final = 10  # with fewer, a ghost leans on the master

Weights = list[Annotated[float, Meta(ge=-1000, le=1000)]]


class Likeness(Struct, frozen=True):
    """How often the ghost and the master make the player's move, in games that the ghost has not seen."""

    turns: Count
    ghost: Share
    master: Share


class StoredGhost(Struct, frozen=True, kw_only=True):
    format: Literal[1]
    games: Count
    moves: Count
    likeness: Likeness | None  # None after one game
    style: Annotated[list[Annotated[str, Meta(max_length=80)]], Meta(max_length=10)]
    outputs: Annotated[Weights, Meta(max_length=1000)]  # one for each hidden unit
    inputs: dict[str, Weights]  # by feature: its weight in the score, then in each hidden unit


def own_share(games: int) -> float:
    """How much say a ghost's network has. The rest is the master's."""
    return min(games / ENOUGH_GAMES, 1)


def ghosts_folder() -> Path:
    return home() / "ghosts"


def saved_ghosts() -> dict[str, Path]:
    """By name."""
    paths = sorted(ghosts_folder().glob(f"*{SUFFIX}"), key=lambda path: path.stem.casefold())
    return {path.stem: path for path in paths if path.stem == path.stem.strip()}


def ghost_path(name: str) -> Path:
    """Where the ghost of this name is or would be kept. Case makes no difference."""
    taken = {other.casefold(): path for other, path in saved_ghosts().items()}
    if name.casefold() not in taken and not NAME.fullmatch(name):
        raise GwentError(
            f"{name[:60]!r} cannot be a ghost's name. Use up to {LONGEST_NAME} letters, digits, _ and -."
        )
    return taken.get(name.casefold(), ghosts_folder() / f"{name}{SUFFIX}")


def is_path(of: str) -> bool:
    return of.lower().endswith(SUFFIX)


def ghost_name(of: str) -> str:
    return Path(of).stem if is_path(of) else of


def ghost_file(of: str) -> SourceFile:
    """`of` is a saved ghost's name, or the path of a file."""
    path = Path(of) if is_path(of) else ghost_path(of)
    if not is_path(of) and not os.path.lexists(path):
        hint = did_you_mean(of, saved_ghosts()) or f" To make it: gwent ghost learn {of}"
        raise GwentError(f"there is no ghost of {of!r}.{hint}")
    return SourceFile.read(path, limit=MOST_BYTES)


@lru_cache(maxsize=16)
def parse_ghost(file: SourceFile) -> StoredGhost:
    values = parse_json(file.source, path := Path(file.path))
    with errors_in_json(file.source, path):
        if not isinstance(values, dict) or not values.keys() & {"inputs", "outputs"}:
            raise GwentError("is not a ghost. One is made by: gwent ghost learn")
        check_version(values, FORMAT, "ghost")
        ghost = convert(values, StoredGhost)
        for feature, weights in ghost.inputs.items():
            if len(weights) != (wanted := 1 + len(ghost.outputs)):
                raise FormatError(f"should hold {wanted} weights, not {len(weights)}.", ("inputs", feature))
    return ghost


def readable_ghosts() -> dict[Path, StoredGhost]:
    """The saved ghosts. A damaged one is left out, with a note."""
    ghosts = {}
    for path in saved_ghosts().values():
        try:
            ghosts[path] = parse_ghost(ghost_file(str(path)))
        except GwentError as error:
            note(f"{error.cause} This ghost is left out.", path, error.line)
    return ghosts


def save_ghost(path: Path, ghost: StoredGhost) -> None:
    """Write it with a line for each feature."""
    text = json.dumps(to_values(ghost), separators=(",", ":"))
    write_atomically(path, text.replace('],"', '],\n"') + "\n")
