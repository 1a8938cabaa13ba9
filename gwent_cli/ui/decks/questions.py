"""What the deck pages ask the player."""

from collections.abc import Callable

from gwent_cli.cards import limits
from gwent_cli.cards.deck_names import tidy
from gwent_cli.ui.terminal.dialogs import Dialog
from gwent_cli.ui.terminal.page import Binding
from gwent_cli.ui.terminal.text_prompt import TextPrompt


def question(title: str, words: str, *answers: Binding) -> Dialog:
    return Dialog(title, [[(words, "")]], *answers)


def name_prompt(
    title: str,
    name: str,
    accept: Callable[[str], object],
    refusal: Callable[[str], str | None],
    hint: str = "",
) -> TextPrompt:
    return TextPrompt(
        title,
        name,
        lambda typed: accept(tidy(typed)),
        limit=limits.NAME_LENGTH,
        check=lambda typed: refusal(tidy(typed)),
        hint=hint or "Type a name, or press Enter to take this one.",
    )
