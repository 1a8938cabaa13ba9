"""A record as other programs get it."""

import os
from dataclasses import dataclass, field
from typing import NamedTuple

from gwent_cli.cards.deck import Deck
from gwent_cli.files import expand_user
from gwent_cli.records.reader import Step, read_record


class RecordedPlayer(NamedTuple):
    name: str
    agent: str  # a spec, or "human"


@dataclass(frozen=True)
class GameRecord:
    players: tuple[RecordedPlayer, ...]  # by seat
    decks: tuple[Deck, Deck] = field(repr=False)
    steps: tuple[Step, ...] = field(repr=False)
    is_over: bool
    winner: int | None


def load_record(path: str | os.PathLike[str]) -> GameRecord:
    """Replay a record, with every toss and shuffle as it fell. No agent is made, and no program is run."""
    record = read_record(expand_user(path))
    players = tuple(RecordedPlayer(player.name, player.agent) for player in record.setup.players)
    return GameRecord(players, record.setup.decks, tuple(record.steps), record.is_over, record.winner)
