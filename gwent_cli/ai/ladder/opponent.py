"""An opponent as it is declared: who it is, what it thinks with, and its dials."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Final, Self

from gwent_cli.ai.ladder.styles import STYLES
from gwent_cli.engine import View
from gwent_cli.errors import GwentError, did_you_mean

BRAINS: Final = ("classic", "veteran", "master")
FAR: Final = 15  # points
LONGEST_DELAY: Final = 10  # seconds

CONDITIONS: Final[dict[str, Callable[[View], bool]]] = {
    "first_round": lambda view: view.round == 1,
    "far_ahead": lambda view: view.lead >= FAR,
    "far_behind": lambda view: view.lead <= -FAR,
    "match_point": lambda view: view.opponent.lives == 1,
    "last_life": lambda view: view.me.lives == 1,
}
MEMORY_DIALS: Final = ("starting_resentment", "forgiveness")  # these act between matches


@dataclass(frozen=True)
class Dials:
    mistakes: float = 0.0  # the chance, each turn, of a worse move
    mistake_size: float = 0.1  # the most that one may take off its chance of winning
    style: str = "balanced"
    stubbornness: float = 0.05  # the most that a move in its style may take off
    conduct: bool = True
    resentment: bool = True
    starting_resentment: float = 0.0
    forgiveness: float = 0.3  # the share of resentment that a match without the habit takes away
    delay: float = 0.5  # seconds


@dataclass(frozen=True)
class Opponent:
    id: str
    name: str
    character: str = ""
    deck: str = "matched"
    brain: str = "veteran"  # an agent spec
    dials: Dials = field(default_factory=Dials)
    when: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # a condition's changes to the dials
    remarks: Mapping[str, str] = field(default_factory=dict)  # by habit

    def conditions(self, view: View) -> list[str]:
        return [name for name, changes in self.when.items() if changes and CONDITIONS[name](view)]

    def dials_at(self, view: View) -> Dials:
        """Where two conditions turn one dial, the later one wins."""
        dials = self.dials
        for name in self.conditions(view):
            dials = replace(dials, **self.when[name])
        return dials

    def pinned(self, dials: Mapping[str, Any]) -> Self:
        """With these dials set, and out of the reach of its conditions."""
        when = {
            name: {dial: value for dial, value in changes.items() if dial not in dials}
            for name, changes in self.when.items()
        }
        checked = {dial: checked_dial(dial, value) for dial, value in dials.items()}
        return replace(self, dials=replace(self.dials, **checked), when=when)


def checked_dial(dial: str, value: object) -> Any:
    default = getattr(Dials, dial)
    if isinstance(default, bool):
        if not isinstance(value, bool):
            raise GwentError(f"{dial} should be true or false, not {value!r}.")
        return value
    if isinstance(default, str):
        if not isinstance(value, str) or value not in STYLES:
            hint = did_you_mean(str(value), STYLES) or f" Choose from {', '.join(STYLES)}."
            raise GwentError(f"there is no style {value!r}.{hint}")
        return value
    most = LONGEST_DELAY if dial == "delay" else 1
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= most:
        raise GwentError(f"{dial} should be a number from 0 to {most}, not {value!r}.")
    return float(value)
