"""Parsing TOML with errors in our words, and finding the line on which a value stands."""

import re
import tomllib
from pathlib import Path
from typing import Any, Final

from gwent_cli.errors import GwentError
from gwent_cli.json_text import Keys

# By a word of the parser's message.
CAUSES: Final = {
    "Invalid value": 'a value is a number, true, false, or text between plain quotes, "like this"',
    "overwrite": "this key is already set above",
    "twice": "this table is already declared above",
    "Duplicate": "this key is already set",
    "Unescaped": "a backslash must be written twice, as in a Windows path",
    "hex value": "a backslash must be written twice, as in a Windows path",
    "Illegal character": "a quotation mark is not closed on its line",
    "Unterminated": "a quotation mark is never closed",
    "Unclosed": "a bracket is never closed, or a comma is missing",
    "table declaration": "a table's name goes between brackets, with no spaces in it",
    "after a statement": (
        "something follows the value. A decimal number takes a point, not a comma, "
        'and a quotation mark in text is \\"'
    ),
}
TOKENS: Final = re.compile(
    "|".join(
        (
            r"#.*",
            r'(?s:"""(?:\\.|[^\\])*?"{3,5})',
            r"(?s:'''.*?'{3,5})",
            r'"(?:\\.|[^"\\])*"',
            r"'[^']*'",
            r"[][{}=,\n]",
            r"[^][{}=,\s#\"']+",
        )
    )
)


def parse_toml(text: str, path: str | Path) -> dict[str, Any]:
    try:
        return tomllib.loads(_with_plain_spaces(text))
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).partition(" (at ")
        lines = text.rstrip().split("\n")
        line = min(int(found[1]), len(lines)) if (found := re.match(r"line (\d+)", place)) else len(lines)
        cause = next((ours for word, ours in CAUSES.items() if word in cause), "write key = value")
        raise GwentError(f"is not valid TOML: {cause}.", path, line) from None
    except (RecursionError, ValueError):
        raise GwentError("holds values nested too deeply or a number too long.", path) from None


def line_of(text: str, keys: Keys) -> int:
    """The line of the value at these keys in valid TOML; if it is missing, that of its container."""
    places = _places(_with_plain_spaces(text))
    nearest = next(keys[:length] for length in range(len(keys), -1, -1) if keys[:length] in places)
    return text.count("\n", 0, places[nearest]) + 1


def _with_plain_spaces(text: str) -> str:
    return text.replace("\N{NO-BREAK SPACE}", " ")  # as pasted from a web page


def _places(text: str) -> dict[Keys, int]:
    """Where each table, key and item of a list begins, since the parser keeps no places."""
    places: dict[Keys, int] = {(): 0}
    table: Keys = ()
    here: Keys = ()
    brackets: list[tuple[str, Keys]] = []  # those that are open, each with the keys of its value
    key: str | None = ""  # as far as it has been read; None within a value
    for token in TOKENS.finditer(text):
        word = token[0]
        if word.startswith("#") or (word == "\n" and brackets):
            continue
        if word == "\n":
            key = ""
        elif word in ("]", "}") and brackets:
            here, key = brackets.pop()[1], None
        elif word in ("]", "=") and key:
            here = (*(() if word == "]" else brackets[-1][1] if brackets else table), *_parts_of(key))
            table, key = here if word == "]" else table, None
            for length in range(len(here)):
                places.setdefault(here[: length + 1], token.start())
        elif key is not None:
            key += "" if word == "[" else word
        elif word == ",":
            bracket, outer = brackets[-1]
            here, key = ((*outer, int(here[-1]) + 1), None) if bracket == "[" else (outer, "")
        else:
            places.setdefault(here, token.start())
            if word in ("[", "{"):
                brackets.append((word, here))
                here, key = ((*here, 0), None) if word == "[" else (here, "")
    return places


def _parts_of(key: str) -> list[str]:
    """`a."b c"` is a and b c."""
    parts, table = list[str](), tomllib.loads(f"{key} = {{}}")
    while table:
        parts += table
        table = table[parts[-1]]
    return parts
