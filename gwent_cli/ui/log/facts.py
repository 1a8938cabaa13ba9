"""An agent's facts in words. Those that every agent gathers get a phrase; a bot's own are listed by name."""

import math
from collections.abc import Mapping
from typing import Final

from gwent_cli.ai.decision import Fact
from gwent_cli.ai.win_chance import MARGIN
from gwent_cli.grammar import counted, sentence

COMPARED: Final = {
    "Score": ("score", "opponent_score", "lead"),
    "Cards": ("hand", "opponent_hand", "card_advantage"),
}
WIN_CHANCES: Final = {
    "odds_if_passing": "Win chance after a pass"
}  # the veteran's, under its name in records
YES_OR_NO: Final = {
    "last_life": ("Last life", "Two lives"),
    "opponent_last_life": ("Opponent on last life", "Opponent has two lives"),
    "opponent_passed": ("Opponent has passed", "Opponent has not passed"),
}


def fact_phrases(facts: Mapping[str, Fact]) -> list[str]:
    left = dict(facts)
    phrases = []
    for label, names in COMPARED.items():
        if all(type(left.get(name)) is int for name in names):
            own, theirs, difference = (left.pop(name) for name in names)
            phrases.append(f"{label} {own} to {theirs} ({f'{difference:+}' if difference else 'level'})")
    if type(units := left.get("units")) is int:
        phrases.append(f"{counted(units, 'unit')} in hand")
        del left["units"]
    for name, (yes, no) in YES_OR_NO.items():
        if isinstance(left.get(name), bool):
            phrases.append(yes if left.pop(name) else no)
    return phrases + [f"{heading(name)}: {figure(name, fact)}" for name, fact in left.items()]


def heading(name: str) -> str:
    return "±" if name == MARGIN else WIN_CHANCES.get(name) or sentence(name.replace("_", " "))


def figure(name: str, value: Fact) -> str:
    """A name that ends in "chance" marks a share of 1, and one that ends in "change" a difference."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value
    if isinstance(value, int) and abs(value) > 10**15:  # too large for the formats below
        return "huge"
    if math.isnan(value):  # null in a record
        return "n/a"
    if name == MARGIN:
        return f"{100 * value:.0f}"
    if name.endswith("chance") or name in WIN_CHANCES:
        return f"{value:.1%}"
    return f"{round(value, 2) or 0:{'+' if value and name.endswith('change') else ''}g}"
