"""Puzzles from the player's own matches: a costly move, to be made again and better."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple

from gwent_cli.career.puzzles.attempt import Attempt
from gwent_cli.career.puzzles.progress import PuzzleProgress, load_progress, update_progress
from gwent_cli.career.saves import finished_saves
from gwent_cli.coach.opposition import Opposition, opposition_of
from gwent_cli.engine import SEATS, Game, Move
from gwent_cli.errors import GwentError
from gwent_cli.flow.game_flow import Seating
from gwent_cli.flow.human_controller import HumanController
from gwent_cli.records.playback import play_back
from gwent_cli.records.reader import Record, read_record
from gwent_cli.records.setup import Player
from gwent_cli.records.updates import Update

if TYPE_CHECKING:  # the coach brings numpy, which a shipped puzzle need not wait for
    from gwent_cli.coach.review import ReviewedMove

LEAST_COST: Final = 0.06
MOST_A_MATCH: Final = 3
ENOUGH: Final = 5  # puzzles for one sitting
MOST_REVIEWS: Final = 10  # before a sitting, since each takes seconds


class OwnPuzzle(NamedTuple):
    record: Record
    number: int  # of the move

    @property
    def id(self) -> str:
        return _id(self.record.path, self.number)


def own_puzzles(report: Callable[[int], object] = lambda _: None) -> list[OwnPuzzle]:
    """Those not solved yet, from the latest matches. `report` is told how many have been reviewed."""
    progress, found, reviews = load_progress(), list[OwnPuzzle](), 0
    for path in reversed(list(finished_saves())):
        with suppress(GwentError):  # a damaged record has no puzzle
            if path.stem not in progress.costly and reviews < MOST_REVIEWS:
                progress.costly[path.stem] = numbers = _costly_moves(read_record(path))
                update_progress(partial(_remember, path.stem, numbers))
                report(reviews := reviews + 1)
            unsolved = [
                one for one in progress.costly.get(path.stem, ()) if _id(path, one) not in progress.solved
            ]
            if unsolved:
                record = read_record(path)
                found += [OwnPuzzle(record, one) for one in unsolved if 0 < one <= len(record.steps)]
        if len(found) >= ENOUGH:
            break
    return found


def _costly_moves(record: Record) -> list[int]:
    from gwent_cli.coach.review import costliest, review_moves

    if len(people := record.setup.people) != 1:
        return []
    slips = costliest(review_moves(record, people[0]), MOST_A_MATCH)
    return sorted(slip.number for slip in slips if slip.cost >= LEAST_COST and slip.view.question == "turn")


def _remember(save: str, numbers: list[int], progress: PuzzleProgress) -> None:
    progress.costly[save] = numbers


def _id(path: Path, number: int) -> str:
    return f"{path.stem}:{number}"


class OwnAttempt(Attempt):
    """One move, from what the player could see then. Any that the coach finds no fault with will do."""

    reviewed: "ReviewedMove"  # the new move, once it is made

    def __init__(self, puzzles: Sequence[OwnPuzzle]) -> None:
        """At the first of these."""
        super().__init__(puzzles[0].id)
        self.puzzles, (self.match, self.number) = puzzles, puzzles[0]
        self._step = self.match.step(self.number)
        self.people = self.seats = [self._step.seat]
        self.played = self._step.decision.move  # in the match
        self._human, self._move = HumanController(self._step.seat), self.played

    @property
    def players(self) -> tuple[Player, Player]:
        return self.match.setup.players

    def opposition(self, seat: int) -> Opposition:
        return opposition_of(self.match.setup, seat)

    def earlier_updates(self) -> list[Update]:
        return list(play_back(self.match, self.seats, self.number - 1))

    def again(self) -> Attempt:
        return OwnAttempt(self.puzzles)

    def next(self) -> Attempt | None:
        return OwnAttempt(self.puzzles[1:]) if self.puzzles[1:] else None

    def solution(self) -> Move:
        from gwent_cli.coach.hints import hint

        return hint(self._step.view).move

    def _judge(self) -> bool:
        from gwent_cli.coach.review import review_move

        view = self._step.view
        self.reviewed = review_move(self.number, view, self._move, self.opposition(view.seat))
        return not self.reviewed.is_costly

    def _has_moved(self, game: Game) -> bool:
        if answer := self._human.answer:
            self._move = answer.move
        return bool(answer)

    def _seat_players(self) -> Seating:
        """Play stops before the other seat is asked."""
        controllers = [self._human if seat in self.people else HumanController(seat) for seat in SEATS]
        return Seating(self._step.game, controllers, ends=self._has_moved, moves=self.number - 1)
