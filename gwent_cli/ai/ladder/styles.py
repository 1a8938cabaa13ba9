"""The styles of play: which moves each one likes and dislikes."""

from collections.abc import Callable
from typing import Final, NamedTuple

from gwent_cli.ai.ladder.habits import is_foul_weather
from gwent_cli.cards.card import UNKNOWN, Card
from gwent_cli.engine import LEADER, PASS, Move, View


class Style(NamedTuple):
    summary: str
    taste: Callable[[View, Move], int]  # the higher, the more it likes the move


def _played(view: View, move: Move) -> Card:
    return view.card(move.card) if move.verb == "play" and move.card else UNKNOWN


def _returned(view: View, move: Move) -> Card:
    return view.card(move.card) if move.verb == "redraw" and move.card else UNKNOWN


def _has_time(view: View) -> bool:
    """Whether a card kept now is sure of another round."""
    return view.me.lives > 1 and view.opponent.lives > 1


def _show_off(view: View, move: Move) -> int:
    return _played(view, move).kind == "hero" and not view.opponent.passed


def _all_in(view: View, move: Move) -> int:
    return -(move == PASS and not (view.opponent.passed and view.lead > 0))


def _weather_lover(view: View, move: Move) -> int:
    if is_foul_weather(_returned(view, move)):
        return -1
    by_leader = move == LEADER and view.me.leader.ability.startswith("play_")
    if not (by_leader or is_foul_weather(_played(view, move))):
        return 0
    swing = view.swing(move)
    return swing > 0 or (swing == 0 and not view.opponent.passed)


def _firebrand(view: View, move: Move) -> int:
    if "scorch" in _returned(view, move).abilities:
        return -1
    abilities = (view.me.leader.ability,) if move == LEADER else _played(view, move).abilities
    if not any(ability.startswith("scorch") for ability in abilities):
        return 0
    return any(event.kind == "destroyed" and event.seat != view.seat for event in view.preview(move).events)


def _spy_hoarder(view: View, move: Move) -> int:
    return -("spy" in _played(view, move).abilities and _has_time(view))


def _miser(view: View, move: Move) -> int:
    return move == PASS and _has_time(view)


def _trickster(view: View, move: Move) -> int:
    if "decoy" in _returned(view, move).abilities:
        return -1
    return move.target is not None and not view.opponent.passed


def _hero_keeper(view: View, move: Move) -> int:
    card = _played(view, move)
    return -(card.kind == "hero" and "spy" not in card.abilities and _has_time(view))


STYLES: Final = {
    "balanced": Style("plays to win", lambda view, move: 0),
    "show_off": Style("leads with heroes", _show_off),
    "all_in": Style("goes all in", _all_in),
    "weather_lover": Style("loves weather", _weather_lover),
    "firebrand": Style("burns on sight", _firebrand),
    "spy_hoarder": Style("hoards spies", _spy_hoarder),
    "miser": Style("passes early", _miser),
    "trickster": Style("juggles Decoys", _trickster),
    "hero_keeper": Style("saves heroes", _hero_keeper),
}
