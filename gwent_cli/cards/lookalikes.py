"""A guess at the unseen part of a deck: cards of its faction that do what a model deck's cards do."""

from functools import lru_cache
from itertools import cycle
from random import Random
from typing import Final, NamedTuple

from gwent_cli.cards.card import Card, Pile, without
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.random_decks import bundles, grouped, worth

PASSED_OVER: Final = 0.2  # how often the nearest match gives way to the next
# What sets two groups of cards apart, in points of worth.
OTHER_ROLE: Final = 3
OTHER_SIZE: Final = 2
UNIT_FOR_SPECIAL: Final = 20
WEAKER: Final = 3  # for each point less. Weak cards outnumber strong ones, so guesses would run weak


class _Slot(NamedTuple):
    """A group of the model's cards, such as its three Crones, beside each of the faction's groups."""

    size: int
    distances: list[float]
    nearest_first: list[int]


def lookalikes(model: Pile, seen: Pile, cards: CardSet, faction: str, count: int, rng: Random) -> list[Card]:
    """`count` cards, in no order, that would complete `seen` to a deck about as good as `model`."""
    groups, slots = bundles(cards, faction), _slots(model, cards, faction)
    begun = _begun(seen, cards, faction)
    unfilled, free = list(slots), set(range(len(groups))) - begun.keys()
    for place in list(begun)[: len(slots)]:
        distances = [slot.distances[place] for slot in unfilled]
        del unfilled[distances.index(min(distances))]
    # Bonded cards are seldom taken alone. A muster would have brought its partners out.
    guesses = [card for rest in begun.values() for card in rest if "muster" not in card.abilities]
    for turn, (size, _, nearest_first) in enumerate(cycle(unfilled or slots)):
        if not free or (turn >= len(unfilled) and len(guesses) >= count):
            break
        for place in nearest_first:
            if place in free and rng.random() > PASSED_OVER:
                free.remove(place)
                guesses += groups[place][0][:size]
                break
    if (missing := count - len(guesses)) > 0:  # the deck is larger than the rules allow, or there is no model
        spare = [card for place in sorted(free) for card in groups[place][0]] or list(cards.cards.values())
        guesses += rng.sample(spare * (1 + missing // len(spare)), missing)
    return rng.sample(guesses, count)


def _begun(seen: Pile, cards: CardSet, faction: str) -> dict[int, Pile]:
    """The faction's groups of which a card has been seen, each with its other cards."""
    holders, begun = _holders(cards, faction), dict[int, Pile]()
    for card in seen:
        for place, group in holders.get(card, ()):
            if card in (rest := begun.get(place, group)):
                begun[place] = without(rest, card)
                break
    return begun


@lru_cache(maxsize=32)
def _holders(cards: CardSet, faction: str) -> dict[Card, list[tuple[int, Pile]]]:
    """For each card, the groups that hold a copy."""
    holders: dict[Card, list[tuple[int, Pile]]] = {}
    for place, (group, _) in enumerate(bundles(cards, faction)):
        for card in dict.fromkeys(group):
            holders.setdefault(card, []).append((place, group))
    return holders


@lru_cache(maxsize=64)
def _slots(model: Pile, cards: CardSet, faction: str) -> list[_Slot]:
    return [_slot(group, cards, faction) for group in grouped(model)]


@lru_cache(maxsize=2048)
def _slot(wanted: Pile, cards: CardSet, faction: str) -> _Slot:
    own, own_worth = wanted[0], sum(map(worth, wanted)) / len(wanted)
    distances = [
        max(its_worth - own_worth, WEAKER * (own_worth - its_worth))
        + OTHER_ROLE * len({own.kind, *own.abilities} ^ {group[0].kind, *group[0].abilities})
        + OTHER_SIZE * abs(len(wanted) - len(group))
        + UNIT_FOR_SPECIAL * (own.is_unit != group[0].is_unit)
        for group, its_worth in bundles(cards, faction)
    ]
    return _Slot(len(wanted), distances, sorted(range(len(distances)), key=distances.__getitem__))
