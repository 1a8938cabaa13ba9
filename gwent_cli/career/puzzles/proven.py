"""One try at a shipped puzzle, against the best defence."""

from collections.abc import Sequence
from typing import Final

from gwent_cli.ai.agent import Agent
from gwent_cli.career.names import YOU
from gwent_cli.career.puzzles.attempt import Attempt
from gwent_cli.career.puzzles.progress import load_progress
from gwent_cli.coach.puzzles.collection import PLAYER, Puzzle
from gwent_cli.coach.puzzles.solver import Solver
from gwent_cli.engine import Game, Move, View
from gwent_cli.flow.ai_controller import AIController
from gwent_cli.flow.game_flow import Seating
from gwent_cli.flow.human_controller import HumanController, Intent
from gwent_cli.records.setup import HUMAN, Player

OPPONENT: Final = "Stranger"


class Defender(Agent):
    """Both hands are open and the decks are empty, so any sample of its view is the game itself."""

    def __init__(self, solver: Solver) -> None:
        super().__init__()
        self.moves: list[Move] = []  # that it has made
        self._solver = solver

    def choose_action(self, view: View) -> Move:
        self.moves.append(self._solver.best_move(view.sample(seed=0)))
        return self.moves[-1]

    def choose_target(self, view: View, moves: Sequence[Move]) -> Move:
        return self.choose_action(view)


class ProvenAttempt(Attempt):
    """After a move that loses the win, the rest is played out for the player, to show why."""

    def __init__(self, puzzle: Puzzle, solver: Solver | None = None) -> None:
        super().__init__(puzzle.id)
        self.people = self.seats = [PLAYER]
        self.puzzle = puzzle
        self.mistake: Move | None = None
        self._solver, self._human = solver or Solver(), HumanController(PLAYER)
        self._defender = Defender(self._solver)

    @property
    def players(self) -> tuple[Player, Player]:
        return Player(YOU, HUMAN), Player(OPPONENT, "defender")

    @property
    def refutation(self) -> list[Move]:
        """The opponent's moves after the mistake."""
        return self._defender.moves

    def run(self) -> None:
        super().run()
        while self.mistake and self.asking and not self._flow.display.busy():
            self._human.send(self.solution())
            self._human.send(Intent.SELECT)
            super().run()

    def again(self) -> Attempt:
        return ProvenAttempt(self.puzzle, self._solver)

    def next(self) -> Attempt:
        return ProvenAttempt(load_progress().next_puzzle(self.puzzle.difficulty, after=self.puzzle.id))

    def solution(self) -> Move:
        return self._solver.best_move(self._flow.game)

    def _judge(self) -> bool:
        return not self.mistake

    def _follow(self, game: Game) -> bool:
        """Look out for the mistake. Returns whether the match is over."""
        answer = None if self.mistake else self._human.answer
        if answer and not self._solver.can_win(game.copy_at_next_decision()[0], PLAYER):
            self.mistake = answer.move
            self._defender.moves.clear()
            self.note_hint()
        return game.is_over

    def _seat_players(self) -> Seating:
        defender = AIController(1 - PLAYER, self._defender, self._flow.display)
        return Seating(self.puzzle.new_game(), [self._human, defender], ends=self._follow)
