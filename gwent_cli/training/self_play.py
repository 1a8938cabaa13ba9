"""The network plays itself, and each move becomes a training sample."""

import random
from dataclasses import dataclass, field
from typing import Final

import numpy as np

from gwent_cli.ai.master.lookahead import BATCH, MoveChances, weigh
from gwent_cli.ai.master.network import Network
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.random_decks import random_deck
from gwent_cli.cards.strength import deck_strength
from gwent_cli.deckbuilding.matched import matched_deck
from gwent_cli.engine import KEEP, SEATS, Game, match_score
from gwent_cli.engine.search import Scenario
from gwent_cli.training.samples import CreditedSample, Sample, TrainingBatch, credited, joined, to_batch

GAMES_AT_ONCE: Final = 64
CAREFUL, CARELESS = 0.06, 0.3  # how often a player explores
CARELESS_SHARE: Final = 0.12  # of the players
TEMPERATURE: Final = 0.04
LEAST_WEIGHT: Final = 0.15  # of a move in exploring, beside 1 more for the best
MIRRORED, MIRRORED_OR_MATCHED = 0.5, 0.85  # shares of the games
NO_REDRAW: Final = 0.2  # games without a redraw, so that awkward hands are learnt too


@dataclass
class SelfPlayGame:
    game: Game
    exploring: list[float]  # by seat
    redraws: bool
    samples: list[Sample] = field(default_factory=list)

    def skip_redraws(self) -> None:
        while not self.redraws and KEEP in self.game.legal_moves():
            self.game.play(KEEP)


def self_play(network: Network, seed: int, games: int) -> TrainingBatch:
    rng = random.Random(seed)
    playing: list[SelfPlayGame] = []
    batches: list[TrainingBatch] = []
    finished: list[CreditedSample] = []
    while games or playing:
        while games and len(playing) < GAMES_AT_ONCE:
            playing.append(_new_game(rng))
            games -= 1
        decisions = [Scenario.of(one.game.view(one.game.to_move), rng.getrandbits(48)) for one in playing]
        for one, options in zip(playing, weigh(network, decisions), strict=True):
            _move(one, options, rng)
            if one.game.is_over:
                for seat in SEATS:
                    finished += credited(one.samples, seat, match_score(one.game.winner, seat))
        playing = [one for one in playing if not one.game.is_over]
        if len(finished) >= BATCH or (finished and not playing):
            batches.append(to_batch(finished))
            finished = []
    return joined(batches)


def _decks(rng: random.Random) -> tuple[Deck, Deck]:
    """Mostly even matches, since a hopeless game teaches little, and more good decks than poor ones."""

    def deck() -> Deck:
        drafts = [random_deck(standard_cards(), rng) for _ in range(rng.randint(1, 2))]
        return max(drafts, key=deck_strength)

    first, kind = deck(), rng.random()
    if kind < MIRRORED:
        second = first
    elif kind < MIRRORED_OR_MATCHED:
        second = matched_deck(first, rng)
    else:
        second = deck()
    decks = [first, second]
    rng.shuffle(decks)
    return decks[0], decks[1]


def _new_game(rng: random.Random) -> SelfPlayGame:
    game = Game.new(*_decks(rng), seed=rng.getrandbits(48))
    exploring = [CARELESS if rng.random() < CARELESS_SHARE else CAREFUL for _ in SEATS]
    started = SelfPlayGame(game, exploring, redraws=rng.random() > NO_REDRAW)
    started.skip_redraws()
    return started


def _move(playing: SelfPlayGame, options: MoveChances, rng: random.Random) -> None:
    game, seat = playing.game, playing.game.to_move
    chosen = options.best
    if rng.random() < playing.exploring[seat]:
        # Usually a near rival of the best move, and now and then any move at all.
        weights = np.exp((np.array(options.chances) - options.chances[chosen]) / TEMPERATURE) + LEAST_WEIGHT
        chosen = rng.choices(range(len(weights)), weights.tolist())[0]
    game.play(options.moves[chosen])
    playing.skip_redraws()
    outcome = options.outcomes[chosen]
    if outcome.used_chance:  # which fell differently in the real game
        outcome = Scenario.of(game.view(seat))
    regret = max(options.chances) - options.chances[chosen]
    playing.samples.append(Sample(outcome, game.view(1 - seat).me.hand, regret))
