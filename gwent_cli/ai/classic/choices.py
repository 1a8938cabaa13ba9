"""The card that each tactic plays. A tactic that finds none passes."""

from collections.abc import Callable
from operator import attrgetter
from typing import Final

from msgspec.structs import replace

from gwent_cli.ai.classic.estimates import Estimate
from gwent_cli.ai.classic.situation import BoardUnit, Situation, worth_among
from gwent_cli.ai.classic.targets import decoy_on, decoy_target, most_worth_keeping
from gwent_cli.ai.tactics import Tactic
from gwent_cli.cards.card import Card, Row

Estimates = list[Estimate]  # the leader, if it is considered, and then the hand in order
CardChooser = Callable[[Situation, Estimates], Estimate | None]

BY_POWER: Final = attrgetter("power_change", "strategic_value")
BY_VALUE: Final = attrgetter("strategic_value")


def _with(ability: str, estimates: Estimates) -> Estimates:
    return [each for each in estimates if each.card and ability in each.card.abilities]


def _first_unit(ability: str, estimates: Estimates) -> Estimate | None:
    return next((each for each in _with(ability, estimates) if each.card and each.card.is_unit), None)


def _decoy(estimates: Estimates, unit: BoardUnit | None) -> Estimate | None:
    for each in _with("decoy", estimates):
        if unit and each.card and each.card.kind == "special":
            return replace(each, move=decoy_on(each.card, unit))
    return None


def _taking_the_lead(now: Situation, estimates: Estimates) -> Estimates:
    return [each for each in estimates if each.power_change > abs(now.lead)]


def _spy(now: Situation, estimates: Estimates) -> Estimate | None:
    return _first_unit("spy", estimates)


def _strongest(now: Situation, estimates: Estimates) -> Estimate | None:
    usable = [each for each in estimates if each.power_change >= 0 or not each.card]
    return sorted(usable, key=BY_POWER)[-1] if usable else _spy(now, estimates)


def _just_enough(now: Situation, estimates: Estimates) -> Estimate | None:
    enough = _taking_the_lead(now, estimates)
    return min(enough, key=BY_POWER) if enough else _strongest(now, estimates)


def _any_that_is_enough(now: Situation, estimates: Estimates) -> Estimate | None:
    enough = _taking_the_lead(now, estimates)
    return now.rng.choice(enough) if enough else _strongest(now, estimates)


def _cheapest(now: Situation, estimates: Estimates) -> Estimate | None:
    by_value = sorted([each for each in estimates if each.strategic_value >= 0], key=BY_VALUE)
    return next((each for each in by_value if not (now.must_win and _is_harmful_weather(now, each))), None)


def _is_harmful_weather(now: Situation, estimate: Estimate) -> bool:
    """Harm to the hand is only seen for weather on the ranged row, and then in the siege units."""
    card = estimate.card
    if not card or card.kind != "weather":
        return False
    harm = 0
    if "ranged" in card.rows:
        siege = [unit for unit in now.hand if unit.is_plain and "siege" in unit.rows]
        frozen = now.boosts["ranged"].under_weather()
        harm = sum(now.worth(unit, "ranged") - worth_among(frozen, unit) for unit in siege)
    return estimate.power_change < max(0, harm)


def _cheap_decoy(now: Situation, estimates: Estimates) -> Estimate | None:
    return _decoy(estimates, decoy_target(now, best=False))


def _retreat(now: Situation, estimates: Estimates) -> Estimate | None:
    return _spy(now, estimates) or _decoy(estimates, decoy_target(now, best=True))


def _trim(now: Situation, estimates: Estimates) -> Estimate | None:
    if "decoy" not in now.held and "spy" not in now.held:
        return None
    spare = [
        unit
        for unit in now.units()
        if unit.strength < now.lead
        and "bond" not in unit.card.abilities
        and "morale" not in unit.card.abilities
    ]
    affordable = [each for each in estimates if abs(each.power_change) < now.lead]
    return _decoy(estimates, most_worth_keeping(spare)) or _spy(now, affordable)


def _salvage(now: Situation, estimates: Estimates) -> Estimate | None:
    return _decoy(estimates, most_worth_keeping(now.units())) or _spy(now, estimates)


CHOICES: Final[dict[Tactic, CardChooser]] = {
    Tactic.MINIMAL_WIN: _just_enough,
    Tactic.AVERAGE_WIN: _just_enough,  # the original means to pick at random, and never does
    Tactic.MAXIMIZE_WIN: _strongest,
    Tactic.JUST_WAIT: _cheapest,
    Tactic.WAIT_DUMMY: _cheap_decoy,
    Tactic.SPY: _spy,
    Tactic.SPY_DUMMY_BEST_THEN_PASS: _retreat,
    Tactic.MINIMIZE_WIN: _trim,
    Tactic.MINIMIZE_LOSS: _salvage,
    Tactic.PLAY_AVENGER: lambda now, estimates: _first_unit("avenger", estimates),
    Tactic.PASS: lambda now, estimates: None,
}
REPAIRED_CHOICES: Final = CHOICES | {Tactic.AVERAGE_WIN: _any_that_is_enough}


class BerserkerCombo:
    """The BERSERKER tactic, the only one with a memory: fill a row with berserkers, then turn them."""

    def __init__(self) -> None:
        self.row: Row | None = None
        self.mardroeme_spent = False

    def starts_with(self, now: Situation, played: Estimate) -> bool:
        card = played.card
        if (
            not card
            or not card.is_unit
            or not ("berserker" in card.abilities or "mardroeme" in card.abilities)
        ):
            return False
        row = played.move.row or card.rows[0]
        fitting = [other.abilities for other in now.hand if row in other.rows]
        if not all(any(half in abilities for abilities in fitting) for half in ("berserker", "mardroeme")):
            return False
        self.row, self.mardroeme_spent = row, "mardroeme" in card.abilities
        return True

    def aim(self, now: Situation) -> None:
        """Find a row when the tactic is pinned, and so was never started."""
        rows = [card.rows[0] for card in now.hand if card.is_unit and "berserker" in card.abilities]
        rows += [unit.row for unit in now.units() if "berserker" in unit.card.abilities]
        self.row = rows[0] if rows else None

    def choose(self, now: Situation, estimates: Estimates) -> Estimate | None:
        fitting = [each for each in estimates if each.card and self.row in each.card.rows]
        if berserker := _first_unit("berserker", fitting):
            return berserker
        if self.mardroeme_spent or not (mardroemes := _with("mardroeme", fitting)):
            return None
        self.mardroeme_spent = True
        return None if _is_shut_out(now, mardroemes[0].card, mardroemes[0].move.row) else mardroemes[0]


def _is_shut_out(now: Situation, card: Card | None, row: Row | None) -> bool:
    """Whether a special card finds no free slot in the row."""
    return bool(card and not card.is_unit and (not row or row in now.own.specials))
