"""Mine the puzzles from self-play, and write them to `puzzles/puzzles.json`.

python -m tools.puzzles --count N --seed N [--games 45000] [--jobs N]

A puzzle is the end of a played game with both decks set aside, so that every card is in sight. Players'
progress goes by id, so the puzzles that the file has stay as they are, and new ones follow up to `--count`.
The shipped ones are from seed 1.
"""

import argparse
import json
import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import cache, partial
from random import Random
from typing import Any, Final, NamedTuple

from gwent_cli import Game, Move, load_cards, load_deck, make_agent
from gwent_cli.ai.built_in import BuiltInAgent
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.cards.card import Card
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.library import faction_decks
from gwent_cli.coach.puzzles.collection import PATH
from gwent_cli.coach.puzzles.solver import Solver, UnsolvableError, after
from gwent_cli.engine import PASS, derive_seed, transposition_key
from gwent_cli.files import write_atomically
from gwent_cli.workers.pool import Pool

PositionValues = dict[str, Any]

AGENTS: Final = ("veteran", "veteran", "classic")
FOR_EVERY_THEME: Final = 21_000  # games. Later ones are searched only for the rare ones
MOST_CARDS: Final = 8  # in both hands
BLANK: Final = "mardroeme"  # a card that only passes the time
FEWEST_MOVES: Final = 3
PROOF_TABLES: Final = 2_500  # so that the opponent answers at once
ALL_TABLES: Final = 25_000
# In bits: how unlikely it is that moves picked at random would win against the best defence.
DIFFICULTIES: Final = {"easy": 0, "medium": 3.5, "hard": 6}
# The theme is the first whose card the solution plays, and cannot do without.
THEME_CARDS: Final[dict[str, Callable[[Card], bool]]] = {
    "weather": lambda card: card.kind == "weather",
    "decoy": lambda card: "decoy" in card.abilities,
    "scorch": lambda card: any(ability.startswith("scorch") for ability in card.abilities),
    "horn": lambda card: "horn" in card.abilities,
}


class MinedPuzzle(NamedTuple):
    difficulty: str
    theme: str
    position: PositionValues

    @property
    def faction(self) -> str:
        return load_cards().leaders[self.position["players"][0]["leader"]].faction

    @property
    def is_contested(self) -> bool:
        opponent = self.position["players"][1]
        return bool(opponent["hand"]) and not opponent["passed"]


@cache
def decks() -> list[Deck]:
    return [*faction_decks(load_cards()), *(load_deck(rival.deck) for rival in ladder().values())]


def endings(seed: int) -> Iterator[PositionValues]:
    """The last turns of one game, each with the player to move in seat 0."""
    rng = Random(seed)
    game = Game.new(rng.choice(decks()), rng.choice(decks()), seed=seed)
    agents = [make_agent(rng.choice(AGENTS), seed=seed) for _ in range(2)]
    for agent in agents:
        assert isinstance(agent, BuiltInAgent)
        agent.explains = False
    while not game.is_over:
        view = game.view(game.to_move)
        is_small = len(view.me.hand) > 1 and len(view.me.hand + view.opponent.hand) <= MOST_CARDS
        if view.question == "turn" and view.round > 1 and is_small:
            yield _from_the_movers_side(game.position())
        game.play(agents[view.seat].choose(view).move)


def _from_the_movers_side(position: PositionValues) -> PositionValues:
    seat = position["turn"]
    order = -1 if seat else 1
    return position | {
        "turn": 0,
        "round_scores": [scores[::order] for scores in position["round_scores"]],
        "weather": [weather | {"owner": weather["owner"] ^ seat} for weather in position["weather"]],
        "players": [side | {"deck": [], "revealed": []} for side in position["players"][::order]],
    }


def puzzle_in(position: PositionValues) -> MinedPuzzle | None:
    game = Game.from_position(position, seed=0)
    if len(game.legal_moves()) < FEWEST_MOVES:
        return None
    proof = Solver(PROOF_TABLES)
    if any(proof.can_win(after(game, move), 0) for move in greedy_moves(game)):
        return None
    if len(proof.winning_moves(game)) != 1:
        return None
    moves, bits = _main_line(game, Solver())
    if not (theme := _theme(position, game, moves)):
        return None
    return MinedPuzzle([name for name, least in DIFFICULTIES.items() if bits >= least][-1], theme, position)


def greedy_moves(game: Game) -> set[Move]:
    """Those that gain most points, at once or with their picks, and the pass when that takes the round."""
    view, moves = game.view(0), game.legal_moves()
    greedy = {PASS} if view.opponent.passed and view.lead > 0 else set()
    for gain in (view.swing, lambda move: _lead_after_picks(game, move)):
        gains = {move: gain(move) for move in moves}
        greedy |= {move for move in moves if gains[move] == max(gains.values())}
    return greedy


def _lead_after_picks(game: Game, move: Move) -> int:
    preview = game.view(0).preview(move).view
    if preview.question != "pick":
        return preview.lead
    game = after(game, move)
    return max(_lead_after_picks(game, pick) for pick in game.legal_moves())


def _main_line(game: Game, solver: Solver) -> tuple[list[Move], float]:
    """The player's moves against the best defence, and their difficulty in bits."""
    moves, bits = [], 0.0
    while not game.is_over:
        move = solver.best_move(game)
        if game.to_move == 0:
            moves.append(move)
            bits += math.log2(len(game.legal_moves()) / len(solver.winning_moves(game)))
        game = after(game, move)
    return moves, bits


def _theme(position: PositionValues, game: Game, moves: list[Move]) -> str | None:
    if moves[0] == PASS:
        return "pass"
    cards = [game.view(0).card(move.card) for move in moves if move.card]
    if sum(move.verb == "choose" for move in moves) > 1 and sum(map(_is_medic, cards)) > 1:
        return "medic" if _needs(position, _is_medic) else None
    for theme, fits in THEME_CARDS.items():
        if any(map(fits, cards)) and _needs(position, fits):
            return theme
    is_wait = moves[0].card and not cards[0].is_unit and not game.view(0).swing(moves[0])
    return "waiting" if is_wait else None


def _is_medic(card: Card) -> bool:
    return "medic" in card.abilities


def _needs(position: PositionValues, fits: Callable[[Card], bool]) -> bool:
    """Whether there is no win once the player's cards of this kind can do nothing but pass the time."""
    player, opponent = position["players"]
    rest = [BLANK if fits(load_cards().card(card)) else card for card in player["hand"]]
    game = Game.from_position(position | {"players": [player | {"hand": rest}, opponent]}, seed=0)
    return not Solver().can_win(game, 0)


def is_free_of_luck(position: PositionValues) -> bool:
    """In every line, good or bad, since a player may try any."""
    seen: set[Hashable] = set()
    waiting = [Game.from_position(position, seed=0)]
    with suppress(UnsolvableError):
        while waiting and len(seen) < ALL_TABLES:
            game = waiting.pop()
            for then in (after(game, move) for move in game.legal_moves()):
                if (key := transposition_key(then)) not in seen:
                    seen.add(key)
                    waiting.append(then)
        return not waiting
    return False


def may_have_a_rare_theme(position: PositionValues) -> bool:
    """A medic chain, or weather."""
    hand, fallen = ([*map(load_cards().card, position["players"][0][zone])] for zone in ("hand", "graveyard"))
    has_decoy = any(map(THEME_CARDS["decoy"], hand))
    has_fallen_medic = any(card.is_plain and _is_medic(card) for card in fallen)
    medics_needed = 1 if has_decoy or has_fallen_medic else 2
    return sum(map(_is_medic, hand)) >= medics_needed or any(map(THEME_CARDS["weather"], hand))


def mine(seed: int, number: int) -> MinedPuzzle | None:
    """The earliest puzzle of one game, which is its deepest."""
    for position in endings(derive_seed(seed, number)):
        if number < FOR_EVERY_THEME or may_have_a_rare_theme(position):
            with suppress(UnsolvableError):
                if found := puzzle_in(position):
                    return found
    return None


def spread(found: list[MinedPuzzle], chosen: list[MinedPuzzle], count: int) -> list[MinedPuzzle]:
    """More puzzles up to `count`, each of the difficulty, the theme and the faction that have fewest."""
    left, more = [one for one in found if one not in chosen], list[MinedPuzzle]()
    while left and len(chosen) + len(more) < count:
        had = Counter(kind for one in chosen + more for kind in _kinds(one))
        best = min(left, key=lambda one: (had[one.difficulty], _crowding(one, had), not one.is_contested))
        left.remove(best)
        if is_free_of_luck(best.position):
            more.append(best)
    return sorted(more, key=lambda one: (DIFFICULTIES[one.difficulty], derive_seed(one.position)))


def _kinds(one: MinedPuzzle) -> list[Hashable]:
    return [one.difficulty, one.theme, one.faction, (one.theme, one.difficulty), (one.theme, one.faction)]


def _crowding(one: MinedPuzzle, had: Counter[Hashable]) -> int:
    return sum(had[kind] for kind in _kinds(one))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=45_000)
    parser.add_argument("--count", type=int, default=180)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    stored = json.loads(PATH.read_bytes())["puzzles"] if PATH.exists() else []
    chosen = [MinedPuzzle(one["difficulty"], one["theme"], one["position"]) for one in stored]
    if options.count <= len(chosen):
        parser.error(f"the file has {len(chosen)} puzzles already, so --count must be more than that")
    with Pool(options.jobs) as pool:
        found = list(filter(None, pool.map(partial(mine, options.seed), range(options.games))))
    chosen += spread(found, chosen, options.count)
    lines = (json.dumps({"id": str(number), **one._asdict()}) for number, one in enumerate(chosen, 1))
    write_atomically(PATH, '{"format": 1, "puzzles": [\n' + ",\n".join(lines) + "\n]}\n")
    print(f"{len(found):,} found, and the file has {len(chosen)}:")
    for part in ("difficulty", "theme", "faction"):
        print(dict(Counter(getattr(one, part) for one in chosen)))


if __name__ == "__main__":
    main()
