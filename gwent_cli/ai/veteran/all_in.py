"""The order in which to play a whole hand: what the opponent can answer goes last."""

from typing import Final

from gwent_cli.ai.tactics import Tactic
from gwent_cli.ai.veteran.assessment import Advice, Assessment, only_harm_left
from gwent_cli.ai.veteran.options import Option, Options
from gwent_cli.cards.card import Card
from gwent_cli.engine import LEADER

SPOILT: Final = 0.3  # in par: the loss that is worth striking early to avoid
WORTHWHILE: Final = 0.8  # in par: a smaller Scorch can wait for the opponent to build
THREATENED: Final = 0.3  # in par: the expected loss that is worth a Decoy
AS_SAFE: Final = 0.05  # in par: a smaller difference in risk is none

# What a card may be played as, with its tactic and reason, the earliest first. Each is a rule's name.
ROLES: Final = {
    "safest_first": (Tactic.MAXIMIZE_WIN, "Every card will be played, and this one risks the least."),
    "idle_card": (Tactic.JUST_WAIT, "This card changes little, and makes the opponent move first."),
    "medic_late": (Tactic.MAXIMIZE_WIN, "The medic has waited, in case something better should fall."),
    "replay_unit": (Tactic.WAIT_DUMMY, "A Decoy gains a turn, and the unit can be played again."),
    "turn_berserkers": (Tactic.BERSERKER, "The berserkers have lain low, and now they turn."),
    "horn_late": (Tactic.MAXIMIZE_WIN, "The units are down, so the horn has its full row."),
    "strike_last": (Tactic.MAXIMIZE_WIN, "Scorch and weather go last, when they are hardest to answer."),
}
ROLE_ORDER: Final = list(ROLES)
WAITING: Final = ("idle_card", "replay_unit", "horn_late")


def play_all_in(now: Assessment) -> Advice:
    options = _best_of_each(now, now.moves.of_cards(_may_go_early))
    if not any(_role(now, option) == "safest_first" for option in options):
        options = _best_of_each(now, now.options)
    if not options:
        return only_harm_left(now)
    if rescue := _rescue(now):
        return Advice(
            rescue, Tactic.WAIT_DUMMY, "rescue", "This unit invites a Scorch, and can return later."
        )
    due = min(options, key=lambda option: (ROLE_ORDER.index(_role(now, option)), _lateness(now, option)))
    if strike := _spoilt_by(now, due, options):
        return Advice(strike, Tactic.MAXIMIZE_WIN, "strike_now", "Its own next card would spoil this blow.")
    rule = _role(now, due)
    if rule == "safest_first" and (wait := _way_to_wait(now, due)):
        reason = "Its next unit could be burnt or frozen, and this makes the opponent move first."
        return Advice(wait, Tactic.JUST_WAIT, "hold_back", reason)
    tactic, reason = ROLES[rule]
    return Advice(due, tactic, rule, reason)


def _may_go_early(card: Card) -> bool:
    """The other cards wait for the ordinary units, and until then need not be tried."""
    return "scorch" in card.abilities or (card.is_unit and "medic" not in card.abilities)


def _best_of_each(now: Assessment, options: list[Option]) -> list[Option]:
    """Each card in its best row, or on its best target, unless even that loses points."""
    ways: dict[str | None, list[Option]] = {}
    for option in options:
        ways.setdefault(option.move.card, []).append(option)
    best = [
        max(each, key=lambda option: now.reach(option) - now.exposure(option)) if len(each) > 1 else each[0]
        for each in ways.values()
    ]
    return list(filter(now.is_sound, best))


def _role(now: Assessment, option: Option) -> str:
    card, ability = option.card, now.scenario.me.ability
    if option.has("medic") or (option.move == LEADER and ability.startswith("take_")):
        return "medic_late"
    if option.has("decoy"):
        return "replay_unit"
    if option.has("mardroeme") and _has_berserkers(now, option):
        return "turn_berserkers"
    if now.is_horn(option):
        return "horn_late"
    if _is_scorch(option) or option.has("clear"):
        return "strike_last"
    if card and card.is_unit:
        return "safest_first"
    harmless = now.reach(option) > now.reach(now.as_is) - now.par / 2
    return "idle_card" if harmless and option.gain < now.par / 3 else "strike_last"


def _has_berserkers(now: Assessment, option: Option) -> bool:
    """Whether any would turn now, or are still in hand."""
    in_hand = any("berserker" in card.abilities for card in option.scenario.me.hand)
    return in_hand or any(event.kind == "transformed" for event in option.scenario.events)


def _is_scorch(option: Option) -> bool:
    return option.card is not None and any(ability.startswith("scorch") for ability in option.card.abilities)


def _lateness(now: Assessment, option: Option) -> float:
    """Among the cards of one role, the lowest is played first."""
    if option.has("clear"):
        return now.par
    if option.card and option.card.is_unit and not _is_scorch(option):
        return now.exposure(option) + (option.gain / 100 if option.card.is_plain else 0)
    return option.gain


def _rescue(now: Assessment) -> Option | None:
    decoys = now.moves.of_cards(lambda card: "decoy" in card.abilities)
    if not decoys:
        return None
    safest = min(decoys, key=now.exposure)
    return safest if now.exposure(now.as_is) - now.exposure(safest) > THREATENED * now.par else None


def _way_to_wait(now: Assessment, due: Option) -> Option | None:
    """A horn, a Decoy or an idle card that risks no more than the unit that is due, and loses little."""
    if not (risk := now.exposure(due)):
        return None
    others = now.moves.of_cards(lambda card: not card.is_unit or "horn" in card.abilities, leader=True)
    waits = [
        option
        for option in _best_of_each(now, others)
        if (_role(now, option) in WAITING or (option.has("clear") and option.gain > 0))
        and now.exposure(option) <= risk + AS_SAFE * now.par
        and now.reach(option) > now.reach(due) - now.par / 2
    ]
    return min(waits, key=now.exposure, default=None)


def _spoilt_by(now: Assessment, due: Option, options: list[Option]) -> Option | None:
    """A Scorch that is good now, and would not be after the card that is due."""
    scorches = [option for option in options if option.has("scorch") and option.gain > WORTHWHILE * now.par]
    if not scorches or due in scorches:
        return None
    then = Options(due, now.evaluator).of_cards(lambda card: "scorch" in card.abilities)
    later = {option.move: option.gain for option in then}
    spoilt = [
        scorch for scorch in scorches if scorch.gain - max(0, later.get(scorch.move, 0)) > SPOILT * now.par
    ]
    return max(spoilt, key=lambda scorch: scorch.gain, default=None)
