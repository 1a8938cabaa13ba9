"""A campaign as its file declares it. Once it has been read, a list of cards has one id for each copy."""

from collections.abc import Iterable
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from gwent_cli.ai.specs import AGENTS
from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.formats import one_of, short_text

FORMAT: Final = 1
MOST_TABLES: Final = 200  # of one kind, such as players
MOST_ROUNDS: Final = 4

Difficulty = Literal["easy", "normal", "hard", "expert"]
DIFFICULTIES: Final[dict[Difficulty, str]] = {
    "easy": "The Witcher 3's easy decks, played by its own AI.",
    "normal": "Its normal decks, as most people met them.",
    "hard": "Its hard decks, whose extra cards come sooner.",
    "expert": "Above those: veteran and master play the cards.",
}

Name = Annotated[str, short_text(40)]
Words = Annotated[str, short_text(200)]
Story = Annotated[str, short_text(600)]
Crowns = Annotated[int, Meta(ge=0, le=100_000)]
Amount = Annotated[int, Meta(ge=0, le=1_000)]
Cards = Annotated[list[str], Meta(max_length=300)]
Ids = Annotated[list[str], Meta(max_length=MOST_TABLES)]
BuiltInAgent = Annotated[str, one_of("built-in agent", AGENTS)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of the file, in which a misspelt key is an error."""


class Needs(Section, frozen=True):
    """What it takes to reach a place, or to enter a tournament."""

    wins: dict[str, Amount] = {}  # players beaten, by place
    won: Ids = []  # tournaments
    points: Amount = 0
    pool: str = ""  # only cards from this one count for the points


class Place(Section, frozen=True):
    name: Name
    about: Words = ""
    on_map: tuple[Amount, Amount] | None = None  # its column and line, from 1
    needs: Needs = Needs()
    detour: bool = False  # the way to the ending does not lead through it
    gift: Cards = []  # on arriving


class Rival(Section, frozen=True):
    """One of the campaign's players."""

    name: Annotated[str, short_text(24)]
    deck: str
    at: str = ""  # a place; the players of a tournament need none
    prize: Cards = []
    pool: str = ""  # from which a first win offers a choice
    every_win: bool = False  # a new face each time, so that each win offers one
    purse: Crowns = 0
    wager: Crowns = 10  # the most
    agent: BuiltInAgent = "classic"
    expert: BuiltInAgent = "veteran"
    expert_list: Annotated[str, one_of("difficulty", ("easy", "normal", "hard"))] = "hard"  # of the deck
    character: Words = ""
    greeting: Annotated[str, short_text(100)] = ""
    on_winning: Annotated[str, short_text(100)] = ""
    on_losing: Annotated[str, short_text(100)] = ""
    portrait: str = ""
    picture: Annotated[str, short_text(2_000)] = ""

    def agent_on(self, difficulty: Difficulty) -> str:
        return self.expert if difficulty == "expert" else self.agent


class Seller(Section, frozen=True):
    name: Name
    at: str
    sells: Annotated[list[tuple[str, Crowns]], Meta(max_length=100)]


class Quest(Section, frozen=True):
    name: Name
    beat: Annotated[
        list[str], Meta(min_length=1, max_length=MOST_TABLES, description="a list of one or more players")
    ]
    prize: Cards


class Tournament(Section, frozen=True):
    name: Name
    at: str
    rounds: Annotated[
        list[str],
        Meta(min_length=1, max_length=MOST_ROUNDS, description=f"a list of 1 to {MOST_ROUNDS} players"),
    ]
    about: Words = ""
    needs: Needs = Needs()
    fee: Crowns = 0  # paid once
    faction: Annotated[str, one_of("faction", ["", *FACTIONS])] = ""  # the only one that may enter
    others: Annotated[list[Annotated[str, short_text(24)]], Meta(max_length=2**MOST_ROUNDS)] = []
    victory: Story = ""


class DeckList(Section, frozen=True):
    leader: str
    cards: Cards
    top: Annotated[list[str], Meta(max_length=10)] = []
    extras: Annotated[list[tuple[Amount, str]], Meta(max_length=50)] = []  # each from a deck strength up


class DeckLists(Section, frozen=True):
    normal: DeckList
    easy: DeckList | None = None
    hard: DeckList | None = None


class Campaign(Section, frozen=True, kw_only=True):
    format: Literal[1] = FORMAT
    name: Name
    crowns: Crowns = 0
    cards: Cards
    final: str  # the tournament that ends it
    map: Annotated[str, short_text(10_000)] = ""
    places: Annotated[dict[str, Place], Meta(max_length=12)]
    players: Annotated[dict[str, Rival], Meta(max_length=MOST_TABLES)]
    tournaments: Annotated[dict[str, Tournament], Meta(max_length=MOST_TABLES)]
    sellers: Annotated[dict[str, Seller], Meta(max_length=MOST_TABLES)] = {}
    quests: Annotated[dict[str, Quest], Meta(max_length=MOST_TABLES)] = {}
    pools: Annotated[dict[str, Cards], Meta(max_length=MOST_TABLES)] = {}
    points: Annotated[dict[str, Amount], Meta(max_length=300)] = {}
    decks: Annotated[dict[str, DeckLists], Meta(max_length=MOST_TABLES)] = {}

    def players_at(self, place: str) -> list[str]:
        return [key for key, rival in self.players.items() if rival.at == place]

    def everyone_at(self, place: str) -> list[str]:
        """Its tournaments' players too."""
        return [key for key in self.players if self.place_of(key) == place]

    def tournaments_at(self, place: str) -> list[str]:
        return [key for key, tournament in self.tournaments.items() if tournament.at == place]

    def tournament_of(self, player: str) -> str | None:
        return next((key for key, one in self.tournaments.items() if player in one.rounds), None)

    def place_of(self, player: str) -> str:
        tournament = self.tournament_of(player)
        return self.tournaments[tournament].at if tournament else self.players[player].at


def card_or_leader(key: str) -> Card | Leader:
    return standard_cards().leaders.get(key) or standard_cards().card(key)


def cards_in(keys: Iterable[str]) -> tuple[Card, ...]:
    return tuple(card for card in map(card_or_leader, keys) if isinstance(card, Card))


def leaders_in(keys: Iterable[str]) -> list[Leader]:
    return [card for card in map(card_or_leader, keys) if isinstance(card, Leader)]
