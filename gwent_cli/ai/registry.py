"""From a spec to an agent: a built-in one, an opponent, or a user's bot."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.bots.exec_bot import ExecBot
from gwent_cli.ai.bots.loading import make_bot, setup_error
from gwent_cli.ai.ladder.habits import MatchHabits
from gwent_cli.ai.ladder.opponent import Opponent
from gwent_cli.ai.ladder.roster import ladder, user_opponents, user_opponents_file
from gwent_cli.ai.source_file import SourceFile
from gwent_cli.ai.specs import AGENTS, GHOST, Spec, installed_bots, make_built_in
from gwent_cli.ai.stored_ghost import ghost_file, ghost_name, parse_ghost
from gwent_cli.errors import GwentError, did_you_mean


def make_agent(spec: str, *, seed: int) -> Agent:
    """A new agent, for one game."""
    spec = respelt(spec)
    file = source_file(spec)
    if command := Spec.parse(spec).command:
        bot = ExecBot(command, seed)
        bot.check()
        return bot
    if not is_bot(spec):
        return make_native_agent(spec, file, seed)
    try:
        return make_bot(Spec.parse(spec), file, seed)
    except (Exception, SystemExit) as error:
        raise setup_error(spec, error, file) from None


def make_native_agent(
    spec: str, file: SourceFile | None, seed: int, habits: Sequence[MatchHabits] = ()
) -> Agent:
    """Any agent but a user's code. An opponent is told the player's `habits`."""
    if (parsed := Spec.parse(spec)).is_built_in:
        return make_built_in(parsed, seed)
    if parsed.ghost:
        from gwent_cli.ai.ghost.agent import Ghost  # it brings numpy

        return Ghost(ghost_name(parsed.ghost), parse_ghost(file or ghost_file(parsed.ghost)))
    if not (opponent := find_opponent(spec, file)):
        if parsed.name.lower() == GHOST:
            raise GwentError("say whose ghost it is, as in ghost:of=NAME. To see yours: gwent ghost list")
        known = [*AGENTS, *ladder(), *user_opponents(file), *installed_bots()]
        raise GwentError(
            f"there is no agent {parsed.name!r}.{did_you_mean(parsed.name, known)} "
            f"Choose from {', '.join(known)}, or give a bot: my_bot.py:MyBot, exec:COMMAND."
        )
    from gwent_cli.ai.ladder.agent import Character  # it brings numpy

    character = Character(opponent, make_built_in(Spec.parse(opponent.brain), seed), seed=seed)
    character.recall(habits)
    return character


def respelt(spec: str) -> str:
    """The spec with the agent's name in its own case: `Master:effort=0` is `master:effort=0`."""
    name = Spec.parse(spec).name
    if is_shipped(name) or is_bot(spec):
        return spec
    own: Mapping[str, Opponent] = {}
    with suppress(GwentError):  # a fault in that file is told if the name turns out to need it
        own = user_opponents(user_opponents_file())
    if name in own:
        return spec
    for known in (*AGENTS, *ladder(), *installed_bots(), *own):
        if known.casefold() == name.casefold():
            return spec.replace(name, known, 1)
    return spec


def is_bot(spec: str) -> bool:
    """Whether the agent's code is a user's: a program, a file, or installed."""
    parsed = Spec.parse(spec)
    if parsed.path or parsed.command:
        return True
    return not is_shipped(parsed.name) and parsed.name in installed_bots()


def is_shipped(name: str) -> bool:
    """Whether it names a built-in agent or one of the ladder's opponents."""
    return name in AGENTS or name in ladder()


def source_file(spec: str) -> SourceFile | None:
    """The user's file that a spec comes from: a bot's code, a ghost, or their own opponents."""
    parsed = Spec.parse(spec)
    if parsed.path:
        return SourceFile.read(Path(parsed.path))
    if parsed.ghost and not is_bot(spec):
        return ghost_file(parsed.ghost)
    return None if is_shipped(parsed.name) or is_bot(spec) else user_opponents_file()


def find_opponent(spec: str, file: SourceFile | None = None) -> Opponent | None:
    """The opponent that a spec names, with the dials it sets. `file` is the user's, if it is at hand."""
    name, options, _ = parsed = Spec.parse(spec)
    if name in AGENTS or parsed.ghost or is_bot(spec):
        return None
    opponent = ladder().get(name) or user_opponents(file or user_opponents_file()).get(name)
    return opponent and opponent.with_options(options)
