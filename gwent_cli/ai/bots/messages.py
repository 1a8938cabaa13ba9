"""What passes between gwent and a bot's process.

For each game, one stream of pickles goes out: a `NewGame`, a `BotRequest` for each decision and for the end,
and then None. All but the None get a `BotReply`, as a line of JSON.
"""

from typing import Final, NamedTuple

from msgspec import Struct

from gwent_cli.ai.source_file import SourceFile
from gwent_cli.ai.stored_decision import StoredDecision
from gwent_cli.engine import Event, View

SETUP_SECONDS: Final = 30.0  # a bot may load a model before its clock starts, and save one at the end
USUAL_PYTHONPATH: Final = "GWENT_USUAL_PYTHONPATH"  # in the environment, while PYTHONPATH is ours


class NewGame(NamedTuple):
    spec: str
    file: SourceFile | None  # None for an installed bot
    seed: int
    setup_time: float | None
    move_time: float | None

    @property
    def finish_time(self) -> float:
        return self.setup_time or SETUP_SECONDS


class BotRequest(NamedTuple):
    events: list[Event]  # since the last
    view: View


class Failure(Struct):
    cause: str
    file: str
    line: int | None
    traceback: str


class BotReply(Struct, omit_defaults=True):
    decision: StoredDecision | None = None
    seconds: float = 0.0
    failure: Failure | None = None
