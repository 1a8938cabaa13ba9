"""A plan under way. Pairs are counted strictly in order, so no number depends on the workers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple, Self

from gwent_cli.arena import statistics
from gwent_cli.arena.games import play_games
from gwent_cli.arena.pairing import SIDE_A, SIDE_B
from gwent_cli.arena.plan import RunPlan
from gwent_cli.arena.referee import GameOutcome, Referee
from gwent_cli.arena.tally import Tally
from gwent_cli.cards.names import slug
from gwent_cli.errors import GwentError
from gwent_cli.files import describe
from gwent_cli.formats import Count
from gwent_cli.workers.interrupts import uninterrupted
from gwent_cli.workers.pool import Pool

MOST_FORFEITS_KEPT: Final = 100  # unless every game is recorded
MOST_LOSSES_LISTED: Final = 20
LONGEST_LABEL: Final = 40  # of an entrant, in a record's name


class KeptForfeit(NamedTuple):
    game: Count
    entrant: Count
    why: str
    record: str  # its traceback lies beside it, as .txt


class Loss(NamedTuple):
    game: Count
    gap: Count  # the points by which the last round was lost


@dataclass
class Run:
    plan: RunPlan
    folder: Path
    tallies: list[Tally]  # one for each of the plan's matchups
    prefix: str = "game"  # of its records' names
    forfeits: list[KeptForfeit] = field(default_factory=list)
    losses: list[int] = field(default_factory=list)  # the first games that A lost over the board
    worst: Loss | None = None

    @classmethod
    def new(cls, plan: RunPlan, folder: Path) -> Self:
        run = cls(plan, folder, [Tally.empty() for _ in plan.matchups])
        # The records of an earlier run stay as they are.
        prefixes = ("game" if number == 1 else f"game{number}" for number in count(1))
        run.prefix = next(
            prefix for prefix in prefixes if not any(run.records_folder.glob(f"{prefix}-*.jsonl"))
        )
        return run

    @property
    def records_folder(self) -> Path:
        return self.plan.record or self.folder

    @property
    def games(self) -> int:
        return sum(tally.overall.games for tally in self.tallies)

    @property
    def stopped_effects(self) -> Counter[str]:
        """By a card's name, the games in which its effect reached a limit."""
        return sum((Counter(tally.stopped) for tally in self.tallies), Counter())

    @property
    def verdict(self) -> statistics.Verdict | None:
        margin = self.plan.margin
        return statistics.verdict(self.tallies[0].overall.pairs, margin) if margin else None

    @property
    def is_over(self) -> bool:
        return self.games >= 2 * self.plan.pairs or self.verdict is not None

    def play(self, pool: Pool, *, keyboard: bool = False) -> Iterator[None]:
        """Play what is left, pausing after each pair. With `keyboard`, a bot may read standard input."""
        referee = self._referee(recording=self.plan.record is not None, keyboard=keyboard)
        outcomes = play_games(pool, self.plan.pairings(self.games // 2), referee)
        while not self.is_over:
            both = next(outcomes), next(outcomes)
            with uninterrupted():
                self._count(both)
            yield

    def worst_loss(self, pool: Pool) -> Path | None:
        """The record of the game that A lost by most. A run without records plays that game again."""
        if not self.worst:
            return None
        game = self.worst.game
        path = self.record_path(game, SIDE_B)
        if not path.exists():
            number, leg = divmod(game - 1, 2)
            outcome = next(play_games(pool, [self.plan.pair(number)[leg]], self._referee(recording=True)))
            if outcome.winner != SIDE_B:  # a bot with randomness of its own
                return None
            _write(path, outcome.record)
        return path

    def record_path(self, game: int, winner: int | None) -> Path:
        """A game's file. Its name tells the result, so that `*-lost.jsonl` picks out A's losses."""
        if winner is None:
            ending = "drawn"
        elif self.plan.command == "tournament":
            loser = self.plan.entrants[self._entrant(game, 1 - winner)]
            ending = f"{slug(loser.label)[-LONGEST_LABEL:]}-lost"
        else:
            ending = "won" if winner == SIDE_A else "lost"
        digits = max(4, len(str(2 * self.plan.pairs)))
        return self.records_folder / f"{self.prefix}-{game:0{digits}}-{ending}.jsonl"

    def _referee(self, *, recording: bool, keyboard: bool = False) -> Referee:
        return Referee(self.plan.move_time, recording, self.plan.files, keyboard, self.plan.folder)

    def _count(self, both: Sequence[GameOutcome]) -> None:
        games = list(enumerate(both, self.games + 1))
        kept = [self._keep_record(game, outcome) for game, outcome in games]  # first, since writing may fail
        matchup, deck = self.plan.place(self.games // 2)
        self.tallies[matchup].add(both, deck.name if deck else None)
        self.forfeits += filter(None, kept)
        for game, outcome in games:
            if outcome.winner == SIDE_B and not outcome.forfeit:
                self.losses.append(game)
                if not self.worst or outcome.gap > self.worst.gap:
                    self.worst = Loss(game, outcome.gap)
        del self.forfeits[MOST_FORFEITS_KEPT:], self.losses[MOST_LOSSES_LISTED:]

    def _keep_record(self, game: int, outcome: GameOutcome) -> KeptForfeit | None:
        forfeit = outcome.forfeit
        if not (self.plan.record or (forfeit and len(self.forfeits) < MOST_FORFEITS_KEPT)):
            return None
        path = self.record_path(game, outcome.winner)
        _write(path, outcome.record)
        if not forfeit:
            return None
        _write(path.with_suffix(".txt"), f"{forfeit.why}\n\n{forfeit.traceback}")
        return KeptForfeit(game, self._entrant(game, forfeit.side), forfeit.why, str(path))

    def _entrant(self, game: int, side: int) -> int:
        matchup, _ = self.plan.place((game - 1) // 2)
        return self.plan.matchups[matchup][side]


def _write(path: Path, text: str) -> None:
    """Write a record. Not atomically, which is slow: a resumed run writes a torn one again."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", errors="replace", newline="\n")
    except OSError as error:
        raise GwentError(f"cannot be written: {describe(error)}.", path) from None
