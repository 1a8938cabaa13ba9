"""What the menu offers, whether it is drawn or listed."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final, Literal, NamedTuple

from gwent_cli.ai.ladder.roster import SUGGESTED, user_opponents, user_opponents_file
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.cards.legality import problems
from gwent_cli.cards.library import known_decks, read_deck
from gwent_cli.career.matchup import OWN_DECK, Matchup, name_of, tutorial_setup
from gwent_cli.career.profile import Profile
from gwent_cli.career.progress import Rung, rungs, suggestion
from gwent_cli.career.saves import unfinished_records
from gwent_cli.career.session import Session
from gwent_cli.errors import GwentError
from gwent_cli.records.reader import Record
from gwent_cli.records.setup import HUMAN
from gwent_cli.ui.ladder.listing import wins_and_losses_text
from gwent_cli.ui.words.phrases import names_of

OPPONENTS: Final = {
    "classic": "The opponent of The Witcher 3, quirks and all.",
    "veteran": "Plays like a seasoned hand: it redraws, plans each round and knows when to pass.",
    "master": "Learned the game by playing itself. It never peeks, and rarely needs to.",
    "aggressive": "Always takes the biggest swing, and soon runs out of cards.",
    "random": "Any legal move at all.",
}
GENERATED_DECKS: Final = {
    OWN_DECK: "The opponent's own deck. One that has none gets a matched deck.",
    "matched": "A new random deck each time, about as strong as yours.",
    "counter": "A deck drafted to beat yours.",
}


class MenuItem(NamedTuple):
    label: str
    note: str
    leads_to: Callable[[], Session] | Literal["ladder", "chooser", "editor"]


class ListItem(NamedTuple):
    value: str  # as `gwent play` takes it
    label: str
    note: str = ""
    deck: Deck | None = None


def menu_items(matchup: Matchup, profile: Profile, new_seed: Callable[[], int]) -> list[MenuItem]:
    unfinished = next(unfinished_records(), None)
    suggested = suggestion(profile.results)
    rival = name_of(suggested if matchup.opponent == SUGGESTED else matchup.opponent)
    quick = f"{_title(matchup.deck)} against {rival}"
    return [
        *([MenuItem("Continue", _progress(unfinished), partial(Session, unfinished))] if unfinished else []),
        MenuItem("Quick match", quick, lambda: new_session(matchup, new_seed())),
        MenuItem("The ladder", f"Nine opponents to beat. Next up: {name_of(suggested)}", "ladder"),
        MenuItem("Choose deck and opponent", "Any faction, against an AI or a friend", "chooser"),
        MenuItem("Edit your deck", "Change its cards, its leader or its faction", "editor"),
        MenuItem(
            "Tutorial",
            "New to Gwent? Learn it in one match",
            lambda: Session(tutorial_setup(standard_cards(), new_seed())),
        ),
    ]


def new_session(matchup: Matchup, seed: int) -> Session:
    return Session(matchup.setup(standard_cards(), seed))


def columns(profile: Profile) -> dict[str, list[ListItem]]:
    """The options for each field of a matchup, in its order."""
    decks = _decks()
    generated = [ListItem(name, name.title(), note) for name, note in GENERATED_DECKS.items()]
    return {
        "Your deck": [option for option in decks if option.deck and not problems(option.deck)],
        "Opponent": opponents(profile),
        "Their deck": generated + [option for option in decks if option.value != "tutorial"],
    }


def opponents(profile: Profile) -> list[ListItem]:
    agents = [ListItem(spec, name_of(spec), note) for spec, note in OPPONENTS.items()]
    own = []
    with suppress(GwentError):  # a fault in the user's file is for `gwent opponents` to explain
        own = list(user_opponents(user_opponents_file()).values())
    next_up = name_of(suggestion(profile.results))
    return [
        ListItem(SUGGESTED, "Next up", f"Whoever is next for you on the ladder. For now, that is {next_up}."),
        *map(rung_option, rungs(profile, own)),
        *agents,
        ListItem(HUMAN, "A friend", "Two people at one keyboard. Hands are hidden as you change seats."),
    ]


def rung_option(rung: Rung) -> ListItem:
    opponent, record = rung.opponent, wins_and_losses_text(rung.score)
    label = f"{opponent.name} ({rung.rating})" if rung.rating else opponent.name
    return ListItem(
        opponent.id, label, f"{opponent.character} Your record: {record or 'no match yet'}.".strip()
    )


def _decks() -> list[ListItem]:
    """The factions' own first. One that cannot be read is for `gwent deck check` to explain."""
    options = []
    for name in dict.fromkeys([*FACTIONS, *known_decks()]):
        with suppress(GwentError):
            deck = read_deck(name, standard_cards()).deck()
            options.append(ListItem(name, deck.name, deck=deck))
    return options


def _title(deck: str) -> str:
    return FACTIONS.get(deck) or deck.replace("_", " ").capitalize()


def _progress(record: Record) -> str:
    return f"Round {record.last_view.round} against {names_of(record.setup.players)[1]}"
