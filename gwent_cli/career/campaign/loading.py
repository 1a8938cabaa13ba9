"""From a saved campaign's file to its journey, with a check that the two fit."""

from collections.abc import Collection, Iterable
from pathlib import Path

from msgspec import structs

from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.stored import restore_deck
from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.reader import check_known, parse_campaign, shipped_campaign
from gwent_cli.career.campaign.saves import MOST_BYTES, campaign_path, read_progress
from gwent_cli.errors import GwentError
from gwent_cli.files import read_text
from gwent_cli.formats import FormatError, errors_in_json, errors_under_keys


def load_journey(path: Path) -> Journey:
    progress = read_progress(path)
    if campaign_path(progress.name).name != path.name:  # it has been copied or renamed
        progress = structs.replace(progress, name=path.stem)
    campaign = parse_campaign(progress.source, f"{path}, source") if progress.source else shipped_campaign()
    journey = Journey(campaign, progress)
    with errors_in_json(read_text(path, limit=MOST_BYTES), path):
        _check_names(journey)
        _check_decks(journey)
    return journey


def _check_names(journey: Journey) -> None:
    campaign, progress, standard = journey.campaign, journey.progress, standard_cards()
    cards = standard.cards | standard.leaders
    _check_all_known("cards", progress.cards, "card", cards)
    _check_all_known("places", progress.places, "place", campaign.places)
    _check_all_known("played", (match.player for match in progress.played), "player", campaign.players)
    _check_all_known("rounds", progress.rounds, "tournament", campaign.tournaments)
    _check_all_known("bought", progress.bought, "seller", campaign.sellers)
    _check_all_known("drawn", progress.drawn, "pool", campaign.pools)
    for pool, drawn in progress.drawn.items():
        _check_all_known("drawn", drawn, "card", campaign.pools[pool])
    for news in progress.news:
        known: dict[str, Collection[str]] = {"place": campaign.places, "tournament": campaign.tournaments}
        _check_all_known("news", [news.id], news.kind, known.get(news.kind, cards))
    if not progress.places:
        raise FormatError("should name a place.", ("places",))
    for key, won in progress.rounds.items():
        if won >= len(campaign.tournaments[key].rounds):
            raise FormatError("is past the tournament's last round.", ("rounds", key))
    if progress.offer:
        _check_all_known("offer", progress.offer.cards, "card", journey.left_in(progress.offer.pool))
        if not progress.played:
            raise FormatError("follows no match.", ("offer",))
    if progress.match:
        _check_all_known("match", [progress.match.player], "player", campaign.players)
        tournament = campaign.tournament_of(progress.match.player)
        _check_all_known("match", [tournament] if tournament else [], "entered tournament", progress.rounds)


def _check_decks(journey: Journey) -> None:
    progress = journey.progress
    _check_all_known("faction", [progress.faction], "faction with a deck", journey.factions)
    for faction, stored in progress.decks.items():
        with errors_under_keys("decks", faction):
            rules.keep_deck(journey, deck := restore_deck(stored, standard_cards()))
            if deck.faction != faction:
                raise GwentError("has another faction's leader.")
    if progress.match:
        with errors_under_keys("match", "deck"):
            rules.keep_deck(journey, restore_deck(progress.match.deck, standard_cards()))


def _check_all_known(key: str, names: Iterable[str], noun: str, known: Collection[str]) -> None:
    for name in names:
        check_known(key, name, noun, known)
