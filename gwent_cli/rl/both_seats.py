"""The PettingZoo environment, in which a learner plays both seats."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from gwent_cli.engine import Game
from gwent_cli.errors import GwentError
from gwent_cli.rl import episodes
from gwent_cli.rl.actions import MOVES, action_mask
from gwent_cli.rl.episodes import DeckChoice, Decks
from gwent_cli.rl.observations import VERSION, observation

PLAYERS: Final = ("player_0", "player_1")  # by seat


def env(*, decks: Sequence[DeckChoice] = (None, None), render_mode: str | None = None) -> "GwentEnv":
    """`decks` go by seat."""
    if isinstance(decks, str) or len(decks) != len(PLAYERS):
        raise GwentError('decks takes one for each seat, as in ("monsters", "skellige").')
    return GwentEnv(Decks(*decks), episodes.checked_mode(render_mode))


class GwentEnv(AECEnv):  # type: ignore[misc]  # PettingZoo has no types
    metadata = {
        "name": f"gwent_v{VERSION}",
        "render_modes": episodes.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, decks: Decks, render_mode: str | None) -> None:
        super().__init__()
        self.possible_agents, self.render_mode = list(PLAYERS), render_mode
        self.action_spaces = {player: spaces.Discrete(len(MOVES)) for player in PLAYERS}
        self.observation_spaces = {player: _observation_space() for player in PLAYERS}
        self._decks, self._rng = decks, Random()
        self._dealt: Game | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self._dealt = Game.new(*self._decks.draw(self._rng), seed=self._rng.getrandbits(48))
        self.agents = list(PLAYERS)
        self.rewards, self._cumulative_rewards = dict.fromkeys(PLAYERS, 0.0), dict.fromkeys(PLAYERS, 0.0)
        self.terminations, self.truncations = dict.fromkeys(PLAYERS, False), dict.fromkeys(PLAYERS, False)
        self.infos: dict[str, dict[str, str]] = {player: {} for player in PLAYERS}
        self._go_on(self._dealt)

    def observe(self, agent: str) -> dict[str, np.ndarray]:
        view = self._game.view(PLAYERS.index(agent))
        return {"observation": observation(view), "action_mask": action_mask(view)}

    def step(self, action: Any) -> None:
        if (game := self._game).is_over:
            if not self.agents:
                raise GwentError(episodes.GAME_OVER)
            self._was_dead_step(action)
            return
        _, forfeit = episodes.act(game, action)
        if forfeit:
            self.infos[self.agent_selection] = {"forfeit": forfeit}
        if game.is_over:
            self.rewards = {player: episodes.reward(game, seat) for seat, player in enumerate(PLAYERS)}
            self.terminations = dict.fromkeys(PLAYERS, True)
            self._accumulate_rewards()
        self._go_on(game)

    def render(self) -> str | None:
        """As the seat to move sees it."""
        return episodes.render(self._game.view(self._game.to_move), PLAYERS, self.render_mode)

    def close(self) -> None:
        """It holds nothing that needs closing."""

    @property
    def _game(self) -> Game:
        if not self._dealt:
            raise GwentError(episodes.NOT_STARTED)
        return self._dealt

    def _go_on(self, game: Game) -> None:
        self.agent_selection: str = PLAYERS[game.to_move]
        if self.render_mode == "human":
            self.render()


def _observation_space() -> spaces.Dict:
    mask = spaces.Box(0, 1, (len(MOVES),), np.int8)
    return spaces.Dict({"observation": episodes.observation_space(), "action_mask": mask})
