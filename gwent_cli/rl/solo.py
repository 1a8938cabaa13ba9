"""The Gymnasium environment, in which a learner plays one seat against an agent."""

from contextlib import ExitStack
from random import Random
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from gwent_cli.ai.built_in import BuiltInAgent
from gwent_cli.ai.registry import respelt, source_file
from gwent_cli.ai.seating import check_agent, seated
from gwent_cli.arena.game_loop import let_agents_play
from gwent_cli.engine import SEATS, Chance, Event, Game, View, run_to_decision
from gwent_cli.errors import GwentError
from gwent_cli.rl import episodes
from gwent_cli.rl.actions import MOVES, action_mask
from gwent_cli.rl.episodes import DeckChoice, Decks
from gwent_cli.rl.observations import observation

Observation = NDArray[np.float32]


class SoloEnv(gymnasium.Env[Observation, Any]):
    """The learner takes either seat at random. A step runs on to its next decision."""

    metadata = {"render_modes": episodes.RENDER_MODES, "render_fps": 1}

    def __init__(
        self,
        opponent: str = "classic",
        *,
        deck: DeckChoice = None,
        opponent_deck: DeckChoice = None,
        render_mode: str | None = None,
    ) -> None:
        self.observation_space = episodes.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(MOVES))
        self.render_mode = episodes.checked_mode(render_mode)
        self._spec, self._decks = respelt(opponent), Decks(deck, opponent_deck)
        self._file = source_file(self._spec)
        check_agent(self._spec, self._file)
        self._seating = ExitStack()
        self._latest: View | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.close()
        rng = Random(int(self.np_random.integers(2**48)))
        self._seat, decks = rng.choice(SEATS), self._decks.draw(rng)
        self._game = Game.unstarted(decks[self._seat], decks[1 - self._seat], Chance(rng.getrandbits(48)))
        events = run_to_decision(self._game)
        self._opponent = self._seating.enter_context(seated(self._spec, self._file, rng.getrandbits(48)))
        if isinstance(self._opponent, BuiltInAgent):
            self._opponent.explains = False
        if forfeit := self._let_opponent_play(events):
            raise GwentError(f"{self._spec} forfeited before the learner's first move: {forfeit}")
        return self._observe("")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._view.is_over:
            raise GwentError(episodes.GAME_OVER)
        events, forfeit = episodes.act(self._game, action)
        seen, info = self._observe(self._let_opponent_play(events) or forfeit)
        return seen, episodes.reward(self._game, self._seat), self._game.is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that sb3-contrib looks for."""
        return action_mask(self._view).view(np.bool_)

    def render(self) -> Any:
        view = self._view
        names = (self._spec, "learner") if view.seat else ("learner", self._spec)
        return episodes.render(view, names, self.render_mode)

    def close(self) -> None:
        self._seating.close()

    @property
    def _view(self) -> View:
        if not self._latest:
            raise GwentError(episodes.NOT_STARTED)
        return self._latest

    def _let_opponent_play(self, events: list[Event]) -> str:
        """Up to the learner's next decision. Returns the cause if the opponent forfeits."""
        seat = 1 - self._seat
        if forfeit := let_agents_play(self._game, {seat: self._opponent}, list(events), listeners=[seat]):
            _, error = forfeit
            return error.cause
        return ""

    def _observe(self, forfeit: str) -> tuple[Observation, dict[str, Any]]:
        self._latest = view = self._game.view(self._seat)
        if self.render_mode == "human":
            self.render()
        info: dict[str, Any] = {"action_mask": action_mask(view)}
        if forfeit:
            info["forfeit"] = forfeit
        return observation(view), info
