"""The plan for a round, and the rules that carry it out while the opponent is still playing."""

import math
from typing import Final, NamedTuple

from gwent_cli.ai.tactics import Tactic
from gwent_cli.ai.veteran.all_in import play_all_in
from gwent_cli.ai.veteran.assessment import Advice, Assessment, RoundPlan, only_harm_left
from gwent_cli.ai.veteran.options import Option, draws

# In par, which is the points of an average card.
FIGHT: Final = 1.9  # what it costs to defend a lead in the first round
COMEBACK: Final = 1.2  # what it costs to win that round from behind, beyond drawing level
ANSWER: Final = 1.1  # what an opponent on their last life spends to stay in for a turn
PRESS: Final = 0.4  # what an opponent who is a round up spends, on average, to keep pressing
CAUTION: Final = 1.0  # going all in a round up gives away the choice of stopping

STEADINESS: Final = 0.03  # the gain in odds that is worth a change of plan


class PointValues(NamedTuple):
    """What points on the board are worth, against the same points kept in hand."""

    behind: float
    ahead: float
    taking_the_lead: float  # in par


FIRST_ROUND: Final = PointValues(0.85, 0.5, 0.6)  # the lead matters more than its size
LAST_LIFE: Final = PointValues(0.9, 0.75, 0.2)
BLEEDING: Final = PointValues(0, 0.7, 0.3)  # a round that will be let go gains nothing by a closer score


def choose_plan(now: Assessment, held: RoundPlan | None) -> RoundPlan:
    if now.must_win:
        return RoundPlan.CONTEST
    passing = now.odds_of_passing
    if now.can_finish:
        odds = {
            RoundPlan.BLEED: passing,
            RoundPlan.CONTEST: now.odds.of_all_in(now.reach(now.as_is) - CAUTION * now.par),
        }
    elif now.is_winning(now.as_is):
        return RoundPlan.CONTEST
    else:
        odds = {RoundPlan.CONCEDE: passing, RoundPlan.CONTEST: _odds_of_fighting(now)}
    return max(odds, key=lambda plan: odds[plan] + (STEADINESS if plan is held else 0))


def advise(now: Assessment, plan: RoundPlan) -> Advice:
    if advice := _gain_cards(now, plan):
        return advice
    if plan is RoundPlan.CONCEDE:
        return _retreat(now)
    if plan is RoundPlan.BLEED:
        return _bleed(now)
    if now.can_finish:
        return play_all_in(now)
    return _survive(now) if now.must_win else _contest(now)


def _gain_cards(now: Assessment, plan: RoundPlan) -> Advice | None:
    """A move that plays or fetches a spy, if there is one. Those go early."""

    def spies(option: Option) -> int:
        return len([card for card in option.scenario.me.hand if "spy" in card.abilities])

    held, may_gain = spies(now.as_is), now.moves.of_gainful_cards()
    options = [each for each in may_gain if draws(now.scenario, each) > 1 or spies(each) > held]
    if not options:
        return None
    best = max(
        options, key=lambda option: (spies(option) > held, option.has("spy"), option.gain - option.cost)
    )
    if plan is RoundPlan.CONCEDE:
        reason = "The round is given up, so a spy's points cost nothing."
        return Advice(best, Tactic.SPY_DUMMY_BEST_THEN_PASS, "retreat_with_spies", reason)
    if best.has("decoy"):
        return Advice(best, Tactic.WAIT_DUMMY, "steal_spy", "Their spy can be sent back for two cards.")
    return Advice(
        best, Tactic.SPY, "spies_early", "Two cards outweigh a spy's points, and are best seen early."
    )


def _retreat(now: Assessment) -> Advice:
    best = min(now.options, key=lambda option: option.cost, default=now.as_is)
    if best.cost < 0:
        reason = "The round is given up; first take back what will serve in the next."
        return Advice(best, Tactic.SPY_DUMMY_BEST_THEN_PASS, "salvage", reason)
    return Advice(now.as_is, Tactic.PASS, "concede_round", "The cards saved are worth more than this round.")


def _contest(now: Assessment) -> Advice:
    if now.is_winning(now.as_is) and now.odds_of_passing > _odds_of_fighting(now):
        return Advice(
            now.as_is, Tactic.PASS, "make_them_pay", "They must give the round up or overpay for it."
        )
    return _advice_for(now, _best_value(now, FIRST_ROUND))


def _survive(now: Assessment) -> Advice:
    best = _best_value(now, LAST_LIFE)
    if now.is_winning(now.as_is):
        pressing = PRESS * (1 - now.odds.of_holding(now.lead))  # nobody chases a lead that is out of reach
        staying = now.odds.of_holding(now.reach(best)) * now.odds.after(now.seat, best.reserve, pressing)
        if now.odds_of_passing > staying:
            reason = "The lead should hold, and the cards are needed for the last round."
            return Advice(now.as_is, Tactic.PASS, "lead_is_safe", reason)
    return _advice_for(now, best)


def _bleed(now: Assessment) -> Advice:
    best = _best_value(now, BLEEDING)
    staying = now.odds.of_passing(best.lead - ANSWER * now.par, best.reserve, ANSWER)
    if best is now.as_is or now.odds_of_passing > staying:
        return Advice(
            now.as_is, Tactic.PASS, "bled_enough", "The cards left are worth more in the last round."
        )
    tactic = _advice_for(now, best).tactic
    return Advice(best, tactic, "bleed", "They cannot let this round go, so a cheap card draws a dearer one.")


def _odds_of_fighting(now: Assessment) -> float:
    price = FIGHT * now.par if now.lead > 0 else COMEBACK * now.par - now.lead
    return now.odds.after(now.seat, now.as_is.reserve - price)


def _best_value(now: Assessment, values: PointValues) -> Option:
    """The option that does most for this round, for what it takes from later ones."""

    def at_best(option: Option) -> float:
        points = option.lead * (values.ahead if option.lead > 0 else values.behind)
        leads = values.taking_the_lead * now.par if now.is_winning(option) else 0
        return points + leads - option.cost

    sound = [option for option in now.options if now.is_sound(option)]
    useful = [option for option in sound if option.gain or not now.is_horn(option)]
    best, best_value = now.as_is, -math.inf
    for option in useful or sound:
        if (value := at_best(option)) > best_value:  # risks only lower it, and are slow to work out
            value = value - now.exposure(option) - _harm_to_hand(now, option) / 2
            if value > best_value:
                best, best_value = option, value
    return best


def _harm_to_hand(now: Assessment, option: Option) -> float:
    """The points that this weather would take from the own units still in hand."""
    if not option.card or option.card.kind != "weather":
        return 0
    return max(0, now.reach(now.as_is) + option.gain - option.cost - now.reach(option))


def _advice_for(now: Assessment, option: Option) -> Advice:
    """The tactic, rule and reason that describe an option which was chosen for its value."""
    if option is now.as_is:
        return only_harm_left(now)
    if option.has("decoy"):
        return Advice(
            option, Tactic.WAIT_DUMMY, "replay_unit", "A Decoy gains a turn, and keeps the unit safe."
        )
    if now.is_winning(now.as_is) or not option.gain:
        return Advice(option, Tactic.JUST_WAIT, "stay_in", "Staying in costs least with this card.")
    if now.is_winning(option):
        return Advice(option, Tactic.MINIMAL_WIN, "edge_ahead", "This takes the lead at the best price.")
    return Advice(option, Tactic.AVERAGE_WIN, "keep_pace", "This closes the gap, and saves the better cards.")
