"""All there is to know about a game. Zones are tuples, so a copy shares them and costs little.

These are msgspec structs, which are made and copied several times as fast as dataclasses. None is part
of a cycle, so the garbage collector need not track them.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Final, Literal, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import astuple, replace

from gwent_cli.cards.card import Card, Leader, Pile, Row
from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine.chance import Chance
from gwent_cli.engine.events import Event
from gwent_cli.engine.moves import Move

Zone = Literal["hand", "deck", "graveyard", Row]
Phase = Literal[
    "leaders",
    "toss",
    "opener",
    "deal",
    "redraw",
    "round_start",
    "opening",
    "turn_start",
    "turn",
    "handover",
    "scoring",
    "clearing",
    "over",
]
Question = Literal["opener", "redraw", "turn", "pick"]

SEATS: Final = (0, 1)
LIVES: Final = 2
MOST_TURNS: Final = 2_000  # custom cards can refill a hand for ever
MOST_PICKS: Final = 100  # that custom effects may ask for in one turn


class Spot(Struct, frozen=True, gc=False):
    """One card where it lies. A card that an effect has just made has no zone."""

    card: Card
    seat: int
    zone: Zone | None
    position: int = 0  # tells copies apart


class Performable(Protocol):
    """An action of the effect language, as far as the state needs to know it."""

    def perform(self, state: State, step: EffectStep) -> None: ...


class EffectStep(Struct, frozen=True, gc=False):
    """A part of an effect that is still to happen. Without an action, it fires the card's abilities."""

    action: Performable | None
    seat: int
    cause: str = ""
    card: Card | None = None
    row: Row | None = None
    picked: tuple[Spot, ...] = ()


class Pick(NamedTuple):
    """A step that waits for its player to choose a card."""

    step: EffectStep
    options: tuple[Spot, ...]


class Weather(NamedTuple):
    card: Card
    owner: int


class Turn(NamedTuple):
    round: int
    seat: int
    move: Move


class Side(Struct, gc=False):
    leader: Leader
    ability: str  # the leader's; empty once it is cancelled
    hand: Pile = ()
    deck: Pile = ()  # the next draw first
    graveyard: Pile = ()
    close: Pile = ()
    ranged: Pile = ()
    siege: Pile = ()
    specials: dict[Row, Card] = {}  # replaced, never changed: copies share it
    leader_used: bool = False
    lives: int = LIVES
    passed: bool = False
    revealed: Pile = ()  # the cards in hand that the opponent knows of
    redrawn: Pile = ()  # the cards put under the deck in the redraw
    blind_draws: int = 0  # cards drawn face down in a masked state, which `deck` still lists

    def __getitem__(self, zone: Zone) -> Pile:
        pile: Pile = getattr(self, zone)
        return pile

    def __setitem__(self, zone: Zone, pile: Pile) -> None:
        setattr(self, zone, pile)


class State(Struct, gc=False):
    cards: CardSet
    chance: Chance
    sides: tuple[Side, Side]
    phase: Phase = "leaders"
    round: int = 1
    turn: int = 0  # whose turn it is; during setup, who decides
    opener: int | None = None  # who opens round one, once that is decided
    weather: tuple[Weather, ...] = ()
    covered: frozenset[Row] = frozenset()  # the rows under `weather`
    round_scores: tuple[tuple[int, int], ...] = ()
    agenda: tuple[EffectStep, ...] = ()
    pick: Pick | None = None
    steps: int = 0  # taken this turn, to catch an effect that never ends
    picks: int = 0  # made for custom effects this turn
    most_picks: int | None = MOST_PICKS
    history: tuple[Turn, ...] = ()
    most_turns: int = MOST_TURNS
    masked: bool = False  # a view's copy, in which a draw brings an unknown card
    imagined: bool = False  # a search's copy
    stopped: Pile = ()  # the cards whose effects have reached a limit
    events: list[Event] = []

    def __eq__(self, other: object) -> bool:
        """Whether the tables are alike, whatever their card sets, luck to come and last events."""
        if not isinstance(other, State):
            return False
        return astuple(self) == astuple(
            replace(other, cards=self.cards, chance=self.chance, events=self.events)
        )

    def copy(self, chance: Chance | None = None) -> State:
        """An independent state with no events yet, and `chance` for its luck if that is given."""
        twin, (first, second) = replace(self), self.sides
        twin.sides = replace(first), replace(second)
        twin.chance, twin.events = chance or self.chance.copy(), []
        return twin

    def key(self) -> Hashable:
        """The same for every order of play that leads to this table."""
        parts: list[Hashable] = [self.round, self.phase, self.turn, self.covered, len(self.agenda)]
        parts.append(self.pick and (self.pick.step.cause, self.pick.step.card))
        for side in self.sides:
            parts += (
                side.lives,
                side.passed,
                side.leader_used,
                len(side.deck),
                frozenset(side.specials.items()),
            )
            for pile in (side.hand, side.close, side.ranged, side.siege, side.graveyard):
                parts.append(tuple(sorted(map(id, pile))))
        return tuple(parts)

    @property
    def question(self) -> Question | None:
        """The decision that the game waits for, if it does."""
        if self.pick:
            return "pick"
        phase = self.phase
        return phase if phase in ("turn", "redraw", "opener") else None

    @property
    def to_move(self) -> int:
        return self.pick.step.seat if self.pick else self.turn

    @property
    def winner(self) -> int | None:
        alive = [seat for seat in SEATS if self.sides[seat].lives]
        return alive[0] if len(alive) == 1 else None

    def in_force(self, ability: str) -> bool:
        """Whether either player's leader has this ability, uncancelled."""
        return ability in (self.sides[0].ability, self.sides[1].ability)

    def lone(self, faction: str) -> int | None:
        """The seat of this faction, if exactly one player is."""
        first, second = self.sides[0].leader.faction == faction, self.sides[1].leader.faction == faction
        return None if first == second else int(second)

    def begin_turn(self) -> None:
        """Wait for the player's move, and count steps and picks from zero."""
        self.phase, self.steps, self.picks = "turn", 0, 0

    def set_weather(self, weather: tuple[Weather, ...]) -> None:
        self.weather = weather
        self.covered = frozenset(row for card, _ in weather for row in card.rows)
