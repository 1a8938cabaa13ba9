"""The player's finished matches against AIs, kept in `profile.json` in the data folder."""

import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Final, NamedTuple

from gwent_cli.ai.ladder.habits import MatchHabits, is_match_habits
from gwent_cli.errors import GwentError
from gwent_cli.files import decode, describe, home, parse_json, write_atomically

FORMAT: Final = 1
MOST_BYTES: Final = 50_000_000
PATIENCE: Final = 10  # seconds to wait for another game to finish writing
MOST_RATING: Final = 10_000


class MatchResult(NamedTuple):
    match: str  # the name of its save
    ended: str
    opponent: str  # a spec
    opponent_rating: int | None
    deck: str
    score: float  # 1, 0.5 or 0
    habits: MatchHabits | None  # None once they have been forgotten


@dataclass
class Profile:
    results: list[MatchResult] = field(default_factory=list)  # the oldest first
    notice: str = ""  # what the player should be told about the file

    @property
    def habits(self) -> list[MatchHabits]:
        return [result.habits for result in self.results if result.habits is not None]


class _DamageError(Exception):
    """The file is no profile, of this version or any other."""


def profile_path() -> Path:
    return home() / "profile.json"


def load_profile() -> Profile:
    try:
        return _read()  # it is replaced in one step, so reading needs no lock
    except _DamageError:
        with _locked():
            return _read_or_set_aside()


def readable_profile() -> Profile:
    """For those who must go on without it: if it cannot be had, an empty one whose notice says why."""
    try:
        return load_profile()
    except GwentError as error:
        return Profile(notice=f"Your profile is not in use. {error}")


def add_result(result: MatchResult) -> Profile:
    """A match that is there already is not counted again."""
    with _locked():
        profile = _read_or_set_aside()
        if all(result.match != other.match for other in profile.results):
            profile.results.append(result)
            _write(profile.results)
        return profile


def forget_habits() -> Profile:
    with _locked():
        profile = _read_or_set_aside()
        if profile.habits:
            profile.results = [result._replace(habits=None) for result in profile.results]
            _write(profile.results)
        return profile


def reset_profile() -> Path | None:
    """Start afresh. Returns where the old one now lies, if there was one."""
    with _locked():
        return _set_aside("old") if os.path.lexists(profile_path()) else None


@contextmanager
def _locked() -> Iterator[None]:
    from filelock import FileLock, Timeout

    path = profile_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=PATIENCE):
            yield
    except Timeout:
        raise GwentError("is held by another game that does not let go.", path) from None
    except OSError as error:
        raise GwentError(f"cannot be written: {describe(error)}.", path) from None


def _read_or_set_aside() -> Profile:
    try:
        return _read()
    except _DamageError:
        return Profile(notice=f"Your profile was damaged. It is kept as {_set_aside('damaged').name}.")


def _set_aside(why: str) -> Path:
    path = profile_path()
    return path.rename(path.with_stem(f"profile-{why}-{datetime.now():%Y%m%d}-{secrets.token_hex(3)}"))


def _read() -> Profile:
    path = profile_path()
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return Profile()
    except OSError as error:
        raise GwentError(f"cannot be read: {describe(error)}.", path) from None
    try:
        values = parse_json(decode(data), path)
        if (version := values["format"]) == FORMAT and isinstance(values["results"], list):
            return Profile([_result(one) for one in values["results"]])
    except (GwentError, KeyError, TypeError, ValueError):
        raise _DamageError from None
    if not isinstance(version, int) or version <= FORMAT:
        raise _DamageError
    raise GwentError(f"has format {version}; this version of gwent reads format {FORMAT}.", path)


def _result(values: Any) -> MatchResult:
    result = MatchResult(*(values[name] for name in MatchResult._fields))
    datetime.fromisoformat(result.ended)
    if not (
        all(isinstance(text, str) for text in (result.match, result.opponent, result.deck))
        and (result.opponent_rating is None or abs(result.opponent_rating) < MOST_RATING)
        and result.score in (0, 0.5, 1)
        and (result.habits is None or is_match_habits(result.habits))
    ):
        raise ValueError
    return result


def _write(results: list[MatchResult]) -> None:
    lines = ",\n".join(json.dumps(result._asdict()) for result in results)
    write_atomically(profile_path(), f'{{"format": {FORMAT}, "results": [\n{lines}\n]}}\n')
