"""A record played again a phase at a time, as the table showed it."""

from collections.abc import Collection, Iterator

from gwent_cli.engine import SEATS, Chance, Game, RecordedChance
from gwent_cli.records.reader import Record
from gwent_cli.records.updates import Update, update_for


def play_back(record: Record, seats: Collection[int] = SEATS, moves: int | None = None) -> Iterator[Update]:
    """The whole of it, or the first so many moves."""
    setup = record.setup
    game = Game.unstarted(*setup.decks, RecordedChance(Chance(setup.seed), record.chance), setup.most_picks)

    def phases() -> Iterator[Update]:
        while not (game.question or game.is_over):
            yield update_for(seats, game, game.step())

    yield from phases()
    for step in record.steps[:moves]:
        yield update_for(seats, game, game.step(step.decision.move), step.decision, step.seat)
        yield from phases()
    if record.concession and moves is None:
        yield update_for(seats, game, game.concede(record.concession.seat))
