"""Where our files live, and reading and writing them safely."""

import codecs
import json
import os
import secrets
from pathlib import Path
from typing import Any, TypeVar

from gwent_cli.errors import GwentError

T = TypeVar("T")

JSON_NAMES = {dict: "an object", list: "a list", str: "text", int: "a whole number"}
PACKAGE = Path(__file__).parent
# UTF-32 comes first because its little-endian mark begins with UTF-16's.
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def shipped(folder: str) -> Path:
    """`xml` or `decks`: inside the package when it is installed, beside it in a checkout."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


def home() -> Path:
    """The user's data folder, which need not exist yet."""
    if chosen := os.environ.get("GWENT_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("gwent", appauthor=False)


def read_text(path: Path, *, limit: int) -> str:
    """The text of a user's file of at most `limit` bytes, however it was saved, with plain line ends."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise GwentError(f"cannot be read: {describe(error)}.", path) from None
    if len(data) > limit:
        raise GwentError(f"is larger than the limit of {limit:,} bytes.", path)
    return decode(data).replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if b"\0" in data[:2]:  # UTF-16 without a mark
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def parse_json(text: str, path: Path, *, first_line: int = 1) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"is not valid JSON: {error.msg} (column {error.colno})."
        raise GwentError(cause, path, first_line + error.lineno - 1) from None
    except (RecursionError, ValueError):
        raise GwentError("holds JSON nested too deeply or a number too long.", path, first_line) from None


def expect(value: Any, kind: type[T], what: str) -> T:
    if type(value) is not kind:  # isinstance would take true for a number
        raise GwentError(f"{what} must be {JSON_NAMES[kind]}.")
    return value


def write_atomically(path: Path, data: str | bytes) -> None:
    """Replace a file so that a crash leaves the old contents or the new, never a mixture."""
    target = path.resolve()
    draft = target.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(data.encode("utf-8", errors="replace") if isinstance(data, str) else data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise GwentError(f"cannot be written: {describe(error)}.", path) from None


def describe(error: Exception) -> str:
    """The system's words for a failure, without its number and path."""
    if isinstance(error, FileExistsError):  # from making the folder
        return "its folder is a file"
    return str(getattr(error, "strerror", None) or error).lower()
