"""The deck file of the game's newest release, `def_gwint_decks.xml`."""

from pathlib import Path

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.reading import Note, Reading
from gwent_cli.cards.xml_text import Element, parse_xml
from gwent_cli.errors import GwentError, did_you_mean, errors_at_line

DIFFICULTIES = {"1": "easy", "2": "normal", "3": "hard"}


def read_game_decks(data: bytes, path: Path, cards: CardSet) -> list[Reading]:
    """Each deck of each collection. One that has a fault spoils no other."""
    decks = parse_xml(data, path).findall(".//deck_collection/deck")
    if not decks:
        raise GwentError("holds no <deck_collection>. If it is a card file, give it to --cards.", path)
    readings = [read_game_deck(deck, path, cards) for deck in decks]
    if (extras := decks[0].getroottree().find(".//dynamicCards/card")) is not None:
        skipped = "skipped every <dynamicCards>: the extras that the game adds against strong players."
        readings[0].notes.append(Note(extras.sourceline, skipped))
    return readings


def read_game_deck(deck: Element, path: Path, cards: CardSet) -> Reading:
    owner, difficulty = next(deck.iterancestors()).get("name", "Deck"), deck.get("difficulty", "")
    reading = Reading(path, cards, f"{owner} {DIFFICULTIES.get(difficulty, difficulty)}".strip())
    try:
        with errors_at_line(path, deck.sourceline):
            reading.leaders[cards.leader(named(deck.get("leaderCard", ""), cards).id)] = deck.sourceline
            if special := deck.get("specialCard", "").strip():
                reading.add(named(special, cards), 1, deck.sourceline, top=True)
        for card in deck:
            with errors_at_line(path, card.sourceline):
                if card.tag == "card":
                    reading.add(named(card.get("name", ""), cards), 1, card.sourceline)
                elif card.tag != "dynamicCards":
                    raise GwentError(
                        f"there is no element <{card.tag!s:.40}> in a deck. Did you mean <card>?"
                    )
    except GwentError as error:
        reading.faults.append(error)
    return reading


def named(written: str, cards: CardSet) -> Card | Leader:
    key = written.strip().lower()
    short = key.removeprefix("gwint_card_")
    card_id = cards.aliases.get(key) or cards.aliases.get(short, short)
    if found := cards.cards.get(card_id) or cards.leaders.get(card_id):
        return found
    hint = "Give that release's card and leader files to --cards."
    if cards.aliases:
        hint = did_you_mean(key, cards.aliases).strip() or "The files given to --cards do not have it."
    raise GwentError(f"no card is called {written[:60]!r}. {hint}")
