"""A ladder opponent as an agent: its brain names a move, and its dials may replace that move."""

import random
from collections.abc import Mapping, Sequence
from typing import Final

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.built_in import BuiltInAgent
from gwent_cli.ai.decision import Decision
from gwent_cli.ai.ladder.deviations import SLIGHT, STALL, Deviation, Deviations
from gwent_cli.ai.ladder.habits import HABITS, MatchHabits
from gwent_cli.ai.ladder.move_values import MoveValues
from gwent_cli.ai.ladder.opponent import Dials, Opponent
from gwent_cli.ai.ladder.resentment import NOTICEABLE, Resentment
from gwent_cli.ai.master.agent import Master
from gwent_cli.ai.master.calibration import Calibrator
from gwent_cli.ai.master.network import SHIPPED, load_network
from gwent_cli.cards.card import Card
from gwent_cli.engine import Move, View, derive_seed
from gwent_cli.engine.search import Scenario

SUSPICION: Final = 3  # at full resentment, a search deals the player an expected card this much more often


class Character(BuiltInAgent):
    def __init__(self, opponent: Opponent, brain: Agent, *, seed: int = 0) -> None:
        super().__init__(seed=derive_seed(seed, "character"))
        self.opponent, self.brain = opponent, brain
        self.calibrator = brain.calibrator if isinstance(brain, Master) else Calibrator(load_network(SHIPPED))
        self._remarked: set[str] = set()
        self.recall(())

    def recall(self, past: Sequence[MatchHabits]) -> None:
        """Set its resentment from the habits shown in the player's earlier matches."""
        dials = self.opponent.dials
        self.resentment = Resentment(past, dials.starting_resentment, dials.forgiveness)

    def choose(self, view: View) -> Decision:
        if self.plan and self.plan[0] in view.legal_moves():
            return super().choose(view)
        self.plan.clear()
        dials = self.opponent.dials_at(view)
        # Dice of its own for each decision, so that a dial changes only the moves that it touches.
        dice = random.Random(self.rng.getrandbits(48))
        habit, expected = self._watch(view, dials)
        resentment = self.resentment.levels[habit] if habit else 0
        at_its_best = dice.random() < resentment  # it answers the habit, with no slip or style

        decision = self._think(view, expected)
        known = self.brain.analysis_of(view) if isinstance(self.brain, Master) else None
        values = MoveValues(self.calibrator, view, known, dice.getrandbits(48))
        deviations = Deviations(view, decision.move, dials, values)
        deviation = self._deviate(deviations, expected, dice, at_its_best=at_its_best)
        if deviation:
            decision = self._changed(decision, deviation, values)
        if view.question == "turn":
            decision.notes = [*decision.notes, *self._conditions(view)]
            if dials.resentment:
                decision.notes += self._resentment_notes(habit, expected, at_its_best=at_its_best)
                decision.remark = self._remark(habit)
        return decision

    def _watch(self, view: View, dials: Dials) -> tuple[str | None, dict[Card, float]]:
        """The habit that it is on guard against, and the cards that it expects."""
        if not dials.resentment or view.question != "turn":
            return None, {}
        self.resentment.watch(view)
        return self.resentment.guard(view), self.resentment.expected(view)

    def _think(self, view: View, expected: Mapping[Card, float]) -> Decision:
        if isinstance(self.brain, BuiltInAgent):
            self.brain.explains = self.explains
        if isinstance(self.brain, Master):
            self.brain.suspicion = (lambda card: 1 + SUSPICION * expected.get(card, 0)) if expected else None
        return self.brain.choose(view)

    def _deviate(
        self,
        deviations: Deviations,
        expected: Mapping[Card, float],
        dice: random.Random,
        *,
        at_its_best: bool,
    ) -> Deviation | None:
        view = deviations.view
        searches = isinstance(self.brain, Master) and self.brain.steps > 0
        least_gain = SLIGHT if searches else STALL  # a search is overruled only if that costs nothing
        if view.question not in ("turn", "redraw"):
            return deviations.against_waste(least_gain)
        contested = Scenario.of(view).opponent_may_act()
        # Nobody fumbles with a round already won, or with the match there for the taking.
        if not at_its_best and (contested or (view.lead <= 0 and view.opponent.lives > 1)):
            slips = dice.random() < deviations.dials.mistakes and view.question == "turn"
            if deviation := deviations.for_style() or (slips and deviations.by_mistake(dice)):
                return deviation
        # A brain that searches has allowed for the expected cards already, through `suspicion`.
        wary = deviations.in_expectation(expected) if expected and contested and not searches else None
        return wary or deviations.for_conduct() or deviations.against_waste(least_gain)

    def _changed(self, decision: Decision, deviation: Deviation, values: MoveValues) -> Decision:
        self.brain.plan.clear()
        self.plan.extend(deviation.line)
        return Decision(**deviation._asdict(), facts=decision.facts, candidates=values.candidates())

    def follow_plan(self, view: View, move: Move) -> Decision:
        return Decision(move, rule="planned", reason="The next step of a sure win.", line=tuple(self.plan))

    def _conditions(self, view: View) -> list[str]:
        return [
            f"Condition {name}: "
            + ", ".join(f"{dial} = {str(value).lower()}" for dial, value in self.opponent.when[name].items())
            + "."
            for name in self.opponent.conditions(view)
        ]

    def _resentment_notes(
        self, habit: str | None, expected: Mapping[Card, float], *, at_its_best: bool
    ) -> list[str]:
        levels, start = self.resentment.levels, self.opponent.dials.starting_resentment
        resented = [
            f"{HABITS[key].name} {level:.0%}"
            for key, level in sorted(levels.items(), key=lambda item: -item[1])
            if key == habit or (level >= NOTICEABLE and self.resentment.is_repeated(key))
        ]
        calm = f"no habit yet; it starts from {start:.0%}" if start else "none"
        notes = [f"Resentment: {', '.join(resented) or calm}."]
        if habit and at_its_best:
            notes.append(f"It answers {HABITS[habit].name} with its best move.")
        if expected:
            notes.append(f"It suspects the player of holding {' and '.join(card.name for card in expected)}.")
        return notes

    def _remark(self, habit: str | None) -> str:
        """Once a match for each habit. It rests on the player's own moves alone, so it gives nothing away."""
        if not habit or habit in self._remarked or not self.resentment.is_repeated(habit):
            return ""
        self._remarked.add(habit)
        return self.opponent.remarks.get(habit, HABITS[habit].remark)
