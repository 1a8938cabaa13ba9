"""The tips of the tutorial's practice match, by what triggers them."""

from typing import Final, NamedTuple

from gwent_cli.engine import Event
from gwent_cli.records.updates import Update

PUPIL: Final = 0  # the seat


class Tip(NamedTuple):
    title: str
    text: str
    keys: str = ""  # added on the full screen
    lights_leader: bool = False


TIPS: Final = {
    "welcome": Tip(
        "A practice match",
        "Win two rounds to win the match. You get ten cards, and no new hand between rounds: "
        "every card that you save is a card for later.",
    ),
    "dealt": Tip(
        "The redraw",
        "Before the first round you may swap up to two cards for new ones from your deck. "
        "The Redanian Foot Soldier, worth just 1, would not be missed.",
    ),
    "second_turn": Tip(
        "Your leader",
        "Once a match, your leader can act in place of a card. Foltest fetches fog from your deck, "
        "which drops every ranged unit to 1.",
        "Shift+L calls on him.",
        lights_leader=True,
    ),
    "fourth_turn": Tip(
        "When to pass",
        "Pass when you lead by enough, or when catching up would cost too many cards. "
        "You can afford to lose one round.",
        "Shift+H asks the coach.",
    ),
    "teacher_passed": Tip(
        "The Teacher has passed",
        "You may play on alone. Get ahead as cheaply as you can, then pass. "
        "A tie will not do: Nilfgaard wins ties.",
    ),
    "round_ended": Tip(
        "Lives",
        "Losing a round costs one of your two lives. The board is cleared, "
        "and whoever won the round starts the next.",
        "The red gems are the lives.",
    ),
    "perk": Tip(
        "Faction perks",
        "Each faction has a perk. Yours, the Northern Realms, draws a card for every round that you win.",
    ),
    "game_ended": Tip(
        "Where next",
        "The campaign starts you with a few cards, and you win the rest. "
        "Outside it they are all yours: build a deck, and climb the ladder of nine opponents.",
    ),
}


def triggers_in(update: Update) -> list[str]:
    """The keys of TIPS that this update calls for."""
    found: set[str | None] = {_trigger_of(event, update) for event in update.events}
    if update.turn == PUPIL and update.view.question == "turn":
        turns = sum(turn.seat == PUPIL for turn in update.view.history)
        if turns == 1 and update.view.me.leader_status == "ready":
            found.add("second_turn")
        if turns == 3 and not update.view.opponent.passed:
            found.add("fourth_turn")
    return [trigger for trigger in TIPS if trigger in found]


def _trigger_of(event: Event, update: Update) -> str | None:
    if event.kind == "passed":
        return "teacher_passed" if event.seat != PUPIL and not update.view.me.passed else None
    if event.kind == "round_ended" and update.view.is_over:
        return None
    return "perk" if event.cause == "northern_realms" else event.kind
