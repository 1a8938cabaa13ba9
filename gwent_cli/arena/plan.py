"""What a run is to play. A simulation is a round robin of two."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from pathlib import Path
from typing import Literal

from gwent_cli.ai.registry import source_file
from gwent_cli.ai.seating import check_agent
from gwent_cli.ai.source_file import SourceFile
from gwent_cli.ai.specs import commands_of
from gwent_cli.arena.pairing import Entrant, Pairing, pair
from gwent_cli.cards.deck import Deck

Command = Literal["simulate", "tournament"]


@dataclass
class RunPlan:
    command: Command
    entrants: Sequence[Entrant]
    decks: Sequence[Deck]  # for the entrants without their own
    games: int  # for each two entrants
    seed: int
    move_time: float | None = None
    margin: float | None = None  # in Elo, if the run stops once its answer is clear
    record: Path | None = None
    files: dict[str, SourceFile] = field(default_factory=dict)  # by spec
    folder: str = ""  # where an `exec:` bot runs, if not in the current one

    @property
    def commands(self) -> list[str]:
        return commands_of(entrant.agent for entrant in self.entrants)

    @cached_property
    def matchups(self) -> list[tuple[int, int]]:
        return list(combinations(range(len(self.entrants)), 2))

    @property
    def pairs(self) -> int:
        return len(self.matchups) * self.games // 2

    def place(self, number: int) -> tuple[int, Deck | None]:
        """The matchup and the deck of a pair. Matchups take turns, so a stopped run is still balanced."""
        turn, matchup = divmod(number, len(self.matchups))
        return matchup, self.decks[turn % len(self.decks)] if self.decks else None

    def pair(self, number: int) -> tuple[Pairing, Pairing]:
        matchup, deck = self.place(number)
        a, b = (self.entrants[index] for index in self.matchups[matchup])
        return pair(a, b, deck, self.seed, number)

    def pairings(self, first_pair: int) -> Iterator[Pairing]:
        for number in range(first_pair, self.pairs):
            yield from self.pair(number)


def check_agents(specs: Sequence[str]) -> dict[str, SourceFile]:
    """Try each agent, so that a bad spec stops the run before it starts, and read the bots' files."""
    files = {spec: source_file(spec) for spec in specs}
    for spec, file in files.items():
        check_agent(spec, file)
    return {spec: file for spec, file in files.items() if file}


def distinct(names: Sequence[str]) -> list[str]:
    """The names, with a number after each repeat."""
    return [
        f"{name} ({names[:index].count(name) + 1})" if name in names[:index] else name
        for index, name in enumerate(names)
    ]
