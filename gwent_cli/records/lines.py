"""The format of a record: a header, then a line of JSON for each move.

A line holds every random outcome up to the next decision, so a record can stop after any line.
"""

from typing import Final, Literal

from msgspec import Struct

from gwent_cli.ai.stored_decision import StoredDecision
from gwent_cli.cards.stored import StoredCardSet, StoredDeck
from gwent_cli.engine import ChanceOutcome
from gwent_cli.formats import Seat
from gwent_cli.records.setup import Player, ResumeInfo

FORMAT: Final = 1
FIRST_BYTES: Final = b'{"format":'
RESULT_MARK: Final = b'"result":{"winner":'  # only the last line of a finished match has this


class Result(Struct):
    """For other programs. We work it out again from the moves."""

    winner: int | None
    round_scores: tuple[tuple[int, int], ...]


class Header(Struct, omit_defaults=True, kw_only=True):
    format: Literal[1]
    started: str = ""
    seed: int
    players: tuple[Player, Player]
    decks: tuple[StoredDeck, StoredDeck]
    cards: StoredCardSet
    about: ResumeInfo | None = None
    most_picks: int | None = None
    chance: list[ChanceOutcome] = []
    result: Result | None = None


class MoveLine(StoredDecision):
    seat: Seat
    chance: list[ChanceOutcome] = []
    result: Result | None = None


class ConcessionLine(Struct):
    seat: Seat
    conceded: str  # empty if the player gave up, or else why a bot forfeited
    result: Result | None = None
