"""Finding what a card file says that nothing would read, such as a misspelt element."""

from collections.abc import Collection, Iterator
from pathlib import Path

from gwent_cli.cards.flags import KNOWN_FLAGS
from gwent_cli.cards.xml_text import Element
from gwent_cli.errors import GwentError, did_you_mean
from gwent_cli.notes import note

LISTS = ("type_flags", "effect_flags", "summonFlags")
CHILDREN = (*LISTS, "effect", "text", "picture", "flavour")
ATTRIBUTES = (
    *("index", "power", "faction_index", "title", "description", "name", "item"),
    *("picture", "dlcPicture", "dlcPictureFlag_name", "id", "short_name", "copies", "variants"),
)
CARD_ATTRIBUTES = {"index", "power", "faction_index", "copies", "short_name"}  # that nothing but a card has

Mistake = tuple[str, Element]  # what is wrong, and where


def check_surroundings(parent: Element, path: Path) -> None:
    """Refuse a card under another tag, and a card's part that lies outside any card."""
    for element in parent:
        tag = str(element.tag)
        if tag in ("card", "gwint_decks"):
            continue
        if tag in (*LISTS, "effect", "flag"):
            raise GwentError(f"this <{tag}> lies outside any <card>.", path, element.sourceline)
        is_like_a_card = (
            CARD_ATTRIBUTES.intersection(element.attrib)
            or "id" in element.attrib
            or any(child.tag in LISTS for child in element)
        )
        holds_cards = element.xpath(".//card[not(parent::summonFlags)]")
        if is_like_a_card and not holds_cards:
            raise GwentError(
                f"there is no element <{tag[:40]}>. Did you mean <card>?", path, element.sourceline
            )
        check_surroundings(element, path)


def check_spelling(card: Element, path: Path, *, strict: bool) -> None:
    """The game skips what it does not know. So do we in its own cards, with a note, unless `strict`."""
    for cause, element in _mistakes(card):
        if strict:
            raise GwentError(cause, path, element.sourceline)
        note(f"{cause} It is skipped, as the game skips it.", path, element.sourceline)
    if text := _loose_text(card):
        note(f"skipped {text[:40]!r}, which lies in neither an <effect> nor a <text>.", path, card.sourceline)


def _mistakes(card: Element) -> Iterator[Mistake]:
    for name in card.attrib:
        yield from _unknown("attribute", name, ATTRIBUTES, card)
    for child in card:
        yield from _unknown("element", str(child.tag), CHILDREN, child)
        if child.tag in LISTS:
            yield from _mistakes_in_list(child)
        elif child.tag in CHILDREN and child.attrib:
            yield f"<{child.tag!s}> takes no attributes: write its words between the tags.", child
    tags = [child.tag for child in card]
    for tag in CHILDREN:
        if tags.count(tag) > 1:
            yield f"a card takes only one <{tag}>.", card.findall(tag)[1]


def _mistakes_in_list(parent: Element) -> Iterator[Mistake]:
    form = '<card id="{}"/>' if parent.tag == "summonFlags" else '<flag name="{}"/>'
    for element in parent.iter():
        values = parent.attrib.values() if element is parent else ()
        if text := " ".join([_loose_text(element), *values]).strip()[:40]:
            yield f"in <{parent.tag!s}>, {text!r} must be written {form.format(text.split()[0])}.", element
            return
    for flag in parent:
        if len(flag):
            yield f"in <{parent.tag!s}>, each entry must close itself, as in {form.format('...')}.", flag
        elif parent.tag != "summonFlags":
            yield from _unknown("flag", flag.get("name", "").strip(), KNOWN_FLAGS, flag)


def _unknown(what: str, name: str, known: Collection[str], element: Element) -> Iterator[Mistake]:
    if name not in known:
        yield f"there is no {what} {name[:40]!r}.{did_you_mean(name, known)}", element


def _loose_text(element: Element) -> str:
    """The text that lies straight inside an element, between its children."""
    return " ".join(" ".join([element.text or "", *(child.tail or "" for child in element)]).split())
