"""Positions: a game between two turns, as JSON values."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Final, TypeVar

from gwent_cli.cards.card import ROWS, UNKNOWN, Card, Pile, Row
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.lookup import find_leader, lookup
from gwent_cli.engine.chance import Chance
from gwent_cli.engine.phases import cancel_leaders
from gwent_cli.engine.state import LIVES, Side, State, Weather, Zone
from gwent_cli.errors import GwentError, did_you_mean

T = TypeVar("T")

MOST_IN_A_ZONE: Final = 10_000
MOST_POINTS: Final = 10**12
ZONES: Final[tuple[Zone, ...]] = ("hand", "deck", "graveyard", *ROWS)
POSITION_KEYS: Final = ("format", "round", "turn", "round_scores", "weather", "players")
PLAYER_KEYS: Final = ("leader", "leader_used", "lives", "passed", *ZONES, "specials", "revealed")
TYPE_NAMES: Final = {int: "a whole number", bool: "true or false", str: "text", list: "a list"}


class PositionError(GwentError):
    """Knows the keys and indices that lead to the fault, so that a file's reader can find its line."""

    def __init__(self, cause: str, path: tuple[str | int, ...]) -> None:
        where = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in path)
        super().__init__(f"{where.lstrip('.')}: {cause}")
        self.fault, self.path = cause, path
        self.args = cause, path


def dump_position(state: State) -> dict[str, Any]:
    if state.question != "turn" and state.phase != "over":
        raise GwentError("a position lies between two turns, not in the setup or a follow-up pick.")
    return {
        "round": state.round,
        "turn": state.turn,
        "round_scores": [list(scores) for scores in state.round_scores],
        "weather": [{"card": card.id, "owner": owner} for card, owner in state.weather],
        "players": [_dump_side(side) for side in state.sides],
    }


def _dump_side(side: Side) -> dict[str, Any]:
    player: dict[str, Any] = {
        "leader": side.leader.id,
        "leader_used": side.leader_used,
        "lives": side.lives,
        "passed": side.passed,
    }
    for zone in ZONES:
        player[zone] = len(side[zone]) if UNKNOWN in side[zone] else [card.id for card in side[zone]]
    player["specials"] = {row: side.specials[row].id for row in ROWS if row in side.specials}
    player["revealed"] = [card.id for card in side.revealed]
    return player


def load_position(value: object, cards: CardSet, chance: Chance) -> State:
    position = _mapping(value, POSITION_KEYS)
    _number(position, "format", 1, 1, default=1)
    with _at("players"):
        players = _expect(position.get("players"), list)
        if len(players) != 2:
            raise GwentError("should list two players.")
        first, second = (_load_side(players, seat, cards) for seat in (0, 1))
    state = State(cards, chance, (first, second))
    state.round = _number(position, "round", 1, 3)
    state.turn = _number(position, "turn", 0, 1)
    with _at("round_scores"):
        state.round_scores = tuple(map(_load_scores, _expect(position.get("round_scores", []), list)))
    with _at("weather"):
        weather = _expect(position.get("weather", []), list)
        state.set_weather(tuple(_load_weather(weather, place, cards) for place in range(len(weather))))
    cancel_leaders(state)
    if not (first.lives and second.lives):
        state.phase = "over"
    else:
        state.phase = "handover" if state.sides[state.turn].passed else "turn_start"
    return state


def _load_side(players: list[Any], seat: int, cards: CardSet) -> Side:
    with _at(seat):
        player = _mapping(players[seat], PLAYER_KEYS)
        with _at("leader"):
            name = _expect(player.get("leader"), str)
            leader = cards.leaders.get(name) or find_leader(name, cards)
        side = Side(leader, leader.ability, lives=_number(player, "lives", 0, LIVES, default=LIVES))
        side.leader_used, side.passed = _flag(player, "leader_used"), _flag(player, "passed")
        side.revealed = _load_pile(player, "revealed", cards)
        for zone in ZONES:
            if zone in ("hand", "deck") and isinstance(player.get(zone), int):
                known = side.revealed if zone == "hand" else ()
                side[zone] = known + (UNKNOWN,) * (_number(player, zone, 0, MOST_IN_A_ZONE) - len(known))
                side[zone] = side[zone][: player[zone]]
            elif zone in ("hand", "deck") and isinstance(player.get(zone), str | float):
                raise PositionError("should be a list of cards, or a whole number of them.", (zone,))
            else:
                side[zone] = _load_pile(player, zone, cards)
        if Counter(side.revealed) - Counter(side.hand):
            raise PositionError("lists a card that is not in the hand.", ("revealed",))
        with _at("specials"):
            specials = _mapping(player.get("specials", {}), ROWS)
            side.specials = {row: _load_special(specials, row, cards) for row in ROWS if row in specials}
        return side


def _load_pile(player: Mapping[str, Any], zone: str, cards: CardSet) -> Pile:
    with _at(zone):
        ids = _expect(player.get(zone, []), list)
        if len(ids) > MOST_IN_A_ZONE:
            raise GwentError(f"holds more than the limit of {MOST_IN_A_ZONE:,} cards.")
        pile = []
        try:
            for card_id in ids:
                card = _load_card(card_id, cards)
                if zone in ROWS and not (card.is_unit or "decoy" in card.abilities):
                    raise GwentError(f"{card.name} cannot lie in a row.")
                pile.append(card)
        except GwentError as error:
            raise PositionError(error.cause, (len(pile),)) from None
        return tuple(pile)


def _load_card(value: object, cards: CardSet) -> Card:
    """By id or, since people type positions, by any name that a deck list would take."""
    name = _expect(value, str)
    return cards.cards.get(name) or cards.card(lookup(cards).find(name).id)


def _load_special(specials: Mapping[str, Any], row: Row, cards: CardSet) -> Card:
    with _at(row):
        card = _load_card(specials[row], cards)
        if card.kind != "special" or not card.rows:
            raise GwentError(f"{card.name} does not go in a special slot.")
        return card


def _load_weather(weather: list[Any], place: int, cards: CardSet) -> Weather:
    with _at(place):
        if isinstance(weather[place], str):
            raise GwentError('should say who played it too, as in {"card": "Biting Frost", "owner": 0}.')
        entry = _mapping(weather[place], ("card", "owner"))
        with _at("card"):
            card = _load_card(entry.get("card"), cards)
            if card.kind != "weather" or not card.rows:
                raise GwentError(f"{card.name} is not weather that stays in play.")
        return Weather(card, _number(entry, "owner", 0, 1))


def _load_scores(value: object) -> tuple[int, int]:
    match value:
        case [int(first), int(second)] if 0 <= first <= MOST_POINTS and 0 <= second <= MOST_POINTS:
            return first, second
    raise GwentError("each round should be a pair of scores, such as [31, 24].")


@contextmanager
def _at(key: str | int) -> Iterator[None]:
    try:
        yield
    except PositionError as error:
        raise PositionError(error.fault, (key, *error.path)) from None
    except GwentError as error:
        raise PositionError(error.cause, (key,)) from None


def _expect(value: object, kind: type[T]) -> T:
    if kind is list and isinstance(value, tuple):
        value = list(value)
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise GwentError("is missing." if value is None else f"should be {TYPE_NAMES[kind]}.")
    return value


def _mapping(value: object, keys: tuple[str, ...]) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise GwentError(f"should be an object with keys among {', '.join(keys)}.")
    for key in value:
        if key not in keys:
            raise PositionError(f"is not a known key.{did_you_mean(str(key), keys)}", (str(key)[:60],))
    return value


def _flag(values: Mapping[str, Any], key: str) -> bool:
    with _at(key):
        return _expect(values.get(key, False), bool)


def _number(values: Mapping[str, Any], key: str, least: int, most: int, default: int | None = None) -> int:
    with _at(key):
        number = _expect(values.get(key, default), int)
        if not least <= number <= most:
            raise GwentError(f"should be from {least} to {most:,}." if least < most else f"should be {most}.")
        return number
