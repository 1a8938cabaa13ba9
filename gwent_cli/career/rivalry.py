"""A person against an AI: what the opponent knows as the match begins, and what the profile keeps of it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, partial
from typing import TYPE_CHECKING

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.bot_files import BotFile
from gwent_cli.ai.decision import Decision
from gwent_cli.ai.ladder.habits import habits_shown, is_match_habits
from gwent_cli.ai.ladder.resentment import REMEMBERED
from gwent_cli.ai.ladder.roster import FILE_NAME, find_opponent, is_built_in, ratings
from gwent_cli.ai.registry import bot_file, make_agent, make_agent_from
from gwent_cli.career.profile import MatchResult, add_result, readable_profile
from gwent_cli.career.saves import Autosave
from gwent_cli.engine import View
from gwent_cli.engine.state import State
from gwent_cli.errors import GwentError
from gwent_cli.records.writer import Setup

if TYPE_CHECKING:
    from gwent_cli.ai.ladder.agent import Character


class LazyAgent(Agent):
    """Makes the real agent at its first decision, so that the first frame does not wait for numpy."""

    def __init__(self, make: Callable[[], Agent]) -> None:
        super().__init__()
        self._agent = cache(make)

    def choose(self, view: View) -> Decision:
        return self._agent().choose(view)


class Rivalry:
    def __init__(self, seat: int) -> None:
        """`seat` is the person's."""
        self.seat = seat
        self._character: Character | None = None

    def briefed(self, setup: Setup, save: Autosave) -> Setup:
        """With all that a resumed match needs to meet the same opponent, whatever has changed meanwhile."""
        spec, about = setup.players[1 - self.seat].agent, dict(setup.about)
        if "opponents" not in about:
            if not find_opponent(spec):
                return setup
            about["opponents"] = file.source if (file := bot_file(spec)) else ""
        profile = readable_profile()
        save.trouble += filter(None, [profile.notice])
        return replace(setup, about=about | {"habits": profile.habits[-REMEMBERED:]})

    def opponent(self, setup: Setup) -> Agent:
        make = partial(self._make_opponent, setup)
        return LazyAgent(make) if is_built_in(setup.players[1 - self.seat].agent) else make()

    def delay(self, state: State) -> float:
        return self._character.delay(View(state, 1 - self.seat)) if self._character else 0

    def _make_opponent(self, setup: Setup) -> Agent:
        _, spec, seed = setup.players[1 - self.seat]
        source, past = setup.about.get("opponents"), setup.about.get("habits")
        if not (isinstance(source, str) and isinstance(past, list)):
            return make_agent(spec, seed=seed)
        from gwent_cli.ai.ladder.agent import Character  # numpy, which other matches need not wait for

        agent = make_agent_from(spec, BotFile(FILE_NAME, source) if source else None, seed=seed)
        if isinstance(agent, Character):
            self._character = agent
            agent.recall(list(filter(is_match_habits, past)))
        return agent

    def conclude(self, setup: Setup, state: State, save: Autosave) -> None:
        spec, ended = (
            setup.players[1 - self.seat].agent.strip(),
            datetime.now(UTC).isoformat(timespec="seconds"),
        )
        score = 0.5 if state.winner is None else int(state.winner == self.seat)
        # A match given up within its first round says too little of anyone's habits.
        habits = habits_shown(View(state, self.seat), self.seat) if state.round_scores else None
        result = MatchResult(
            save.path.stem, ended, spec, ratings().get(spec), setup.decks[self.seat].name, score, habits
        )
        try:
            save.trouble += filter(None, [add_result(result).notice])
        except GwentError as error:
            if save.is_saved:  # or else the player has heard about the folder already
                save.trouble.append(f"This result is not in your profile. {error}")
