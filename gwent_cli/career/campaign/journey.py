"""A player's position in a campaign, and what follows from it. Nothing here changes it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from gwent_cli.cards.card import Card, Leader, Pile
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import FACTIONS, faction_name, may_join
from gwent_cli.cards.legality import MIN_UNITS
from gwent_cli.cards.stored import restore_deck
from gwent_cli.cards.strength import deck_strength
from gwent_cli.career.campaign.definition import Campaign, Needs, cards_in, leaders_in
from gwent_cli.career.campaign.progress import Progress
from gwent_cli.career.campaign.rival_decks import RivalDeck, rival_deck
from gwent_cli.deckbuilding.best_deck import best_deck


class Requirement(NamedTuple):
    """One part of what a place or a tournament needs."""

    kind: Literal["wins", "won", "points", "fee", "faction"]
    subject: str  # the place, tournament, pool or faction, if it has one
    has: int
    needed: int

    @property
    def is_met(self) -> bool:
        return self.has >= self.needed


class Ware(NamedTuple):
    seller: str
    card: str
    price: int


@dataclass(frozen=True)
class Journey:
    campaign: Campaign
    progress: Progress

    @cached_property
    def beaten(self) -> set[str]:
        return set(self.progress.beaten)

    @property
    def is_finished(self) -> bool:
        return self.has_won(self.campaign.final)

    def has_won(self, tournament: str) -> bool:
        return self.campaign.tournaments[tournament].rounds[-1] in self.beaten

    def wins_at(self, place: str) -> int:
        return len(self.beaten.intersection(self.campaign.players_at(place)))

    def is_cleared(self, place: str) -> bool:
        return place in self.progress.places and self.beaten.issuperset(self.campaign.everyone_at(place))

    def points(self, pool: str = "") -> int:
        """Of the cards drawn from this pool, or else of all that were not simply given."""
        campaign, progress = self.campaign, self.progress
        given = [*campaign.cards, *(card for key in progress.places for card in campaign.places[key].gift)]
        earned = Counter(progress.drawn.get(pool, ())) if pool else Counter(progress.cards) - Counter(given)
        return sum(campaign.points.get(card, 0) * count for card, count in earned.items())

    def requirements(self, needs: Needs) -> list[Requirement]:
        found = [Requirement("wins", key, self.wins_at(key), wins) for key, wins in needs.wins.items()]
        found += [Requirement("won", key, self.has_won(key), 1) for key in needs.won]
        if needs.points:
            found.append(Requirement("points", needs.pool, self.points(needs.pool), needs.points))
        return found

    def entry_requirements(self, key: str) -> list[Requirement]:
        """For a tournament. Its fee is paid once."""
        tournament = self.campaign.tournaments[key]
        found = self.requirements(tournament.needs)
        if tournament.faction:
            found.append(Requirement("faction", tournament.faction, tournament.faction in self.factions, 1))
        if tournament.fee and key not in self.progress.rounds:
            found.append(Requirement("fee", "", self.progress.crowns, tournament.fee))
        return found

    def may_enter(self, tournament: str) -> bool:
        is_reached = self.campaign.tournaments[tournament].at in self.progress.places
        return is_reached and all(part.is_met for part in self.entry_requirements(tournament))

    def next_in(self, tournament: str) -> str:
        """The player who is met next."""
        return self.campaign.tournaments[tournament].rounds[self.progress.rounds.get(tournament, 0)]

    def left_in(self, pool: str) -> list[str]:
        left = Counter(self.campaign.pools.get(pool, ())) - Counter(self.progress.drawn.get(pool, ()))
        return list(left.elements())

    def offers_choice(self, player: str) -> bool:
        """Whether a win would offer cards from a pool."""
        rival = self.campaign.players[player]
        return bool(self.left_in(rival.pool)) and (rival.every_win or player not in self.beaten)

    def has_prize(self, player: str) -> bool:
        return player not in self.beaten or self.offers_choice(player)

    def most_wager(self, player: str) -> int:
        if self.campaign.tournament_of(player):
            return 0
        return min(self.campaign.players[player].wager, self.progress.crowns)

    def stock(self, place: str) -> list[Ware]:
        """A ware for each copy that is still for sale."""
        wares: list[Ware] = []
        for key, seller in self.campaign.sellers.items():
            sold = Counter(self.progress.bought.get(key, ()))
            for card, price in seller.sells if seller.at == place else ():
                sold[card] -= 1
                if sold[card] < 0:
                    wares.append(Ware(key, card, price))
        return wares

    @cached_property
    def cards(self) -> Pile:
        return cards_in(self.progress.owned)

    @cached_property
    def leaders(self) -> list[Leader]:
        return leaders_in(self.progress.cards)

    def units_for(self, faction: str) -> int:
        usable = Counter(card for card in self.cards if card.is_unit and may_join(card.faction, faction))
        return sum(min(count, card.copies) for card, count in usable.items())

    @cached_property
    def factions(self) -> list[str]:
        """Those that can field a deck."""
        led = {leader.faction for leader in self.leaders}
        return [faction for faction in FACTIONS if faction in led and self.units_for(faction) >= MIN_UNITS]

    @property
    def deck(self) -> Deck:
        """The one in use."""
        return self.deck_of(self.progress.faction)

    def deck_of(self, faction: str) -> Deck:
        """Until the player has changed it, the suggested one."""
        stored = self.progress.decks.get(faction)
        return restore_deck(stored, standard_cards()) if stored else self.suggested_deck(faction)

    def deck_against(self, player: str) -> Deck:
        tournament = self.campaign.tournament_of(player)
        faction = tournament and self.campaign.tournaments[tournament].faction
        return self.deck_of(faction) if faction else self.deck

    def rival_deck(self, player: str) -> RivalDeck:
        """What this player would bring now."""
        strength = deck_strength(self.deck_against(player))
        return rival_deck(self.campaign, player, self.progress.difficulty, strength)

    def suggested_deck(self, faction: str, *more: str) -> Deck:
        """The best that the collection allows, or would with `more` cards in it."""
        cards = tuple(card for card in self.cards + cards_in(more) if may_join(card.faction, faction))
        return _best_of(
            cards, tuple(one for one in (*self.leaders, *leaders_in(more)) if one.faction == faction)
        )

    def improves_deck(self, card: str) -> bool:
        """Whether the suggested deck of the faction in use would change for one more of this card."""
        return self.suggested_deck(self.progress.faction, card) != self.suggested_deck(self.progress.faction)

    def is_suggested(self, deck: Deck, card: Card | Leader) -> bool:
        """Whether the suggested deck has this leader too, or as many of this card as `deck` has."""
        suggested = self.suggested_deck(deck.faction)
        if isinstance(card, Leader):
            return card is suggested.leader
        return suggested.cards.count(card) >= deck.cards.count(card)

    def is_as_suggested(self, deck: Deck) -> bool:
        suggested = self.suggested_deck(deck.faction)
        return (deck.leader, Counter(deck.cards)) == (suggested.leader, Counter(suggested.cards))


@lru_cache(maxsize=256)
def _best_of(cards: Pile, leaders: tuple[Leader, ...]) -> Deck:
    return best_deck(Deck(faction_name(leaders[0].faction), leaders[0], (), standard_cards()), cards, leaders)
