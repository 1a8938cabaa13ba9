"""The card that a typed name means, when only some cards will do."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.lookup import Lookup, lookup
from gwent_cli.errors import GwentError

Named = TypeVar("Named", bound=Card | Leader)


def named_among(typed: str, cards: Sequence[Named], otherwise: str) -> Named:
    """The one of these cards that a name means. `otherwise` is said of a card that is not among them."""
    if not typed:
        raise GwentError("Give a name too.")
    everything = lookup(standard_cards())
    meant: Collection[Card | Leader] = everything.candidates(typed)
    if not meant:
        raise GwentError(f"There is no card {typed[:60]!r}.{everything.did_you_mean(typed)}")
    if not (found := [card for card in cards if card in meant]):
        names = {card.name for card in meant}
        raise GwentError(f"{names.pop() if len(names) == 1 else repr(typed[:60])} {otherwise}.")
    chosen = Lookup(list(found), "card").find(typed)
    return next(card for card in found if card is chosen)
