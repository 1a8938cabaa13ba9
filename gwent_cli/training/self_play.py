"""The network plays itself, and each move becomes a lesson."""

import random
from dataclasses import dataclass, field
from typing import Final

import numpy as np

from gwent_cli.ai.master.lookahead import BATCH, MoveChances, imagined, result, weigh
from gwent_cli.ai.master.network import Network
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.random_decks import random_deck
from gwent_cli.cards.strength import deck_strength
from gwent_cli.deckbuilding.matched import matched_deck
from gwent_cli.engine.chance import Chance
from gwent_cli.engine.masking import masked
from gwent_cli.engine.moves import KEEP
from gwent_cli.engine.phases import new_state, settle
from gwent_cli.engine.state import SEATS, State
from gwent_cli.engine.turns import apply
from gwent_cli.training.samples import CreditedSample, Sample, TrainingBatch, credited, joined, to_batch

TABLES: Final = 64  # games in progress at once
CAREFUL, CARELESS = 0.06, 0.3  # how often a player explores
TEMPERATURE: Final = 0.04
NO_REDRAW: Final = 0.2  # games without a redraw, so that awkward hands are learnt too


@dataclass
class SelfPlayGame:
    state: State
    exploring: list[float]
    redraws: bool
    samples: list[Sample] = field(default_factory=list)

    def settle(self) -> None:
        settle(self.state)
        while self.state.phase == "redraw" and not self.redraws:
            apply(self.state, KEEP)
            settle(self.state)


def self_play(network: Network, seed: int, games: int) -> TrainingBatch:
    rng = random.Random(seed)
    tables: list[SelfPlayGame] = []
    lessons: list[TrainingBatch] = []
    finished: list[CreditedSample] = []
    while games or tables:
        while games and len(tables) < TABLES:
            tables.append(_new_table(rng))
            games -= 1
        choices = weigh(network, [imagined(table.state, rng.getrandbits(48)) for table in tables])
        for table, options in zip(tables, choices, strict=True):
            _move(table, options, rng)
            if table.state.phase == "over":
                for seat in SEATS:
                    finished += credited(table.samples, seat, result(table.state, seat))
        tables = [table for table in tables if table.state.phase != "over"]
        if len(finished) >= BATCH or (finished and not tables):
            lessons.append(to_batch(finished))
            finished = []
    return joined(lessons)


def pairing(rng: random.Random) -> tuple[Deck, Deck]:
    """Mostly even matches, since a hopeless game teaches little, and more good decks than poor ones."""

    def deck() -> Deck:
        drafts = [random_deck(standard_cards(), rng) for _ in range(rng.randint(1, 2))]
        return max(drafts, key=deck_strength)

    first, kind = deck(), rng.random()
    decks = [first, first if kind < 0.5 else matched_deck(first, rng) if kind < 0.85 else deck()]
    rng.shuffle(decks)
    return decks[0], decks[1]


def _new_table(rng: random.Random) -> SelfPlayGame:
    state = new_state(*pairing(rng), Chance(rng.getrandbits(48)))
    exploring = [CARELESS if rng.random() < 0.12 else CAREFUL for _ in SEATS]
    table = SelfPlayGame(state, exploring, redraws=rng.random() > NO_REDRAW)
    table.settle()
    return table


def _move(table: SelfPlayGame, options: MoveChances, rng: random.Random) -> None:
    state, seat = table.state, table.state.to_move
    chosen = options.best
    if rng.random() < table.exploring[seat]:
        # Usually a near rival of the best move, and now and then any move at all.
        weights = np.exp((options.chances - options.chances[chosen]) / TEMPERATURE) + 0.15
        chosen = rng.choices(range(len(weights)), weights.tolist())[0]
    apply(state, options.moves[chosen])
    table.settle()
    outcome = options.outcomes[chosen]
    if outcome.chance.count:  # the imagined dice fell differently from the real ones
        outcome = masked(state, seat)
    regret = float(options.chances.max() - options.chances[chosen])
    table.samples.append(Sample(seat, outcome, state.sides[1 - seat].hand, regret))
