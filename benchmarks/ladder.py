"""Measure the ladder, rewrite its shipped ratings, and print the tables of docs/measurements.md.

python benchmarks/ladder.py [--scale 1] [--seed 1] [--jobs N] [--resume]

Fails unless the first rung is below classic, and each rung's interval against the one below clears 53%.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from hashlib import sha256
from itertools import pairwise

from gwent_cli import Game, View, load_cards, load_deck, make_agent
from gwent_cli.ai.decision import Decision
from gwent_cli.ai.ladder.habits import is_foul_weather
from gwent_cli.ai.ladder.roster import RATINGS, ladder
from gwent_cli.ai.master.network import SHIPPED
from gwent_cli.arena.pairing import Entrant, Pairing, pairings
from gwent_cli.arena.ratings import ratings
from gwent_cli.arena.statistics import interval, mean
from gwent_cli.cards.card import UNKNOWN
from gwent_cli.cards.library import faction_decks
from gwent_cli.engine import LEADER
from gwent_cli.files import home, write_atomically
from gwent_cli.workers.pool import Pool

ANCHOR, ANCHOR_RATING = "classic", 1000
LEAST_SCORE = 0.53
STEP_GAMES, TOP_GAMES, ANCHOR_GAMES = 400, 200, 40  # the full master is fifty times as slow as the rest
STORMY_DECK, STORMY_GAMES = "maud", 40  # the faction decks hold too little weather to show a taste for it
FIGURES = {  # what is counted, and out of what
    "Mistakes a game": ("mistakes", "games"),
    "Cards in round 1": ("early_cards", "games"),
    "of them heroes": ("early_heroes", "early_cards"),
    "scorches": ("early_burns", "early_cards"),
    "Decoys": ("early_decoys", "early_cards"),
    "Spies kept past round 1": ("late_spies", "spies"),
    "Weather in round 1": ("stormy_weather", "stormy_games"),
}


def marks(view: View, decision: Decision) -> dict[str, bool]:
    move, early = decision.move, view.round == 1
    card = view.card(move.card) if move.verb == "play" and move.card else UNKNOWN
    conjures = view.me.leader.ability.startswith("play_")
    return {
        "mistakes": decision.rule == "mistake",
        "early_cards": early and move.verb == "play",
        "early_heroes": early and card.kind == "hero" and "spy" not in card.abilities,
        "spies": "spy" in card.abilities,
        "late_spies": not early and "spy" in card.abilities,
        "early_burns": early and any(ability.startswith("scorch") for ability in card.abilities),
        "early_decoys": early and move.target is not None,
        "early_weather": early and (is_foul_weather(card) or (move == LEADER and conjures)),
    }


def play(pairing: Pairing) -> tuple[int, dict[str, Counter[str]]]:
    """A's half points, and what each agent did."""
    setup = pairing.setup()
    game = Game.new(*setup.decks, seed=setup.seed)
    agents = [make_agent(player.agent, seed=player.seed) for player in setup.players]
    deeds = {player.agent: Counter(games=1) for player in setup.players}
    while not game.is_over:
        view = game.view(game.to_move)
        decision = agents[view.seat].choose(view)
        deeds[setup.players[view.seat].agent].update(marks(view, decision))
        game.play(decision.move)
    return 1 if game.winner is None else 2 * (game.winner == pairing.seat), deeds


class Survey:
    def __init__(self, pool: Pool, seed: int, *, resume: bool) -> None:
        self.pool, self.seed = pool, seed
        self.pairs: dict[tuple[str, str], list[int]] = {}
        self.deeds: dict[str, Counter[str]] = defaultdict(Counter)
        self.path = home() / "ladder-benchmark.json"
        self.finished = json.loads(self.path.read_text()) if resume and self.path.exists() else {}

    def duel(self, a: str, b: str, games: float) -> None:
        terms = repr([a, b, ladder().get(a), ladder().get(b), int(games), self.seed])
        key = sha256(terms.encode() + SHIPPED.read_bytes()).hexdigest()
        if key not in self.finished:
            self.finished[key] = self._played(a, b, int(games))
            write_atomically(self.path, json.dumps(self.finished))
        self.pairs[a, b], deeds = self.finished[key]
        for agent, done in deeds.items():
            self.deeds[agent].update(done)
        print(f"{a} against {b}: {self.score(a, b)}", file=sys.stderr)

    def weather(self, rung: str) -> None:
        games = pairings(
            Entrant(rung), Entrant(ANCHOR), [load_deck(STORMY_DECK)], games=STORMY_GAMES, seed=self.seed
        )
        for _, done in self.pool.map(play, games):
            self.deeds[rung].update(stormy_games=1, stormy_weather=done[rung]["early_weather"])

    def _played(self, a: str, b: str, games: int) -> tuple[list[int], dict[str, Counter[str]]]:
        counts, deeds = [0] * 5, {a: Counter[str](), b: Counter[str]()}
        decks = faction_decks(load_cards())
        results = self.pool.map(play, pairings(Entrant(a), Entrant(b), decks, games=games, seed=self.seed))
        for (first, done), (second, more) in zip(results, results, strict=True):
            counts[first + second] += 1
            for agent in deeds:
                deeds[agent] += done[agent] + more[agent]
        return counts, deeds

    def score(self, a: str, b: str) -> str:
        low, high = interval(self.pairs[a, b])
        return f"{mean(self.pairs[a, b]):.1%} ({100 * low:.1f}–{100 * high:.1f})"

    def ratings(self) -> dict[str, int]:
        names = [ANCHOR, "veteran", *ladder()]
        results = {(names.index(a), names.index(b)): counts for (a, b), counts in self.pairs.items()}
        fitted = ratings(len(names), results)
        return {
            name: round(ANCHOR_RATING + one.elo - fitted[0].elo)
            for name, one in zip(names, fitted, strict=True)
        }


def figures(done: Counter[str]) -> list[str]:
    return [
        format(done[part] / max(done[whole], 1), ".2f" if whole.endswith("games") else ".0%")
        for part, whole in FIGURES.values()
    ]


def report(survey: Survey, rated: dict[str, int]) -> None:
    print("| Opponent | Brain | Rating | Against | Score | Games |\n|---|---|--:|---|---|--:|")
    for below, rung in pairwise([ANCHOR, *ladder()]):
        brain, games = ladder()[rung].brain, 2 * sum(survey.pairs[rung, below])
        print(f"| `{rung}` | `{brain}` | {rated[rung]} | `{below}` | {survey.score(rung, below)} | {games} |")
    print(f"\n| Opponent | Style | {' | '.join(FIGURES)} |\n|---|---|{'--:|' * len(FIGURES)}")
    for rung, opponent in ladder().items():
        print(f"| `{rung}` | `{opponent.dials.style}` | {' | '.join(figures(survey.deeds[rung]))} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    parser.add_argument(
        "--resume", action="store_true", help="keep the duels whose dials and weights are unchanged"
    )
    options = parser.parse_args()
    first, *middle, top = ladder()
    with Pool(options.jobs) as pool:
        survey = Survey(pool, options.seed, resume=options.resume)
        survey.duel("veteran", ANCHOR, STEP_GAMES * options.scale)
        for below, rung in pairwise([ANCHOR, *ladder()]):
            survey.duel(rung, below, (TOP_GAMES if rung == top else STEP_GAMES) * options.scale)
        for rung in middle:
            survey.duel(rung, ANCHOR, ANCHOR_GAMES * options.scale)
        for rung in ladder():
            survey.weather(rung)
    rated = survey.ratings()
    stored = {"format": 1, "ratings": rated | {"master": rated[top]}}  # the top rung plays as the master does
    RATINGS.write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")
    report(survey, rated)
    climbs = all(interval(survey.pairs[rung, below])[0] >= LEAST_SCORE for below, rung in pairwise(ladder()))
    if not (climbs and interval(survey.pairs[first, ANCHOR])[1] < 0.5):
        sys.exit("Some step of the ladder is too small to be sure of.")


if __name__ == "__main__":
    main()
