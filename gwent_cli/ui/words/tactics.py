"""What the opponent's tactic means, as far as that can be told without showing its hand."""

from typing import Final

from gwent_cli.ai.tactics import Tactic
from gwent_cli.ui.words.phrases import Line

MEANINGS: Final[dict[str, str]] = {
    Tactic.MINIMAL_WIN: "It wants the lead as cheaply as it can be had.",
    Tactic.AVERAGE_WIN: "It keeps up, without holding much back.",
    Tactic.MAXIMIZE_WIN: "It plays for all that it can score.",
    Tactic.MINIMIZE_WIN: "It is turning spare points into cards.",
    Tactic.MINIMIZE_LOSS: "It takes what it can from a lost round.",
    Tactic.JUST_WAIT: "It spends as little as it can.",
    Tactic.WAIT_DUMMY: "It is playing for a Decoy.",
    Tactic.SPY: "It wants more cards.",
    Tactic.SPY_DUMMY_BEST_THEN_PASS: "It has given this round up.",
    Tactic.PLAY_AVENGER: "It is playing for the next round.",
    Tactic.BERSERKER: "It is playing for its berserkers.",
    Tactic.PASS: "It would rather keep its cards.",
}
REASONS_LATER: Final = "Its reasons come after the match."


def tactic_lines(tactic: str | None) -> list[Line]:
    if not tactic:
        return [[("It has named none so far.", "")]]
    return [[(tactic, "strong")], *([[(MEANINGS[tactic], "")]] if tactic in MEANINGS else [])]


def tactic_notice(tactic: str | None, *, is_shown: bool) -> Line:
    """For the key that shows or hides it."""
    if not is_shown:
        return [("Their tactic is hidden.", "muted")]
    named = f"{tactic}. {MEANINGS.get(tactic, '')}".rstrip() if tactic else "none so far."
    return [("Their tactic: ", "accent"), (f"{named} ", ""), (REASONS_LATER, "muted")]
