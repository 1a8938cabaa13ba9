"""The original's way to a tactic: a table of rules, of which the topmost that fits is obeyed."""

from collections.abc import Callable
from typing import Final, NamedTuple

from gwent_cli.ai.classic.situation import Situation
from gwent_cli.ai.tactics import Tactic

RETREAT, SPY, BERSERKER = Tactic.SPY_DUMMY_BEST_THEN_PASS, Tactic.SPY, Tactic.BERSERKER


class Rule(NamedTuple):
    name: str
    tactic: Tactic
    reason: str
    holds: Callable[[Situation, Tactic | None], object] = lambda now, previous: True


def _fielded(now: Situation, seat: int, ability: str) -> int:
    side = now.scenario.sides[seat]
    return sum([ability in card.abilities for card in side.close + side.ranged + side.siege])


def _berserkers_to_come(now: Situation) -> bool:
    return "berserker" in now.held or ("mardroeme" in now.held and _fielded(now, now.seat, "berserker") > 0)


def _inclined_to_spy(now: Situation) -> bool:
    # The original counts the spies it has sent, where it meant those it has received.
    return "spy" in now.held and (now.chance(0.2) or _fielded(now, 1 - now.seat, "spy") >= 2)


def _inclined_to_retreat(now: Situation) -> bool:
    return now.chance(0.2) or all("spy" in card.abilities or "decoy" in card.abilities for card in now.hand)


def _inclined_to_press(now: Situation) -> bool:
    return now.chance(now.lead, 30) and now.chance(sum(card.is_unit for card in now.hand) ** 2, 36)


def _hand_feels_full(now: Situation, previous: Tactic | None) -> bool:
    return now.chance(len(now.hand), 10)


def _hand_feels_short(now: Situation, previous: Tactic | None) -> bool:
    return len(now.hand) <= 8 and now.chance(10 - len(now.hand), 10)


def _far_behind(now: Situation, previous: Tactic | None) -> bool:
    return now.lead <= -12 and now.chance(-now.lead - 10, 20)


# fmt: off
FIRST_OF_ALL: Final = (
    Rule("empty_hand", Tactic.PASS, "There is no card left to play.",
         lambda now, previous: not now.hand),
    Rule("berserker_continues", Tactic.BERSERKER, "The berserkers have not all turned yet.",
         lambda now, previous: previous is BERSERKER and _berserkers_to_come(now)),
    Rule("avenger_first", Tactic.PLAY_AVENGER, "An avenger pays off later, so it goes down first.",
         lambda now, previous: "avenger" in now.held),
)
NILFGAARD_TIE: Final = (
    Rule("nilfgaard_takes_tie", Tactic.PASS, "The opponent has passed on a tie, and Nilfgaard wins ties.",
         lambda now, previous: not now.lead and now.scenario.tie_winner() == now.seat),
)
HABITS: Final = (
    Rule("retreat_continues", RETREAT, "A retreat, once begun, is seen through.",
         lambda now, previous: previous is RETREAT and not now.must_win),
    Rule("spy_opening", Tactic.SPY, "This round can be spared, so a spy may go out for cards.",
         lambda now, previous: not now.must_win and _inclined_to_spy(now)),
    Rule("spy_continues", Tactic.SPY, "One spy follows another.",
         lambda now, previous: previous is SPY and "spy" in now.held),
)
CUTTING_LOSSES: Final = (  # the original has these too, but can never reach them
    Rule("cut_losses_continues", Tactic.MINIMIZE_LOSS, "The round has been given up.",
         lambda now, previous: previous is Tactic.MINIMIZE_LOSS),
    Rule("cut_losses", Tactic.MINIMIZE_LOSS, "The opponent has passed, and catching up looks too dear.",
         lambda now, previous: not now.must_win and now.chance(-now.lead, 20)),
)
OPPONENT_PASSED: Final = (
    Rule("trim_win", Tactic.MINIMIZE_WIN, "The round is won, so spare points can be traded for cards.",
         lambda now, previous: now.lead > 0 and not now.can_finish),
    Rule("take_match", Tactic.PASS, "The opponent has passed while behind, on their last life.",
         lambda now, previous: now.lead > 0),
    Rule("overtake", Tactic.MINIMAL_WIN, "The opponent has passed, so any lead takes the round."),
)
AHEAD: Final = (
    Rule("hold_lead", Tactic.JUST_WAIT, "Ahead in a round that must be won: stay in, and spend little.",
         lambda now, previous: now.must_win),
    Rule("round_up_retreat", RETREAT, "A round up and ahead: gather cards, then leave them to catch up.",
         lambda now, previous: now.can_finish and _inclined_to_retreat(now)),
    Rule("round_up_decoy", Tactic.WAIT_DUMMY, "A round up and ahead: a Decoy buys a turn for nothing.",
         lambda now, previous: now.can_finish and "decoy" in now.held and now.units()),
    Rule("round_up_press", Tactic.MAXIMIZE_WIN, "A round up and ahead, with units to spare: finish it.",
         lambda now, previous: now.can_finish and _inclined_to_press(now)),
    Rule("ahead_pass", Tactic.PASS, "Ahead, and the hand is getting short.", _hand_feels_short),
    Rule("ahead_retreat", RETREAT, "Ahead, and in a mood to gather cards and leave.",
         lambda now, previous: now.chance(0.2)),
    Rule("ahead_wait", Tactic.JUST_WAIT, "Ahead, so the opponent can do the spending."),
)
NOT_AHEAD: Final = (
    Rule("behind_retreat", RETREAT, "A round up and not ahead: this one can go.",
         lambda now, previous: now.can_finish and not now.must_win and _inclined_to_retreat(now)),
    Rule("go_for_match", Tactic.MAXIMIZE_WIN, "Winning this round wins the match.",
         lambda now, previous: now.can_finish),
    Rule("must_win", Tactic.MINIMAL_WIN, "This round must be won, with cards left for the next.",
         lambda now, previous: now.must_win),
    Rule("far_behind", RETREAT, "Too far behind in the first round.", _far_behind),
    Rule("opening_minimal", Tactic.MINIMAL_WIN, "With cards to spare, edge ahead.", _hand_feels_full),
    Rule("opening_average", Tactic.AVERAGE_WIN, "With cards to spare, take the lead.", _hand_feels_full),
    Rule("opening_maximal", Tactic.MAXIMIZE_WIN, "With cards to spare, hit hard.", _hand_feels_full),
    Rule("opening_pass", Tactic.PASS, "Not ahead, and the hand is getting short.", _hand_feels_short),
    Rule("opening_wait", Tactic.JUST_WAIT, "Nothing calls for an effort yet."),
)
# fmt: on
WHEN_AHEAD: Final = FIRST_OF_ALL + HABITS + AHEAD
WHEN_NOT_AHEAD: Final = FIRST_OF_ALL + HABITS + NOT_AHEAD


def rules_for(now: Situation, *, repaired: bool) -> tuple[Rule, ...]:
    if now.scenario.opponent_may_act():
        return WHEN_AHEAD if now.lead > 0 else WHEN_NOT_AHEAD
    return FIRST_OF_ALL + NILFGAARD_TIE + HABITS + (CUTTING_LOSSES if repaired else ()) + OPPONENT_PASSED


def rules_before(rule: Rule, now: Situation, *, repaired: bool) -> list[str]:
    names = [each.name for each in rules_for(now, repaired=repaired)]
    return names[: names.index(rule.name)]


def deciding_rule(now: Situation, previous: Tactic | None, *, repaired: bool) -> Rule:
    for rule in rules_for(now, repaired=repaired):
        now.trying = rule.name
        if rule.holds(now, previous):
            break
    if rule.name == "far_behind" and now.chance(0.1):
        return rule._replace(tactic=Tactic.PASS)
    return rule
