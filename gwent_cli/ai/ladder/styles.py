"""The styles of play: which moves each one likes and dislikes."""

from collections.abc import Callable
from typing import Final, NamedTuple

from gwent_cli.ai.ladder.habits import is_foul_weather
from gwent_cli.cards.card import UNKNOWN, Card
from gwent_cli.engine import LEADER, PASS, Move, View

LIKED, INDIFFERENT, DISLIKED = 1, 0, -1


class Style(NamedTuple):
    summary: str
    taste: Callable[[View, Move], int]  # LIKED, INDIFFERENT or DISLIKED


def _played(view: View, move: Move) -> Card:
    return view.card(move.card) if move.verb == "play" and move.card else UNKNOWN


def _returned(view: View, move: Move) -> Card:
    return view.card(move.card) if move.verb == "redraw" and move.card else UNKNOWN


def _has_time(view: View) -> bool:
    """Whether a card kept now is sure of another round."""
    return view.me.lives > 1 and view.opponent.lives > 1


def _liked_if(condition: bool) -> int:
    return LIKED if condition else INDIFFERENT


def _disliked_if(condition: bool) -> int:
    return DISLIKED if condition else INDIFFERENT


def _show_off(view: View, move: Move) -> int:
    return _liked_if(_played(view, move).kind == "hero" and not view.opponent.passed)


def _all_in(view: View, move: Move) -> int:
    return _disliked_if(move == PASS and not (view.opponent.passed and view.lead > 0))


def _weather_lover(view: View, move: Move) -> int:
    if is_foul_weather(_returned(view, move)):
        return DISLIKED
    by_leader = move == LEADER and view.me.leader.ability.startswith("play_")
    if not (by_leader or is_foul_weather(_played(view, move))):
        return INDIFFERENT
    swing = view.swing(move)
    return _liked_if(swing > 0 or (swing == 0 and not view.opponent.passed))


def _firebrand(view: View, move: Move) -> int:
    if "scorch" in _returned(view, move).abilities:
        return DISLIKED
    abilities = (view.me.leader.ability,) if move == LEADER else _played(view, move).abilities
    if not any(ability.startswith("scorch") for ability in abilities):
        return INDIFFERENT
    events = view.preview(move).events
    return _liked_if(any(event.kind == "destroyed" and event.seat != view.seat for event in events))


def _spy_hoarder(view: View, move: Move) -> int:
    return _disliked_if("spy" in _played(view, move).abilities and _has_time(view))


def _miser(view: View, move: Move) -> int:
    return _liked_if(move == PASS and _has_time(view))


def _trickster(view: View, move: Move) -> int:
    if "decoy" in _returned(view, move).abilities:
        return DISLIKED
    return _liked_if(move.target is not None and not view.opponent.passed)


def _hero_keeper(view: View, move: Move) -> int:
    card = _played(view, move)
    return _disliked_if(card.kind == "hero" and "spy" not in card.abilities and _has_time(view))


STYLES: Final = {
    "balanced": Style("plays to win", lambda view, move: INDIFFERENT),
    "show_off": Style("leads with heroes", _show_off),
    "all_in": Style("goes all in", _all_in),
    "weather_lover": Style("loves weather", _weather_lover),
    "firebrand": Style("burns on sight", _firebrand),
    "spy_hoarder": Style("hoards spies", _spy_hoarder),
    "miser": Style("passes early", _miser),
    "trickster": Style("juggles Decoys", _trickster),
    "hero_keeper": Style("saves heroes", _hero_keeper),
}
