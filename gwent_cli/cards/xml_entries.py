"""Reading the `<card>` elements of any generation of the original's XML, as they are written."""

import re
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from gwent_cli.cards import limits
from gwent_cli.cards.flags import FACTION_FLAGS
from gwent_cli.cards.names import slug
from gwent_cli.cards.pictures import read_pixels
from gwent_cli.cards.xml_spelling import check_spelling, check_surroundings
from gwent_cli.cards.xml_text import Element, parse_xml
from gwent_cli.errors import GwentError
from gwent_cli.files import read_bytes

FORMAT = "1"
GAME_TITLE = "gwint_name_"


@dataclass(frozen=True)
class CardEntry:
    """One definition. What it leaves out is None or empty, and comes from the card it overrides."""

    path: Path
    line: int | None
    id: str
    indices: tuple[int, ...]  # its own, then those of its art variants
    keys: tuple[str, ...]  # what the newest generation's links and decks call it
    title: str
    short_name: str
    faction: str
    power: int | None
    copies: int | None
    types: tuple[str, ...] | None
    effects: tuple[str, ...] | None
    links: tuple[str, ...] | None
    effect: str | None
    effect_line: int | None
    text: str | None
    picture: str | None
    flavour: str | None


def read_entries(path: Path) -> list[CardEntry]:
    root = parse_xml(read_bytes(path, limit=limits.CARD_FILE_BYTES), path)
    if root.get("format", FORMAT) != FORMAT:
        raise GwentError("is in a newer card format: update gwent to read it.", path, root.sourceline)
    others = ("card", "summonFlags", "gwint_decks")
    definitions = (card for card in root.iter("card") if next(card.iterancestors(*others), None) is None)
    elements = list(islice(definitions, limits.CARDS_IN_A_SET + 1))
    if not elements and root.tag not in ("redxml", "card_definitions"):
        raise GwentError("is no card file: it has no <card> elements.", path, root.sourceline)
    if len(elements) > limits.CARDS_IN_A_SET:
        raise GwentError(f"holds more than the limit of {limits.CARDS_IN_A_SET:,} cards.", path)
    check_surroundings(root, path)
    return [read_entry(element, path) for element in elements]


def read_entry(card: Element, path: Path) -> CardEntry:
    def attribute(name: str) -> str:
        return " ".join(card.get(name, "").split())

    def number(name: str, written: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", written):
            cause = f"{name} must be a whole number of up to nine digits, not {written[:40]!r}."
            raise GwentError(cause, path, card.sourceline)
        return int(written)

    if any(len(element) > limits.LINKS for element in (card, *card)):
        raise GwentError(f"a card is past the limit of {limits.LINKS} links or flags.", path, card.sourceline)
    check_spelling(card, path, strict=bool(attribute("id")) or not attribute("title").startswith(GAME_TITLE))
    if not attribute("id") and not attribute("index"):
        raise GwentError("a card needs an id or an index.", path, card.sourceline)
    faction, effect = attribute("faction_index"), card.find("effect")
    indices = f"{attribute('index')} {attribute('variants')}".split()
    return CardEntry(
        path=path,
        line=card.sourceline,
        id=attribute("id"),
        indices=tuple(number("index", index) for index in indices),
        keys=tuple(filter(None, (attribute("name"), attribute("item")))),
        title=attribute("title"),
        short_name=attribute("short_name"),
        faction=FACTION_FLAGS.get(faction.upper()) or slug(faction).removeprefix("f_"),
        power=number("power", attribute("power")) if attribute("power") else None,
        copies=number("copies", attribute("copies")) if attribute("copies") else None,
        types=listed(card.find("type_flags")),
        effects=listed(card.find("effect_flags")),
        links=listed(card.find("summonFlags")),
        effect=words(effect),
        effect_line=None if effect is None else effect.sourceline,
        text=words(card.find("text")),
        picture=pixels(card.find("picture"), path),
        flavour=words(card.find("flavour")),
    )


def listed(parent: Element | None) -> tuple[str, ...] | None:
    if parent is None:
        return None
    return tuple((child.get("name") or child.get("id", "")).strip() for child in parent)


def pixels(element: Element | None, path: Path) -> str | None:
    if element is None:
        return None
    try:
        return read_pixels("".join(element.itertext()))
    except GwentError as error:
        raise GwentError(error.cause, path, (element.sourceline or 1) + (error.line or 1) - 1) from None


def words(element: Element | None) -> str | None:
    return None if element is None else " ".join("".join(element.itertext()).split())
