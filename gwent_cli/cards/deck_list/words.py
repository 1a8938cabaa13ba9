"""The words of a deck list that name no card: keys, headings and the titles of columns."""

import re
from functools import cache

from gwent_cli.cards.deck_list.entry import Meaning
from gwent_cli.cards.factions import FACTIONS, faction_names
from gwent_cli.cards.names import plain


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


KEYS = {
    **dict.fromkeys(("name", "title", "deck", "deck name", "deck title"), "name"),
    **dict.fromkeys(("leader", "leader card", "deck leader"), "leader"),
    **{key: key for key in ("faction", "top", "format")},
}
SECTIONS = word_set(
    "card cards name deck list total leader leaders faction neutral neutrals unit units hero heroes special "
    "specials spell spells weather gold other others and close combat melee ranged range siege agile "
    "row rows spy spies medics musters bonds main none"
)
# Some of these name a card too, so they are recognised only beside a card.
TRAITS = word_set(
    "medic muster tight bond morale boost horn commanders scorch decoy berserker mardroeme avenger clear "
    "effect power strength str points pts"
)
# What stands under or beside such words may be no part of the deck.
ASIDE = re.compile(
    r"\b(?:side ?board|maybe(?: ?board)?|wish ?list|bench|spares?|unused|removed?|cuts?|missing|excluded?"
    r"|^out$|avoid|alternatives?|replacements?|upgrades?|swaps|mentions|opponents?|to get|still need"
    r"|not (?:in|used|owned|yet))\b"
)
ABOUT = word_set("author by date created exported updated version note notes comment description strength")

NAME_TITLES = (
    "card name",
    "name",
    "card",
    "cards",
    "title",
    "card title",
    "card id",
    "id",
    "unit name",
    "unit",
)
# A title means the first of these that it has a word of, so `Max copies` is a fact and no count.
TITLE_WORDS = {
    Meaning.FACT: word_set(
        "power strength str points row rows range kind type faction ability abilities effect hero rarity id "
        "max maximum limit price cost"
    ),
    Meaning.NOTES: word_set("note notes comment comments remark remarks description"),
    Meaning.IN_DECK: word_set("deck used use using include included selected picked"),
    Meaning.OWNED: word_set("owned own have collected collection got found done acquired obtained"),
    Meaning.COUNT: word_set("count counts quantity qty amount copies many"),
    Meaning.NUMBER: word_set("number num no nr n index"),
}

NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "both": 2, "pair": 2, "twice": 2}
DIGITS = r"-?[0-9]+(?:[.,][0-9]+)?(?:e\+?[0-9]+)?"
NUMBER = rf"(?:{DIGITS}|\b(?:{'|'.join(NUMBER_WORDS)})\b)"
X = "[x×х]"  # the last is Cyrillic
NUMBER_CELL = re.compile(rf"{X}?\s*({NUMBER})\s*{X}?", re.IGNORECASE)
SAYS_A_COUNT = re.compile(
    rf"(?<!\w)(?:{X}\s*[0-9]+|[0-9]+\s*{X}|{NUMBER} (?:copies|of each))(?!\w)", re.IGNORECASE
)
YES_SIGNS, NO_SIGNS = "✓✔✅☑☒", "✗✘❌☐"
EMPTY_BOXES = ("[]", "[ ]", "☐")
# With the words that Excel writes in some other languages.
YES = word_set(f"yes y true x [x] ja wahr oui vrai tak prawda sí verdadero да истина {' '.join(YES_SIGNS)}")
NO = word_set(f"no n false [] nein falsch non faux nie fałsz falso нет ложь {' '.join(NO_SIGNS)}")


def is_heading(text: str, *, more: frozenset[str] = frozenset()) -> bool:
    """Whether it has words, and only such as head a part of a deck."""
    words = [word for word in plain(text).split() if not word.isdecimal()]
    return bool(words) and all(word in SECTIONS or word in more or word in faction_words() for word in words)


@cache
def faction_words() -> frozenset[str]:
    return word_set(" ".join(name for faction in FACTIONS for name in faction_names(faction)))


def is_description(text: str) -> bool:
    """Whether it only says what kind of card something is, as `spy` or `close combat, 5` does."""
    return is_heading(text, more=TRAITS)


def is_aside(text: str) -> bool:
    return bool(ASIDE.search(plain(text)))


def title_words(title: str) -> list[str]:
    """`Card #` has the words card and number. `Card 2`, of a second table, has only the first."""
    return [word for word in plain(title.replace("#", " number ")).split() if not word.isdecimal()]


def is_name_title(title: str) -> bool:
    return " ".join(title_words(title)) in NAME_TITLES


def meaning_of(title: str) -> Meaning:
    words = title_words(title)
    if not words:
        return Meaning.NUMBER
    if is_aside(title):
        return Meaning.ASIDE
    meaning = next((meaning for meaning, known in TITLE_WORDS.items() if known & set(words)), Meaning.UNKNOWN)
    return Meaning.COUNT if meaning is Meaning.NUMBER and "of" in words else meaning  # `No. of cards`


def tick(value: str) -> bool | None:
    """What a value says, if it says yes or no."""
    word = value.casefold().replace(" ", "").removesuffix("\ufe0f")
    return True if word in YES else False if word in NO else None


def is_value(cell: str) -> bool:
    """Whether a cell holds a number, a yes or a no."""
    return bool(NUMBER_CELL.fullmatch(cell)) or tick(cell) is not None


def number_in(value: str) -> int | None:
    """Spreadsheets also write 2 as 2.0, 2,00 or 2E+00. 2,000 is ambiguous, and gives None."""
    written = match[1].lower() if (match := NUMBER_CELL.fullmatch(value)) else ""
    if whole := re.fullmatch(r"([0-9]+)(?:[.,]0{1,2})?(?:e\+?0+)?", written):
        return int(whole[1].lstrip("0")[:12] or 0)
    return NUMBER_WORDS.get(written)
