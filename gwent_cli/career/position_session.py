"""One try at a set position. It is not saved, and the profile never hears of it."""

from gwent_cli.career.base_session import BaseSession
from gwent_cli.career.names import YOU
from gwent_cli.coach.set_position import PLAYER, ScriptedAgent, SetPosition, round_is_over
from gwent_cli.engine import Game, Move
from gwent_cli.flow.ai_controller import AIController
from gwent_cli.flow.game_flow import Seating
from gwent_cli.flow.human_controller import HumanController
from gwent_cli.records.setup import HUMAN, Player


class PositionSession(BaseSession):
    """Play ends with the round, or with the move after which it can no longer be won."""

    def __init__(self, start: SetPosition, opponent_name: str) -> None:
        self.people = self.seats = [PLAYER]
        self._start, self._opponent_name = start, opponent_name

    @property
    def players(self) -> tuple[Player, Player]:
        return Player(YOU, HUMAN), Player(self._opponent_name, "scripted")

    @property
    def is_won(self) -> bool:
        return self.has_left_table and self._start.can_be_won(self._flow.game)

    def winning_moves(self) -> list[Move]:
        """Of the decision that the player is being asked for."""
        return self._start.winning_moves(self._flow.game)

    def _is_decided(self, game: Game) -> bool:
        return round_is_over(game) or not self._start.can_be_won(game)

    def _seat_players(self) -> Seating:
        opponent = AIController(1 - PLAYER, ScriptedAgent(self._start.script), self._flow.display)
        return Seating(self._start.new_game(), [HumanController(PLAYER), opponent], ends=self._is_decided)
