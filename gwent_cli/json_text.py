"""Parsing JSON with errors in our words, and finding the line on which a value stands."""

import json
import re
from pathlib import Path
from typing import Any, Final

from gwent_cli.errors import GwentError

Keys = tuple[str | int, ...]  # the keys and indices that lead to a value

BETWEEN_VALUES: Final = re.compile(r"[\s,:]*")


def parse_json(text: str, path: Path, *, first_line: int = 1) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"is not valid JSON: {error.msg} (column {error.colno})."
        raise GwentError(cause, path, first_line + error.lineno - 1) from None
    except (RecursionError, ValueError):
        raise GwentError("holds JSON nested too deeply or a number too long.", path, first_line) from None


def line_of(text: str, keys: Keys) -> int:
    """The line of the value at these keys in valid JSON; if it is missing, that of its container."""
    start = _skip(text, 0)
    for key in keys:
        members = _members(text, start)
        start = members.get(key, start)
        if key not in members:
            break
    return text.count("\n", 0, start) + 1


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
