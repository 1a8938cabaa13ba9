"""Positions: a game between two turns, as JSON values. One may also ask for a redraw or a medic's pick."""

from collections import Counter
from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct

from gwent_cli.cards.card import ROWS, UNKNOWN, Card, Pile
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.lookup import find_leader, lookup
from gwent_cli.engine.abilities import ABILITIES
from gwent_cli.engine.agenda import resolve
from gwent_cli.engine.chance import Chance
from gwent_cli.engine.phases import cancel_leaders
from gwent_cli.engine.state import LIVES, EffectStep, Side, State, Weather, Zone
from gwent_cli.engine.turns import REDRAWS
from gwent_cli.errors import GwentError
from gwent_cli.formats import FormatError, Seat, check_version, convert, errors_under_keys, one_of

FORMAT: Final = 1
MOST_IN_A_ZONE: Final = 10_000
WEATHER_FORM: Final = '{"card": "Biting Frost", "owner": 0}'
ZONES: Final[tuple[Zone, ...]] = ("hand", "deck", "graveyard", *ROWS)

Points = Annotated[int, Meta(ge=0, le=10**12)]
RoundScore = Annotated[tuple[Points, Points], Meta(description="a pair of scores, such as [31, 24]")]
CardNames = Annotated[tuple[str, ...], Meta(max_length=MOST_IN_A_ZONE)]
CardsOrCount = Annotated[
    CardNames | Annotated[int, Meta(ge=0, le=MOST_IN_A_ZONE)],
    Meta(description="a list of cards, or a whole number of them"),
]


class StoredWeather(Struct, forbid_unknown_fields=True):
    card: str
    owner: Seat


class StoredSide(Struct, forbid_unknown_fields=True):
    leader: str
    leader_used: bool = False
    lives: Annotated[int, Meta(ge=0, le=LIVES)] = LIVES
    passed: bool = False
    hand: CardsOrCount = ()
    deck: CardsOrCount = ()
    graveyard: CardNames = ()
    close: CardNames = ()
    ranged: CardNames = ()
    siege: CardNames = ()
    specials: dict[Annotated[str, one_of("row", ROWS)], str] = {}
    revealed: CardNames = ()
    redrawn: Annotated[tuple[str, ...], Meta(max_length=REDRAWS)] = ()


class Position(Struct, forbid_unknown_fields=True, kw_only=True):
    format: Literal[1] = 1
    round: Annotated[int, Meta(ge=1, le=3)]
    turn: Seat
    question: Annotated[str, one_of("question", ("turn", "redraw", "medic"))] = "turn"
    opener: Seat | None = None
    round_scores: tuple[RoundScore, ...] = ()
    weather: tuple[Annotated[StoredWeather | str, Meta(description=f"like {WEATHER_FORM}")], ...] = ()
    players: Annotated[tuple[StoredSide, StoredSide], Meta(description="a list of two players")]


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


def load_position(values: object, cards: CardSet, chance: Chance) -> State:
    check_version(values, FORMAT, "position")
    position = convert(values, Position)
    sides, weather = [], []
    for seat, player in enumerate(position.players):
        with errors_under_keys("players", seat):
            sides.append(_load_side(player, cards))
    for place, entry in enumerate(position.weather):
        with errors_under_keys("weather", place):
            weather.append(_load_weather(entry, cards))
    state = State(cards, chance, (sides[0], sides[1]))
    state.round, state.turn, state.round_scores = position.round, position.turn, position.round_scores
    state.set_weather(tuple(weather))
    cancel_leaders(state)
    if not all(side.lives for side in sides):
        state.phase = "over"
    elif position.question == "turn":
        state.phase = "handover" if sides[state.turn].passed else "turn_start"
    elif position.question == "redraw":
        with errors_under_keys("question"):
            _ask_redraw(state)
    else:
        with errors_under_keys("question"):
            _ask_medic(state)
    if position.question == "redraw":
        state.opener = position.turn if position.opener is None else position.opener
    return state


def _ask_redraw(state: State) -> None:
    in_play = (side[zone] for side in state.sides for zone in ZONES if zone not in ("hand", "deck"))
    if state.round > 1 or state.weather or any(in_play) or any(side.passed for side in state.sides):
        raise GwentError("a redraw comes before round 1, with nothing played yet.")
    if len(state.sides[state.turn].redrawn) >= REDRAWS:
        raise GwentError(f"seat {state.turn} has made both its redraws.")
    state.phase = "redraw"


def _ask_medic(state: State) -> None:
    """The medic lies in its row, and has yet to bring a unit back."""
    seat, side = state.turn, state.sides[state.turn]
    medics = [card for row in ROWS for card in side[row] if "medic" in card.abilities]
    if not medics:
        raise GwentError(f"seat {seat} has no medic on the board. Put the one just played in its row.")
    if not any(card.is_plain for card in side.graveyard):
        raise GwentError(f"the graveyard of seat {seat} has no unit that a medic could bring back.")
    medic = max(medics, key=lambda card: card.kind == "hero")
    if state.in_force("random_medic") and medic.kind != "hero":
        raise GwentError("a leader at this table makes the medic's pick a random one.")
    state.phase = "handover"
    state.agenda = tuple(EffectStep(action, seat, "medic", medic) for action in ABILITIES["medic"].effect)
    resolve(state)


def _load_side(player: StoredSide, cards: CardSet) -> Side:
    with errors_under_keys("leader"):
        leader = cards.leaders.get(player.leader) or find_leader(player.leader, cards)
    side = Side(
        leader, leader.ability, leader_used=player.leader_used, lives=player.lives, passed=player.passed
    )
    side.revealed = _load_pile(player.revealed, "revealed", cards)
    side.redrawn = _load_pile(player.redrawn, "redrawn", cards)
    for zone in ZONES:
        if isinstance(listed := getattr(player, zone), int):
            known = side.revealed if zone == "hand" else ()
            side[zone] = (known + (UNKNOWN,) * listed)[:listed]
        else:
            side[zone] = _load_pile(listed, zone, cards)
    if Counter(side.revealed) - Counter(side.hand):
        raise FormatError("lists a card that is not in the hand.", ("revealed",))
    for row in filter(player.specials.__contains__, ROWS):
        with errors_under_keys("specials", row):
            side.specials[row] = special = _load_card(player.specials[row], cards)
            if special.kind != "special" or not special.rows:
                raise GwentError(f"{special.name} does not go in a special slot.")
    return side


def _load_pile(names: tuple[str, ...], zone: str, cards: CardSet) -> Pile:
    pile: list[Card] = []
    for place, name in enumerate(names):
        with errors_under_keys(zone, place):
            card, count = _load_copies(name, cards)
            if len(pile) + count > MOST_IN_A_ZONE:
                raise GwentError(f"takes the zone past the limit of {MOST_IN_A_ZONE:,} cards.")
            pile += [card] * count
            if zone in ROWS and not (card.is_unit or "decoy" in card.abilities):
                raise GwentError(f"{card.name} cannot lie in a row.")
    return tuple(pile)


def _load_copies(written: str, cards: CardSet) -> tuple[Card, int]:
    """A card with its count, as in `2 Catapult`."""
    if card := cards.cards.get(written):
        return card, 1
    from gwent_cli.cards.deck_list.counted import read_counted  # most positions never need the patterns

    return read_counted(written, cards)


def _load_card(name: str, cards: CardSet) -> Card:
    """By id or, since people type positions, by any name that a deck list would take."""
    return cards.cards.get(name) or cards.card(lookup(cards).find(name).id)


def _load_weather(entry: StoredWeather | str, cards: CardSet) -> Weather:
    if isinstance(entry, str):
        raise GwentError(f"should say who played it too, as in {WEATHER_FORM}.")
    with errors_under_keys("card"):
        card = _load_card(entry.card, cards)
        if card.kind != "weather" or not card.rows:
            raise GwentError(f"{card.name} is not weather that stays in play.")
    return Weather(card, entry.owner)
