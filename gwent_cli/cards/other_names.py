"""The other names of the standard cards and factions, from `xml/names.xml`. They hold in any set, by id."""

from functools import cache

from gwent_cli.cards import limits
from gwent_cli.cards.xml_text import Element, parse_xml
from gwent_cli.files import read_bytes, shipped


def other_names(card_or_faction: str) -> list[str]:
    """What people call it besides its printed name: `Yen`, `Jaskier`, `Nilfgaardian Empire`."""
    return [name.strip() for name in _attribute(card_or_faction, "names").split(";") if name.strip()]


def game_keys(card_id: str) -> list[str]:
    """What the titles in the game's own files call it: `dummy` for Decoy."""
    return [card_id, *_attribute(card_id, "keys").split()]


def _attribute(entry_id: str, name: str) -> str:
    entry = _entries().get(entry_id)
    return "" if entry is None else entry.get(name, "")


@cache
def _entries() -> dict[str, Element]:
    path = shipped("xml") / "names.xml"
    root = parse_xml(read_bytes(path, limit=limits.CARD_FILE_BYTES), path)
    return {entry.get("id", ""): entry for entry in root}
