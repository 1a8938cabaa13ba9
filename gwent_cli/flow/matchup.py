"""From what a player asks for (a deck, an opponent) to the setup of a match."""

from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Final

from gwent_cli.ai.registry import FILE_SPEC, make_agent
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.legality import problems
from gwent_cli.cards.library import load_deck
from gwent_cli.cards.opponent_deck import opponent_deck
from gwent_cli.engine.chance import derive_seed
from gwent_cli.errors import GwentError
from gwent_cli.flow.record import HUMAN, Player, Setup

YOU: Final = "You"


@dataclass(frozen=True)
class Matchup:
    deck: str = "northern_realms"
    opponent: str = "classic"
    opponent_deck: str = "matched"

    def setup(self, cards: CardSet, seed: int, *, allow_illegal: bool = False) -> Setup:
        deck = load_deck(self.deck, cards=cards)
        opponent, their_deck = self._seat_opponent(deck, seed)
        if not allow_illegal:
            for own in (deck, their_deck) if opponent.agent == HUMAN else (deck,):
                _refuse_illegal(own)
        player = Player("Player 1" if opponent.agent == HUMAN else YOU, HUMAN)
        return Setup((player, opponent), (deck, their_deck), seed)

    def _seat_opponent(self, rival: Deck, seed: int) -> tuple[Player, Deck]:
        """Who sits across the table, and with which deck."""
        deck = opponent_deck(self.opponent_deck, rival, seed=derive_seed(seed, "deck"))
        if self.opponent == HUMAN:
            return Player("Player 2", HUMAN), deck
        make_agent(self.opponent, seed=0)  # a wrong spec is refused before the screen is taken
        return Player(name_of(self.opponent), self.opponent, derive_seed(seed, "agent", 1)), deck


def name_of(spec: str) -> str:
    """What to call an agent at the table: `classic:repaired=true` is Classic, `my.py:Bot` is Bot."""
    if parts := FILE_SPEC.fullmatch(spec.strip()):
        return parts["name"] or PurePath(parts["path"]).stem
    return spec.strip().partition(":")[0].replace("_", " ").title()


def tutorial_setup(cards: CardSet, seed: int) -> Setup:
    decks = load_deck("tutorial", cards=cards), load_deck("prologue", cards=cards)
    teacher = Player("Teacher", "classic", derive_seed(seed, "agent", 1))
    return Setup((Player(YOU, HUMAN), teacher), decks, seed, {"tutorial": True})


def rematch(setup: Setup) -> Setup:
    """The same players and decks, with a new deal and no lessons."""
    seed = derive_seed(setup.seed, "rematch")
    first, second = (
        player._replace(seed=derive_seed(seed, "agent", seat)) for seat, player in enumerate(setup.players)
    )
    about = {key: value for key, value in setup.about.items() if key != "tutorial"}
    deck_0, deck_1 = setup.decks
    if setup.about.get("tutorial"):
        deck_0 = replace(deck_0, cards=deck_0.cards + deck_0.top, top=())
    return Setup((first, second), (deck_0, deck_1), seed, about)


def _refuse_illegal(deck: Deck) -> None:
    if reasons := problems(deck):
        raise GwentError(
            f"the deck {deck.name} is not legal. {' '.join(reasons)} To play it anyway, add --allow-illegal."
        )
