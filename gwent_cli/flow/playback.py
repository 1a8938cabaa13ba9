"""A record played again a phase at a time, as the table showed it, where reading it stops only at moves."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from gwent_cli.ai.decision import Decision
from gwent_cli.engine import Chance, Event, RecordedChance
from gwent_cli.engine.phases import new_state
from gwent_cli.engine.state import State
from gwent_cli.flow.match import Match
from gwent_cli.records.reader import Record


class Happening(NamedTuple):
    """One move or phase."""

    events: list[Event]  # secrets included
    state: State  # afterwards
    decision: Decision | None = None
    seat: int = 0  # who made the decision


def play_back(record: Record) -> Iterator[Happening]:
    script = [outcome for line in record.lines for outcome in json.loads(line).get("chance", [])]
    chance = RecordedChance(Chance(record.setup.seed), script)
    match = Match(record.setup, new_state(*record.setup.decks, chance))
    yield from _phases(match)
    for entry in record.entries:
        yield Happening(match.play(entry.decision), match.state.copy(), entry.decision, entry.seat)
        yield from _phases(match)
    if record.concession:
        yield Happening(match.concede(record.concession.seat), match.state.copy())


def _phases(match: Match) -> Iterator[Happening]:
    while not match.state.question and match.state.phase != "over":
        yield Happening(match.advance(), match.state.copy())
