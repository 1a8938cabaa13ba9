"""All there is to know about a game. Zones are tuples, so a copy shares them and costs little."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple, Protocol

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


class Spot(NamedTuple):
    """One card where it lies. A card that an effect has just made has no zone."""

    card: Card
    seat: int
    zone: Zone | None
    position: int = 0  # tells copies apart


class Performable(Protocol):
    """An action of the effect language, as far as the state needs to know it."""

    def perform(self, state: State, step: EffectStep) -> None: ...


class EffectStep(NamedTuple):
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


@dataclass(slots=True)
class Side:
    leader: Leader
    ability: str  # the leader's; empty once it is cancelled
    hand: Pile = ()
    deck: Pile = ()  # the next draw first
    graveyard: Pile = ()
    close: Pile = ()
    ranged: Pile = ()
    siege: Pile = ()
    specials: dict[Row, Card] = field(default_factory=dict)  # replaced, never changed: copies share it
    leader_used: bool = False
    lives: int = LIVES
    passed: bool = False
    revealed: Pile = ()  # the cards in hand that the opponent knows of
    redrawn: Pile = ()  # the cards put under the deck in the redraw
    blind_draws: int = 0  # cards drawn face down in a masked state, which `deck` still lists

    def copy(self) -> Side:
        return Side(
            self.leader,
            self.ability,
            self.hand,
            self.deck,
            self.graveyard,
            self.close,
            self.ranged,
            self.siege,
            self.specials,
            self.leader_used,
            self.lives,
            self.passed,
            self.revealed,
            self.redrawn,
            self.blind_draws,
        )

    def __getitem__(self, zone: Zone) -> Pile:
        pile: Pile = getattr(self, zone)
        return pile

    def __setitem__(self, zone: Zone, pile: Pile) -> None:
        setattr(self, zone, pile)


@dataclass(slots=True)
class State:
    cards: CardSet = field(compare=False)
    chance: Chance = field(compare=False)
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
    events: list[Event] = field(default_factory=list, compare=False)

    def copy(self) -> State:
        """An independent state that starts with no events."""
        first, second = self.sides
        return State(
            self.cards,
            self.chance.copy(),
            (first.copy(), second.copy()),
            self.phase,
            self.round,
            self.turn,
            self.opener,
            self.weather,
            self.covered,
            self.round_scores,
            self.agenda,
            self.pick,
            self.steps,
            self.picks,
            self.most_picks,
            self.history,
            self.most_turns,
            self.masked,
            self.imagined,
            self.stopped,
            [],
        )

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
        first, second = (side.leader.faction == faction for side in self.sides)
        return None if first == second else int(second)

    def begin_turn(self) -> None:
        """Wait for the player's move, and count steps and picks from zero."""
        self.phase, self.steps, self.picks = "turn", 0, 0

    def set_weather(self, weather: tuple[Weather, ...]) -> None:
        self.weather = weather
        self.covered = frozenset(row for card, _ in weather for row in card.rows)
