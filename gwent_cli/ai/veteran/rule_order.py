"""The order in which the veteran tries its rules, for the log to name those that did not apply."""

from typing import Final

from gwent_cli.ai.veteran.all_in import ROLE_ORDER
from gwent_cli.ai.veteran.assessment import Assessment, RoundPlan

SPIES: Final = ("steal_spy", "spies_early")
KEEPING_LEVEL: Final = ("only_harm_left", "replay_unit", "stay_in", "edge_ahead", "keep_pace")
CHASE: Final = (
    "take_match", "dig_for_cards", "take_round", "trim_win", "overtake", "cut_losses", "out_of_reach",
    "too_dear",
)  # fmt: skip


def rules_before(rule: str, now: Assessment, plan: RoundPlan | None) -> tuple[str, ...]:
    """There is no plan once the opponent is out of the round."""
    order: tuple[str, ...]
    if plan is None:
        order = CHASE
    elif plan is RoundPlan.CONCEDE:
        order = "retreat_with_spies", "salvage", "concede_round"
    elif plan is RoundPlan.BLEED:
        order = *SPIES, "bled_enough", "bleed"
    elif now.can_finish:
        order = *SPIES, "only_harm_left", "rescue", "strike_now", "hold_back", *ROLE_ORDER
    else:
        order = *SPIES, "lead_is_safe" if now.must_win else "make_them_pay", *KEEPING_LEVEL
    return order[: order.index(rule)]
