"""Card sets from XML: the standard one, and other files laid over it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from gwent_cli.cards import limits
from gwent_cli.cards.card import NEUTRAL, Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.factions import playable_factions
from gwent_cli.cards.validation import check_card, check_leader
from gwent_cli.cards.xml_definitions import define, is_leader
from gwent_cli.cards.xml_entries import CardEntry, read_entries
from gwent_cli.cards.xml_identity import KnownCards, references
from gwent_cli.errors import GwentError, did_you_mean, errors_at_line
from gwent_cli.files import shipped


@cache
def standard_cards() -> CardSet:
    return _standard().card_set()


@cache
def _standard() -> "Catalogue":
    catalogue = Catalogue()
    files = (read_entries(shipped("xml") / name) for name in ("cards.xml", "leaders.xml"))
    catalogue.add([KnownCards({}, {}).identified(entries) for entries in files])
    return catalogue


def read_cards(paths: Sequence[Path], check_effect: Callable[[Card, CardSet], object]) -> CardSet:
    """The standard set with these files laid over it, or the files alone if they re-theme the whole game."""
    files = [read_entries(path) for path in paths]
    standard = _standard()
    ours = KnownCards(standard.known, standard.ids)
    rethemed = [entry for entries in files if ours.is_rethemed(entries) for entry in entries]
    if {is_leader(entry) for entry in rethemed} == {True, False}:
        catalogue = Catalogue()
    else:
        catalogue = Catalogue(dict(standard.known), dict(standard.ids))
    sources = catalogue.add([ours.identified(entries) for entries in files])
    cards = catalogue.card_set()
    check_factions([entry for entries in files for entry in entries if entry.id], cards)
    for card_id, entry in sources.items():
        if card_id in cards.cards and cards.cards[card_id].effect:
            with errors_at_line(entry.path, entry.effect_line or entry.line):
                check_effect(cards.cards[card_id], cards)
    return cards


def check_factions(entries: list[CardEntry], cards: CardSet) -> None:
    """Refuse a card whose faction has no leader: no deck could hold it."""
    factions = [NEUTRAL, *playable_factions(cards)]
    for entry in entries:
        if entry.faction and entry.faction not in factions:
            cause = f"the faction {entry.faction!r} has no leader.{did_you_mean(entry.faction, factions)}"
            raise GwentError(cause, entry.path, entry.line)


@dataclass
class Catalogue:
    """A card set in the making."""

    known: dict[str, Card | Leader] = field(default_factory=dict)
    ids: dict[str, str] = field(default_factory=dict)  # by index, and by the newest generation's keys

    def card_set(self) -> CardSet:
        return CardSet(
            (card for card in self.known.values() if isinstance(card, Card)),
            (leader for leader in self.known.values() if isinstance(leader, Leader)),
            {key: card_id for key, card_id in self.ids.items() if not key.isdecimal()},
        )

    def add(self, files: list[list[CardEntry]]) -> dict[str, CardEntry]:
        """Lay files over what is known, and say which entry each of their cards came from."""
        for entries in files:
            self.ids |= references(entries)
        sources: dict[str, CardEntry] = {}
        for entries in files:
            ids, before = self.ids | references(entries), dict(self.known)
            for entry in entries:
                with errors_at_line(entry.path, entry.line):
                    definition = define(entry, before.get(entry.id), ids)
                # Of a card's art variants, the one that was changed counts.
                if definition is not before.get(entry.id):
                    self.known[entry.id], sources[entry.id] = definition, entry
            if len(self.known) > limits.CARDS_IN_A_SET:
                cause = f"takes the set past the limit of {limits.CARDS_IN_A_SET:,} cards."
                raise GwentError(cause, entries[0].path)
        self.check(sources)
        return sources

    def check(self, sources: dict[str, CardEntry]) -> None:
        cards = {card.id: card for card in self.known.values() if isinstance(card, Card)}
        for card_id, card in self.known.items():
            # An untouched card can only be spoilt through a card that it links to.
            concerned = (card_id, *card.links) if isinstance(card, Card) else (card_id,)
            if entry := next((sources[other] for other in concerned if other in sources), None):
                with errors_at_line(entry.path, entry.line):
                    if isinstance(card, Card):
                        check_card(card, cards)
                    else:
                        check_leader(card)
