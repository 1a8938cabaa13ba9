"""Saved matches at a glance. Only a record's first and last lines are read, so a long list stays quick."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from gwent_cli.career.saves import is_practice
from gwent_cli.errors import GwentError
from gwent_cli.files import read_text
from gwent_cli.formats import convert
from gwent_cli.json_text import parse_json
from gwent_cli.records.lines import RESULT_MARK, Header, Result
from gwent_cli.records.reader import MOST_BYTES
from gwent_cli.records.setup import HUMAN, Player


class PastMatch(NamedTuple):
    played: datetime  # last, in local time
    players: tuple[Player, Player]
    deck_names: tuple[str, ...]
    result: Result | None  # None while it is unfinished
    is_practice: bool

    @property
    def is_hot_seat(self) -> bool:
        return all(player.agent == HUMAN for player in self.players)

    @property
    def seat(self) -> int:
        """The side to tell it from: the person's, or of two people the winner's."""
        if self.is_hot_seat:
            return int(bool(self.result and self.result.winner))
        return int(self.players[1].agent == HUMAN)


class _LastLine(Struct):
    result: Result | None = None


def past_match(path: Path) -> PastMatch | None:
    """None for a damaged record. `read_record` tells what is wrong with it."""
    with suppress(GwentError, OSError):
        lines = read_text(path, limit=MOST_BYTES).strip().split("\n")
        header, result = convert(parse_json(lines[0], path), Header), None
        if RESULT_MARK.decode() in lines[-1]:
            result = convert(parse_json(lines[-1], path), _LastLine).result
        played = datetime.fromtimestamp(path.stat().st_mtime)
        return PastMatch(
            played, header.players, tuple(deck.name for deck in header.decks), result, is_practice(path)
        )
    return None
