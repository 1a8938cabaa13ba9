"""The cards that a campaign's file names, as ids. A name may have a count, as in `2x Catapult`."""

from collections.abc import Iterable
from functools import lru_cache

from gwent_cli.cards.card import Leader
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck_list.counted import read_counted
from gwent_cli.cards.lookup import lookup
from gwent_cli.errors import GwentError
from gwent_cli.formats import errors_under_keys

MOST_COPIES = 20  # in one entry


def read_cards(key: str, entries: Iterable[str], *, leaders: bool = True) -> list[str]:
    """An id for each copy. `key` is the list's, for an error."""
    ids: list[str] = []
    for number, written in enumerate(entries):
        with errors_under_keys(key, number):
            ids += read_entry(written, leaders=leaders)
    return ids


@lru_cache(maxsize=1024)
def read_entry(written: str, *, leaders: bool = True) -> tuple[str, ...]:
    cards = standard_cards()
    found = lookup(cards).candidates(written[:200])
    if found and all(isinstance(one, Leader) for one in found):
        if not leaders:
            raise GwentError(f"{written!r:.60} is a leader, and only cards belong here.")
        return (lookup(cards).find(written).id,)
    card, count = read_counted(written, cards)
    if not card.copies:
        raise GwentError(f"{card.name} is a token: only another card can bring it into play.")
    if not 1 <= count <= MOST_COPIES:
        raise GwentError(f"the count of {card.name} should be from 1 to {MOST_COPIES}.")
    return (card.id,) * count
