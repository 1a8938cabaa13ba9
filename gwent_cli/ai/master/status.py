"""The network's inputs besides the cards: lives, passes, leaders, and the sizes of hands and decks.

These take few different values, so each part is cached.
"""

from array import array
from functools import lru_cache
from typing import Final, Generic, NamedTuple, TypeVar

from gwent_cli.cards.card import Leader
from gwent_cli.engine.search import Scenario

T = TypeVar("T")

STAGES: Final = 12
# The weights were trained on these, in this order. Any other counts as the first, as a spent leader does.
FACTIONS: Final = ("", "northern_realms", "nilfgaard", "scoiatael", "monsters", "skellige")
LEADER_INPUTS: Final = (
    *("", "play_frost", "play_fog", "play_rain", "play_any_weather", "clear_weather"),
    *("horn_close", "horn_ranged", "horn_siege", "scorch_close", "scorch_ranged", "scorch_siege"),
    *("peek_three", "take_enemy_discard", "take_own_discard", "discard_two_pick_one"),
    *("move_agile", "reshuffle_graveyards"),
    *("cancel_leader", "extra_card", "random_medic", "double_spies", "half_weather"),
)
PICKS: Final = {"medic": 1, "take_own_discard": 2, "take_enemy_discard": 3, "play_any_weather": 4}
DISCARD, PICK_KINDS = 5, 8  # the Destroyer of Worlds has three picks, numbered from DISCARD


class MatchStatus(NamedTuple, Generic[T]):
    """The parts of `packed_status`. Where a part has both players, the viewer comes first."""

    stage: T  # which of the network's outputs judges the position: one for each mix of lives and passes
    factions: T
    leaders: T
    pick: T
    round: T
    redraws: T
    my_move: T
    passed: T
    hands: T
    hand_steps: T
    card_advantage: T
    card_advantage_steps: T
    decks: T
    decks_run_low: T


WIDTHS: Final = MatchStatus(
    STAGES, 2 * len(FACTIONS), 2 * len(LEADER_INPUTS), PICK_KINDS, 3, 3, 1, 2, 2, 16, 1, 8, 2, 2
)


def packed_status(scenario: Scenario) -> "array[float]":
    me, them, pick = scenario.me, scenario.opponent, scenario.pick
    if scenario.phase == "redraw":
        redraws, first = scenario.redraws_left(), scenario.opener
    else:
        redraws, first = 0, scenario.to_move
    lives = 2 * (me.lives > 1) + (them.lives > 1)  # from 0 to 3
    passes = 2 if me.passed else 1 if them.passed else 0
    stage = 3 * lives + passes
    ready = "" if me.leader_used else me.ability, "" if them.leader_used else them.ability
    decks = len(me.deck) - me.blind_draws, len(them.deck) - them.blind_draws
    return (
        _players(stage, me.leader, them.leader, *ready)
        + _turn(pick, scenario.round, redraws, first == scenario.seat, me.passed, them.passed)
        + _sizes(len(me.hand), len(them.hand), *decks)
    )


@lru_cache(maxsize=1024)
def _players(
    stage: int, leader: Leader, their_leader: Leader, ability: str, their_ability: str
) -> "array[float]":
    factions = _one_of(leader.faction, FACTIONS) + _one_of(their_leader.faction, FACTIONS)
    abilities = _one_of(ability, LEADER_INPUTS) + _one_of(their_ability, LEADER_INPUTS)
    return array("f", _one_hot(stage, STAGES) + factions + abilities)


@lru_cache(maxsize=1024)
def _turn(pick: tuple[str, int] | None, round_: int, redraws: int, *flags: bool) -> "array[float]":
    cause, steps_left = pick or ("", 0)
    kind = DISCARD + min(steps_left, 2) if cause == "discard_two_pick_one" else PICKS.get(cause, 0)
    return array("f", [*_one_hot(kind, PICK_KINDS), *_one_hot(round_ - 1, 3), *_one_hot(redraws, 3), *flags])


@lru_cache(maxsize=8192)
def _sizes(hand: int, their_hand: int, *decks: int) -> "array[float]":
    advantage = hand - their_hand
    at_most = [held <= most for held in (hand, their_hand) for most in range(8)]
    ahead = [lead >= cards for lead in (advantage, -advantage) for cards in range(1, 5)]
    return array(
        "f", [hand, their_hand, *at_most, advantage, *ahead, *decks, *[cards < 3 for cards in decks]]
    )


def _one_hot(number: int, size: int) -> list[bool]:
    return [number == place for place in range(size)]


def _one_of(name: str, names: tuple[str, ...]) -> list[bool]:
    return _one_hot(names.index(name) if name in names else 0, len(names))
