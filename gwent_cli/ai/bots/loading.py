"""Making a user's bot from a Python file or an installed package, and placing its errors."""

import sys
import traceback
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.failures import describe_error
from gwent_cli.ai.source_file import SourceFile
from gwent_cli.ai.specs import Spec, construct, installed_bots
from gwent_cli.errors import GwentError
from gwent_cli.files import PACKAGE
from gwent_cli.notes import note


def make_bot(spec: Spec, file: SourceFile | None, seed: int) -> Agent:
    """In this process. Without a file, the bot is an installed one. A constructor's errors pass through."""
    kind = _class_in(file, spec.name) if file else _installed(spec.name)
    if kind.choose is Agent.choose and kind.choose_action is Agent.choose_action:
        _note_missing_hook(kind.__name__)
    return construct(kind, kind.__name__ if file else spec.name, spec.options, seed)


@cache
def import_bot(file: SourceFile) -> ModuleType:
    module = ModuleType(_module_name(file))
    module.__file__ = file.path
    sys.modules[module.__name__] = module
    if (folder := str(Path(file.path).parent)) not in sys.path:
        sys.path.append(folder)  # for the modules beside it
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(file.source, file.path, "exec"), module.__dict__)
    except (Exception, SystemExit) as error:
        raise bot_error("cannot be imported", error, file.path) from None
    return module


def offer_bot(file: SourceFile) -> None:
    """Let pickle find the bot's module, which is imported only once something in it is asked for."""
    module = sys.modules[_module_name(file)] = ModuleType(_module_name(file))

    def find(name: str) -> object:
        if name.startswith("__"):  # Python's own probes
            raise AttributeError(name)
        return getattr(import_bot(file), name)

    vars(module)["__getattr__"] = find


def _module_name(file: SourceFile) -> str:
    """One of its own, since the file may well be called random.py."""
    return f"gwent_bot_{file.digest[:12]}"


def _class_in(file: SourceFile, name: str) -> type[Agent]:
    """The class may go unnamed if the file defines only one."""
    module = import_bot(file)
    if name and hasattr(module, name):
        return _checked(getattr(module, name), name, file.path)
    bots = {
        key: value
        for key, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Agent) and value.__module__ == module.__name__
    }
    if not bots:
        raise GwentError("defines no subclass of gwent_cli.Agent.", file.path)
    if name:
        raise GwentError(f"has no class {name!r}. Its bots: {', '.join(bots)}.", file.path)
    if len(bots) > 1:
        raise GwentError(f"has several bots, so name one after a colon: {', '.join(bots)}.", file.path)
    return bots.popitem()[1]


def _installed(name: str) -> type[Agent]:
    try:
        kind = installed_bots()[name].load()
    except (Exception, SystemExit) as error:
        raise bot_error(f"the installed bot {name} cannot be imported", error, None) from None
    return _checked(kind, name, None)


def _checked(kind: object, name: str, path: str | None) -> type[Agent]:
    if not (isinstance(kind, type) and issubclass(kind, Agent)):
        raise GwentError(f"{name} should be a subclass of gwent_cli.Agent.", path)
    return kind


@cache
def _note_missing_hook(name: str) -> None:
    """A misspelt hook raises nothing. It is told once in each process."""
    note(f"{name} has no method choose_action, so it passes every turn.")


def setup_error(spec: str, error: BaseException, file: SourceFile | None) -> GwentError:
    """What to say when `make_bot` has failed."""
    if isinstance(error, GwentError):
        return error
    return bot_error(f"{spec} cannot be set up", error, file and file.path)


def bot_error(what: str, error: BaseException, path: str | None) -> GwentError:
    """An error in a user's code, placed at the last line of their file that it passed through."""
    if isinstance(error, SyntaxError) and error.filename == path:
        return GwentError(f"{what}: {type(error).__name__}: {error.msg}", path, error.lineno)
    return GwentError(f"{what}: {describe_error(error)}", path, last_line_in(path, error))


def last_line_in(path: str | None, error: BaseException) -> int | None:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
    return lines[-1] if lines else None


def user_traceback(error: BaseException) -> str:
    """The traceback from the first frame of the user's own code, or else only its last frame."""
    report = traceback.TracebackException.from_exception(error)
    start = next(
        (
            index
            for index, frame in enumerate(report.stack)
            if not Path(frame.filename).is_relative_to(PACKAGE)
        ),
        -1,
    )
    del report.stack[:start]
    return "".join(report.format())
