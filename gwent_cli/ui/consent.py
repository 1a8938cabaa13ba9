"""Asking before a stored match or run starts a program."""

from collections.abc import Sequence
from pathlib import Path

from gwent_cli.errors import GwentError
from gwent_cli.records.reader import Record
from gwent_cli.ui.plain.lines import is_attended, read_answer
from gwent_cli.ui.printing import tell
from gwent_cli.ui.words.programs import commands_in_words


def confirm_resuming(record: Record, *, is_strange: bool = False) -> None:
    """A Python bot needs no yes from a script, or in a match that was saved here and is not `is_strange`."""
    setup = record.setup
    commands = setup.programs if is_strange and is_attended() else setup.commands
    if commands and not record.is_over:
        ask_to_run(commands, setup.about.folder, record.path)


def ask_to_run(commands: Sequence[str], folder: str, source: Path) -> None:
    """Returns if the answer is yes. The question goes to standard error, clear of any results."""
    first, *shown, warning = commands_in_words(commands, folder)
    tell("\n".join([first, *(f"    {command}" for command in shown), warning, "Run it? (yes or no)"]))
    if (read_answer() or "").lower() not in ("y", "yes"):
        raise GwentError("is left as it was, and nothing was run.", source)
