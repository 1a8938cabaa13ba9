"""An opponent as it is declared: who it is, what it thinks with, and its dials."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Final, Self

from msgspec import Meta, Struct, structs

from gwent_cli.ai.ladder.styles import STYLES
from gwent_cli.ai.specs import parse_options
from gwent_cli.engine import View
from gwent_cli.formats import Share, convert, one_of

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


class Dials(Struct, frozen=True, forbid_unknown_fields=True):
    mistakes: Share = 0.0  # the chance, each turn, of a worse move
    mistake_size: Share = 0.1  # the most that one may take off its chance of winning
    style: Annotated[str, one_of("style", STYLES)] = "balanced"
    stubbornness: Share = 0.05  # the most that a move in its style may take off
    conduct: bool = True
    resentment: bool = True
    starting_resentment: Share = 0.0
    forgiveness: Share = 0.3  # the share of resentment that a match without the habit takes away
    delay: Annotated[float, Meta(ge=0, le=LONGEST_DELAY)] = 0.5  # seconds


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
    greeting: str = ""
    on_winning: str = ""  # its last word
    on_losing: str = ""  # or on drawing
    picture: str = ""  # a user's, as `read_pixels` gives it

    def conditions(self, view: View) -> list[str]:
        return [name for name, changes in self.when.items() if changes and CONDITIONS[name](view)]

    def dials_at(self, view: View) -> Dials:
        """Where two conditions turn one dial, the later one wins."""
        dials = self.dials
        for name in self.conditions(view):
            dials = structs.replace(dials, **self.when[name])
        return dials

    def delay(self, view: View) -> float:
        """The seconds for which it seems to think. The agent never waits; a screen may."""
        return self.dials_at(view).delay if view.question == "turn" else 0

    def with_options(self, options: str) -> Self:
        """With the dials that a spec sets, which its conditions then leave alone."""
        if not options:
            return self
        dials = structs.asdict(self.dials)
        pinned = parse_options(self.id, dials, options)
        when = {
            name: {dial: value for dial, value in changes.items() if dial not in pinned}
            for name, changes in self.when.items()
        }
        return replace(self, dials=convert(dials | pinned, Dials), when=when)
