"""The album of a campaign, line by line."""

from collections import Counter
from functools import partial
from typing import Final

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.factions import faction_name, faction_names
from gwent_cli.cards.names import plain
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.sources import collected
from gwent_cli.errors import GwentError
from gwent_cli.ui.campaign.plain_editor import take_commands
from gwent_cli.ui.campaign.source_words import is_reached, where_found, whereabouts
from gwent_cli.ui.decks.album_contents import AlbumContents
from gwent_cli.ui.decks.typed_card import named_among
from gwent_cli.ui.plain.lines import say
from gwent_cli.ui.words.phrases import kind_of, summary, text_of

COMMANDS: Final = (
    "A faction's number lists its cards. A card's name tells where it is found. "
    "Type gaps for the missing cards within reach, or gaps and a number for all that a faction lacks."
)


def show_album(journey: Journey) -> None:
    contents = AlbumContents(journey)
    _show_totals(contents)
    take_commands("A number, a card, gaps, help or back:", partial(_obey, contents))


def _obey(contents: AlbumContents, word: str, rest: str) -> None:
    typed = rest if word in ("gaps", "card") else f"{word} {rest}".strip()
    faction = None if word == "card" else _faction(contents, typed)
    if word in ("help", "?"):
        _show_totals(contents)
    elif word == "gaps" and not typed:
        _show_within_reach(contents)
    elif word == "gaps" and faction:
        gaps = contents.gaps(contents.shelves[faction])
        say(f"{faction_name(faction)}, missing:" if gaps else f"{faction_name(faction)} has no gaps.")
        for card in gaps:
            say(_count(contents, card), *_sources(contents, card, with_owned=False))
    elif faction:
        say(f"{faction_name(faction)}:", *(_count(contents, card) for card in contents.shelves[faction]))
    elif word == "gaps" or typed.isdecimal():
        raise GwentError(f"The factions are numbered from 1 to {len(contents.shelves)}.")
    else:
        card = named_among(typed, _everything(contents), "is not in this campaign")
        owned, total = contents.copies(card)
        say(
            text_of(summary(card)),
            f"You have {owned} of {total}.",
            *_sources(contents, card, with_owned=True),
        )


def _show_totals(contents: AlbumContents) -> None:
    owned, total = collected(contents.journey)
    say(f"Your album: {owned} of {total} cards.")
    for number, (faction, cards) in enumerate(contents.shelves.items(), 1):
        owned, total = contents.copies(*cards)
        say(f"{number}. {faction_name(faction)}: {owned} of {total}")
    say(COMMANDS)


def _show_within_reach(contents: AlbumContents) -> None:
    """By source, since many cards share one."""
    journey, by_source = contents.journey, dict[str, list[str]]()
    for card in _everything(contents):
        for source in contents.sources[card.id]:
            if not source.is_owned and is_reached(journey, source):
                by_source.setdefault(where_found(journey, source), []).append(card.name)
    say(
        "Missing, and within reach:"
        if by_source
        else "Nothing is missing in the places that you have reached."
    )
    for words, names in sorted(by_source.items()):
        cards = (f"{name} ×{count}" if count > 1 else name for name, count in Counter(names).items())
        say(f"  {words}: {', '.join(cards)}.")


def _faction(contents: AlbumContents, typed: str) -> str | None:
    for number, faction in enumerate(contents.shelves, 1):
        if plain(typed) in (str(number), plain(faction_name(faction)), *faction_names(faction)):
            return faction
    return None


def _everything(contents: AlbumContents) -> list[Card | Leader]:
    return [card for shelf in contents.shelves.values() for card in shelf]


def _count(contents: AlbumContents, card: Card | Leader) -> str:
    owned, total = contents.copies(card)
    return f"  {card.name}, {kind_of(card)}: {owned} of {total}"


def _sources(contents: AlbumContents, card: Card | Leader, *, with_owned: bool) -> list[str]:
    lines = []
    for source, words in whereabouts(contents.journey, contents.sources[card.id]):
        if not source.is_owned:
            reach = "within reach" if is_reached(contents.journey, source) else "not reached yet"
            lines.append(f"    {words} ({reach}).")
        elif with_owned:
            lines.append(f"    {words} (you have it).")
    return lines
