"""The network plays itself, and each move becomes a lesson."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gwent_cli.ai.master.belief import evidence
from gwent_cli.ai.master.features import features, stages
from gwent_cli.ai.master.lookahead import BATCH, Options, imagined, result, weigh
from gwent_cli.ai.master.network import Network
from gwent_cli.ai.master.tally import Tally
from gwent_cli.cards.card import Pile
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.generator import matched_deck, random_deck
from gwent_cli.cards.strength import deck_strength
from gwent_cli.engine.chance import Chance
from gwent_cli.engine.masking import masked
from gwent_cli.engine.phases import new_state, settle
from gwent_cli.engine.state import SEATS, State
from gwent_cli.engine.turns import apply

TABLES: Final = 64  # games in progress at once
LAMBDA: Final = 0.55  # of TD(λ): how far a lesson looks past the next move
CAREFUL, CARELESS = 0.06, 0.3  # how often a player explores
TEMPERATURE: Final = 0.04


class Lessons(NamedTuple):
    """A row for each position."""

    features: NDArray[np.float16]
    stages: NDArray[np.intp]
    targets: NDArray[np.float32]  # the win chance that the rest of the game suggests
    evidence: NDArray[np.float16]
    hidden_hands: NDArray[np.int8]  # only ever an answer to learn, never an input


class Moment(NamedTuple):
    seat: int
    outcome: State  # of the move made, masked
    opposing_hand: Pile
    chance: float  # of the move made
    best_chance: float


@dataclass
class Table:
    state: State
    exploring: list[float]
    moments: list[Moment] = field(default_factory=list)


def self_play(network: Network, seed: int, games: int) -> Lessons:
    rng = random.Random(seed)
    tables: list[Table] = []
    lessons: list[Lessons] = []
    finished: list[tuple[Moment, float]] = []
    while games or tables:
        while games and len(tables) < TABLES:
            tables.append(_new_table(rng))
            games -= 1
        choices = weigh(network, [imagined(table.state, rng.getrandbits(48)) for table in tables])
        for table, options in zip(tables, choices, strict=True):
            _move(table, options, rng)
            if table.state.phase == "over":
                finished += _with_targets(table)
        tables = [table for table in tables if table.state.phase != "over"]
        if len(finished) >= BATCH or (finished and not tables):
            lessons.append(_lessons(finished))
            finished = []
    return Lessons(*map(np.concatenate, zip(*lessons, strict=True)))


def pairing(rng: random.Random) -> tuple[Deck, Deck]:
    """Mostly even matches, since a hopeless game teaches little, and more good decks than poor ones."""

    def deck() -> Deck:
        drafts = [random_deck(standard_cards(), rng) for _ in range(rng.choice((1, 1, 2)))]
        return max(drafts, key=deck_strength)

    first, kind = deck(), rng.random()
    decks = [first, first if kind < 0.4 else matched_deck(first, rng) if kind < 0.8 else deck()]
    rng.shuffle(decks)
    return decks[0], decks[1]


def _new_table(rng: random.Random) -> Table:
    state = new_state(*pairing(rng), Chance(rng.getrandbits(48)))
    settle(state)
    return Table(state, [CARELESS if rng.random() < 0.12 else CAREFUL for _ in SEATS])


def _move(table: Table, options: Options, rng: random.Random) -> None:
    state, seat = table.state, table.state.to_move
    chosen = options.best
    if rng.random() < table.exploring[seat]:
        # Usually a near rival of the best move, and now and then any move at all.
        weights = np.exp((options.chances - options.chances[chosen]) / TEMPERATURE) + 0.15
        chosen = rng.choices(range(len(weights)), weights.tolist())[0]
    apply(state, options.moves[chosen])
    settle(state)
    outcome = options.outcomes[chosen]
    if outcome.chance.count:  # the imagined dice fell differently from the real ones
        outcome = masked(state, seat)
    chances = options.chances
    hand = state.sides[1 - seat].hand
    table.moments.append(Moment(seat, outcome, hand, float(chances[chosen]), float(chances.max())))


def _with_targets(table: Table) -> list[tuple[Moment, float]]:
    """λ-returns along each player's own moves, with the cost of both players' explorations undone."""
    lessons = []
    targets = [result(table.state, seat) for seat in SEATS]
    for moment in reversed(table.moments):
        target = targets[moment.seat]
        if moment.outcome.phase != "over":
            lessons.append((moment, min(max(target, 0), 1)))
        targets[moment.seat] = moment.best_chance + LAMBDA * (target - moment.chance)
        targets[1 - moment.seat] -= moment.best_chance - moment.chance
    return lessons


def _lessons(finished: Sequence[tuple[Moment, float]]) -> Lessons:
    tally = Tally([(moment.outcome, moment.seat) for moment, _ in finished])
    hands = np.zeros(tally.hand.shape, dtype=np.float32)
    for place, (moment, _) in enumerate(finished):
        for card in moment.opposing_hand:
            hands[place, tally.table.column[card]] += 1
    return Lessons(
        features(tally).astype(np.float16),
        stages(tally),
        np.array([target for _, target in finished], dtype=np.float32),
        np.stack(evidence(tally), axis=1).astype(np.float16),
        np.maximum(hands - tally.revealed, 0).astype(np.int8),
    )
