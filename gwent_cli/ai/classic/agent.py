"""Each turn: estimate every card, let a rule name a tactic, and let the tactic pick the card."""

from collections.abc import Sequence
from itertools import starmap
from operator import attrgetter
from typing import Final

from gwent_cli.ai.built_in import BuiltInAgent
from gwent_cli.ai.classic.choices import CHOICES, REPAIRED_CHOICES, BerserkerCombo, Estimates
from gwent_cli.ai.classic.estimates import Estimate, estimate_hand, estimate_leader
from gwent_cli.ai.classic.rules import BERSERKER, Rule, deciding_rule, rules_before
from gwent_cli.ai.classic.situation import Situation
from gwent_cli.ai.classic.targets import opposing_pick, own_pick
from gwent_cli.ai.decision import Candidate, Decision, Fact, Roll
from gwent_cli.ai.tactics import Tactic, find_tactic, weighed
from gwent_cli.engine import FIRST, KEEP, PASS, Move, View
from gwent_cli.engine.search import Scenario

COMBO_NOTE: Final = (
    "berserker_combo: the hand has berserkers and Mardroeme for this row, so BERSERKER follows."
)
WEIGHED: Final = attrgetter("move", "power_change", "strategic_value")
GRAVEYARD_REASON: Final = "A spy comes first, then Villentretenmerth, then the strongest; medics come last."


class Classic(BuiltInAgent):
    """`tactic` pins one tactic. `repaired` mends the slips that hide MINIMIZE_LOSS and AVERAGE_WIN."""

    def __init__(self, *, seed: int = 0, tactic: str = "", repaired: bool = False) -> None:
        super().__init__(seed=seed)
        self.pinned = Rule("pinned", find_tactic(tactic), "This tactic was asked for.") if tactic else None
        self.repaired = repaired
        self.previous: Tactic | None = None
        self.combo = BerserkerCombo()

    def logged_facts(self, view: View) -> dict[str, Fact]:
        facts = {"previous_tactic": str(self.previous or "NONE"), **super().logged_facts(view)}
        return facts | {"opponent_passed": not Scenario.of(view).opponent_may_act()}

    def choose_action(self, view: View) -> Decision:
        now = Situation(Scenario.of(view), self.rng)
        estimates = estimate_hand(now)
        if leader := estimate_leader(now):
            estimates.insert(0, leader)
        rule = self.pinned or deciding_rule(now, self.previous, repaired=self.repaired)
        chosen = self._choose_card(rule.tactic, now, estimates)
        decision = Decision(
            chosen.move if chosen else PASS,
            tactic=str(rule.tactic),
            rule=rule.name,
            reason=rule.reason,
            notes=self._remember(rule.tactic, now, chosen),
        )
        if self.explains:
            decision.candidates = _candidates(estimates, chosen)
            decision.dice = [
                Roll(name, chance, rolled) for name, chance, rolled in now.dice if 0 < chance < 1
            ]
            if not self.pinned:
                decision.skipped = rules_before(rule, now, repaired=self.repaired)
        return decision

    def choose_target(self, view: View, moves: Sequence[Move]) -> Move | Decision:
        if KEEP in moves:
            return Decision(KEEP, rule="never_redraws", reason="The hand that was dealt will do.")
        if FIRST in moves:
            return Decision(FIRST, rule="always_opens", reason="Given the choice, it goes first.")
        cause = view.choice.cause if view.choice else ""
        if cause == "play_any_weather":
            card = self.rng.choice([card for card in view.me.deck if card.kind == "weather"])
            return Decision(Move("choose", card.id), rule="any_weather", reason="Any weather will do.")
        own, theirs = view.me.graveyard, view.opponent.graveyard
        pick = opposing_pick(theirs, own) if cause == "take_enemy_discard" else own_pick(own)
        if pick and cause in ("medic", "take_own_discard", "take_enemy_discard"):
            return Decision(Move("choose", pick.card.id), rule="graveyard_pick", reason=GRAVEYARD_REASON)
        return super().choose_target(view, moves)

    def _choose_card(self, tactic: Tactic, now: Situation, estimates: Estimates) -> Estimate | None:
        if tactic is not BERSERKER:
            return (REPAIRED_CHOICES if self.repaired else CHOICES)[tactic](now, estimates)
        if self.pinned:
            self.combo.aim(now)
        return self.combo.choose(now, estimates)

    def _remember(self, tactic: Tactic, now: Situation, chosen: Estimate | None) -> tuple[str, ...]:
        """Set the previous tactic, with a note for the log when it is not the one just used."""
        if not chosen:
            self.previous, self.combo.mardroeme_spent = Tactic.PASS, False
            return () if tactic is Tactic.PASS else (f"{tactic} found nothing to play, so it passes.",)
        if tactic is not BERSERKER and self.combo.starts_with(now, chosen):
            self.previous = Tactic.BERSERKER
            return (COMBO_NOTE,)
        self.previous = tactic
        return ()


def _candidates(estimates: Estimates, chosen: Estimate | None) -> list[Candidate]:
    if chosen and chosen.move.target:  # a tactic may aim a Decoy elsewhere than its estimate did
        estimates = [chosen if each.card is chosen.card else each for each in estimates]
    return list(starmap(weighed, map(WEIGHED, estimates)))
