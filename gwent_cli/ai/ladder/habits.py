"""Finding a player's habits in their public moves."""

from collections.abc import Callable
from typing import Annotated, Final, NamedTuple

from msgspec import Meta

from gwent_cli.cards.card import Card
from gwent_cli.engine import LEADER, PASS, Move, View

ROUNDS: Final = 3
EARLY: Final = 2  # turns taken before a pass that still counts as early

MatchHabits = dict[str, Annotated[list[str], Meta(min_length=1, max_length=ROUNDS)]]
"""One match as it is remembered: for each habit, the move that showed it in each round that did."""


class Play(NamedTuple):
    """One of the player's turns."""

    move: Move
    card: Card | None
    target: Card | None
    leader: str  # its ability, if this turn used it
    number: int  # the player's turns before it in the round
    contested: bool  # the other side had not passed
    last: bool  # the player is known to have played nothing after it in the round

    def has(self, ability: str) -> bool:
        return self.card is not None and ability in self.card.abilities


class Habit(NamedTuple):
    name: str
    meaning: str
    remark: str  # for an opponent with no words of its own
    shows: Callable[[Play], bool]
    lingers: int = 0  # the rounds after its own in which it can still be answered
    foreseen: bool = False  # it comes too late for an answer, so it is met beforehand


class Sighting(NamedTuple):
    habit: str
    round: int
    move: Move


def is_foul_weather(card: Card | None) -> bool:
    return card is not None and card.kind == "weather" and bool(card.rows)


def _reuses(play: Play) -> bool:
    return play.target is not None and not {"spy", "medic"}.isdisjoint(play.target.abilities)


HABITS: Final = {
    "spy_opening": Habit(
        "the spy opening",
        "Opens a round with a spy",
        "A spy first, again. I was waiting for that one.",
        lambda play: play.number == 0 and play.has("spy"),
    ),
    "muster_opening": Habit(
        "the muster opening",
        "Opens a round with a muster",
        "You always bring the whole family first.",
        lambda play: play.number == 0 and play.has("muster"),
    ),
    "early_pass": Habit(
        "the early pass",
        "Passes first, after two turns at most",
        "Leaving early again? I know this game.",
        lambda play: play.move == PASS and play.number <= EARLY and play.contested,
        lingers=1,
    ),
    "decoy_loop": Habit(
        "the Decoy loop",
        "Takes a spy or a medic back with a Decoy",
        "Back to your hand it goes. You did that last time too.",
        _reuses,
    ),
    "weather": Habit(
        "weather",
        "Brings frost, fog, rain or a storm",
        "It is always bad weather when you sit down.",
        lambda play: is_foul_weather(play.card) or play.leader.startswith("play_"),
    ),
    "scorch": Habit(
        "Scorch",
        "Burns the strongest units on the board",
        "Fire again. I can smell it coming by now.",
        lambda play: play.has("scorch"),
    ),
    "horn_finish": Habit(
        "the horn finish",
        "Ends a round with a horn",
        "You like to finish on a horn. I have not forgotten.",
        lambda play: play.last and (play.has("horn") or play.leader.startswith("horn_")),
        foreseen=True,
    ),
}


def sightings(view: View, seat: int) -> list[Sighting]:
    """Each habit counts once a round. Only public turns are read, so either seat's view will do."""
    found = []
    for number in range(1, view.round + 1):
        plays = _plays(view, seat, number)
        for key, habit in HABITS.items():
            if play := next(filter(habit.shows, plays), None):
                found.append(Sighting(key, number, play.move))
    return found


def habits_shown(view: View, seat: int) -> MatchHabits:
    moves: dict[str, list[str]] = {}
    for habit, _, move in sightings(view, seat):
        moves.setdefault(habit, []).append(str(move))
    return moves


def _plays(view: View, seat: int, round_: int) -> list[Play]:
    side, contested = view.player(seat), True
    plays: list[Play] = []
    turns = [turn for turn in view.history if turn.round == round_]
    cards_played = sum(turn.seat == seat and turn.move != PASS for turn in turns)
    done = round_ < view.round or side.passed or view.is_over
    for _, mover, move in turns:
        if mover != seat:
            if move == PASS:
                contested = False
            continue
        card, target = (view.card_set.cards.get(name or "") for name in (move.card, move.target))
        leader, number = side.leader.ability if move == LEADER else "", len(plays)
        is_last = done and number == cards_played - 1
        plays.append(Play(move, card, target, leader, number, contested, is_last))
    return plays
