"""Many games at once: the entry for anything that measures by playing.

with Pool(jobs) as pool:
    tally = duel(pool, Entrant("veteran"), Entrant("classic"), decks, games=1000, seed=1)
print(tally.overall.score, tally.overall.interval)
"""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from gwent_cli.arena.pairing import Entrant, Pairing, pairings
from gwent_cli.arena.referee import AgentStats, Forfeit, Outcome, Referee
from gwent_cli.arena.tally import Tally
from gwent_cli.cards.deck import Deck
from gwent_cli.errors import GwentError
from gwent_cli.flow.match import Match
from gwent_cli.records.reader import read_record
from gwent_cli.workers.pool import Pool


def play_games(pool: Pool, games: Iterable[Pairing], referee: Referee | None = None) -> Iterator[Outcome]:
    """An outcome for each game, in order."""
    referee = referee or Referee()
    return pool.map(referee.play, games, partial(_inquest, referee))


def duel(pool: Pool, a: Entrant, b: Entrant, decks: Sequence[Deck] = (), *, games: int, seed: int) -> Tally:
    """The numbers of `gwent simulate`, with nothing stored."""
    tally = Tally()
    outcomes = play_games(pool, pairings(a, b, decks, games=games, seed=seed))
    for number, both in enumerate(zip(outcomes, outcomes, strict=True)):
        tally.add(both, decks[number % len(decks)].name if decks else None)
    return tally


def _inquest(referee: Referee, pairing: Pairing) -> Outcome:
    """A game keeps killing its worker. Play it once more with a journal, which shows whose move it was."""
    with tempfile.TemporaryDirectory() as folder, Pool(1, isolated=True) as pool:
        journal = Path(folder, "journal.jsonl")
        blame = partial(_blame, journal)
        return next(pool.map(partial(referee.play, journal=journal), [pairing], blame))


def _blame(journal: Path, pairing: Pairing) -> Outcome:
    if not journal.exists():
        raise GwentError("worker processes die before they can start a game.")
    record = read_record(journal)
    match = Match.resume(record, record.lines.append)
    state = match.state
    side = state.to_move ^ pairing.seat
    forfeit = Forfeit(side, "crashed or froze its worker process")
    match.concede(state.to_move, forfeit.why)
    unknown = AgentStats(0, 0.0, 0.0, {})
    opener, turns = (state.opener or 0) ^ pairing.seat, len(state.history)
    return Outcome(1 - side, opener, state.round, turns, (unknown, unknown), forfeit, "".join(record.lines))
