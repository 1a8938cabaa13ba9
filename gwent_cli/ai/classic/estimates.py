"""The original's estimate of each card, with its own numbers. Several are wrong, and must stay wrong."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Final

from msgspec import Struct

from gwent_cli.ai.classic.situation import ROW_SCORCH_TOTAL, Situation, worth_among
from gwent_cli.ai.classic.targets import decoy_on, decoy_target, opposing_pick, own_pick
from gwent_cli.ai.tactics import UNPLAYABLE
from gwent_cli.cards.card import ROWS, Card, Pile, Row
from gwent_cli.engine import LEADER, Move, plays_of
from gwent_cli.engine.search import Rows, ScoredRow

Figures = tuple[int, int]  # power change, strategic value

ROW_SCORCHES: Final = {f"scorch_{row}": row for row in ROWS}
LEADER_HORNS: Final = {f"horn_{row}": row for row in ROWS}
# His links name him too, but he is not of the group that he calls.
ONLY_CALLS_OTHERS: Final = "gaunter_odimm"


class Estimate(Struct, frozen=True, gc=False):
    power_change: int  # the expected change in the lead
    strategic_value: int  # the cost of spending it now
    move: Move
    card: Card | None = None  # None for the leader


Formula = Callable[[Situation, Card], Estimate]


def estimate_hand(now: Situation) -> list[Estimate]:
    return [_formula(card)(now, card) for card in now.hand]


@cache
def _formula(card: Card) -> Formula:
    if card.effect:
        return _custom
    if card.is_unit:
        is_ordinary = not card.is_agile and UNIT_FIGURES.keys() & card.abilities <= {"spy"}
        return _ordinary_unit if is_ordinary else _unit
    if card.kind == "weather":
        return _weather
    if "decoy" in card.abilities:
        return _decoy
    if "horn" in card.abilities and card.rows == ROWS:
        return _horn
    if "mardroeme" in card.abilities and card.rows == ROWS:
        return _mardroeme
    return _scorch_card if "scorch" in card.abilities and not card.rows else _custom


def _ordinary_unit(now: Situation, card: Card) -> Estimate:
    return _at_its_strength(now.boosts[card.rows[0]], card)


@lru_cache(maxsize=4096)
def _at_its_strength(boosts: ScoredRow, card: Card) -> Estimate:
    worth = worth_among(boosts, card)
    return Estimate(-worth if "spy" in card.abilities else worth, card.power, plays_of(card)[0], card)


def _unit(now: Situation, card: Card) -> Estimate:
    place = card.rows.index(_agile_row(now, card)) if card.is_agile else 0
    row, move = card.rows[place], plays_of(card)[place]
    worth = worth_among(now.boosts[row], card)
    for ability in card.abilities:
        if ability in UNIT_FIGURES:
            power_change, strategic_value = UNIT_FIGURES[ability](now, card, row, worth)
            return Estimate(power_change, strategic_value, move, card)
    return Estimate(worth, card.power, move, card)


def _agile_row(now: Situation, card: Card) -> Row:
    worth = {row: now.worth(card, row) for row in card.rows}
    if "morale" in card.abilities and "ranged" in worth:
        worth["ranged"] += len(now.their_row("ranged").plain_strengths)  # counted on the wrong side
    best = max(worth.values())
    return now.rng.choice([row for row in card.rows if worth[row] == best])


def _morale(now: Situation, card: Card, row: Row, worth: int) -> Figures:
    neighbours = len(now.row("siege").plain_strengths) if row == "ranged" else 0  # of the wrong row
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
    ordinary, others, medics = _revivals(now.own.graveyard, *now.boosts.values())
    if not (ordinary or others or medics):
        return (worth, 0) if all("medic" in other.abilities for other in now.hand) else UNPLAYABLE
    gains = ordinary + [_unit(now, unit).power_change for unit in others]
    gain = max(gains, default=0) + max(medics, default=0)
    cheap = gain < 0 or now.chance(1, len(now.hand)) or (gain > 8 and now.chance(1 - 8 / gain))
    return worth + gain, 0 if cheap else max(gain + 3, card.power)


@lru_cache(maxsize=1024)
def _revivals(graveyard: Pile, *boosts: ScoredRow) -> tuple[list[int], list[Card], list[int]]:
    """The strengths of the fallen units that need no formula, those that do, and the medics' powers."""
    ordinary, others, medics = [], [], []
    for unit in dict.fromkeys(graveyard):
        if not unit.is_plain:
            continue
        if "medic" in unit.abilities:
            medics.append(unit.power)
        elif _formula(unit) is _unit:
            others.append(unit)
        else:
            worth = worth_among(boosts[ROWS.index(unit.rows[0])], unit)
            ordinary.append(-worth if "spy" in unit.abilities and not unit.effect else worth)
    return ordinary, others, medics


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
    row = now.their_row(ROW_SCORCHES[row_scorch])
    return [row.tallest] * row.plain_strengths.count(row.tallest) if row.total >= ROW_SCORCH_TOTAL else []


def _scorch(now: Situation) -> tuple[int, int]:
    """The highest strength of a non-hero, and what burning it gains, knock-on effects aside."""
    own, theirs = _plain_strengths(now.rows), _plain_strengths(now.their_rows)
    highest = max(own + theirs, default=-1)
    return highest, highest * (theirs.count(highest) - own.count(highest))


def _plain_strengths(rows: Rows) -> list[int]:
    close, ranged, siege = rows
    return close.plain_strengths + ranged.plain_strengths + siege.plain_strengths


def _scorch_figures(power: int) -> Figures:
    return power, -1 if power < 0 else max(8, power)


def _scorch_card(now: Situation, card: Card) -> Estimate:
    return Estimate(*_scorch_figures(_scorch(now)[1]), plays_of(card)[0], card)


def _weather(now: Situation, card: Card) -> Estimate:
    move = plays_of(card)[0]
    if card.rows:
        power = sum([now.their_row(row).weather_loss - now.row(row).weather_loss for row in card.rows])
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
    close, ranged, siege = now.rows
    figures = [-1 if row.special else _horn_gain(row) for row in now.rows]
    if siege.plain_strengths and not siege.special:
        in_front = [
            row.plain_strengths[-1] for row in (close, ranged) if row.plain_strengths and not row.special
        ]
        figures[2] += siege.plain_strengths[-1] - (in_front[-1] if in_front else 0)
    place = max((2, 1, 0), key=figures.__getitem__)
    power = figures[place]
    if now.rows[place].special:
        value = -1
    elif power <= 5:
        value = 5
    else:
        value = max(0, 10 - power)
    return Estimate(power, value, plays_of(card)[place], card)


@lru_cache(maxsize=4096)
def _horn_gain(row: ScoredRow) -> int:
    """What a horn adds to a row's last non-hero: its strength again, unless another horn has."""
    if not (units := [card for card in row.cards if card.is_plain]):
        return 0
    other_horns = sum(["horn" in card.abilities for card in row.cards])
    if "horn" in units[-1].abilities:
        other_horns -= 1
    return 0 if other_horns else row.plain_strengths[-1]


def _mardroeme(now: Situation, card: Card) -> Estimate:
    berserkers = [unit.row for unit in now.units() if "berserker" in unit.card.abilities]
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
        return _horn_gain(now.row(LEADER_HORNS[ability])), 5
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
    return now.worth(unit, new) - now.row(old).strengths[now.own[old].index(unit)]
