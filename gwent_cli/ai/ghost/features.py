"""What a ghost's network is told of each legal move. A ghost's file has its weights under these names."""

import math
from collections.abc import Callable, Sequence
from typing import Final

from gwent_cli.ai.ghost.options import GhostOption
from gwent_cli.ai.master.calibration import log_odds
from gwent_cli.engine import FIRST, KEEP, LEADER, PASS, Move, View
from gwent_cli.engine.search import Scenario

Features = dict[str, float]

ABILITIES: Final = (
    "spy", "medic", "muster", "bond", "morale", "horn", "decoy", "scorch", "scorch_close", "clear",
    "avenger", "berserker", "mardroeme",
)  # fmt: skip


def features_of(view: View, options: Sequence[GhostOption]) -> list[Features]:
    situation, favourites = _situation(view, options), _favourites(view, options)
    return [
        situation
        | {name: option.move in moves for name, moves in favourites.items()}
        | _kind(view, option)
        | _effect(view, option)
        | _among(option, options)
        for option in options
    ]


def _situation(view: View, options: Sequence[GhostOption]) -> Features:
    """The same for every move."""
    if view.question != "turn":
        return {"always": 1, f"asked: {view.question}": 1}
    me, them, lead = view.me, view.opponent, view.lead
    is_out, is_ahead = not Scenario.of(view).opponent_may_act(), lead > 0
    made = [turn.move for turn in view.history if (turn.round, turn.seat) == (view.round, view.seat)]
    last = view.card(made[-1].card).abilities if made and made[-1].card else ()
    return {
        "always": 1,
        "asked: turn": 1,
        "first round": view.round == 1,
        "last life": me.lives == 1,
        "their last life": them.lives == 1,
        "last round": me.lives == them.lives == 1,
        "they are out": is_out,
        "ahead": is_ahead,
        "ahead, they are out": is_ahead and is_out,
        "behind, they are out": is_out and not is_ahead,
        "ahead, last life": is_ahead and me.lives == 1 and not is_out,
        "behind, their last life": them.lives == 1 and not (is_ahead or is_out),
        "behind, a round down": me.lives < them.lives and not is_ahead,
        "lead": math.tanh(lead / 15),
        "far behind": min(max(-lead - 10, 0) / 20, 1),
        "hand": min(len(me.hand), 15) / 5 - 1.2,
        "card advantage": math.tanh((len(me.hand) - len(them.hand)) / 3),
        "after a spy or Decoy": "spy" in last or "decoy" in last,
        "first move": not made,
        "win chance": 2 * max(option.chance for option in options) - 1,
    }


def _favourites(view: View, options: Sequence[GhostOption]) -> dict[str, set[Move]]:
    """The moves that each of several rules of thumb would choose."""
    plays = [option for option in options if option.move not in (PASS, KEEP)]
    sound = [option for option in plays if option.gain >= 0]
    enough = [option for option in plays if view.lead <= 0 < view.lead + option.gain]
    by_face = [option for option in plays if view.lead <= 0 < view.lead + _face_value(option)]
    units = [option for option in plays if option.card and option.card.is_unit and not option.has("spy")]
    simple = [option for option in units if not (option.has("medic") or option.has("scorch_close"))]
    biggest = _least(plays, lambda option: -option.gain)
    biggest_face = _least(plays, lambda option: -_face_value(option))
    return {
        "the master's": _least(options, lambda option: -option.chance),
        "biggest swing": _least(options, lambda option: -option.swing),
        "biggest gain": biggest,
        "biggest face value": biggest_face,
        "biggest unit": _least(units, lambda option: -option.gain),
        "strongest card": _least(units, lambda option: -option.power),
        "just enough": _least(enough, lambda option: option.gain) or biggest,
        "just enough by face value": _least(by_face, _face_value) or biggest_face,
        "weakest that is enough": _least([one for one in enough if one in units], lambda one: one.power),
        "cheapest that is enough": _least(enough, lambda option: option.cost),
        "weakest card": _least(simple, lambda option: option.power),
        "smallest gain": _least(sound, lambda option: option.gain),
        "smallest unit": _least(simple, lambda option: option.gain),
        "cheapest": _least(sound, lambda option: option.cost),
        "best bargain": _least(sound, lambda option: option.cost - 0.7 * option.gain),
        "safest": _least(simple, lambda one: (3 * one.scorch_risk + one.weather_risk, one.gain)),
    }


def _kind(view: View, option: GhostOption) -> Features:
    move, card, target = option.move, option.card, option.target
    return {
        **{ability: option.has(ability) for ability in ABILITIES},
        card.kind if card else "no card": 1,
        **{f"on {ability}": 1 for ability in (target.abilities if target else ()) if ability in ABILITIES},
        "pass": move in (PASS, KEEP),
        "winning pass": move == PASS and view.lead > 0 and view.opponent.passed,
        "losing pass": move == PASS and view.lead <= 0 and view.me.lives == 1,
        "leader": move == LEADER,
        "horn of any kind": option.has("horn") or (move == LEADER and "horn" in view.me.leader.ability),
        "opens": move == FIRST,
        "close row": move.row == "close",
        "power": math.tanh(option.power / 15) * 2,
        "one of several": card is not None and view.me.hand.count(card) > 1,
    }


def _effect(view: View, option: GhostOption) -> Features:
    lead = view.lead + option.gain
    return {
        "gain": math.tanh(option.gain / 15),
        "face value": math.tanh(_face_value(option) / 15),
        "cost": math.tanh(option.cost / 15),
        "gain less cost": math.tanh((option.gain - option.cost) / 8),
        "reach": math.tanh(option.reach / 10),
        "scorch risk": math.tanh(option.scorch_risk / 6),
        "weather risk": math.tanh(option.weather_risk / 10),
        "cards drawn": math.tanh(option.drawn / 2),
        "draws": option.drawn > 1,
        "takes the lead": view.lead <= 0 < lead,
        "overshoots": math.tanh(lead / 8) if view.lead <= 0 < lead else 0,
        "lead after": math.tanh(lead / 10) if option.move != PASS else 0,
        "idle": not option.gain and option.move != PASS,
        "harms": option.gain < 0 and not (option.has("spy") or option.has("decoy")),
        "revives nobody": option.has("medic") and option.gain == option.swing and not option.drawn,
    }


def _among(option: GhostOption, options: Sequence[GhostOption]) -> Features:
    """How a move compares with the others."""

    def rank(figure: Callable[[GhostOption], float], others: Sequence[GhostOption] = options) -> float:
        """The share of the others whose figure is lower."""
        return sum(figure(other) < figure(option) for other in others) / len(others)

    best = max(other.chance for other in options)
    same_card = [
        other for other in options if (other.move.verb, other.card) == (option.move.verb, option.card)
    ]
    alike = [other for other in options if _sort_of(other) == _sort_of(option)]
    same_swing = [other for other in options if other.swing == option.swing]
    twins = [other for other in same_swing if other.power == option.power]
    return {
        "regret": math.sqrt(best - option.chance) * 3,
        "regret in odds": min(_log_odds(best) - _log_odds(option.chance), 3) / 1.5,
        "gain forgone": math.tanh((max(other.gain for other in options) - option.gain) / 8),
        "rank by gain": rank(lambda other: -other.gain),
        "rank by power": rank(lambda other: other.power),
        "rank by cost": rank(lambda other: other.cost),
        "rank by gain less cost": rank(lambda other: other.cost - other.gain),
        "a weaker of its sort is held": rank(lambda other: other.power, alike) > 0,
        "a stronger of its sort is held": rank(lambda other: -other.power, alike) > 0,
        "another way gains more": rank(lambda other: -other.gain, same_card) > 0,
        "another way gains less": rank(lambda other: other.gain, same_card) > 0,
        "another way reaches further": rank(lambda other: -other.reach, same_card) > 0,
        "first of the biggest": option is same_swing[0] and not rank(lambda other: -other.swing),
        "first of its twins": option is twins[0],
        "last of its twins": option is twins[-1],
    }


def _face_value(option: GhostOption) -> int:
    """The gain to someone who overlooks a bond, and takes a horn to double one card."""
    if option.has("bond"):
        return min(option.gain, option.power)
    return min(option.gain, option.power or 8) if option.has("horn") else option.gain


def _sort_of(option: GhostOption) -> object:
    card = option.card
    return card and (card.abilities or card.kind)


def _least(
    options: Sequence[GhostOption], figure: Callable[[GhostOption], float | tuple[float, ...]]
) -> set[Move]:
    least = min(map(figure, options), default=None)
    return {option.move for option in options if figure(option) == least}


def _log_odds(chance: float) -> float:
    return log_odds(min(max(chance, 0.005), 0.995))
