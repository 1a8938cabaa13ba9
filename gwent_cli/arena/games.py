"""Many games at once: the entry for anything that measures by playing.

with Pool(jobs) as pool:
    tally = duel(pool, Entrant("veteran"), Entrant("classic"), decks, games=1000, seed=1)
print(tally.overall.score, tally.overall.interval)
"""

from collections.abc import Iterable, Iterator, Sequence

from gwent_cli.arena.pairing import Entrant, Pairing, pairings
from gwent_cli.arena.referee import GameOutcome, Referee
from gwent_cli.arena.tally import Tally
from gwent_cli.cards.deck import Deck
from gwent_cli.workers.pool import Pool


def play_games(pool: Pool, games: Iterable[Pairing], referee: Referee | None = None) -> Iterator[GameOutcome]:
    """An outcome for each game, in order."""
    return pool.map((referee or Referee()).play, games)


def duel(pool: Pool, a: Entrant, b: Entrant, decks: Sequence[Deck] = (), *, games: int, seed: int) -> Tally:
    """The numbers of `gwent simulate`, with nothing stored."""
    tally = Tally.empty()
    outcomes = play_games(pool, pairings(a, b, decks, games=games, seed=seed))
    for number, both in enumerate(zip(outcomes, outcomes, strict=True)):
        tally.add(both, decks[number % len(decks)].name if decks else None)
    return tally
