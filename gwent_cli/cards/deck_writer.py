"""Decks as text and as CSV, in forms that read back the same."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.lookup import lookup

KINDS = ("hero", "unit", "special", "weather")
CSV_HEADER = ("count", "name", "kind", "power", "rows", "abilities")


def tallied(cards: Iterable[Card]) -> list[tuple[Card, int]]:
    """Each card with its number of copies: heroes, units, then specials, the strongest first."""
    return sorted(Counter(cards).items(), key=lambda pair: listing_order(pair[0]))


def listing_order(card: Card) -> tuple[int, int, str]:
    return KINDS.index(card.kind), -card.power, card.name


def deck_text(deck: Deck) -> str:
    cards = deck.card_set
    lines = [f"name: {one_line(deck.name)}", f"leader: {spelling(deck.leader, cards)}"]
    lines += [f"top: {spelling(card, cards)}" for card in deck.top]
    for _, group in groupby(tallied(deck.cards), key=lambda pair: (pair[0].is_unit, pair[0].is_plain)):
        lines += ["", *(f"{count} {spelling(card, cards)}" for card, count in group)]
    return "\n".join(lines) + "\n"


def deck_csv(deck: Deck) -> str:
    cards = deck.card_set
    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(CSV_HEADER)
    # A deck's name is written with letters before it, and a card's starts with one: neither can be a formula.
    writer.writerow(["", "name: " + re.sub(r"([,;])\s*(?=[=+@-])", r"\1 '", one_line(deck.name))])
    writer.writerow([1, spelling(deck.leader, cards), "leader"])
    writer.writerows([1, f"top: {spelling(card, cards)}"] for card in deck.top)
    for card, count in tallied(deck.cards):
        facts = card.kind, card.power if card.is_unit else "", " ".join(card.rows), " ".join(card.abilities)
        writer.writerow([count, spelling(card, cards), *facts])
    return sheet.getvalue()


def spelling(card: Card | Leader, cards: CardSet) -> str:
    """The card's name, or its id where the name could be misread by us or run by a spreadsheet."""
    ordinary = re.fullmatch(r"[^\W\d_][\w '’:.+-]*", card.name)
    return card.name if ordinary and lookup(cards).exact(card.name) == [card] else card.id


def one_line(name: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in name).split()) or "Deck"
