"""Ways to damage a file: its bytes, its lines, its words, and its structure."""

import io
import json
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

import numpy as np
from msgspec import Struct

from tests.damage import damaged

NUMBERS: list[Any] = [
    0,
    1,
    2,
    -1,
    99,
    1000,
    10**6,
    2**63,
    10**30,
    10**400,
    0.5,
    -0.5,
    1e308,
    float("inf"),
    float("nan"),
]
TEXTS = [
    "",
    " ",
    "nobody",
    "unknown",
    "decoy",
    "cow",
    "king_bran",
    "~x9",
    "²",
    "\0",
    "\ud800",
    "x" * 5000,
]
JUNK: list[Any] = [*NUMBERS, *TEXTS, None, True, [], {}, [[]], [0, 0], {"nobody": 1}]
TOKENS = [*map(str, NUMBERS), *TEXTS, "9" * 5000, *"\"'()[]{}<>,;:=|#&*-\\\t\n"]
ARRAYS = [np.array(values) for values in (1, [], "text", ["a", "b"], [-1, -10], [np.nan, np.inf], [1j, 1j])]


def damage_bytes(data: bytes, rng: Random) -> bytes:
    start = rng.randrange(len(data) + 1)
    end = rng.choice([start, start + 1, start + 8, len(data)])
    return data[:start] + rng.randbytes(rng.choice([0, 1, 1, 4])) + data[end:]


def damage_lines(text: str, rng: Random) -> str:
    lines = text.split("\n")
    line = lines.pop(rng.randrange(len(lines)))
    place = rng.randrange(len(lines) + 1)
    lines[place:place] = [line] * rng.choice([0, 1, 2, 30])
    return "\n".join(lines)


def damage_tokens(text: str, rng: Random) -> str:
    """One word or sign becomes junk, another of the text, or a long run of itself."""
    if not (tokens := list(re.finditer(r"\w+|[^\w\n]", text))):
        return text
    token = rng.choice(tokens)
    new = rng.choice([rng.choice(TOKENS), rng.choice(tokens)[0], token[0] * rng.choice([0, 2, 400, 5000])])
    return text[: token.start()] + new + text[token.end() :]


def damage_values(values: Any, rng: Random) -> Any:
    """One part is dropped or replaced, or an optional key is added, with junk or a value from elsewhere."""
    parts = list(parts_of(values))
    others = [part for part in parts if not isinstance(part, dict | list)]
    junk = rng.choice(rng.choice([JUNK, NUMBERS, others]))
    table = rng.choice([part for part in parts if isinstance(part, dict)])
    optional = {
        key for keys in declared_keys() if table and table.keys() < keys for key in keys - table.keys()
    }
    if optional and rng.random() < 0.4:
        table[rng.choice(sorted(optional))] = rng.choice([junk, junk, [junk], [junk, junk]])
        return values
    return damaged(values, junk, rng)


def parts_of(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from parts_of(part)


@cache
def declared_keys(base: type[Struct] = Struct) -> list[set[str]]:
    """The fields of each struct that has been imported."""
    return [
        set(base.__struct_fields__),
        *(keys for kind in base.__subclasses__() for keys in declared_keys(kind)),
    ]


def as_toml(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{json.dumps(key)} = {as_toml(part)}' for key, part in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    return repr(value) if isinstance(value, float) else json.dumps(value)


def damage_structure(text: str, suffix: str, rng: Random) -> str:
    if suffix == ".json":
        return json.dumps(damage_values(json.loads(text), rng), indent=1)
    if suffix == ".jsonl":
        lines = text.splitlines()
        place = rng.choice([0, rng.randrange(len(lines))])
        lines[place] = json.dumps(damage_values(json.loads(lines[place]), rng))
        return "\n".join(lines) + "\n"
    if suffix == ".toml":
        return "\n".join(f"{k} = {as_toml(v)}" for k, v in damage_values(tomllib.loads(text), rng).items())
    return damage_tokens(damage_tokens(text, rng), rng)


def damage_archive(data: bytes, rng: Random) -> bytes:
    arrays, archive = dict(np.load(io.BytesIO(data))), io.BytesIO()
    name = rng.choice(list(arrays))
    arrays[name] = rng.choice(
        [*ARRAYS, arrays[name].T, np.full(arrays[name].shape, rng.choice(NUMBERS[-3:]))]
    )
    np.savez(archive, **arrays)
    return archive.getvalue()


def damage(data: bytes, suffix: str, rng: Random) -> bytes:
    if suffix == ".npz":
        return damage_archive(data, rng) if rng.random() < 0.1 else damage_bytes(data, rng)
    text = data.decode()
    match rng.choice(["bytes", "lines", "tokens", "tokens", "structure", "structure", "structure"]):
        case "bytes":
            return damage_bytes(data, rng)
        case "lines":
            text = damage_lines(text, rng)
        case "tokens":
            text = damage_tokens(text, rng)
        case _:
            text = damage_structure(text, suffix, rng)
    return text.encode(errors="backslashreplace")
