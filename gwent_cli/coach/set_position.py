"""A round to be won from a set position, against an opponent who follows a script."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

from gwent_cli.ai.agent import Agent
from gwent_cli.engine import PASS, Game, Move, View, round_winner

PLAYER: Final = 0  # the seat that has to win


class ScriptedAgent(Agent):
    """Makes the first move of its script that is legal, and passes when none is."""

    def __init__(self, script: Sequence[str]) -> None:
        super().__init__()
        self._script = [Move.parse(move) for move in script]

    def choose_action(self, view: View) -> Move:
        return next((move for move in self._script if move in view.legal_moves()), PASS)


@dataclass(frozen=True)
class SetPosition:
    """Every line is searched to the end of the round, so the hands must be small."""

    position: Mapping[str, Any]  # as `Game.from_position` takes it
    script: tuple[str, ...] = ()  # the opponent's moves
    cards_to_keep: int = 0  # in hand, for a win to count

    def new_game(self) -> Game:
        return Game.from_position(self.position, seed=0)

    def can_be_won(self, game: Game) -> bool:
        """Whether the player has won the round, or still can."""
        return self._search(game.copy())

    def winning_moves(self, game: Game) -> list[Move]:
        """The player's moves after which the round can still be won."""
        return [move for move in game.legal_moves() if self._search(_after(game, move))]

    def _search(self, game: Game) -> bool:
        """It plays on in the game that it is given."""
        while not round_is_over(game):
            if not game.question:
                game.step()
            elif game.to_move == PLAYER:
                return any(self._search(_after(game, move)) for move in game.legal_moves())
            else:
                game.step(ScriptedAgent(self.script).choose(game.view(game.to_move)).move)
        view = game.view(PLAYER)
        return round_winner(view, view.round_scores[-1]) == PLAYER and len(view.me.hand) >= self.cards_to_keep


def round_is_over(game: Game) -> bool:
    """Whether the round has been scored, with its cards still on the board."""
    return game.phase in ("clearing", "over")


def _after(game: Game, move: Move) -> Game:
    game = game.copy()
    game.step(move)
    return game
