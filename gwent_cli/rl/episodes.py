"""What the two environments share: decks, actions, rewards and rendering."""

import operator
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, Final, SupportsIndex

import numpy as np
from gymnasium import spaces

from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.library import faction_decks, load_deck
from gwent_cli.engine import Event, Game, View, match_score
from gwent_cli.errors import GwentError, IllegalMoveError
from gwent_cli.rl.actions import MOVES, check_numbered
from gwent_cli.rl.observations import FEATURES, LARGEST

DeckChoice = Deck | str | PathLike[str] | None

RENDER_MODES: Final = ["ansi", "human"]
NOT_STARTED: Final = "there is no game yet: call reset() first."
GAME_OVER: Final = "the game is over: call reset() for another."
WIDTH: Final = 80


class Decks:
    """A side without a deck takes a faction's at random. If both do, it is a mirror match."""

    def __init__(self, first: DeckChoice, second: DeckChoice) -> None:
        self._fixed = [_loaded(first), _loaded(second)]
        self._factions = faction_decks(standard_cards())

    def draw(self, rng: Random) -> tuple[Deck, Deck]:
        spare, (first, second) = rng.choice(self._factions), self._fixed
        return first or spare, second or spare


def _loaded(choice: DeckChoice) -> Deck | None:
    if choice is None:
        return None
    if isinstance(choice, Deck):
        deck = choice
    else:
        deck = load_deck(choice if isinstance(choice, str) else Path(choice))
    check_numbered(deck)
    return deck


def observation_space() -> spaces.Space[Any]:
    return spaces.Box(-LARGEST, LARGEST, (len(FEATURES),), np.float32)


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *RENDER_MODES):
        raise GwentError(f"render_mode should be 'ansi', 'human' or None, not {render_mode!r}.")
    return render_mode


def act(game: Game, action: SupportsIndex) -> tuple[list[Event], str]:
    """An action that is masked out forfeits the game. Returns the events, and the cause if it did."""
    if not hasattr(action, "__index__") or not 0 <= (number := operator.index(action)) < len(MOVES):
        raise GwentError(f"an action is a whole number from 0 to {len(MOVES) - 1}, not {action!r}.")
    try:
        return game.play(MOVES[number]), ""
    except IllegalMoveError as error:
        return game.concede(game.to_move), error.cause


def reward(game: Game, seat: int) -> float:
    return 2.0 * match_score(game.winner, seat) - 1 if game.is_over else 0.0


def render(view: View, names: tuple[str, str], mode: str | None) -> str | None:
    from gwent_cli.ui.log.board import board_lines
    from gwent_cli.ui.tables import show

    heading = "The match is over." if view.is_over else f"Round {view.round}"
    if mode == "human":
        show(heading, *board_lines(view, names, WIDTH), "")
    elif mode == "ansi":
        return "\n".join([heading, *(line.plain for line in board_lines(view, names, WIDTH))])
    return None
