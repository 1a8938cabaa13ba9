"""What the coach is told of a match beyond the table. It bears on the chances quoted, never on a move."""

from typing import Final, NamedTuple

from gwent_cli.ai.ladder.roster import ratings
from gwent_cli.ai.specs import Spec
from gwent_cli.cards.deck import Deck
from gwent_cli.deckbuilding.level import edge
from gwent_cli.records.setup import Setup

ROUGH_RATINGS: Final = {"random": 200, "aggressive": 700}  # the ladder's benchmark leaves these out


class Opposition(NamedTuple):
    """It holds no card of the opposing deck, so that a hint cannot give one away."""

    agent: str  # its name
    own_deck: Deck
    edge: float | None  # of that deck over the opponent's, unless they are the same

    @property
    def rating(self) -> int | None:
        """A person, a bot and a user's own opponent have none."""
        return ratings().get(self.agent, ROUGH_RATINGS.get(self.agent))


def opposition_of(setup: Setup, seat: int) -> Opposition:
    return facing(setup.players[1 - seat].agent, setup.decks[seat], setup.decks[1 - seat])


def facing(spec: str, own: Deck, theirs: Deck) -> Opposition:
    name, _, path = Spec.parse(spec)
    is_mirror = (own.leader, own.cards) == (theirs.leader, theirs.cards)
    return Opposition("" if path else name, own, None if is_mirror else edge(own, theirs))
