"""The player's finished matches against AIs, kept in `profile.json` in the data folder."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final, Literal

from msgspec import Struct, structs

from gwent_cli.ai.ladder.habits import MatchHabits
from gwent_cli.career.results import MatchResult, result_of
from gwent_cli.career.saves import OWN_NAME, finished_saves
from gwent_cli.errors import GwentError, UnreadableError
from gwent_cli.files import home, locked, set_aside, write_atomically
from gwent_cli.formats import LaterFormatError, read_json, to_values
from gwent_cli.records.reader import read_record

FORMAT: Final = 1
MOST_BYTES: Final = 50_000_000


class StoredProfile(Struct):
    format: Literal[1]
    results: list[MatchResult]
    ignored: list[str] = []


@dataclass
class Profile:
    results: list[MatchResult] = field(default_factory=list)  # the oldest first
    # Finished saves that do not count, such as those before a reset.
    ignored: list[str] = field(default_factory=list)
    notice: str = ""  # what the player should be told about the file

    @property
    def habits(self) -> list[MatchHabits]:
        return [result.habits for result in self.results if result.habits is not None]


def profile_path() -> Path:
    return home() / "profile.json"


def load_profile() -> Profile:
    """It first takes in any match that ended without reaching it, as when the program was killed."""
    profile = _read()  # the file is replaced in one step, so reading needs no lock
    if profile and not any(_unseen_saves(profile)):
        return profile
    try:
        with _updating() as updated:
            return updated
    except GwentError:
        if not profile:
            raise
        return profile  # in a folder that cannot be written


def readable_profile() -> Profile:
    """The profile or, if it cannot be read, an empty one whose notice says why."""
    try:
        return load_profile()
    except GwentError as error:
        return Profile(notice=f"Your profile is not in use. {error}")


def add_result(result: MatchResult) -> Profile:
    """A match that is there already is not counted again."""
    with _updating() as profile:
        if all(result.match != other.match for other in profile.results):
            profile.results.append(result)
        return profile


def forget_habits() -> Profile:
    with _updating() as profile:
        profile.results = [structs.replace(result, habits=None) for result in profile.results]
        return profile


def reset_profile() -> Path | None:
    """Start afresh. Returns where the old one now lies, if there was one."""
    with suppress(GwentError):
        if _read():
            load_profile()  # the old profile gets every match that is its own
    with locked(profile_path()):
        return _set_aside("old") if os.path.lexists(profile_path()) else None


@contextmanager
def _updating() -> Iterator[Profile]:
    """The locked profile, with every finished save taken in. It is written afterwards, if it changed."""
    with locked(profile_path()):
        notice = ""
        if not (profile := _read()):
            notice = f"Your profile was damaged. It is kept as {_set_aside('damaged').name}."
            profile = _read() or Profile()
        profile.notice, before = notice, (list(profile.results), list(profile.ignored))
        _recover(profile)
        yield profile
        if (profile.results, profile.ignored) != before and (profile.results or profile_path().exists()):
            _write(profile)


def _unseen_saves(profile: Profile) -> Iterator[Path]:
    return finished_saves(skipping={*profile.ignored, *(result.match for result in profile.results)})


def _recover(profile: Profile) -> None:
    earlier = _matches_set_aside()
    for path in _unseen_saves(profile):
        with suppress(GwentError, OSError):  # one that cannot be read now is tried again next time
            if path.stem not in earlier and (result := result_of(read_record(path), path.stat().st_mtime)):
                profile.results.append(result)
            else:
                profile.ignored.append(path.stem)


def _matches_set_aside() -> set[str]:
    """The matches named in renamed profiles. Older resets wrote no `ignored` list."""
    names: set[str] = set()
    for path in home().glob("profile-*.json"):
        with suppress(OSError):
            names.update(re.findall(OWN_NAME, path.read_text(encoding="latin-1")))
    return names


def _set_aside(why: str) -> Path:
    """Rename the file, and begin a profile that ignores the matches finished so far."""
    kept = set_aside(profile_path(), why)
    if ignored := [save.stem for save in finished_saves()]:
        _write(Profile(ignored=ignored))
    return kept


def _read() -> Profile | None:
    """None if the file is damaged."""
    if not os.path.exists(profile_path()):  # noqa: PTH110 (Path raises for a folder that cannot be read)
        return Profile()
    try:
        stored = read_json(profile_path(), StoredProfile, version=FORMAT, limit=MOST_BYTES)
    except (LaterFormatError, UnreadableError):
        raise
    except GwentError:
        return None
    return Profile(stored.results, stored.ignored)


def _write(profile: Profile) -> None:
    """A line for each match."""
    lines = ",\n".join(json.dumps(to_values(result)) for result in profile.results)
    ignored = f', "ignored": {json.dumps(profile.ignored)}' if profile.ignored else ""
    write_atomically(profile_path(), f'{{"format": {FORMAT}, "results": [\n{lines}\n]{ignored}}}\n')
