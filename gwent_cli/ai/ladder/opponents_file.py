"""Reading a TOML file of opponents, a table for each."""

import re
import tomllib
from collections.abc import Collection
from typing import Annotated, Any, Final

from msgspec import Meta

from gwent_cli.ai.ladder.habits import HABITS
from gwent_cli.ai.ladder.opponent import BRAINS, CONDITIONS, MEMORY_DIALS, Dials, Opponent
from gwent_cli.ai.specs import Spec, make_built_in
from gwent_cli.cards.pictures import read_pixels
from gwent_cli.errors import GwentError
from gwent_cli.formats import FormatError, convert, errors_under_keys, one_of
from gwent_cli.json_text import Keys

FORMAT: Final = 1
ID: Final = re.compile(r"\w{1,40}")
DIALS: Final = Dials.__struct_fields__


def _text(longest: int) -> Meta:
    pattern = rf"(?s)\A\s*\S(.{{0,{longest - 2}}}\S)?\s*\Z"
    return Meta(pattern=pattern, description=f"text in quotes, of 1 to {longest} characters")


def _table(noun: str) -> Meta:
    return Meta(description=f"a table, with a {noun} on each line")


Condition = Annotated[str, one_of("condition", CONDITIONS)]
MovableDial = Annotated[str, one_of("dial", [dial for dial in DIALS if dial not in MEMORY_DIALS])]
DialChanges = Annotated[dict[MovableDial, Any], _table("dial")]
Remarks = dict[Annotated[str, one_of("habit", HABITS)], Annotated[str, _text(100)]]
# By a word of the parser's message.
TOML_CAUSES: Final = {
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
    "after a statement": "something follows the value. A decimal number takes a point, not a comma",
}


class StoredOpponent(Dials, frozen=True):
    name: Annotated[str, _text(24)] = ""
    character: Annotated[str, _text(200)] = ""
    deck: Annotated[str, _text(500)] = Opponent.deck
    brain: Annotated[str, _text(500)] = Opponent.brain
    when: Annotated[dict[Condition, DialChanges], _table("condition")] = {}
    remarks: Annotated[Remarks, _table("habit")] = {}
    greeting: Annotated[str, _text(100)] = ""
    on_winning: Annotated[str, _text(100)] = ""
    on_losing: Annotated[str, _text(100)] = ""
    picture: Annotated[str, _text(2_000)] = ""


def parse_opponents(text: str, path: str, taken: Collection[str] = ()) -> dict[str, Opponent]:
    """For a user's file, `taken` holds the ids that mean something else already."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # as pasted from a web page
    tables = _parse_toml(text, path)
    if (version := tables.pop("format", FORMAT)) not in (FORMAT, str(FORMAT)):
        cause = f"has format {version!r}; this version of gwent reads format {FORMAT}."
        raise GwentError(cause, path, _line_of(text, ("format",)))
    opponents = {}
    try:
        for key, table in tables.items():
            with errors_under_keys(key):
                opponents[key] = _opponent(key, table, taken)
    except FormatError as error:
        raise GwentError(error.cause, path, _line_of(text, error.keys)) from None
    return opponents


def _opponent(key: str, table: object, taken: Collection[str]) -> Opponent:
    if not isinstance(table, dict):
        raise GwentError("stands outside any opponent. Begin one with a line such as [my_rival].")
    if not ID.fullmatch(key):
        raise GwentError("an id should be up to 40 letters, digits and underscores.")
    if key in taken:
        raise GwentError("this id is taken. Choose another.")
    stored, when = convert(table, StoredOpponent), {}
    name, colon, options = stored.brain.strip().partition(":")
    brain = f"{name.lower()}{colon}{options}"
    with errors_under_keys("brain"):
        _check_brain(Spec.parse(brain), try_out=bool(taken))
    for condition, changes in stored.when.items():
        with errors_under_keys("when", condition):
            changed = convert(changes, Dials)
        when[condition] = {dial: getattr(changed, dial) for dial in changes}
    with errors_under_keys("picture"):
        picture = stored.picture and _pixels(stored.picture)
    return Opponent(
        key,
        stored.name.strip() or key.replace("_", " ").title(),
        stored.character.strip(),
        stored.deck.strip(),
        brain,
        Dials(**{dial: getattr(stored, dial) for dial in DIALS}),
        when,
        {habit: remark.strip() for habit, remark in stored.remarks.items()},
        stored.greeting.strip(),
        stored.on_winning.strip(),
        stored.on_losing.strip(),
        picture,
    )


def _pixels(text: str) -> str:
    try:
        return read_pixels(text)
    except GwentError as error:
        raise GwentError(f"on its line {error.line}, {error.cause}" if error.line else error.cause) from None


def _check_brain(brain: Spec, *, try_out: bool) -> None:
    """The ladder's own are not tried out, so that listing them does not wait for numpy."""
    if brain.path or brain.name not in BRAINS:
        raise GwentError(f"there is no brain {brain.path or brain.name!r}. Choose from {', '.join(BRAINS)}.")
    if try_out and brain.options:
        make_built_in(brain, seed=0)


def _parse_toml(text: str, path: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).partition(" (at ")
        lines = text.rstrip().split("\n")
        line = min(int(found[1]), len(lines)) if (found := re.match(r"line (\d+)", place)) else len(lines)
        cause = next((ours for word, ours in TOML_CAUSES.items() if word in cause), "write key = value")
        raise GwentError(f"is not valid TOML: {cause}.", path, line) from None
    except (RecursionError, ValueError):
        raise GwentError("holds values nested too deeply or a number too long.", path) from None


def _line_of(text: str, keys: Keys) -> int | None:
    """The parser keeps no places, so look for each key in turn, after the one that holds it."""
    # Strings and comments are blanked, since a key's name may well turn up in them.
    text = re.sub(r"""(?<==)[ \t]*("[^"\n]*"|'[^'\n]*')|#.*""", "", text)
    place = None
    for key in keys:
        pattern = re.compile(rf"""(?<![\w-]){re.escape(str(key))}["']?[ \t]*[=.\]]""")
        if found := pattern.search(text, place or 0):
            place = found.start()
    return None if place is None else text.count("\n", 0, place) + 1
