"""Where our files live, and reading and writing them safely."""

import os
import secrets
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO, Final

from gwent_cli.errors import GwentError, UnreadableError

PACKAGE = Path(__file__).parent
STANDARD_INPUT: Final = Path("standard input")  # this very object, and not a file of that name
ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
# These outrank the library's own choice, which takes a short Cyrillic name in UTF-8 for cp1252. Latin-1 reads
# any byte, so that a comment in some other code page does not spoil a file.
RANKS: Final = {"utf_8": -3, "cp1252": -2, "latin_1": -1}
NOT_TEXT: Final = "is not text. Save a spreadsheet as CSV, or a document as plain text."
LOCK_SECONDS: Final = 10  # to wait for another game to finish writing
REPLACE_PAUSES: Final = (0.01, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5) if sys.platform == "win32" else ()  # seconds


def shipped(folder: str) -> Path:
    """A folder such as `decks`: inside the package when it is installed, beside it in a checkout."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


def home() -> Path:
    """The user's data folder, which need not exist yet."""
    if chosen := os.environ.get("GWENT_HOME"):
        return expand_user(chosen)
    import platformdirs

    return platformdirs.user_data_path("gwent", appauthor=False)


def expand_user(path: str | os.PathLike[str]) -> Path:
    return Path(expanded(os.fspath(path)))


def expanded(text: str) -> str:
    """With a leading `~` expanded. Unlike `Path.expanduser`, it never raises for an unknown user."""
    with suppress(ValueError):  # a name that no user can have
        return os.path.expanduser(text)  # noqa: PTH111
    return text


def latest_first(folder: Path, pattern: str) -> list[Path]:
    """The files that match and are not empty, by when they were last written."""
    dated = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):
                if (status := path.stat()).st_size:
                    dated.append((status.st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def version_of(path: Path) -> tuple[int, int, int] | None:
    """What changes when the file does."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size
    return None


def read_text(path: Path, *, limit: int) -> str:
    """The text of a user's file of at most `limit` bytes, however it was saved."""
    return decode(read_bytes(path, limit=limit), path)


def read_bytes(path: Path, *, limit: int) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if path is STANDARD_INPUT else path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise UnreadableError(f"cannot be read: {describe(error)}.", path) from None
    if len(data) > limit:
        raise GwentError(f"is larger than the limit of {limit:,} bytes.", path)
    return data


def decode(data: bytes, path: Path, encodings: Sequence[str] = ENCODINGS) -> str:
    """The text in whichever of these encodings fits, with plain line ends."""
    from charset_normalizer import from_bytes

    # The threshold lets a few control characters pass, but not the many of a binary file.
    readings = from_bytes(data, cp_isolation=list(encodings), threshold=2, preemptive_behaviour=False)
    if not readings:
        raise GwentError(NOT_TEXT, path)
    text = str(min(readings, key=lambda reading: RANKS.get(reading.encoding, 0)))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, data: str | bytes, *, private: bool = False) -> None:
    with replacing(path, private=private) as file:
        file.write(data.encode("utf-8", errors="replace") if isinstance(data, str) else data)


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Replace a file so that a crash leaves the old contents or the new, never a mixture.

    A `private` file is never readable by other users, not even for a moment.
    """
    target = path.resolve()
    draft = target.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.touch(0o600 if private else 0o666, exist_ok=False)
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise GwentError(f"cannot be written: {describe(error)}.", path) from None


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while another process has the target open, as a virus scanner does for a moment."""
    for pause in REPLACE_PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other windows from changing a file, between reading it and writing it again."""
    from filelock import FileLock, Timeout

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=LOCK_SECONDS):
            yield
    except Timeout:
        raise GwentError("is held by another game that does not let go.", path) from None
    except OSError as error:
        raise GwentError(f"cannot be written: {describe(error)}.", path) from None


def set_aside(path: Path, why: str) -> Path:
    """Rename a file that is to be begun afresh. Returns where it now lies."""
    return path.rename(path.with_stem(f"{path.stem}-{why}-{time.strftime('%Y%m%d')}-{secrets.token_hex(3)}"))


def describe(error: Exception) -> str:
    """The system's words for a failure, without its number and path."""
    if isinstance(error, FileExistsError):  # from making the folder
        return "its folder is a file"
    return str(getattr(error, "strerror", None) or error).lower()
