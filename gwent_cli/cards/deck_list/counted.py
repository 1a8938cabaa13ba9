"""One card and its count, outside any list: the `2 Catapult` of a position."""

from gwent_cli.cards import limits
from gwent_cli.cards.card import Card
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck_list.affixes import AFTER, BEFORE, BRACKETED, TIMES, WRITE_A_COUNT, without_affixes
from gwent_cli.cards.deck_list.entry import Entry
from gwent_cli.cards.deck_list.words import is_description, number_in
from gwent_cli.cards.lookup import lookup
from gwent_cli.errors import GwentError


def read_counted(written: str, cards: CardSet) -> tuple[Card, int]:
    """A card and its count. On a board a number may be a strength, so one that is in doubt is an error."""
    entry = Entry(0, written.strip())
    if len(written) <= limits.DECK_LINE_LENGTH:
        entry = without_affixes(entry, lookup(cards))
    card = cards.card(lookup(cards).find(entry.text).id)
    count = 1
    for column, value in entry.values.items():
        count = -1 if (number := number_in(value)) is None else number
        is_plain = (
            column == TIMES
            or (column == BEFORE and not card.copies < count == card.power)
            or (column in (AFTER, BRACKETED) and card.copies >= count != card.power)
        )
        if count < 0 or not is_plain or len(entry.values) > 1:
            raise GwentError(f"cannot tell the count in {written[:60]!r}. {WRITE_A_COUNT.format(card.name)}")
    if any(not is_description(remark) or any(map(str.isdecimal, remark)) for remark in entry.remarks):
        raise GwentError(f"{written[:60]!r} says more than a card and its count.")
    return card, count
