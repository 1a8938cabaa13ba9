"""Games of a deck against a field, on deals that another deck can be given too."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from gwent_cli.arena.games import play_games
from gwent_cli.arena.pairing import Entrant, Pairing, pair
from gwent_cli.arena.referee import GameOutcome, Referee
from gwent_cli.cards.card import Card
from gwent_cli.cards.deck import Deck
from gwent_cli.engine import derive_seed
from gwent_cli.errors import GwentError
from gwent_cli.workers.pool import Pool


@dataclass
class Field:
    """One agent plays both sides. A deal's number fixes the rival, its shuffle, the toss and the dice."""

    rivals: Sequence[Deck]
    agent: str
    seed: int
    pool: Pool
    report: Callable[[int], object]  # told how many games have ended
    games: int = 0

    def rival(self, deal: int) -> int:
        return deal // 2 % len(self.rivals)

    def shuffler(self, deal: int) -> Random:
        """For the order of our own deck."""
        return Random(derive_seed(self.seed, "order", deal))

    def game(self, deck: Deck, order: Iterable[Card], deal: int) -> Pairing:
        """With the deck's cards in this order, from the top."""
        stacked = replace(deck, cards=(), top=(*deck.top, *order))
        rival = Entrant(self.agent, self.rivals[self.rival(deal)])
        return pair(Entrant(self.agent, stacked), rival, None, self.seed, deal)[deal % 2]

    def play(self, games: Iterable[Pairing], referee: Referee | None = None) -> Iterator[GameOutcome]:
        for outcome in play_games(self.pool, games, referee):
            check_finished(outcome, self.agent)
            self.games += 1
            self.report(self.games)
            yield outcome


def check_finished(outcome: GameOutcome, agent: str) -> None:
    """A forfeit says nothing about a deck."""
    if outcome.forfeit:
        raise GwentError(f"{agent} cannot finish a game: it {outcome.forfeit.why}")
