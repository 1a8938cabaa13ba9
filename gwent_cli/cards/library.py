"""Finding decks by name."""

from pathlib import Path

from gwent_cli.cards.card import Card
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.names import plain
from gwent_cli.errors import GwentError
from gwent_cli.files import read_text, shipped


def load_deck(name_or_path: str | Path, *, cards: CardSet | None = None) -> Deck:
    """A shipped deck by name, or a deck file."""
    cards = cards or standard_cards()
    path = Path(name_or_path)
    if not path.is_file():
        path = shipped("decks") / f"{name_or_path}.txt"
    ids = {plain(c.name): c.id for c in cards.cards.values()} | {plain(c): c for c in cards.cards}
    leaders = {plain(name): one for one in cards.leaders.values() for name in (one.id, one.name)}
    name, leader = path.stem, None
    pile: list[Card] = []
    top: list[Card] = []
    for line in read_text(path, limit=250_000).splitlines():
        key, _, rest = line.partition(": ")
        count, _, card = line.partition(" ")
        if key == "name":
            name = rest
        elif key == "leader":
            leader = leaders.get(plain(rest))
        elif key == "top":
            top.append(cards.card(ids.get(plain(rest), rest)))
        elif count.isdecimal():
            pile += [cards.card(ids.get(plain(card), card))] * int(count)
        elif line and not line.startswith("#"):
            pile.append(cards.card(ids.get(plain(line), line)))
    if leader is None:
        raise GwentError("names no leader.", path)
    return Deck(name, leader, tuple(pile), cards, tuple(top))
