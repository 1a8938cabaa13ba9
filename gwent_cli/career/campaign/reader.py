"""Reading a campaign's file, and checking that all it names exists."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Final, TypeVar

from msgspec import structs

from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.pictures import portrait_ids, read_picture_value
from gwent_cli.career.campaign.card_names import read_cards, read_entry
from gwent_cli.career.campaign.definition import (
    FORMAT,
    Campaign,
    Needs,
    Place,
    Quest,
    Rival,
    Seller,
    Tournament,
)
from gwent_cli.career.campaign.rival_decks import original_decks, read_lists
from gwent_cli.career.campaign.terrain import read_map
from gwent_cli.career.campaign.walkthrough import check_completable
from gwent_cli.errors import GwentError
from gwent_cli.files import read_text, shipped
from gwent_cli.formats import FormatError, check_version, convert, errors_under_keys, no_such
from gwent_cli.toml_text import line_of, parse_toml

T = TypeVar("T")

MOST_BYTES: Final = 300_000


@cache
def shipped_campaign() -> Campaign:
    path = shipped("campaigns") / "high_stakes.toml"
    return parse_campaign(path.read_text(encoding="utf-8"), path)


def read_source(path: Path) -> str:
    return read_text(path, limit=MOST_BYTES)


def parse_campaign(text: str, path: str | Path) -> Campaign:
    tables = parse_toml(text, path)
    try:
        check_version(tables, FORMAT, "campaign")
        campaign = _Linker(convert(tables, Campaign)).read()
        check_completable(campaign)
    except FormatError as error:
        raise GwentError(error.cause, path, line_of(text, error.keys)) from None
    return campaign


class _Linker:
    """Turns the names of cards into ids, and follows each reference from one table to another."""

    def __init__(self, written: Campaign) -> None:
        self.written = written

    def read(self) -> Campaign:
        written = self.written
        check_known("final", written.final, "tournament", written.tournaments)
        with errors_under_keys("map"):
            self.map = read_map(written.map)
        with errors_under_keys("pools"):
            pools = {key: read_cards(key, cards) for key, cards in written.pools.items()}
        return structs.replace(
            written,
            cards=read_cards("cards", written.cards),
            map=self.map,
            places=_each("places", written.places, self._place),
            tournaments=_each("tournaments", written.tournaments, self._tournament),
            players=_each("players", written.players, self._rival),
            sellers=_each("sellers", written.sellers, self._seller),
            quests=_each("quests", written.quests, self._quest),
            pools=pools,
            points=self._points(),
            decks=_each("decks", written.decks, read_lists),
        )

    def _place(self, place: Place) -> Place:
        lines = self.map.split()
        if lines and not place.on_map:
            raise FormatError("is missing. Give the place's column and line on the map.", ("on_map",))
        if place.on_map:
            column, line = place.on_map
            if not (lines and 1 <= column <= len(lines[0]) and 1 <= line <= len(lines)):
                size = f"has {len(lines[0])} columns and {len(lines)} lines" if lines else "is missing"
                raise FormatError(f"lies off the map, which {size}.", ("on_map",))
            if sum(other.on_map == place.on_map for other in self.written.places.values()) > 1:
                raise FormatError("is another place's spot too.", ("on_map",))
        self._check_needs(place.needs)
        return structs.replace(place, gift=read_cards("gift", place.gift))

    def _tournament(self, tournament: Tournament) -> Tournament:
        check_known("at", tournament.at, "place", self.written.places)
        self._check_needs(tournament.needs)
        seats = Counter(player for one in self.written.tournaments.values() for player in one.rounds)
        with errors_under_keys("rounds"):
            for number, player in enumerate(tournament.rounds):
                check_known(number, player, "player", self.written.players)
                if seats[player] > 1 or self.written.players[player].at:
                    raise FormatError(
                        f"{player} has another seat too. A player is met in one place or round.", (number,)
                    )
        return tournament

    def _rival(self, rival: Rival) -> Rival:
        written = self.written
        check_known("deck", rival.deck, "deck", [*written.decks, *original_decks()])
        if rival.at:
            check_known("at", rival.at, "place", written.places)
        if rival.pool:
            check_known("pool", rival.pool, "pool", written.pools)
        if rival.every_win and not (rival.pool and rival.at):
            raise FormatError("needs a pool, and a player who sits at a place.", ("every_win",))
        cards = standard_cards().cards | standard_cards().leaders
        if rival.portrait and rival.portrait not in cards:
            check_known("portrait", rival.portrait, "card or portrait", [*cards, *portrait_ids()])
        with errors_under_keys("picture"):
            picture = rival.picture and read_picture_value(rival.picture)
        return structs.replace(rival, prize=read_cards("prize", rival.prize), picture=picture)

    def _seller(self, seller: Seller) -> Seller:
        check_known("at", seller.at, "place", self.written.places)
        stock = []
        for number, (entry, price) in enumerate(seller.sells):
            with errors_under_keys("sells", number):
                stock += [(card, price) for card in read_entry(entry)]
        return structs.replace(seller, sells=stock)

    def _quest(self, quest: Quest) -> Quest:
        with errors_under_keys("beat"):
            for number, player in enumerate(quest.beat):
                check_known(number, player, "player", self.written.players)
        return structs.replace(quest, prize=read_cards("prize", quest.prize))

    def _points(self) -> dict[str, int]:
        points = {}
        for written, value in self.written.points.items():
            with errors_under_keys("points", written):
                card, *more = read_entry(written)
                if more or card in points:
                    raise GwentError("name each card once, with the points of one copy.")
            points[card] = value
        return points

    def _check_needs(self, needs: Needs) -> None:
        with errors_under_keys("needs"):
            if needs.pool:
                check_known("pool", needs.pool, "pool", self.written.pools)
            with errors_under_keys("wins"):
                for place in needs.wins:
                    check_known(place, place, "place", self.written.places)
            with errors_under_keys("won"):
                for number, tournament in enumerate(needs.won):
                    check_known(number, tournament, "tournament", self.written.tournaments)


def _each(kind: str, tables: Mapping[str, T], read: Callable[[T], T]) -> dict[str, T]:
    done = {}
    for key, table in tables.items():
        with errors_under_keys(kind, key):
            done[key] = read(table)
    return done


def check_known(key: str | int, name: str, noun: str, known: Collection[str]) -> None:
    if name not in known:
        raise FormatError(no_such(noun, name, known), (key,))
