"""The deck file of the game's newest release, `def_gwint_decks.xml`."""

from pathlib import Path

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck_reader import Reading
from gwent_cli.cards.xml_entries import Element, parse_xml
from gwent_cli.errors import GwentError, errors_at_line

DIFFICULTIES = {"1": "easy", "2": "normal", "3": "hard"}


def read_game_decks(text: str, path: Path, cards: CardSet) -> list[Reading]:
    """Each deck of each collection, without the extras that the game adds against strong players."""
    decks = parse_xml(text, path).findall(".//deck_collection/deck")
    if not decks:
        raise GwentError("holds no <deck_collection>. If it is a card file, give it to --cards.", path)
    return [read_game_deck(deck, path, cards) for deck in decks]


def read_game_deck(deck: Element, path: Path, cards: CardSet) -> Reading:
    owner = next(deck.iterancestors()).get("name", "Deck")
    reading = Reading(path, cards, f"{owner} {DIFFICULTIES.get(deck.get('difficulty', ''), '')}")
    with errors_at_line(path, deck.sourceline):
        reading.leaders[cards.leader(named(deck.get("leaderCard", ""), cards).id)] = deck.sourceline
        if special := deck.get("specialCard"):
            reading.add(named(special, cards), 1, deck.sourceline, top=True)
    for card in deck.iterfind("card"):
        with errors_at_line(path, card.sourceline):
            reading.add(named(card.get("name", ""), cards), 1, card.sourceline)
    return reading


def named(key: str, cards: CardSet) -> Card | Leader:
    card_id = cards.aliases.get(key) or cards.aliases.get(key.removeprefix("gwint_card_"), key)
    if found := cards.cards.get(card_id) or cards.leaders.get(card_id):
        return found
    raise GwentError(f"no card is called {key[:60]!r}. Give that release's card and leader files to --cards.")
