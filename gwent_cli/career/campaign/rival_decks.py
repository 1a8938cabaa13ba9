"""The decks of a campaign's players: its own lists, or those of The Witcher 3."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from gwent_cli.cards import limits
from gwent_cli.cards.card import Card, Pile
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.lookup import find_leader
from gwent_cli.career.campaign.card_names import only_standard_cards, read_cards, read_entry
from gwent_cli.career.campaign.definition import Campaign, DeckList, DeckLists, Difficulty, cards_in
from gwent_cli.errors import GwentError
from gwent_cli.files import shipped
from gwent_cli.formats import convert, errors_under_keys

HAND = 10


class RivalDeck(NamedTuple):
    deck: Deck  # with the extras that have joined
    extras: Pile  # those
    waiting: list[tuple[int, Card]]  # the others, each with the strength that brings it in


def rival_deck(campaign: Campaign, player: str, difficulty: Difficulty, strength: int) -> RivalDeck:
    """What this player brings against a deck of that strength."""
    rival, cards = campaign.players[player], standard_cards()
    lists = campaign.decks.get(rival.deck) or original_lists(rival.deck)
    level = rival.expert_list if difficulty == "expert" else difficulty
    chosen = {"easy": lists.easy, "hard": lists.hard}.get(level) or lists.normal
    extras = cards_in(card for threshold, card in chosen.extras if strength >= threshold)
    deck = Deck(
        rival.name, cards.leader(chosen.leader), cards_in(chosen.cards) + extras, cards, cards_in(chosen.top)
    )
    waiting = [(threshold, cards.card(card)) for threshold, card in chosen.extras if strength < threshold]
    return RivalDeck(deck, extras, sorted(waiting, key=lambda extra: extra[0]))


@cache
def original_decks() -> dict[str, Any]:
    """As they stand in their file. Each is read when it is needed."""
    return tomllib.loads((shipped("campaigns") / "original_decks.toml").read_text(encoding="utf-8"))


@cache
def original_lists(name: str) -> DeckLists:
    return read_lists(convert(original_decks()[name], DeckLists))


def read_lists(lists: DeckLists) -> DeckLists:
    """With ids in place of names."""
    read = {}
    for level in lists.__struct_fields__:
        if written := getattr(lists, level):
            with errors_under_keys(level):
                read[level] = _read_list(written)
    return DeckLists(**read)


def _read_list(written: DeckList) -> DeckList:
    with errors_under_keys("leader"), only_standard_cards():
        leader = find_leader(written.leader, standard_cards())
    cards, top = (read_cards(key, getattr(written, key), leaders=False) for key in ("cards", "top"))
    extras = []
    for number, (threshold, entry) in enumerate(written.extras):
        with errors_under_keys("extras", number):
            extras += [(threshold, card) for card in read_entry(entry, leaders=False)]
    if len(cards + top) < HAND or len(cards + top) + len(extras) > limits.CARDS_IN_A_DECK:
        raise GwentError(f"a deck should have from {HAND} to {limits.CARDS_IN_A_DECK:,} cards.")
    if len(top) > HAND:
        raise GwentError(f"at most {HAND} cards can be on top, since they are all dealt.")
    return DeckList(leader.id, cards, top, extras)
