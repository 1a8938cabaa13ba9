"""Asking on the full screen before a stored match starts a program."""

from collections.abc import Sequence
from typing import Final

from gwent_cli.errors import GwentError
from gwent_cli.ui import controls
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.terminal.dialogs import Dialog, error_dialog
from gwent_cli.ui.words.programs import commands_in_words

LONGEST_COMMAND: Final = 400  # that a dialog holds in the smallest window


def dialog_before_running(commands: Sequence[str], folder: str, agree: Action) -> Dialog:
    """Nobody is asked to agree to what might not show in full."""
    if len("".join([*commands, folder]).encode(errors="replace")) > LONGEST_COMMAND:
        return error_dialog(
            GwentError("this starts a program. To see which, give it to: gwent play --resume")
        )
    first, *shown, warning = commands_in_words(commands, folder)
    paragraphs = [[(first, "")], *([(command, "strong")] for command in shown), [(warning, "muted")]]
    return Dialog("Your opponent is a program", paragraphs, controls.YES.to(agree, "run it"))
