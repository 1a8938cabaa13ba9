"""Card sets and decks as JSON values, for records that must open without the files that made them."""

from collections import Counter
from dataclasses import fields
from typing import Any, TypeVar, get_origin

from gwent_cli.cards import limits
from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.validation import check_card, check_leader
from gwent_cli.errors import GwentError
from gwent_cli.files import expect

Definition = TypeVar("Definition", Card, Leader)


def dump_cards(cards: CardSet) -> dict[str, Any]:
    """Whatever differs from the standard set, in full."""
    standard = standard_cards()
    whole = standard.cards.keys() <= cards.cards.keys() and standard.leaders.keys() <= cards.leaders.keys()
    base = standard if whole else CardSet((), ())
    own = {
        "cards": [dump(card) for card in cards.cards.values() if base.cards.get(card.id) is not card],
        "leaders": [dump(one) for one in cards.leaders.values() if base.leaders.get(one.id) is not one],
    }
    return {"base": "standard" if whole else "none"} | {part: found for part, found in own.items() if found}


def restore_cards(value: Any) -> CardSet:
    """The set that `dump_cards` wrote. Its effects are text still to be checked by the engine."""
    value = expect(value, dict, "the card set")
    if value.get("base") not in ("standard", "none"):
        raise GwentError('the card set\'s base must be "standard" or "none".')
    base = standard_cards() if value["base"] == "standard" else CardSet((), ())
    own_cards = expect(value.get("cards", []), list, "the card set's cards")
    own_leaders = expect(value.get("leaders", []), list, "the card set's leaders")
    if not own_cards and not own_leaders:
        return base
    if len(own_cards) + len(own_leaders) > limits.CARDS_IN_A_SET:
        raise GwentError(f"the card set is past the limit of {limits.CARDS_IN_A_SET:,} cards.")
    cards = CardSet(
        [*base.cards.values(), *(restore(Card, card) for card in own_cards)],
        [*base.leaders.values(), *(restore(Leader, leader) for leader in own_leaders)],
    )
    for card in cards.cards.values():
        check_card(card, cards.cards)
    for leader in cards.leaders.values():
        check_leader(leader)
    return cards


def dump_deck(deck: Deck) -> dict[str, Any]:
    value = {"name": deck.name, "leader": deck.leader.id, "cards": dict(Counter(c.id for c in deck.cards))}
    return value | {"top": [card.id for card in deck.top]} if deck.top else value


def restore_deck(value: Any, cards: CardSet) -> Deck:
    value = expect(value, dict, "a deck")
    counts = expect(value.get("cards"), dict, "a deck's cards")
    top = expect(value.get("top", []), list, "a deck's top cards")
    if any(expect(count, int, "a card's count") < 1 for count in counts.values()):
        raise GwentError("a card's count must be at least 1.")
    if sum(counts.values()) + len(top) > limits.CARDS_IN_A_DECK:
        raise GwentError(f"a deck is past the limit of {limits.CARDS_IN_A_DECK:,} cards.")
    return Deck(
        expect(value.get("name", "Deck"), str, "a deck's name")[: limits.NAME_LENGTH],
        cards.leader(expect(value.get("leader"), str, "a deck's leader")),
        tuple(cards.card(card_id) for card_id, count in counts.items() for _ in range(count)),
        cards,
        tuple(cards.card(expect(card_id, str, "a top card")) for card_id in top),
    )


def dump(definition: Card | Leader) -> dict[str, Any]:
    values = {part.name: getattr(definition, part.name) for part in fields(definition) if part.init}
    return {name: list(value) if isinstance(value, tuple) else value for name, value in values.items()}


def restore(kind: type[Definition], value: Any) -> Definition:
    what = f"a {kind.__name__.lower()}"
    value = expect(value, dict, what)
    values: list[Any] = []
    for part in (part for part in fields(kind) if part.init):
        found, label = value.get(part.name), f"{what}'s {part.name}"
        if get_origin(part.type) is tuple:
            values.append(tuple(expect(word, str, f"each of {label}") for word in expect(found, list, label)))
        else:
            values.append(expect(found, int if part.type is int else str, label))
    return kind(*values)
