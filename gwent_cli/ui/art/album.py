"""The pictures that we ship: a TOML file in `pictures/` for each faction, and a few more."""

import tomllib
from functools import cache
from typing import Annotated, Final

from msgspec import Meta, Struct

from gwent_cli.cards.pictures import PALETTE, SIDE, read_pixels
from gwent_cli.errors import GwentError
from gwent_cli.files import shipped
from gwent_cli.formats import check_version, convert, errors_under_keys, one_of

FORMAT: Final = 1


class Picture(Struct, frozen=True, forbid_unknown_fields=True):
    pixels: str
    focus: Annotated[int, Meta(ge=1, le=SIDE)] = 8  # the line that every crop keeps: a face's eyes
    backdrop: Annotated[str, one_of("colour", ["", *PALETTE])] = ""  # the faction's, if none is given
    flavour: str = ""


@cache
def album(name: str) -> dict[str, Picture]:
    """One file's pictures, by id."""
    path = shipped("pictures") / f"{name}.toml"
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8"))
        check_version(tables, FORMAT)
        return {key: _picture(key, table) for key, table in tables.items() if key != "format"}
    except (OSError, ValueError, GwentError) as error:
        raise GwentError(str(error), path) from None


def _picture(key: str, table: object) -> Picture:
    with errors_under_keys(key):
        stored = convert(table, Picture)
        return Picture(read_pixels(stored.pixels), stored.focus, stored.backdrop, stored.flavour)
