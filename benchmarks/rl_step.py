"""What a step of the PettingZoo environment costs beside a bare `Game.play`: python benchmarks/rl_step.py

Both make the same moves of the same games, in turns. A step includes the next observation and its mask.
Exits with 1 if it costs more than five times as much.
"""

import sys
import time
from random import Random
from statistics import median

from gwent_cli import Game, rl

GAMES = 300
ROUNDS = 9
MOST_RATIO = 5


def random_actions(game: Game, rng: Random) -> list[int]:
    """Passes are rare, so that the board fills as it does in real play."""
    actions = []
    while not game.is_over:
        moves = game.legal_moves()
        move = rng.choice(moves[:-1] if moves[1:] and rng.random() < 0.7 else moves)
        actions.append(rl.MOVES.index(move))
        game.play(move)
    return actions


def main() -> bool:
    env, games = rl.env(), []
    for seed in range(GAMES):
        env.reset(seed=seed)
        start = env._game.copy()  # noqa: SLF001 (the bare game must be the same one)
        games.append((seed, start, random_actions(start.copy(), Random(seed))))
    bare, stepped, steps = [0.0] * ROUNDS, [0.0] * ROUNDS, sum(len(actions) for *_, actions in games)
    for trial in range(ROUNDS):
        for seed, start, actions in games:
            game, moves = start.copy(), [rl.MOVES[action] for action in actions]
            env.reset(seed=seed)
            began = time.process_time()
            for move in moves:
                game.play(move)
            between = time.process_time()
            for action in actions:
                env.step(action)
                env.last()
            bare[trial] += between - began
            stepped[trial] += time.process_time() - between
    ratio = median(step / play for step, play in zip(stepped, bare, strict=True))
    play, step = (1e6 * median(seconds) / steps for seconds in (bare, stepped))
    print(f"A step takes {step:.1f} microseconds and Game.play {play:.1f}: {ratio:.1f} times as long")
    return ratio <= MOST_RATIO


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
