"""The original's estimate of each card. Several are wrong, and must stay wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Final

from gwent_cli.ai.classic.situation import Situation, Units
from gwent_cli.ai.classic.targets import decoy_on, decoy_target, opposing_pick, own_pick
from gwent_cli.cards.card import ROWS, Card, Pile, Row
from gwent_cli.engine import LEADER, Move, plays_of

Figures = tuple[int, int]  # power change, strategic value

UNPLAYABLE: Final[Figures] = (-1000, -1)
ROW_SCORCHES: Final = {f"scorch_{row}": row for row in ROWS}
LEADER_HORNS: Final = {f"horn_{row}": row for row in ROWS}
# His links name him too, but he is not of the group that he calls.
ONLY_CALLS_OTHERS: Final = "gaunter_odimm"


@dataclass(slots=True)
class Estimate:
    power_change: int  # the expected change in the lead
    strategic_value: int  # the cost of spending it now
    move: Move
    card: Card | None = None  # None for the leader


def estimate(now: Situation, card: Card) -> Estimate:
    if (printed := _as_printed(card)) and (not card.is_plain or card.rows[0] in now.calm):
        return printed
    if card.effect:
        return _custom(now, card)
    if not card.is_unit:
        return _special(now, card)
    place = card.rows.index(_agile_row(now, card)) if card.is_agile else 0
    row, move = card.rows[place], plays_of(card)[place]
    worth = now.worth(card, row)
    for ability in card.abilities:
        if ability in UNIT_FIGURES:
            return Estimate(*UNIT_FIGURES[ability](now, card, row, worth), move, card)
    return Estimate(worth, card.power, move, card)


@cache
def _as_printed(card: Card) -> Estimate | None:
    """The estimate of a unit with no formula of its own, where nothing changes its strength."""
    if not card.is_unit or card.is_agile or card.effect or UNIT_FIGURES.keys() & card.abilities:
        return None
    return Estimate(card.power, card.power, plays_of(card)[0], card)


def _agile_row(now: Situation, card: Card) -> Row:
    worth = {row: now.worth(card, row) for row in card.rows}
    if "morale" in card.abilities and "ranged" in worth:
        worth["ranged"] += len(now.row(1 - now.seat, "ranged"))  # counted on the wrong side
    best = max(worth.values())
    return now.rng.choice([row for row in card.rows if worth[row] == best])


def _morale(now: Situation, card: Card, row: Row, worth: int) -> Figures:
    neighbours = len(now.row(now.seat, "siege")) if row == "ranged" else 0  # of the wrong row
    return worth + neighbours, card.power


def _muster(now: Situation, card: Card, row: Row, worth: int) -> Figures:
    """A card in hand is among those it calls, so it counts twice."""
    called = _named_in(now.hand, card) + _named_in(now.own.deck, card)
    if card.id == ONLY_CALLS_OTHERS and card in now.hand:
        called -= 1
    return worth * (1 + called), card.power


@lru_cache(maxsize=1024)  # a deck stays the same for turns on end
def _named_in(pile: Pile, caller: Card) -> int:
    return len([card for card in pile if card.id in caller.links])


def _spy(now: Situation, card: Card, row: Row, worth: int) -> Figures:
    return -worth, card.power


def _medic(now: Situation, card: Card, row: Row, worth: int) -> Figures:
    fallen = [unit for unit in dict.fromkeys(now.own.graveyard) if unit.is_plain]
    if not fallen:
        return (worth, 0) if all("medic" in other.abilities for other in now.hand) else UNPLAYABLE
    gains = [_revived(now, unit) for unit in fallen if "medic" not in unit.abilities]
    chained = max(gains, default=0)
    gain = max(gains + [unit.power + chained for unit in fallen if "medic" in unit.abilities])
    cheap = gain < 0 or now.chance(1, len(now.hand)) or (gain > 8 and now.chance(1 - 8 / gain))
    return worth + gain, 0 if cheap else max(gain + 3, card.power)


def _revived(now: Situation, unit: Card) -> int:
    if unit.effect or _as_printed(unit):
        return now.worth(unit, unit.rows[0])
    return estimate(now, unit).power_change


def _row_scorch(now: Situation, card: Card, row: Row, worth: int) -> Figures:
    burnt = _burnt_by(now, "scorch_close" if "scorch_close" in card.abilities else "scorch_ranged")
    if not burnt:
        return worth, worth + 8
    power = worth + sum(burnt)
    return power, power if now.chance(2, len(burnt)) and now.chance(4, sum(burnt)) else 1


def _scorching_unit(now: Situation, card: Card, row: Row, worth: int) -> Figures:
    highest, gain = _scorch(now)
    return _scorch_figures(worth + gain) if highest >= worth else (0, -1)


UNIT_FIGURES: Final[dict[str, Callable[[Situation, Card, Row, int], Figures]]] = {
    "morale": _morale,
    "muster": _muster,
    "spy": _spy,
    "medic": _medic,
    "scorch_close": _row_scorch,
    "scorch_ranged": _row_scorch,
    "scorch": _scorching_unit,
}


def _burnt_by(now: Situation, row_scorch: str) -> list[int]:
    row = ROW_SCORCHES[row_scorch]
    if now.opposing_total(row) < 10:
        return []
    strengths = [unit.strength for unit in now.row(1 - now.seat, row)]
    highest = max(strengths, default=0)
    return [highest] * strengths.count(highest)


def _scorch(now: Situation) -> tuple[int, int]:
    """The highest strength of a non-hero, and what burning it gains, knock-on effects aside."""
    own = [unit.strength for unit in now.units(now.seat)]
    theirs = [unit.strength for unit in now.units(1 - now.seat)]
    highest = max(own + theirs, default=-1)
    return highest, highest * (theirs.count(highest) - own.count(highest))


def _scorch_figures(power: int) -> Figures:
    return power, -1 if power < 0 else max(8, power)


def _special(now: Situation, card: Card) -> Estimate:
    abilities = card.abilities
    if card.kind == "weather":
        return _weather(now, card)
    if "decoy" in abilities:
        return _decoy(now, card)
    if "horn" in abilities and card.rows == ROWS:
        return _horn(now, card)
    if "mardroeme" in abilities and card.rows == ROWS:
        return _mardroeme(now, card)
    if "scorch" in abilities and not card.rows:
        return Estimate(*_scorch_figures(_scorch(now)[1]), plays_of(card)[0], card)
    return _custom(now, card)


def _weather(now: Situation, card: Card) -> Estimate:
    move = plays_of(card)[0]
    if card.rows:
        power = sum(map(now.scenario.weather_swing, card.rows))
        return Estimate(power, max(0, 5 - power), move, card)
    power = now.swing(move) if now.scenario.covered else 0
    return Estimate(power, max(8, 5 - power), move, card)


def _decoy(now: Situation, card: Card) -> Estimate:
    unit = decoy_target(now, best=False)
    if not unit:
        return Estimate(*UNPLAYABLE, Move("play", card.id), card)
    lost = 0 if "spy" in unit.card.abilities else unit.strength
    return Estimate(-lost, lost if lost <= 2 else lost + 2, decoy_on(card, unit), card)


def _horn(now: Situation, card: Card) -> Estimate:
    """Each row is judged by its last unit alone, and siege against another row's baseline."""
    figures: dict[Row, int] = {}
    baseline = 0
    for row in ROWS:
        if row in now.own.specials:
            figures[row] = -1
        elif units := now.row(now.seat, row):
            baseline = baseline if row == "siege" else units[-1].strength
            figures[row] = units[-1].strength + _horn_gain(now, units) - baseline
        else:
            figures[row] = 0
    row = max(reversed(ROWS), key=figures.__getitem__)
    power = figures[row]
    value = -1 if row in now.own.specials else 5 if power <= 5 else max(0, 10 - power)
    return Estimate(power, value, plays_of(card)[ROWS.index(row)], card)


def _horn_gain(now: Situation, units: Units) -> int:
    """What a horn adds to a row's last non-hero: its strength again, unless another horn has."""
    if not units:
        return 0
    horns = sum(["horn" in card.abilities for card in now.own[units[-1].row]])
    return 0 if horns > ("horn" in units[-1].card.abilities) else units[-1].strength


def _mardroeme(now: Situation, card: Card) -> Estimate:
    berserkers = [unit.row for unit in now.units(now.seat) if "berserker" in unit.card.abilities]
    free = [row for row in ROWS[:2] if row not in now.own.specials]
    close, ranged = (berserkers.count(row) if row in free else 0 for row in ROWS[:2])
    holds_ermion = any(other.is_unit and "mardroeme" in other.abilities for other in now.hand)
    if free and not berserkers and "berserker" not in now.held:
        return Estimate(0, 0, Move("play", card.id, now.rng.choice(free)), card)
    if close and (close > ranged or holds_ermion):
        return Estimate(8 * close, 0, Move("play", card.id, "close"), card)
    if ranged:
        return Estimate(8 * ranged, 0, Move("play", card.id, "ranged"), card)
    return Estimate(*UNPLAYABLE, Move("play", card.id, "siege"), card)


def _custom(now: Situation, card: Card) -> Estimate:
    """A custom card's estimate. The original has no formula for it, so its moves are tried out."""
    swings = now.swings(card)
    if not swings:
        return Estimate(*UNPLAYABLE, Move("play", card.id), card)
    move = max(swings, key=swings.__getitem__)
    return Estimate(swings[move], card.power if card.is_unit else max(0, 5 - swings[move]), move, card)


def estimate_leader(now: Situation) -> Estimate | None:
    """None if the leader cannot act, or is the one that the original never learnt to use."""
    ability = now.own.ability
    if ability == "discard_two_pick_one" or not now.scenario.leader_usable():
        return None
    return Estimate(*_leader_figures(now, ability), LEADER)


def _leader_figures(now: Situation, ability: str) -> Figures:
    if ability in LEADER_HORNS:
        return _horn_gain(now, now.row(now.seat, LEADER_HORNS[ability])), 5
    if ability in ROW_SCORCHES:
        return sum(_burnt_by(now, ability)), 8
    own, theirs = now.own.graveyard, now.opponent.graveyard
    match ability:
        case "clear_weather":
            return now.swing(LEADER), 5
        case "peek_three":
            return 0, 0
        case "take_own_discard" | "take_enemy_discard":
            pick = own_pick(own) if ability == "take_own_discard" else opposing_pick(theirs, own)
            return (pick.card.power, max(0, 10 - pick.worth)) if pick and len(now.hand) < 8 else (0, 1000)
        case "move_agile":
            gain = sum(_gain_by_moving(now, *move) for move in now.scenario.better_rows())
            return gain, max(0, 10 - gain)
        case "reshuffle_graveyards":
            return 0, max(0, 15 - sum(card.is_plain for card in own + theirs))
    return 0, 5  # weather from the deck, whether it helps or harms


def _gain_by_moving(now: Situation, unit: Card, old: Row, new: Row) -> int:
    return now.worth(unit, new) - now.scenario.strengths(now.seat, old)[now.own[old].index(unit)]
