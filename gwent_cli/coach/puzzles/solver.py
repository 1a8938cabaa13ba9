"""Exhaustive search of a game with both hands open and no luck left in it."""

from collections.abc import Hashable
from typing import Final

from gwent_cli.engine import PASS, Game, Move, random_events, transposition_key
from gwent_cli.errors import GwentError

MOST_TABLES: Final = 200_000
LOSING, DRAWING, WINNING = range(3)


class UnsolvableError(GwentError):
    """Luck has a say in the game, or it is too large to search."""


class Solver:
    """Minimax. It remembers each table that it has solved, so one solver should serve a whole puzzle."""

    def __init__(self, most_tables: int = MOST_TABLES) -> None:
        self._most_tables = most_tables
        self._wins: dict[tuple[int, Hashable], bool] = {}

    def can_win(self, game: Game, seat: int) -> bool:
        """Whether this seat wins the match against every defence. A draw is no win."""
        if game.is_over:
            return game.winner == seat
        if (key := (seat, transposition_key(game))) not in self._wins:
            if len(self._wins) >= self._most_tables:
                raise UnsolvableError(f"has more than {self._most_tables:,} tables to search.")
            wins = (self.can_win(after(game, move), seat) for move in game.legal_moves())
            self._wins[key] = any(wins) if game.to_move == seat else all(wins)
        return self._wins[key]

    def winning_moves(self, game: Game) -> list[Move]:
        return [move for move in game.legal_moves() if self.can_win(after(game, move), game.to_move)]

    def best_move(self, game: Game) -> Move:
        """One that wins, or else one that draws, or else the one that is hardest to answer."""
        seat = game.to_move

        def merit(move: Move) -> tuple[float, ...]:
            then = after(game, move)
            if self.can_win(then, 1 - seat):
                return LOSING, self._pitfalls(then, 1 - seat), move != PASS, _lead(then, seat)
            result = WINNING if self.can_win(then, seat) else DRAWING
            return result, then.is_over, move != PASS, _lead(then, seat)

        return max(game.legal_moves(), key=merit)

    def _pitfalls(self, game: Game, winner: int) -> float:
        """The share of the winner's next moves that would throw the win away."""
        if game.is_over:
            return 0
        if game.to_move == winner:
            return 1 - len(self.winning_moves(game)) / len(game.legal_moves())
        return max(self._pitfalls(after(game, move), winner) for move in game.legal_moves())


def after(game: Game, move: Move) -> Game:
    then = game.copy()
    then.play(move)
    if random_events(then) != random_events(game):
        raise UnsolvableError("depends on luck.")
    return then


def _lead(game: Game, seat: int) -> int:
    scores = game.scores
    return scores[seat] - scores[1 - seat]
