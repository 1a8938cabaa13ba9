"""Parsing JSON with errors in our words, and finding the line on which a value stands."""

import json
import re
from pathlib import Path
from typing import Any, Final

from gwent_cli.errors import GwentError

Keys = tuple[str | int, ...]  # the keys and indices that lead to a value

BETWEEN_VALUES: Final = re.compile(r"[\s,:]*")
KEYS_AND_BRACES: Final = re.compile(r'("(?:[^"\\]|\\.)*")(\s*:)?|[{}]')
# By a word of the parser's message.
CAUSES: Final = {
    "',' delimiter": "a comma or a closing bracket is missing",
    "':' delimiter": "a colon is missing after the key",
    "property name": 'a key in straight quotes, "like this", must come here, with no comma before a }',
    "trailing comma": "no comma may come before a closing bracket",
    "Unterminated": "a quotation mark is never closed",
    "control character": "a quotation mark is not closed on its line",
    "escape": "a backslash must be written twice",
    "Extra data": "something follows the last closing bracket",
}
NO_VALUE: Final = "a value is missing, or has no straight quotes, or a comma comes before a ]"


class _RepeatedKeyError(Exception):
    """An object has a key twice."""


def parse_json(text: str, path: Path, *, first_line: int = 1) -> Any:
    """A repeated key is an error, since its first value would be lost without a word."""
    if not text.strip():
        raise GwentError("is empty.", path, first_line)
    try:
        return DECODER.decode(text)
    except json.JSONDecodeError as error:
        cause = next((cause for word, cause in CAUSES.items() if word in error.msg), NO_VALUE)
        line = first_line + error.lineno - 1
        raise GwentError(f"is not valid JSON at column {error.colno}: {cause}.", path, line) from None
    except _RepeatedKeyError:
        key, place = _first_repeated_key(text)
        cause = f"has the key {key[:60]!r} twice in one object: put all that it holds under one."
        raise GwentError(cause, path, first_line + text.count("\n", 0, place)) from None
    except (RecursionError, ValueError):
        raise GwentError("holds JSON nested too deeply or a number too long.", path, first_line) from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(values := dict(pairs)) < len(pairs):
        raise _RepeatedKeyError
    return values


DECODER: Final = json.JSONDecoder(object_pairs_hook=_object)


def _first_repeated_key(text: str) -> tuple[str, int]:
    """The key, and where it stands the second time."""
    objects: list[set[str]] = []
    for token in KEYS_AND_BRACES.finditer(text):
        if token[0] == "{":
            objects.append(set())
        elif token[0] == "}":
            objects.pop()
        elif token[2]:
            if (key := json.loads(token[1])) in objects[-1]:
                return key, token.start()
            objects[-1].add(key)
    raise AssertionError("the parser has found one")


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
