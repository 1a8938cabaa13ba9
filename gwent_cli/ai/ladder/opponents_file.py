"""Reading a TOML file of opponents, a table for each."""

import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, Final

from gwent_cli.ai.ladder.habits import HABITS
from gwent_cli.ai.ladder.opponent import BRAINS, CONDITIONS, MEMORY_DIALS, Dials, Opponent, checked_dial
from gwent_cli.ai.registry import FILE_SPEC, make_agent
from gwent_cli.errors import GwentError, did_you_mean

FORMAT: Final = 1
ID: Final = re.compile(r"\w{1,40}")
LONGEST: Final = {"name": 24, "character": 200, "deck": 500, "brain": 500}
LONGEST_REMARK: Final = 100
DIALS: Final = tuple(asdict(Dials()))


def parse_opponents(text: str, path: str, taken: Collection[str] = ()) -> dict[str, Opponent]:
    """For a user's file, `taken` holds the ids that mean something else already."""
    reader = _Reader(text, path)
    tables = reader.document()
    with reader.at("format"):
        if (version := tables.pop("format", FORMAT)) not in (FORMAT, str(FORMAT)):
            raise GwentError(f"has format {version!r}; this version of gwent reads format {FORMAT}.")
    return {key: reader.opponent(key, table, taken) for key, table in tables.items()}


def _check_brain(spec: str) -> None:
    if (name := spec.partition(":")[0]) not in BRAINS or FILE_SPEC.fullmatch(spec):
        raise GwentError(f"there is no brain {name!r}. Choose from {', '.join(BRAINS)}.")


class _Reader:
    def __init__(self, text: str, path: str) -> None:
        self.text, self.path = text.replace("\N{NO-BREAK SPACE}", " "), path  # as pasted from a web page

    def document(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self.text)
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).partition(" (at ")
            lines = self.text.rstrip().split("\n")
            line = min(int(found[1]), len(lines)) if (found := re.match(r"line (\d+)", place)) else len(lines)
            hint = ' Text goes between plain quotes, "like this".' if cause == "Invalid value" else ""
            raise GwentError(f"is not valid TOML: {cause}.{hint}", self.path, line) from None
        except (RecursionError, ValueError):
            raise GwentError("holds values nested too deeply or a number too long.", self.path) from None

    def opponent(self, key: str, table: object, taken: Collection[str]) -> Opponent:
        with self.at(key):
            if not isinstance(table, dict):
                raise GwentError(
                    f"{key} stands outside any opponent. Begin one with a line such as [my_rival]."
                )
            if not ID.fullmatch(key):
                raise GwentError(f"the id {key!r} should be up to 40 letters, digits and underscores.")
            if key in taken:
                raise GwentError(f"the id {key} is taken. Choose another.")
        values = self._table(table, (*LONGEST, *DIALS, "when", "remarks"), "key", key)
        words = {
            part: self._text(values[part], most, key, part)
            for part, most in LONGEST.items()
            if part in values
        }
        with self.at(key, "brain"):
            _check_brain(brain := words.get("brain", Opponent.brain))
            if taken and ":" in brain:  # ours need no trial, and listing them should not wait for numpy
                make_agent(brain, seed=0)
        when = self._table(values.get("when", {}), CONDITIONS, "condition", key, "when")
        remarks = self._table(values.get("remarks", {}), HABITS, "habit", key, "remarks")
        return Opponent(
            key,
            words.pop("name", key.replace("_", " ").title()),
            **words,
            dials=Dials(**self._dials(values, key)),
            when={name: self._changes(changes, key, "when", name) for name, changes in when.items()},
            remarks={
                habit: self._text(remark, LONGEST_REMARK, key, "remarks", habit)
                for habit, remark in remarks.items()
            },
        )

    @contextmanager
    def at(self, *keys: str) -> Iterator[None]:
        """Place an error at the line of a nested key."""
        try:
            yield
        except GwentError as error:
            raise GwentError(error.cause, self.path, self._line(keys)) from None

    def _table(self, table: object, known: Collection[str], noun: str, *keys: str) -> dict[str, Any]:
        with self.at(*keys):
            if not isinstance(table, dict):
                raise GwentError(f"{keys[-1]} should be a table, with a {noun} on each line.")
        for key in table:
            with self.at(*keys, key):
                if key not in known:
                    hint = did_you_mean(key, known) or f" Choose from {', '.join(known)}."
                    raise GwentError(f"there is no {noun} {key!r} here.{hint}")
        return table

    def _changes(self, table: object, *keys: str) -> dict[str, Any]:
        movable = [dial for dial in DIALS if dial not in MEMORY_DIALS]
        return self._dials(self._table(table, movable, "dial", *keys), *keys)

    def _dials(self, values: dict[str, Any], *keys: str) -> dict[str, Any]:
        dials = {}
        for dial in filter(DIALS.__contains__, values):
            with self.at(*keys, dial):
                dials[dial] = checked_dial(dial, values[dial])
        return dials

    def _text(self, value: object, longest: int, *keys: str) -> str:
        with self.at(*keys):
            if not isinstance(value, str) or not 0 < len(value.strip()) <= longest:
                raise GwentError(f"{keys[-1]} should be text in quotes, of 1 to {longest} characters.")
        return value.strip()

    def _line(self, keys: tuple[str, ...]) -> int | None:
        """The parser keeps no places, so look for each key in turn, after the one that holds it."""
        # Strings and comments are blanked, since a key's name may well turn up in them.
        text = re.sub(r"""(?<==)[ \t]*("[^"\n]*"|'[^'\n]*')|#.*""", "", self.text)
        place = None
        for key in keys:
            pattern = re.compile(rf"""(?<![\w-]){re.escape(key)}["']?[ \t]*[=.\]]""")
            if found := pattern.search(text, place or 0):
                place = found.start()
        return None if place is None else text.count("\n", 0, place) + 1
