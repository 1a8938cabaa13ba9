"""Bots that live in a Python file of the user's."""

import hashlib
import sys
import sysconfig
import traceback
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Final, NamedTuple, Self

from gwent_cli.errors import GwentError
from gwent_cli.files import PACKAGE, read_text

MOST_BYTES: Final = 10_000_000


class BotFile(NamedTuple):
    """The text goes with the path, so that a worker on another machine runs the same bot."""

    path: str
    source: str

    @classmethod
    def read(cls, path: Path) -> Self:
        path = path.expanduser()
        return cls(str(path.absolute()), read_text(path, limit=MOST_BYTES))

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.source.encode(errors="replace")).hexdigest()


@cache
def import_bot(file: BotFile) -> ModuleType:
    # A name of its own, since the file may well be called random.py.
    module = ModuleType(f"gwent_bot_{file.digest[:12]}")
    module.__file__ = file.path
    sys.modules[module.__name__] = module
    if (folder := str(Path(file.path).parent)) not in sys.path:
        sys.path.append(folder)  # for the modules beside it
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(file.source, file.path, "exec"), module.__dict__)
    except (Exception, SystemExit) as error:
        raise blamed("cannot be imported", error, file.path) from None
    return module


def blamed(what: str, error: BaseException, path: str | None) -> GwentError:
    """An error in a user's code, placed at the last line of their file that it passed through."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
    words = str(error)
    if isinstance(error, SyntaxError) and error.filename == path:
        lines, words = [error.lineno], error.msg
    return GwentError(f"{what}: {type(error).__name__}: {words}", path, lines[-1] if lines else None)


def is_ours(frame: traceback.FrameSummary) -> bool:
    """Whether a frame belongs to gwent or to Python's threads, which tell a bot's author nothing."""
    path, library = Path(frame.filename), Path(sysconfig.get_path("stdlib"))
    return any(map(path.is_relative_to, (PACKAGE, library / "threading.py", library / "concurrent")))


def user_traceback(error: BaseException) -> str:
    """The traceback from the first frame of the user's own code, or else only its last frame."""
    report = traceback.TracebackException.from_exception(error)
    start = next((index for index, frame in enumerate(report.stack) if not is_ours(frame)), -1)
    del report.stack[:start]
    return "".join(report.format())
