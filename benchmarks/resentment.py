"""What resentment costs a player with one trick, and one who varies theirs.

python benchmarks/resentment.py [--matches 320] [--opponent corvin] [--seed 1]

Each player meets the opponent in one long series, with resentment on and then off, on the same deals.
Fails unless the one trick loses at least 5 points to it, and varied play less than half as much.
"""

import argparse
import statistics
import sys
from collections.abc import Sequence

from gwent_cli import Game, Move, View, load_deck, make_agent
from gwent_cli.ai.ladder.agent import Character
from gwent_cli.ai.ladder.habits import HABITS, MatchHabits, habits_shown
from gwent_cli.ai.veteran.agent import Veteran
from gwent_cli.arena.statistics import Z_95
from gwent_cli.engine import PASS, derive_seed, match_score

DECKS = ("northern_realms", "nilfgaard")  # those with spies enough to open with one
PLAYERS = {
    "one trick": ["spy_opening"],
    "varied": ["spy_opening", "early_pass", "decoy_loop", "scorch"],
}
LEAST_COST = 0.05


class Scripted(Veteran):
    """Plays one trick in this match whenever it soundly can, and steers clear of the others."""

    def __init__(self, trick: str, seed: int) -> None:
        super().__init__(seed=seed)
        self.trick = trick

    def move(self, view: View) -> Move:
        decision = self.choose(view)
        if view.question != "turn":
            return decision.move
        worth = {move: one["power_change"] - one["strategic_value"] for move, one in decision.candidates}
        ranked = [decision.move, *sorted(worth, key=worth.__getitem__, reverse=True)]
        shows = {move: habits_of(view, move) for move in ranked}
        tricks = [move for move in ranked if self.trick in shows[move] and is_sound(view, move)]
        plain = [move for move in ranked if not shows[move] and (move != PASS or decision.move == PASS)]
        return (tricks or plain or ranked)[0]


def habits_of(view: View, move: Move) -> set[str]:
    """The habits that this move would show."""
    before, after = (habits_shown(seen, view.seat) for seen in (view, view.preview(move).view))
    # A pass reveals a horn finish, but is not to blame for it.
    return {habit for habit in HABITS if after.get(habit) != before.get(habit)} - {"horn_finish"}


def is_sound(view: View, move: Move) -> bool:
    if move == PASS:
        return view.round == 1 and any(turn.seat == view.seat for turn in view.history)
    return "scorch" not in habits_of(view, move) or view.swing(move) >= 8


def series(tricks: Sequence[str], spec: str, matches: int, seed: int) -> list[float]:
    """The player's score in each match. The opponent hears of every match before."""
    past: list[MatchHabits] = []
    scores, decks = [], [load_deck(name) for name in DECKS]
    for number in range(matches):
        deal, seat, deck = derive_seed(seed, number // 2), number % 2, decks[number // 4 % len(decks)]
        game, player = Game.new(deck, deck, seed=deal), Scripted(tricks[number % len(tricks)], deal)
        opponent = make_agent(spec, seed=derive_seed(deal, seat))
        assert isinstance(opponent, Character), f"{spec} is not one of the opponents"
        opponent.recall(past)
        while not game.is_over:
            view = game.view(game.to_move)
            game.play(player.move(view) if view.seat == seat else opponent.choose(view).move)
        past.append(habits_shown(game.view(seat), seat))
        scores.append(match_score(game.winner, seat))
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--matches", type=int, default=320)
    parser.add_argument("--opponent", default="corvin")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("| Player | Resentment off | Resentment on | Points lost |\n|---|--:|--:|---|")
    costs = []
    for name, tricks in PLAYERS.items():
        off, on = (
            series(tricks, f"{options.opponent}:resentment={state}", options.matches, options.seed)
            for state in ("off", "on")
        )
        losses = [calm - sore for calm, sore in zip(off, on, strict=True)]
        deals = [statistics.mean(both) for both in zip(losses[::2], losses[1::2], strict=False)]
        cost, margin = statistics.mean(losses), Z_95 * statistics.stdev(deals) / len(deals) ** 0.5
        spread = f"{100 * cost:.1f} ({100 * (cost - margin):.1f} to {100 * (cost + margin):.1f})"
        print(f"| {name} | {statistics.mean(off):.1%} | {statistics.mean(on):.1%} | {spread} |", flush=True)
        costs.append(cost)
    if costs[0] < LEAST_COST or costs[1] >= costs[0] / 2:
        sys.exit("Resentment does not tell the two players apart well enough.")


if __name__ == "__main__":
    main()
