"""Agents as the commands seat them: ours in this process, and a user's bot in a process of its own."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache, partial

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.bots.exec_bot import ExecBot
from gwent_cli.ai.bots.remote import RemoteBot
from gwent_cli.ai.decision import Decision
from gwent_cli.ai.ladder.habits import MatchHabits
from gwent_cli.ai.registry import is_bot, is_shipped, make_native_agent
from gwent_cli.ai.source_file import SourceFile
from gwent_cli.ai.specs import Spec
from gwent_cli.engine import View


class LazyAgent(Agent):
    """Makes the real agent at its first decision, so that the first frame does not wait for numpy."""

    def __init__(self, make: Callable[[], Agent]) -> None:
        super().__init__()
        self.agent = cache(make)

    def choose(self, view: View) -> Decision:
        return self.agent().choose(view)


@contextmanager
def seated(
    spec: str,
    file: SourceFile | None,
    seed: int,
    *,
    habits: Sequence[MatchHabits] = (),
    move_time: float | None = None,
    keyboard: bool = False,
    folder: str = "",
    lazily: bool = False,
) -> Iterator[Agent]:
    """An agent for one game. `habits` and `lazily` concern ours, and the other options a user's bot."""
    if command := Spec.parse(spec).command:
        with closing(ExecBot(command, seed, move_time=move_time, folder=folder)) as program:
            yield program
    elif is_bot(spec):
        with closing(RemoteBot(spec, file, seed, move_time=move_time, keyboard=keyboard)) as bot:
            yield bot
    else:
        make = partial(make_native_agent, spec, file, seed, habits)
        yield LazyAgent(make) if lazily else make()


def check_agent(spec: str, file: SourceFile | None, folder: str = "") -> None:
    """Make the agent once, so that a wrong spec is an error before any game, and not a forfeit in each."""
    if command := Spec.parse(spec).command:
        ExecBot(command, seed=0, folder=folder).check()
    elif is_bot(spec):
        RemoteBot(spec, file, seed=0).check()
    elif not is_shipped(spec):  # a bare name of ours cannot be wrong, and making it may load numpy
        make_native_agent(spec, file, seed=0)
