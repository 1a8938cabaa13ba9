"""From what a player asks for (a deck, an opponent) to the setup of a match."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Final

from msgspec import structs

from gwent_cli.ai.ladder.roster import SUGGESTED
from gwent_cli.ai.registry import find_opponent, respelt, source_file
from gwent_cli.ai.specs import Spec
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.legality import problems
from gwent_cli.cards.library import load_deck
from gwent_cli.career.names import YOU as YOU
from gwent_cli.career.names import seat_names, tidied
from gwent_cli.career.opponent_deck import opponent_deck
from gwent_cli.career.preferences import FIRST_DECK, Preferences
from gwent_cli.career.profile import readable_profile
from gwent_cli.career.progress import suggestion
from gwent_cli.engine import derive_seed
from gwent_cli.errors import GwentError
from gwent_cli.records.setup import HUMAN, Player, ResumeInfo, Setup

OWN_DECK: Final = "own"  # an opponent that has none gets a matched one
TEACHER: Final = "Teacher"


@dataclass(frozen=True)
class Matchup:
    """Given only a deck, it is the quick match."""

    deck: str = FIRST_DECK
    opponent: str = SUGGESTED
    opponent_deck: str = "matched"
    names: tuple[str, str] | None = None  # of two people; the stored ones, if none are given

    def setup(self, cards: CardSet, seed: int, *, allow_illegal: bool = False) -> Setup:
        deck = load_deck(self.deck, cards=cards)
        spec = self._spec()
        their_deck = self._their_deck(spec, deck, derive_seed(seed, "deck"))
        if not allow_illegal:
            for own in (deck, their_deck) if spec == HUMAN else (deck,):
                _refuse_illegal(own)
        return Setup(self._players(spec, seed), (deck, their_deck), seed)

    def remember(self, preferences: Preferences) -> None:
        """Store it as the chooser's last choice. A guest in the first seat does not replace your own name."""
        preferences.deck, preferences.opponent = self.deck, self.opponent
        preferences.opponent_deck = self.opponent_deck
        if self.names:
            first, preferences.friend = map(tidied, self.names)
            preferences.name = preferences.name or first
        preferences.save()

    def _spec(self) -> str:
        """Who sits across the table: an agent's spec, or HUMAN."""
        spec = respelt(self.opponent)
        if spec.casefold() in (HUMAN, SUGGESTED) and (spec.islower() or not find_opponent(spec)):
            return HUMAN if spec.casefold() == HUMAN else suggestion(readable_profile().results)
        return spec

    def _players(self, spec: str, seed: int) -> tuple[Player, Player]:
        if spec != HUMAN:
            return Player(YOU, HUMAN), Player(name_of(spec), spec, derive_seed(seed, "agent", 1))
        stored = Preferences.load()
        first, second = seat_names(*self.names or (stored.name, stored.friend))
        return Player(first, HUMAN), Player(second, HUMAN)

    def _their_deck(self, spec: str, rival: Deck, seed: int) -> Deck:
        if self.opponent_deck.casefold() != OWN_DECK:
            return opponent_deck(self.opponent_deck, rival, seed=seed)
        if spec == HUMAN or not (opponent := find_opponent(spec)):
            return opponent_deck("matched", rival, seed=seed)
        try:
            return opponent_deck(opponent.deck, rival, seed=seed)
        except GwentError as error:
            file = source_file(spec)
            raise GwentError(f"the deck of {opponent.id} will not do: {error}", file and file.path) from None


def name_of(spec: str) -> str:
    """What to call an agent at the table: `classic:repaired=true` is Classic, `my.py:Bot` is Bot."""
    name, _, path = Spec.parse(spec)
    if path:
        return name or PurePath(path).stem
    with suppress(GwentError):  # a fault in the user's file is told when the match is set up
        if opponent := find_opponent(name):
            return opponent.name
    return name.replace("_", " ").title()


def tutorial_setup(cards: CardSet, seed: int) -> Setup:
    """The practice match that follows the tutorial's lessons."""
    decks = load_deck("tutorial", cards=cards), load_deck("prologue", cards=cards)
    teacher = Player(TEACHER, "classic", derive_seed(seed, "agent", 1))
    return Setup((Player(YOU, HUMAN), teacher), decks, seed, ResumeInfo(tutorial=True))


def rematch(setup: Setup) -> Setup:
    """The same players and decks, with a new deal and no tips."""
    seed = derive_seed(setup.seed, "rematch")
    first, second = (
        structs.replace(player, seed=derive_seed(seed, "agent", seat))
        for seat, player in enumerate(setup.players)
    )
    about = structs.replace(setup.about, tutorial=False)
    deck_0, deck_1 = setup.decks
    if setup.about.tutorial:
        deck_0 = replace(deck_0, cards=deck_0.cards + deck_0.top, top=())
    return Setup((first, second), (deck_0, deck_1), seed, about)


def _refuse_illegal(deck: Deck) -> None:
    if reasons := problems(deck):
        raise GwentError(
            f"the deck {deck.name} is not legal. {' '.join(reasons)} To play it anyway, add --allow-illegal."
        )
