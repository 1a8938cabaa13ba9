"""Reading a position from a user's file."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine.game import Game
from gwent_cli.engine.position import PositionError
from gwent_cli.errors import GwentError
from gwent_cli.files import parse_json, read_text

MOST_BYTES: Final = 1_000_000
BETWEEN_VALUES: Final = re.compile(r"[\s,:]*")


def read_position(path: Path, cards: CardSet) -> Game:
    text = read_text(path, limit=MOST_BYTES)
    position = parse_json(text, path)
    try:
        return Game.from_position(position, seed=0, cards=cards)
    except GwentError as error:
        keys = error.path if isinstance(error, PositionError) else ()
        raise GwentError(error.cause, path, text.count("\n", 0, _start_of(text, keys)) + 1) from None


def _start_of(text: str, keys: Sequence[str | int]) -> int:
    """Where the value at these keys begins in valid JSON; if it is missing, where its container does."""
    start = _skip(text, 0)
    for key in keys:
        members = _members(text, start)
        start = members.get(key, start)
        if key not in members:
            break
    return start


def _members(text: str, start: int) -> dict[str | int, int]:
    members: dict[str | int, int] = {}
    if text[start] not in "[{":
        return members
    decoder, place = json.JSONDecoder(), _skip(text, start + 1)
    while text[place] not in "]}":
        key: str | int = len(members)
        if text[start] == "{":
            key, place = decoder.raw_decode(text, place)
        members[key] = place = _skip(text, place)
        place = _skip(text, decoder.raw_decode(text, place)[1])
    return members


def _skip(text: str, place: int) -> int:
    gap = BETWEEN_VALUES.match(text, place)
    return gap.end() if gap else place
