"""What the deck pages ask the player."""

from collections.abc import Callable, Mapping

from gwent_cli.cards import limits
from gwent_cli.cards.deck_names import tidy
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.terminal.dialogs import Dialog
from gwent_cli.ui.terminal.page import Binding
from gwent_cli.ui.terminal.text_prompt import TextPrompt


def question(title: str, words: str, answers: Mapping[str, Action]) -> Dialog:
    """The key of each answer is its first letter."""
    keys = (
        Binding((label[0], label[0].upper()), act, label[0].upper(), label) for label, act in answers.items()
    )
    return Dialog(title, [[(words, "")]], *keys)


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
