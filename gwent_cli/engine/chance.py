"""The source of every shuffle, coin toss and random pick."""

import hashlib
import struct
import sys
from collections import deque
from collections.abc import Iterable, Sequence
from typing import TypeVar

from gwent_cli.errors import GwentError

T = TypeVar("T")
ChanceOutcome = int | list[int]  # which of several, or a shuffled order


class Chance:
    """Each outcome is a hash of the seed and a count: cheap to copy, and the same on every Python."""

    __slots__ = ("coin", "count", "seed")

    def __init__(self, seed: int, *, coin: int | None = None) -> None:
        self.seed = seed
        self.coin = coin  # the seat that wins the opening toss, when that is fixed
        self.count = 0

    def copy(self) -> "Chance":
        twin = object.__new__(Chance)
        twin.seed, twin.coin, twin.count = self.seed, self.coin, self.count
        return twin

    def toss(self) -> int:
        seat = self.below(2)
        return seat if self.coin is None else self.coin

    def below(self, bound: int) -> int:
        return self._numbers(1)[0] % bound

    def order(self, size: int) -> list[int]:
        return sorted(range(size), key=self._numbers(size).__getitem__)

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        return tuple([items[index] for index in self.order(len(items))])

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """Up to `count` different items, in the order picked."""
        left = list(items)
        return [left.pop(self.below(len(left)) if len(left) > 1 else 0) for _ in items[:count]]

    def look(self) -> None:
        """An effect is about to look at cards that its player cannot see."""

    def _numbers(self, count: int) -> tuple[int, ...]:
        self.count += 1
        digest = hashlib.shake_128(b"%d:%d" % (self.seed, self.count)).digest(8 * count)
        return struct.unpack(f"<{count}Q", digest)


class RecordedChance(Chance):
    """Notes each outcome in `outcomes`. Given a `script`, the outcomes come from that instead."""

    __slots__ = ("outcomes", "script")

    def __init__(self, following: Chance, script: Iterable[ChanceOutcome] | None = None) -> None:
        super().__init__(following.seed, coin=following.coin)
        self.count = following.count
        self.outcomes: list[ChanceOutcome] = []
        self.script = None if script is None else deque(script)

    def toss(self) -> int:
        if self.script is not None:
            return self.below(2)
        self.outcomes[-1] = seat = super().toss()
        return seat

    def below(self, bound: int) -> int:
        outcome = self._scripted(super().below(bound))
        if not isinstance(outcome, int) or not 0 <= outcome < bound:
            raise GwentError(f"a random outcome should be a number below {bound}.")
        return outcome

    def order(self, size: int) -> list[int]:
        outcome = self._scripted(super().order(size))
        if not isinstance(outcome, list) or sorted(outcome) != list(range(size)):
            raise GwentError(f"a random outcome should be a shuffle of {size} cards.")
        return outcome

    def _scripted(self, drawn: ChanceOutcome) -> ChanceOutcome:
        if self.script is not None and not self.script:
            raise GwentError("the outcome of a random event is missing.")
        self.outcomes.append(self.script.popleft() if self.script else drawn)
        return self.outcomes[-1]


class UnknowableError(Exception):
    """A preview has reached something that only the real game can tell."""


class NoChance(Chance):
    """Stops a preview where a random pick or a hidden card would decide."""

    __slots__ = ()

    def __init__(self) -> None:
        super().__init__(0)

    def copy(self) -> Chance:
        return self

    def look(self) -> None:
        raise UnknowableError

    def _numbers(self, count: int) -> tuple[int, ...]:
        raise UnknowableError


class UnscriptedError(Exception):
    """A `BranchingChance` has come to the end of its script, at a choice of this many."""

    def __init__(self, ways: int) -> None:
        self.ways = ways


class BranchingChance(Chance):
    """Follows a script of picks, and then stops, so that a search can go on with each way in turn."""

    __slots__ = ("script",)

    def __init__(self, script: tuple[int, ...]) -> None:
        super().__init__(0)
        self.script = script

    def copy(self) -> Chance:
        return BranchingChance(self.script)

    def below(self, bound: int) -> int:
        if self.count == len(self.script):
            raise UnscriptedError(bound)
        self.count += 1
        return self.script[self.count - 1]

    def order(self, size: int) -> list[int]:
        raise UnscriptedError(sys.maxsize)


def derive_seed(*parts: object) -> int:
    """A seed of its own for each purpose, such as `derive_seed(seed, "agent", seat)`."""
    return int.from_bytes(hashlib.shake_128(repr(parts).encode()).digest(6), "little")
