"""From what a player asks for (a deck, an opponent) to the setup of a match."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Final

from msgspec import structs

from gwent_cli.ai.ladder.roster import SUGGESTED, ladder, ratings
from gwent_cli.ai.registry import find_opponent, respelt, source_file
from gwent_cli.ai.specs import Spec
from gwent_cli.ai.stored_ghost import ghost_name
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.legality import problems
from gwent_cli.cards.library import load_deck
from gwent_cli.career.names import YOU as YOU
from gwent_cli.career.names import seat_names, tidied
from gwent_cli.career.opponent_deck import even_deck, opponent_deck
from gwent_cli.career.preferences import FIRST_DECK, Preferences
from gwent_cli.career.profile import readable_profile
from gwent_cli.career.progress import suggestion
from gwent_cli.career.stakes import CHOSEN_DECK, KNOWN_DEAL, is_for_profile, with_stakes
from gwent_cli.engine import derive_seed
from gwent_cli.errors import GwentError
from gwent_cli.records.setup import HUMAN, Player, ResumeInfo, Setup

OWN_DECK: Final = "own"  # an opponent that has none gets a matched one
EVEN_DECK: Final = "even"  # its own, brought to the level of the player's
TEACHER: Final = "Teacher"


@dataclass(frozen=True)
class Matchup:
    """Given only a deck, it is the quick match."""

    deck: str = FIRST_DECK
    opponent: str = SUGGESTED
    opponent_deck: str | None = None  # even if the opponent can be rated, and otherwise its own
    names: tuple[str, str] | None = None  # of two people; the stored ones, if none are given

    def setup(
        self, cards: CardSet, seed: int, *, allow_illegal: bool = False, seed_is_known: bool = False
    ) -> Setup:
        deck = load_deck(self.deck, cards=cards)
        return self.setup_with(deck, seed, allow_illegal=allow_illegal, seed_is_known=seed_is_known)

    def setup_with(self, deck: Deck, seed: int, *, allow_illegal: bool, seed_is_known: bool) -> Setup:
        """For a deck that is in hand already."""
        spec = self._spec()
        their_deck = self._their_deck(spec, deck, derive_seed(seed, "deck"))
        if not allow_illegal:
            for own in (deck, their_deck) if spec == HUMAN else (deck,):
                _refuse_illegal(own)
        objection = KNOWN_DEAL if seed_is_known else ""
        if (self.opponent_deck or EVEN_DECK).casefold() != EVEN_DECK and their_deck != deck:
            objection = CHOSEN_DECK
        return with_stakes(Setup(self._players(spec, seed), (deck, their_deck), seed), objection)

    def remember(self, preferences: Preferences) -> None:
        """Store it as the chooser's last choice. A guest in the first seat does not replace your own name."""
        preferences.deck, preferences.opponent = self.deck, self.opponent
        preferences.opponent_deck = self.opponent_deck or EVEN_DECK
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
        name, wanted = Spec.parse(spec).name, self.opponent_deck
        if wanted is None:
            wanted = EVEN_DECK if name in ratings() else OWN_DECK
        if wanted.casefold() == EVEN_DECK:
            return even_deck(self._own_deck(spec, rival, seed), name, rival, seed=seed)
        if wanted.casefold() == OWN_DECK:
            return self._own_deck(spec, rival, seed) or opponent_deck("matched", rival, seed=seed)
        return opponent_deck(wanted, rival, seed=seed)

    def _own_deck(self, spec: str, rival: Deck, seed: int) -> Deck | None:
        if spec == HUMAN or not (opponent := find_opponent(spec)):
            return None
        try:
            return opponent_deck(opponent.deck, rival, seed=seed)
        except GwentError as error:
            file = source_file(spec)
            raise GwentError(f"the deck of {opponent.id} will not do: {error}", file and file.path) from None


def name_of(spec: str) -> str:
    """What to call an agent at the table: `classic:repaired=true` is Classic, `my.py:Bot` is Bot."""
    name, _, path = parsed = Spec.parse(spec)
    if words := parsed.command.replace('"', " ").replace("'", " ").split():  # `exec:node bot.js` is bot
        return PurePath(
            next((word for word in words[1:] if PurePath(word).suffix[1:].isalpha()), words[0])
        ).stem
    if parsed.ghost:
        return f"Ghost of {ghost_name(parsed.ghost)}"
    if path:
        return name or PurePath(path).stem
    with suppress(GwentError):  # a fault in the user's file is told when the match is set up
        if opponent := find_opponent(name):
            return opponent.name
    return name.replace("_", " ").title()


def is_ladder_match(setup: Setup) -> bool:
    """Whether a person meets one of the nine, rated or not."""
    specs = [Spec.parse(player.agent) for player in setup.players]
    return is_for_profile(setup) and any(spec.name in ladder() and not spec.path for spec in specs)


def tutorial_setup(cards: CardSet, seed: int) -> Setup:
    """The practice match that follows the tutorial's lessons."""
    decks = load_deck("tutorial", cards=cards), load_deck("prologue", cards=cards)
    teacher = Player(TEACHER, "classic", derive_seed(seed, "agent", 1))
    return Setup((Player(YOU, HUMAN), teacher), decks, seed, ResumeInfo(tutorial=True))


def rematch(setup: Setup) -> Setup:
    """The same players and decks, with a new deal, no tips and no hints taken. The stakes stay."""
    seed = derive_seed(setup.seed, "rematch")
    first, second = (
        structs.replace(player, seed=derive_seed(seed, "agent", seat))
        for seat, player in enumerate(setup.players)
    )
    about = structs.replace(setup.about, tutorial=False, hinted=(), inherited=0)
    deck_0, deck_1 = setup.decks
    if setup.about.tutorial:
        deck_0 = replace(deck_0, cards=deck_0.cards + deck_0.top, top=())
    return Setup((first, second), (deck_0, deck_1), seed, about)


def _refuse_illegal(deck: Deck) -> None:
    if reasons := problems(deck):
        raise GwentError(
            f"the deck {deck.name} is not legal. {' '.join(reasons)} To play it anyway, add --allow-illegal."
        )
