"""What each leader does, and when it may (R9)."""

from collections.abc import Callable
from typing import Final, NamedTuple

from gwent_cli.cards.card import Row
from gwent_cli.engine.abilities import scorchable
from gwent_cli.engine.actions import (
    HOLDER,
    ClearWeather,
    Destroy,
    Effect,
    Give,
    Peek,
    Regroup,
    Shuffle,
    SoundHorn,
    Summon,
    better_rows,
)
from gwent_cli.engine.filters import PLAIN, WEATHER, Named
from gwent_cli.engine.selectors import Choose, ChooseFallen, One, Random, Selector
from gwent_cli.engine.state import EffectStep, State
from gwent_cli.engine.zones import (
    OPPONENT_CLOSE,
    OPPONENT_GRAVEYARD,
    OPPONENT_HAND,
    OPPONENT_RANGED,
    OPPONENT_SIEGE,
    OWN_DECK,
    OWN_GRAVEYARD,
    OWN_HAND,
)

Condition = Callable[[State, int], object]


class LeaderAbility(NamedTuple):
    text: str
    effect: Effect = ()  # none for a passive leader: the rule that it changes checks for its key
    usable: Condition = lambda state, seat: False
    needs: str = ""  # completes "It needs ..."
    reads_deck: bool = False  # so the opponent cannot tell whether it is usable (R11.5)
    takes_from_deck: bool = False  # it picks from the deck, but is usable whatever that holds


def _finds(cards: Selector) -> Condition:
    return lambda state, seat: cards.select(state, EffectStep(None, seat))


def _plays_weather(card_id: str, name: str) -> LeaderAbility:
    cards = OWN_DECK & Named(card_id)
    text = f"Plays {name} straight from the deck."
    return LeaderAbility(text, (Summon(One(cards)),), _finds(cards), f"{name} in the deck", reads_deck=True)


def _sounds_horn(row: Row) -> LeaderAbility:
    return LeaderAbility(
        f"Doubles its own {row} row with a horn.",
        (SoundHorn(row),),
        lambda state, seat: row not in state.sides[seat].specials,
        f"the {row} row's special slot to be empty",
    )


def _scorches(name: str, row: Selector) -> LeaderAbility:
    return LeaderAbility(
        f"Burns the strongest non-heroes of the opposing {name} row, if that totals 10 or more.",
        (Destroy(scorchable(row)),),
        _finds(scorchable(row)),
        f"an opposing {name} row of 10 or more, with a non-hero in it",
    )


def _takes_from(name: str, graveyard: Selector) -> LeaderAbility:
    return LeaderAbility(
        f"Takes a non-hero unit from {name} graveyard into the hand.",
        (Give(ChooseFallen(graveyard & PLAIN)),),
        _finds(graveyard & PLAIN),
        f"a non-hero unit in {name} graveyard",
    )


_ALL_FALLEN: Final = (OWN_GRAVEYARD | OPPONENT_GRAVEYARD) & PLAIN

LEADERS: Final = {
    "play_frost": _plays_weather("biting_frost", "Biting Frost"),
    "play_fog": _plays_weather("impenetrable_fog", "Impenetrable Fog"),
    "play_rain": _plays_weather("torrential_rain", "Torrential Rain"),
    "play_any_weather": LeaderAbility(
        "Plays a weather card of its player's choice straight from the deck.",
        (Summon(Choose(OWN_DECK & WEATHER)),),
        _finds(OWN_DECK & WEATHER),
        "a weather card in the deck",
        reads_deck=True,
    ),
    "clear_weather": LeaderAbility(
        "Clears all weather.", (ClearWeather(),), lambda state, seat: state.weather, "weather to clear"
    ),
    "horn_close": _sounds_horn("close"),
    "horn_ranged": _sounds_horn("ranged"),
    "horn_siege": _sounds_horn("siege"),
    "scorch_close": _scorches("close", OPPONENT_CLOSE),
    "scorch_ranged": _scorches("ranged", OPPONENT_RANGED),
    "scorch_siege": _scorches("siege", OPPONENT_SIEGE),
    "peek_three": LeaderAbility(
        "Shows three random cards of the opposing hand.",
        (Peek(Random(OPPONENT_HAND) * 3),),
        lambda state, seat: state.sides[1 - seat].hand,
        "a card in the opposing hand",
    ),
    "take_enemy_discard": _takes_from("the opposing", OPPONENT_GRAVEYARD),
    "take_own_discard": _takes_from("its own", OWN_GRAVEYARD),
    "discard_two_pick_one": LeaderAbility(
        "Trades two cards in hand for any one card of the deck.",
        (Destroy(Choose(OWN_HAND)) * 2, Give(Choose(OWN_DECK))),
        lambda state, seat: len(state.sides[seat].hand) >= 2 and state.sides[seat].deck,
        "two cards in hand and one in the deck",
        takes_from_deck=True,
    ),
    "move_agile": LeaderAbility(
        "Moves its agile non-heroes to whichever row makes them stronger.",
        (Regroup(),),
        better_rows,
        "an agile unit that would be stronger in its other row",
    ),
    "reshuffle_graveyards": LeaderAbility(
        "Shuffles the non-hero units of both graveyards back into their decks.",
        (Shuffle(_ALL_FALLEN, HOLDER),),
        _finds(_ALL_FALLEN),
        "a non-hero unit in either graveyard",
    ),
    "cancel_leader": LeaderAbility("Cancels the opposing leader for the whole match."),
    "extra_card": LeaderAbility("Starts the match with eleven cards."),
    "random_medic": LeaderAbility(
        "Leaders and non-hero medics, on both sides, pick from graveyards at random."
    ),
    "double_spies": LeaderAbility("Non-hero spies count double on both sides."),
    "half_weather": LeaderAbility("Weather only halves the units on this side."),
}


def leader_usable(state: State, seat: int) -> bool:
    side = state.sides[seat]
    return bool(side.ability and not side.leader_used and LEADERS[side.ability].usable(state, seat))


def may_still_act(state: State, seat: int) -> bool:
    """Whether this seat could take another turn in the round, as far as its opponent can tell (R11.5)."""
    side = state.sides[seat]
    if side.passed or side.hand:
        return not side.passed
    return depends_on_deck(state, seat) or leader_usable(state, seat)


def depends_on_deck(state: State, seat: int) -> bool:
    """Whether this seat's leader is unspent, and only its deck can tell if it is usable."""
    side = state.sides[seat]
    return bool(side.ability) and not side.leader_used and LEADERS[side.ability].reads_deck


def why_unusable(state: State, seat: int) -> str:
    side = state.sides[seat]
    if not side.ability:
        return "the leader is cancelled by the opposing one."
    if side.leader_used:
        return "the leader has been used already."
    ability = LEADERS[side.ability]
    return f"the leader needs {ability.needs}." if ability.effect else "the leader is always at work."
