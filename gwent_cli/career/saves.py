"""Every match is saved as it is played, a line a move, under `games` in the data folder."""

import re
import secrets
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Final

from msgspec import Meta

from gwent_cli.claims import Claim, is_claimed
from gwent_cli.errors import GwentError
from gwent_cli.files import describe, home, latest_first, write_atomically
from gwent_cli.records.lines import FIRST_BYTES, RESULT_MARK
from gwent_cli.records.reader import Record, read_record

# As `new_save_path` makes them, and `next_take` after a takeback.
OWN_NAME: Final = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-[0-9a-f]{6}(?:-take\d+)?")
SaveName = Annotated[str, Meta(pattern=rf"\A{OWN_NAME.pattern}\Z", description="the name of a saved match")]
TAKE: Final = re.compile(r"(?s)(.*)-take(\d{1,9})")
PRACTICE: Final = "-practice"
LONGEST_STEM: Final = 60


def games_folder() -> Path:
    return home() / "games"


def saved_records() -> list[Path]:
    """The saved matches, the one played last first. An unfinished take gives way to a later one."""
    paths = latest_first(games_folder(), "*.jsonl")
    takes = [_take_of(path) for path in paths]
    latest = dict(sorted(takes))
    return [
        path
        for path, (match, take) in zip(paths, takes, strict=True)
        if take == latest[match] or _is_over(path)
    ]


def next_take(path: Path, *, for_practice: bool) -> Path:
    """Where to save this match from an earlier move on. Practice leaves the match itself on the list."""
    match = _take_of(path)[0]
    if for_practice:
        match = match.removesuffix(PRACTICE)[:LONGEST_STEM] + PRACTICE
    takes = [take for other, take in map(_take_of, latest_first(games_folder(), "*.jsonl")) if other == match]
    return games_folder() / f"{match}-take{max(takes, default=0) + 1}.jsonl"


def is_practice(path: Path) -> bool:
    return _take_of(path)[0].endswith(PRACTICE)


def _take_of(path: Path) -> tuple[str, int]:
    """The name of the match, and the number of this take."""
    parts = TAKE.fullmatch(path.stem)
    return (parts[1], int(parts[2])) if parts else (path.stem, 0)


def _is_over(path: Path) -> bool:
    with suppress(OSError):
        return RESULT_MARK in path.read_bytes()
    return False


def latest_record() -> Path:
    if not (paths := saved_records()):
        raise GwentError("no match has been saved yet. Start one with: gwent play")
    return paths[0]


def unfinished_saves() -> Iterator[Path]:
    """Those that are not over and not open in another window, the latest first and practice last."""
    for path in sorted(saved_records(), key=is_practice):
        with suppress(OSError):
            if RESULT_MARK not in path.read_bytes() and not is_claimed(path):
                yield path


def finished_saves(skipping: Container[str] = ()) -> Iterator[Path]:
    """The finished matches, the earliest first. A copy under another name is left out, as are these names."""
    for path in reversed(saved_records()):
        if path.stem not in skipping and OWN_NAME.fullmatch(path.stem) and _is_over(path):
            yield path


def unfinished_records() -> Iterator[Record]:
    """The unfinished saves that are not damaged."""
    for path in unfinished_saves():
        with suppress(GwentError):
            yield read_record(path)


class Autosave:
    """Keeps a match's record on disk. If it cannot, the match goes on, and `notices` says so once."""

    def __init__(
        self,
        resumed: Record | None = None,
        copy: Path | None = None,
        *,
        among_saves: bool = True,
        path: Path | None = None,
    ) -> None:
        """`copy` is a file of the user's choice that gets the record too. A new match is saved at `path`."""
        self.lines = list(resumed.lines) if resumed else []
        self.path = _save_of(resumed) if resumed else path or new_save_path()
        # A copy that is no save of ours may stop at any move of a match that has been played further.
        self.is_from_copy = bool(resumed) and not (self.path.exists() and OWN_NAME.fullmatch(self.path.stem))
        self.notices: list[str] = []
        wanted = (self.path if among_saves else None, resumed.path if resumed else None, copy)
        self._paths = list(dict.fromkeys(path.resolve() for path in wanted if path))
        self._out_of_date = set(self._paths)  # these must be written in full
        self._warned = False
        if copy:
            _check_replaceable(copy)
        self._claim = Claim(self.path, "is being played in another window.") if among_saves else None
        if resumed:
            self._save("")

    @property
    def is_saved(self) -> bool:
        return len(self._out_of_date) < len(self._paths)

    def write(self, line: str) -> None:
        self.lines.append(line)
        self._save(line)

    def replace_header(self, line: str) -> None:
        self.lines[0] = line
        self._out_of_date.update(self._paths)
        self._save("")

    def discard(self) -> None:
        """Remove it from the saves. A copy stays."""
        with suppress(OSError):
            self.path.unlink()
            self._out_of_date.update(self._paths)

    def close(self) -> None:
        if self._claim:
            self._claim.release()

    def _save(self, line: str) -> None:
        for path in self._paths:
            try:
                if path in self._out_of_date or not path.exists():
                    write_atomically(path, "".join(self.lines))
                else:
                    with path.open("ab") as file:
                        file.write(line.encode())
                self._out_of_date.discard(path)
            except (OSError, GwentError) as error:
                self._out_of_date.add(path)
                self._warn(path, error)

    def _warn(self, path: Path, error: OSError | GwentError) -> None:
        if not self._warned:
            self._warned = True
            cause = error.cause if isinstance(error, GwentError) else f"cannot be written: {describe(error)}."
            self.notices.append(f"This match is not being saved: {path.parent} {cause}")


def new_save_path() -> Path:
    return games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}.jsonl"


def _save_of(record: Record) -> Path:
    """The record's own place among the saves: itself, a save that it is a copy of, or a new one."""
    if record.path.resolve().parent == games_folder().resolve():
        return record.path
    return next((path for path in saved_records() if _holds(path, record.lines)), None) or new_save_path()


def _holds(path: Path, lines: Sequence[str]) -> bool:
    text = "".join(lines).encode()
    with suppress(OSError):
        return path.stat().st_size == len(text) and path.read_bytes() == text
    return False


def _check_replaceable(path: Path) -> None:
    try:
        with path.open("rb") as file:
            start = file.read(len(FIRST_BYTES))
    except FileNotFoundError:
        start = b""
    except OSError as error:
        raise GwentError(f"cannot be written: {describe(error)}.", path) from None
    if start not in (b"", FIRST_BYTES):
        raise GwentError("exists and is not a game record, so it is left alone. Choose another name.", path)
    if not start:
        write_atomically(path, "")
