"""Which unit a Decoy takes back, and which one leaves a graveyard."""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import Final, NamedTuple

from gwent_cli.ai.classic.situation import ROW_SCORCH_TOTAL, BoardUnit, Situation, Units, units_on
from gwent_cli.cards.card import Card, Pile
from gwent_cli.engine import Move
from gwent_cli.engine.search import Rows

STRENGTH: Final = attrgetter("strength")
POWER: Final = attrgetter("power")
KEEP_BONUS: Final = {"scorch": 8, "horn": 5, "morale": 4, "medic": 3, "spy": 2, "muster": 0.5}


class GraveyardPick(NamedTuple):
    """A pick from a graveyard, and what it is reckoned to be worth."""

    card: Card
    worth: int


@lru_cache(maxsize=1024)
def decoy_on(decoy: Card, unit: BoardUnit) -> Move:
    return Move("play", decoy.id, unit.row, unit.card.id)


def decoy_target(now: Situation, *, best: bool) -> BoardUnit | None:
    """A spy, else Villentretenmerth, else a medic, else the strongest (or the cheapest) of the rest."""
    return _decoy_target(now.rows, best, now.their_row("close").total >= ROW_SCORCH_TOTAL)


@lru_cache(maxsize=1024)
def _decoy_target(rows: Rows, best: bool, can_scorch: bool) -> BoardUnit | None:
    if not (units := units_on(rows)):
        return None
    if spies := _with("spy", units):
        return spies[-1] if best else min(spies, key=STRENGTH)
    dragons = _with("scorch_close", units)
    if dragons and (dragons[0] is units[0] or can_scorch):
        return dragons[0]
    if medics := _with("medic", units):
        return max(medics, key=STRENGTH)
    rest = [unit for unit in units if unit not in dragons] if dragons else units
    return max(rest, key=STRENGTH, default=None) if best else min(rest, key=STRENGTH, default=None)


def most_worth_keeping(units: Iterable[BoardUnit]) -> BoardUnit | None:
    def keep_value(unit: BoardUnit) -> float:
        return unit.card.power + sum(KEEP_BONUS.get(ability, 0) for ability in unit.card.abilities)

    return max(units, key=keep_value, default=None)


@lru_cache(maxsize=256)  # a graveyard stays the same for turns on end
def own_pick(graveyard: Pile) -> GraveyardPick | None:
    """The pick from the own graveyard. Every medic there adds its power to the pick's worth."""
    pick = _plain_pick(graveyard)
    return pick and GraveyardPick(pick.card, pick.worth + sum(map(POWER, _fallen("medic", graveyard))))


def opposing_pick(graveyard: Pile, own_graveyard: Pile) -> GraveyardPick | None:
    """The usual pick, unless a medic would fetch something better from the own graveyard."""
    pick, medics = _plain_pick(graveyard), _fallen("medic", graveyard)
    if not pick or not medics:
        return pick
    medic, fetched = max(medics, key=POWER), own_pick(own_graveyard)
    chain = GraveyardPick(medic, medic.power + (fetched.worth if fetched else 0))
    own_spy, their_spy = _spy_worth(own_graveyard), _spy_worth(graveyard)
    only_medics = len(medics) == sum(card.is_plain for card in graveyard)
    if only_medics or own_spy > their_spy or (own_spy == their_spy == 0 and chain.worth > pick.worth):
        return chain
    return pick


def _plain_pick(graveyard: Pile) -> GraveyardPick | None:
    if spies := _fallen("spy", graveyard):
        return GraveyardPick(spies[-1], _spy_worth(graveyard))
    others = [card for card in graveyard if card.is_plain and "medic" not in card.abilities]
    if others:
        card = max(_fallen("scorch_close", graveyard) or others, key=POWER)
        return GraveyardPick(card, card.power)
    medics = _fallen("medic", graveyard)
    return GraveyardPick(medics[0], 0) if medics else None


def _spy_worth(graveyard: Pile) -> int:
    spies = _fallen("spy", graveyard)
    return max(0, 10 - spies[-1].power) if spies else 0


def _fallen(ability: str, graveyard: Pile) -> list[Card]:
    return [card for card in graveyard if ability in card.abilities and card.is_plain]


def _with(ability: str, units: Units) -> list[BoardUnit]:
    return [unit for unit in units if ability in unit.card.abilities]
