"""The cards that a campaign's file names, as ids. A name may have a count, as in `2x Catapult`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from gwent_cli.cards.card import Leader
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck_list.counted import read_counted
from gwent_cli.cards.lookup import OWN_CARD_HINT, lookup
from gwent_cli.errors import GwentError
from gwent_cli.formats import errors_under_keys

MOST_COPIES = 20  # in one entry
COUNT = re.compile(r"\A\d+ *[x×]? +")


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
    found = lookup(cards).candidates(COUNT.sub("", written[:200]))
    if found and all(isinstance(one, Leader) for one in found):
        if not leaders:
            raise GwentError(f"{written!r:.60} is a leader, and only cards belong here.")
        if COUNT.match(written):
            raise GwentError(f"{written!r:.60} gives a count, and there is one of each leader.")
        return (lookup(cards).find(written).id,)
    with only_standard_cards():
        card, count = read_counted(written, cards)
    if not card.copies:
        raise GwentError(f"{card.name} is a token: only another card can bring it into play.")
    if not 1 <= count <= MOST_COPIES:
        raise GwentError(f"the count of {card.name} should be from 1 to {MOST_COPIES}.")
    return (card.id,) * count


@contextmanager
def only_standard_cards() -> Iterator[None]:
    """A campaign takes no card files, so an unknown name gets no advice to give one."""
    try:
        yield
    except GwentError as error:
        raise GwentError(error.cause.removesuffix(OWN_CARD_HINT)) from None
