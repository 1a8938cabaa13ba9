"""The decks and opponents that a match can be set up from, whether they are drawn or listed."""

from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from gwent_cli.ai.ladder.roster import SUGGESTED, user_opponents, user_opponents_file
from gwent_cli.ai.stored_ghost import StoredGhost, readable_ghosts
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.legality import problems
from gwent_cli.cards.library import known_decks
from gwent_cli.career.matchup import EVEN_DECK, OWN_DECK, name_of
from gwent_cli.career.names import YOU
from gwent_cli.career.own_cards import own_cards
from gwent_cli.career.profile import Profile
from gwent_cli.career.progress import Rung, rungs, suggestion
from gwent_cli.career.shelf import shelf
from gwent_cli.errors import GwentError
from gwent_cli.grammar import counted
from gwent_cli.records.setup import HUMAN
from gwent_cli.ui.ghosts import spec_of, style_in_words
from gwent_cli.ui.ladder.listing import wins_and_losses_text
from gwent_cli.ui.portraits import Face, face_of, faces_of_people

OPPONENTS: Final = {
    "classic": "The opponent of The Witcher 3, quirks and all.",
    "veteran": "Plays like a seasoned hand: it redraws, plans each round and knows when to pass.",
    "master": "Learned the game by playing itself. It never peeks, and rarely needs to.",
    "aggressive": "Always takes the biggest swing, and soon runs out of cards.",
    "random": "Any legal move at all.",
}
FRIEND: Final = "Two people at one keyboard. Hands are hidden as you change seats."
GENERATED_DECKS: Final = {
    EVEN_DECK: "The opponent's deck, brought to the level of yours. Choose this for a rated match.",
    OWN_DECK: "The opponent's own deck, as it is. One that has none gets a matched deck.",
    "matched": "A new random deck each time, with about the printed strength of yours.",
    "counter": "A deck drafted to beat yours.",
}


class MatchOption(NamedTuple):
    value: str  # as `gwent play` takes it
    label: str
    note: str = ""
    deck: Deck | None = None
    face: Face | None = None


def columns(profile: Profile) -> dict[str, list[MatchOption]]:
    """The options for each field of a matchup, in its order."""
    decks = deck_options()
    generated = [MatchOption(name, name.title(), note) for name, note in GENERATED_DECKS.items()]
    return {
        "Your deck": legal(decks),
        "Opponent": opponents(profile),
        "Their deck": generated + decks,
    }


def legal(decks: list[MatchOption]) -> list[MatchOption]:
    return [option for option in decks if option.deck and not problems(option.deck)]


def opponents(profile: Profile) -> list[MatchOption]:
    agents = [MatchOption(spec, name_of(spec), note, face=face_of(spec)) for spec, note in OPPONENTS.items()]
    own = []
    with suppress(GwentError):  # a fault in the user's file is for `gwent opponents` to explain
        own = list(user_opponents(user_opponents_file()).values())
    next_up = suggestion(profile.results)
    note = f"Whoever is next for you on the ladder. For now, that is {name_of(next_up)}."
    return [
        MatchOption(SUGGESTED, "Next up", note, face=face_of(next_up)),
        *map(rung_option, rungs(profile, own)),
        *agents,
        *(ghost_option(path, ghost) for path, ghost in readable_ghosts().items()),
        MatchOption(HUMAN, "A friend", FRIEND, face=faces_of_people(YOU, "A friend")[1]),
    ]


def ghost_option(path: Path, ghost: StoredGhost) -> MatchOption:
    spec, note = spec_of(path), f"Learnt from {counted(ghost.games, 'game')}. {style_in_words(ghost)}"
    return MatchOption(spec, name_of(spec), note, face=face_of(spec))


def rung_option(rung: Rung) -> MatchOption:
    opponent, record = rung.opponent, wins_and_losses_text(rung.score)
    label = f"{opponent.name} ({rung.rating})" if rung.rating else opponent.name
    note = f"{opponent.character} Your record: {record or 'no match yet'}.".strip()
    return MatchOption(opponent.id, label, note, face=face_of(opponent.id))


def deck_options() -> list[MatchOption]:
    """In the order of the decks page, which explains one that cannot be read."""
    known = {path: name for name, path in known_decks().items()}
    return [
        MatchOption(known.get(one.path, str(one.path)), deck.name, deck=deck)
        for one in shelf(own_cards())
        if (deck := one.deck) and not one.faults
    ]
