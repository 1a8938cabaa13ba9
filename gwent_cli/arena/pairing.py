"""Who plays which game. A and B are the two sides that a run compares, whichever seats they take."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from gwent_cli.cards.deck import Deck
from gwent_cli.engine import derive_seed
from gwent_cli.records.setup import Player, Setup

SIDE_A: Final = 0
SIDE_B: Final = 1


class Entrant(NamedTuple):
    agent: str  # a spec
    deck: Deck | None = None  # its own; without one, it takes the run's decks in turn
    name: str = ""

    @property
    def label(self) -> str:
        return self.name or self.agent


class Pairing(NamedTuple):
    """One game. Its tuples list A, then B."""

    players: tuple[Player, Player]
    decks: tuple[Deck, Deck]
    seed: int
    seat: int = 0  # A's
    coin: int | None = None  # the seat that wins the toss, when that is fixed
    number: int = 1  # in its run

    def side_in(self, seat: int) -> int:
        return SIDE_A if seat == self.seat else SIDE_B

    def setup(self) -> Setup:
        first, second = self.side_in(0), self.side_in(1)
        players, decks = self.players, self.decks
        return Setup((players[first], players[second]), (decks[first], decks[second]), self.seed)


def pair(a: Entrant, b: Entrant, deck: Deck | None, seed: int, number: int) -> tuple[Pairing, Pairing]:
    """Two games on one deal, which depends on `seed` and `number` alone.

    With one deck for both, the agents swap seats, so each plays both hands. A deck that belongs to an
    entrant cannot change hands, so then the toss is swapped.
    """
    deck_a, deck_b = a.deck or deck, b.deck or deck
    if not deck_a or not deck_b:
        raise ValueError("an entrant without a deck needs one to share")
    names = (f"{a.label} (A)", f"{b.label} (B)") if a.label == b.label else (a.label, b.label)
    deal = derive_seed(seed, "deal", number)

    def game(leg: int) -> Pairing:
        players = (
            Player(names[0], a.agent, derive_seed(deal, "a", leg)),
            Player(names[1], b.agent, derive_seed(deal, "b", leg)),
        )
        pairing = Pairing(players, (deck_a, deck_b), deal, number=2 * number + leg + 1)
        return pairing._replace(coin=leg) if a.deck or b.deck else pairing._replace(seat=leg)

    return game(0), game(1)


def pairings(a: Entrant, b: Entrant, decks: Sequence[Deck], *, games: int, seed: int) -> list[Pairing]:
    """The games that `gwent simulate` plays, pair after pair. `decks` may be empty if both have their own."""
    shared: Sequence[Deck | None] = decks or [None]
    return [game for n in range(games // 2) for game in pair(a, b, shared[n % len(shared)], seed, n)]
