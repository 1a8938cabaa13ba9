"""Every way that chance could settle a move."""

from typing import Final

from gwent_cli.ai.master.lookahead import outcome
from gwent_cli.engine.chance import Chance
from gwent_cli.engine.moves import Move
from gwent_cli.engine.state import State

MOST_FORKS: Final = 12
SAMPLES: Final = 5


class _ForkError(Exception):
    """The script has run out at a choice of this many."""

    def __init__(self, ways: int) -> None:
        self.ways = ways


class _Scripted(Chance):
    __slots__ = ("script",)

    def __init__(self, script: tuple[int, ...]) -> None:
        super().__init__(0)
        self.script = script

    def copy(self) -> Chance:
        return _Scripted(self.script)

    def below(self, bound: int) -> int:
        if self.count == len(self.script):
            raise _ForkError(bound)
        self.count += 1
        return self.script[self.count - 1]

    def order(self, size: int) -> list[int]:
        raise _ForkError(MOST_FORKS + 1)


_UNSCRIPTED: Final = _Scripted(())


def chance_outcomes(known: State, move: Move, *, sample: bool = True) -> list[tuple[float, State]]:
    """Each outcome with its probability. If there are too many: a few at random, or none."""
    found: list[tuple[float, State]] = []
    pending = [(1.0, _UNSCRIPTED)]
    while pending and len(found) + len(pending) <= MOST_FORKS:
        odds, chance = pending.pop()
        try:
            found.append((odds, outcome(known, move, chance)))
        except _ForkError as fork:
            pending += [(odds / fork.ways, _Scripted((*chance.script, way))) for way in range(fork.ways)]
    if not pending:
        return found
    return [(1 / SAMPLES, outcome(known, move, Chance(seed))) for seed in range(SAMPLES)] if sample else []
