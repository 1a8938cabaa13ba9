"""What a screen needs of whatever is played on it, be it a match or a set position."""

from gwent_cli.career.progress import Outcome
from gwent_cli.coach.opposition import Opposition
from gwent_cli.flow.display import Display
from gwent_cli.flow.game_flow import GameFlow, Seating
from gwent_cli.flow.human_controller import HumanController
from gwent_cli.records.reader import Record
from gwent_cli.records.setup import Player
from gwent_cli.records.updates import Update


class BaseSession:
    """It runs the game flow and keeps nothing. A screen sees no hidden card in it."""

    people: list[int]  # their seats
    seats: list[int]  # whose cards may be shown
    outcome: Outcome | None = None  # of a finished match that the profile has taken in
    _flow: GameFlow

    def open(self, display: Display) -> None:
        self._flow = GameFlow(self._seat_players, display)
        self._flow.machine.tick()

    def run(self) -> None:
        """Play on until a person, an AI's thinking or the display is waited for."""
        self._flow.run()

    def concede(self, seat: int) -> None:
        self._flow.concede(seat)

    @property
    def players(self) -> tuple[Player, Player]:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return self._flow.game.is_over

    @property
    def has_left_table(self) -> bool:
        """Whether play has ended, and the players want no rematch."""
        return self._flow.finished

    @property
    def asking(self) -> HumanController | None:
        """The controller of the person whom the match waits for."""
        controller = self._flow.controllers[self._flow.game.to_move]
        if isinstance(controller, HumanController) and controller.waiting and not self.is_over:
            return controller
        return None

    @property
    def is_saved(self) -> bool:
        return False

    @property
    def campaign(self) -> str:
        """The name of the one that this match is part of, if any."""
        return ""

    @property
    def is_tutorial(self) -> bool:
        """Whether it is the tutorial's practice match, which has tips."""
        return False

    @property
    def offers_rematch(self) -> bool:
        return bool(self.people)

    @property
    def stakes(self) -> str:
        """Whether the match is rated, as `career.stakes` says it. Empty if the question does not arise."""
        return ""

    @property
    def next_opponent(self) -> str | None:
        """Who can be challenged once the match is over."""
        return None

    def conclude_if_over(self) -> None:
        """Keep whatever is kept of a finished match. `outcome` is known after this."""

    def opposition(self, seat: int) -> Opposition | None:
        """What the coach is told of this seat's opponent."""
        return None

    def note_hint(self) -> None:
        """The player has asked for a hint on the decision at hand."""

    @property
    def allows_takeback(self) -> bool:
        return False

    def take_back(self, seat: int) -> bool:
        """Undo this seat's last turn, if it has had one. The session must then be opened again."""
        return False

    @property
    def notices(self) -> list[str]:
        """Messages about saving and the profile, for the display to show and remove."""
        return []

    def earlier_updates(self) -> list[Update]:
        """What `seats` saw of a resumed match before it stopped."""
        return []

    def record(self) -> Record | None:
        """The finished match's record, if one is kept."""
        return None

    def _seat_players(self) -> Seating:
        raise NotImplementedError
