"""Improving a deck by simulation: a search, a trial of its result, then a measurement on fresh deals."""

import hashlib
import json
import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Final, NamedTuple

import numpy as np
from msgspec import Meta, Struct

from gwent_cli.arena.games import play_games
from gwent_cli.arena.pairing import Entrant, pair
from gwent_cli.arena.statistics import Z_95
from gwent_cli.cards.card import Card, Leader, Pile
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.legality import MIN_UNITS, problems
from gwent_cli.cards.random_decks import collection
from gwent_cli.cards.stored import restore_deck, store_cards, store_deck
from gwent_cli.deckbuilding.deck_model import DeckModel
from gwent_cli.deckbuilding.field import check_finished
from gwent_cli.engine import derive_seed
from gwent_cli.errors import GwentError
from gwent_cli.files import home, write_atomically
from gwent_cli.formats import read_json, to_json, to_values
from gwent_cli.workers.pool import Pool

CHECKPOINT_FORMAT: Final = 1
MOST_BYTES: Final = 200_000_000
ROUNDS: Final = 14
PARTS: Final = (
    ROUNDS + 6
)  # equal shares of the games: the search's rounds, two for the trial, four to measure


class Owned(NamedTuple):
    cards: Sequence[Card]
    leaders: Sequence[Leader]


class Tuned(NamedTuple):
    deck: Deck
    before: float
    after: float
    gain_ci95: tuple[float, float]
    games: int  # that each deck played in the measurement


@dataclass(frozen=True)
class TuningJob:
    deck: Deck
    field: Sequence[Deck]
    agent: str
    games: int
    owned: Owned | None = None  # beside the deck's own cards; None for the whole collection

    @property
    def pairs_a_part(self) -> int:
        return max(1, self.games // (2 * PARTS))

    @property
    def total_games(self) -> int:
        return 2 * PARTS * self.pairs_a_part

    def usable_cards(self) -> Pile:
        usable = Counter(collection(self.deck.card_set, self.deck.faction))
        if self.owned:
            usable &= Counter(self.owned.cards) | Counter(self.deck.top + self.deck.cards)
        if (units := sum(count for card, count in usable.items() if card.is_unit)) < MIN_UNITS:
            raise GwentError(f"a deck needs {MIN_UNITS} units, and there are only {units} to choose from.")
        return tuple(usable.elements())

    def usable_leaders(self) -> list[Leader]:
        leaders = self.deck.card_set.leaders.values()
        mine = (*self.owned.leaders, self.deck.leader) if self.owned else leaders
        return [leader for leader in leaders if leader.faction == self.deck.faction and leader in mine]

    def checkpoint_path(self) -> Path:
        decks = [to_values(store_deck(deck)) for deck in (self.deck, *self.field)]
        cards = json.loads(to_json(store_cards(self.deck.card_set)))
        choices = self.usable_cards(), self.usable_leaders()
        identity = repr((decks, cards, choices, self.agent, self.games))
        return home() / "tuning" / f"{hashlib.sha256(identity.encode()).hexdigest()[:16]}.json"

    def as_it_was_begun(self) -> "TuningJob":
        """The job with the first release's limit of three Poor Fucking Infantry, if that left a checkpoint.

        Its scores are of decks drawn from that collection, so it can go on with no other.
        """
        cards = self.deck.card_set
        if not (infantry := cards.cards.get("poor_fucking_infantry")):
            return self
        then = CardSet([*cards.cards.values(), replace(infantry, copies=3)], cards.leaders.values())
        deck, *field = (restore_deck(store_deck(one), then) for one in (self.deck, *self.field))
        owned = self.owned and self.owned._replace(cards=[then.card(card.id) for card in self.owned.cards])
        earlier = replace(self, deck=deck, field=field, owned=owned)
        return earlier if earlier.checkpoint_path().exists() else self


class StoredTuning(Struct):
    format: int
    seed: int
    parts: list[list[Annotated[float, Meta(ge=0, le=1)]]]


@dataclass
class Checkpoint:
    """The scores of each finished part. The rest of a run follows from them and the seed."""

    path: Path
    seed: int
    parts: list[list[float]]

    @classmethod
    def open(cls, job: TuningJob, seed: int, *, any_seed: bool) -> "Checkpoint":
        """What a stopped run of this job left, or else a fresh start: games can always be played again."""
        path = job.checkpoint_path()
        with suppress(GwentError):
            stored = read_json(path, StoredTuning, version=CHECKPOINT_FORMAT, limit=MOST_BYTES)
            fits = all(len(part) == job.pairs_a_part for part in stored.parts)
            if fits and (any_seed or stored.seed == seed):
                return cls(path, stored.seed, stored.parts)
        return cls(path, seed, [])

    def add(self, scores: list[float]) -> None:
        self.parts.append(scores)
        with suppress(GwentError):  # a full or read-only disk costs only the means to resume
            write_atomically(self.path, to_json(StoredTuning(CHECKPOINT_FORMAT, self.seed, self.parts)))


@dataclass
class Tuner:
    job: TuningJob
    pool: Pool
    checkpoint: Checkpoint
    report: Callable[[int], object]  # told how many games have ended
    part: int = 0
    games: int = 0

    def run(self) -> Tuned:
        old, new = self.job.deck, self.search()
        old_scores, new_scores = self.compare(old, new, "trial")
        if sum(new_scores) <= sum(old_scores) and not problems(old):
            new = old
        # The trial chose between the two, so it would flatter its winner. So both are measured on new deals.
        first, second = self.compare(old, new, "fresh"), self.compare(old, new, "fresher")
        before, after = first[0] + second[0], first[1] + second[1]
        gains = [late - early for early, late in zip(before, after, strict=True)]
        gain, margin = statistics.fmean(gains), Z_95 * statistics.stdev(gains) / len(gains) ** 0.5
        with suppress(OSError):
            self.checkpoint.path.unlink()
        interval = max(-1.0, gain - margin), min(1.0, gain + margin)
        return Tuned(new, statistics.fmean(before), statistics.fmean(after), interval, 2 * len(gains))

    def search(self) -> Deck:
        job = self.job
        model = DeckModel(job.deck, job.usable_cards(), job.usable_leaders(), len(job.field))
        rng = np.random.default_rng(derive_seed(self.checkpoint.seed, "trials"))
        for number in range(ROUNDS):
            decks = model.trials(job.pairs_a_part, rng)
            model.learn(decks, self.rivals(), self.play(decks, f"round {number}"))
        return model.best()

    def compare(self, old: Deck, new: Deck, deals: str) -> tuple[list[float], list[float]]:
        count = self.job.pairs_a_part
        return self.play([old] * count, deals), self.play([new] * count, deals)

    def count(self, games: int) -> None:
        self.games += games
        self.report(self.games)

    def rivals(self) -> list[int]:
        return [number % len(self.job.field) for number in range(self.job.pairs_a_part)]

    def play(self, decks: list[Deck], deals: str) -> list[float]:
        """One part: each deck's score over a pair of games against its rival from the field."""
        self.part += 1
        if self.part <= len(self.checkpoint.parts):
            self.count(2 * len(decks))
            return self.checkpoint.parts[self.part - 1]
        agent, field, seed = self.job.agent, self.job.field, derive_seed(self.checkpoint.seed, deals)
        games = (
            game
            for number, (deck, rival) in enumerate(zip(decks, self.rivals(), strict=True))
            for game in pair(Entrant(agent, deck), Entrant(agent, field[rival]), None, seed, number)
        )
        outcomes, scores = play_games(self.pool, games), []
        for both in zip(outcomes, outcomes, strict=True):
            for outcome in both:
                check_finished(outcome, agent)
            scores.append((both[0].score + both[1].score) / 2)
            self.count(2)
        self.checkpoint.add(scores)
        return scores
