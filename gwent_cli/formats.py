"""Reading and writing the stored formats. Each is declared once, as a msgspec struct.

msgspec does the checking, and this module puts a fault into words. In a declaration, `Meta(description=...)`
completes "should be ...". A class that is no struct gives its stored form with `store` and `restore`.
"""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta, Struct, UnsetType

from gwent_cli.errors import GwentError, did_you_mean
from gwent_cli.files import read_text
from gwent_cli.grammar import joined
from gwent_cli.json_text import Keys, line_of, parse_json

T = TypeVar("T")
Share = Annotated[float, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=0, lt=10**18)]  # bounded, so that dividing one cannot overflow a float
Seat = Annotated[int, Meta(ge=0, le=1)]

# JSON can spell half a surrogate pair, which msgspec fails to encode when it is a key or a choice.
MISFITS: Final = (msgspec.ValidationError, UnicodeEncodeError)
MOST_LISTED: Final = 30  # choices in an error
KIND_NAMES: Final = {
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    str: "text",
    list: "a list",
    dict: "an object",
    NoneType: "null",
}


class FormatError(GwentError):
    """Knows the keys and indices that lead to the fault, so that a file's reader can find its line."""

    def __init__(self, fault: str, keys: Keys = ()) -> None:
        where = "".join(f"[{key}]" if isinstance(key, int) else f".{key[:60]}" for key in keys)
        super().__init__(f"{where.lstrip('.')}: {fault}" if keys else fault)
        self.fault, self.keys = fault, keys
        self.args = fault, keys


class LaterFormatError(FormatError):
    """The file is from a later version of gwent, so it must be left as it is."""


@contextmanager
def errors_under_keys(*keys: str | int) -> Iterator[None]:
    """Places any error of the block under these keys."""
    try:
        yield
    except FormatError as error:
        raise FormatError(error.fault, (*keys, *error.keys)) from None
    except GwentError as error:
        raise FormatError(error.cause, keys) from None


def one_of(noun: str, names: Collection[str]) -> Meta:
    """For text that must be one of these names."""
    return Meta(title=noun, examples=list(names), pattern=rf"\A(?:{'|'.join(map(re.escape, names))})\Z")


def short_text(longest: int) -> Meta:
    """For text that a person types."""
    pattern = rf"(?s)\A\s*\S(.{{0,{longest - 2}}}\S)?\s*\Z"
    return Meta(pattern=pattern, description=f"text in quotes, of 1 to {longest} characters")


def to_values(stored: Struct) -> dict[str, Any]:
    values: dict[str, Any] = msgspec.to_builtins(stored, enc_hook=lambda value: value.store())
    return values


def to_json(stored: Struct) -> str:
    """On one line and in ASCII, which no reader can mistake."""
    return json.dumps(to_values(stored), separators=(",", ":"))


def read_json(path: Path, kind: type[T], *, version: int, limit: int, name: str = "") -> T:
    """A file that is one JSON value. `name` is what to call its format."""
    text = read_text(path, limit=limit)
    values = parse_json(text, path)
    with errors_in_json(text, path):
        check_version(values, version, name)
        return convert(values, kind)


@contextmanager
def errors_in_json(text: str, path: Path) -> Iterator[None]:
    """Gives any error of the block its line in this JSON text."""
    try:
        yield
    except GwentError as error:
        if not error.file:
            error.file, error.line = path, line_of(text, error.keys if isinstance(error, FormatError) else ())
        raise


def check_version(values: object, version: int, name: str = "") -> None:
    found = values.get("format") if isinstance(values, Mapping) else None
    if isinstance(found, int) and found > version:
        label = f"{name} format".lstrip()
        raise LaterFormatError(f"has {label} {found}; this version of gwent reads format {version}.")


def convert(values: object, kind: type[T]) -> T:
    """The values as their declared type, or a `FormatError`."""
    try:
        return msgspec.convert(values, kind, dec_hook=_restore)
    except MISFITS:
        raise _find_fault(values, kind, ()) from None


def _restore(kind: Any, values: object) -> object:
    return kind.restore(values)


def _fits(value: object, kind: Any) -> bool:
    try:
        msgspec.convert(value, kind, dec_hook=_restore)
    except MISFITS:
        return False
    return True


def _find_fault(value: Any, declared: Any, keys: Keys) -> FormatError:
    """Go down to the innermost part that does not fit its declaration."""
    kind, meta = _unwrap(declared)
    if get_origin(kind) in (Union, UnionType):
        alike = [member for member in get_args(kind) if _shape(member) is _shape(type(value))]
        if alike:
            return _find_fault(value, alike[0], keys)
    if isinstance(value, Mapping) and (fault := _wrong_key(value, kind)):
        return FormatError(fault[1], (*keys, fault[0]))
    for key, part, part_kind in _parts(value, kind):
        if not _fits(part, part_kind):
            return _find_fault(part, part_kind, (*keys, key))
    if meta.examples:
        return FormatError(no_such(meta.title, value, meta.examples), keys)
    is_simple = isinstance(value, str | int | float | NoneType) and len(str(value)) <= 40
    found = f", not {json.dumps(value, ensure_ascii=False)}" if is_simple else ""
    return FormatError(f"should be {_describe(declared, value)}{found}.", keys)


def _wrong_key(value: Mapping[Any, Any], kind: Any) -> tuple[str, str] | None:
    """A key that is unknown or missing, and what to say of it."""
    if get_origin(kind) is dict:
        key_kind = get_args(kind)[0]
        meta = _unwrap(key_kind)[1]
        for key in value:
            if not _fits(key, key_kind):
                return str(key), no_such(meta.title or "key", key, meta.examples or [], " here")
    elif isinstance(kind, type) and issubclass(kind, Struct):
        for key in value:
            if kind.__struct_config__.forbid_unknown_fields and key not in kind.__struct_fields__:
                return str(key), no_such("key", key, kind.__struct_fields__, " here")
        for field in msgspec.structs.fields(kind):
            if field.required and field.name not in value:
                return field.name, "is missing."
    return None


def _parts(value: Any, kind: Any) -> list[tuple[str | int, object, Any]]:
    """Each key or index of a value, with what lies there and what should."""
    origin, members = get_origin(kind), get_args(kind)
    if _shape(kind) is not _shape(type(value)) or _shape(kind) not in (dict, list):
        return []
    if origin is dict:
        return [(key, part, members[1]) for key, part in value.items()]
    if origin is list or Ellipsis in members:
        return [(index, part, members[0]) for index, part in enumerate(value)]
    fields = {} if origin else get_type_hints(kind, include_extras=True)
    if isinstance(value, Mapping):
        return [(key, part, fields[key]) for key, part in value.items() if key in fields]
    return list(zip(range(len(value)), value, members or fields.values(), strict=False))


def _describe(declared: Any, value: object) -> str:
    kind, meta = _unwrap(declared)
    members, shape = get_args(kind), _shape(kind)
    if meta.description:
        return meta.description
    if get_origin(kind) is Literal:
        return joined([json.dumps(member) for member in members], "or")
    if get_origin(kind) in (Union, UnionType):
        return joined([_describe(member, value) for member in members if member is not UnsetType], "or")
    if get_origin(kind) is tuple and Ellipsis not in members:
        return f"a list of {len(members)}"
    if meta.max_length is not None and _shape(type(value)) is shape:
        return f"{KIND_NAMES[shape]} within the limit of {meta.max_length:,}"
    if meta.lt is not None and type(value) is int and value >= meta.lt:
        return f"below {meta.lt:,}"
    if meta.le is not None:
        bounds = f"from {meta.ge:,} to {meta.le:,}"
        return bounds if type(value) is int is shape else f"{KIND_NAMES[shape]} {bounds}"
    return KIND_NAMES[shape] if meta.ge is None else f"{KIND_NAMES[shape]}, at least {meta.ge}"


def no_such(noun: str | None, name: object, known: Collection[str], where: str = "") -> str:
    choices = f" Choose from {', '.join(known)}." if 0 < len(known) <= MOST_LISTED else ""
    hint = did_you_mean(str(name), known) or choices
    return f"there is no {noun} {str(name)[:60]!r}{where}.{hint}"


def _unwrap(declared: Any) -> tuple[Any, Meta]:
    kind, meta, *_ = get_args(declared) if get_origin(declared) is Annotated else (declared, Meta())
    return kind, meta


def _shape(declared: Any) -> Any:
    """The JSON type that stands for a declared one."""
    kind = _unwrap(declared)[0]
    kind = type(get_args(kind)[0]) if get_origin(kind) is Literal else get_origin(kind) or kind
    if isinstance(kind, type) and issubclass(kind, Struct | Mapping):
        return dict
    return list if isinstance(kind, type) and issubclass(kind, list | tuple) else kind
