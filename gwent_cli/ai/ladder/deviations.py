"""Why an opponent replaces its brain's move: conduct, style, a mistake, waste or suspicion."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from gwent_cli.ai.conduct import RULES, breach, looks_senseless
from gwent_cli.ai.ladder.habits import EARLY
from gwent_cli.ai.ladder.move_values import MoveValues
from gwent_cli.ai.ladder.opponent import Dials
from gwent_cli.ai.ladder.styles import STYLES
from gwent_cli.ai.ladder.waste import is_wasted
from gwent_cli.ai.master.explain import name_of
from gwent_cli.ai.sure_win import sure_win
from gwent_cli.cards.card import Card
from gwent_cli.engine import PASS, Move, View

SLIGHT: Final = 0.005  # win chances closer than this are the same
STALL: Final = 0.08  # what a card thrown away to gain a turn must add to the win chance
MOST_CHECKED: Final = 6  # the moves that it checks against the cards it expects


class Deviation(NamedTuple):
    move: Move
    rule: str
    reason: str
    line: tuple[Move, ...] = ()


@dataclass
class Deviations:
    view: View
    meant: Move  # the brain's choice
    dials: Dials
    values: MoveValues

    def for_conduct(self) -> Deviation | None:
        if not (self.dials.conduct and (rule := breach(self.view, self.meant))):
            return None
        reason = f"{name_of(self.view, self.meant)} would break a rule of conduct: {RULES[rule]}."
        if self.meant == PASS:
            first, *rest = sure_win(self.view)
            return Deviation(first, rule, reason, tuple(rest))
        allowed = self._allowed()
        return Deviation(max(allowed, key=self.values.chances.__getitem__, default=PASS), rule, reason)

    def against_waste(self, least_gain: float) -> Deviation | None:
        """Replace a wasted card with the move nearest in worth, so that avoiding waste adds no strength.

        A card may still go to gain a turn, if every other move is worse by `least_gain`.
        """
        if not (self.dials.conduct and is_wasted(self.view, self.meant) and (allowed := self._allowed())):
            return None
        if not (affordable := [move for move in allowed if self._loss(move) < least_gain]):
            return Deviation(self.meant, "stall", "It gives up a card to gain a turn: all else is worse.")
        taste = self._taste(self.meant)
        move = min(
            affordable,
            key=lambda move: (not self._is_plausible(move), self._taste(move) < taste, abs(self._loss(move))),
        )
        return self._instead(move, "no_waste", "It spends no card or leader for nothing.")

    def for_style(self) -> Deviation | None:
        """Of the moves that it likes better and can afford, the nearest in worth to the one it meant."""
        taste = self._taste(self.meant)
        liked = [move for move in self.view.legal_moves() if self._taste(move) > taste]
        liked = [
            move for move in liked if self._loss(move) <= self.dials.stubbornness and self._is_plausible(move)
        ]
        if not liked:
            return None
        move = min(liked, key=lambda move: abs(self._loss(move)))
        return self._instead(move, "style", f"True to its style, it {STYLES[self.dials.style].summary}.")

    def by_mistake(self, rng: random.Random) -> Deviation | None:
        """A worse move that is still in character. The bigger the loss, up to the limit, the likelier."""
        taste = self._taste(self.meant)
        worse = [
            move
            for move in self.view.legal_moves()
            if SLIGHT < self._loss(move) <= self.dials.mistake_size
            and self._taste(move) >= taste
            and (move != PASS or self._has_tried())
            and self._is_plausible(move)
        ]
        if not worse:
            return None
        (move,) = rng.choices(worse, [self._loss(move) ** 2 for move in worse])
        return self._instead(move, "mistake", "A deliberate mistake.")

    def in_expectation(self, cards: Mapping[Card, float]) -> Deviation | None:
        """A move that is no better as things look, but is if the player holds these cards."""
        no_better = sorted(
            (move for move in self.view.legal_moves() if self._loss(move) >= 0), key=self._loss
        )
        rivals = filter(self._is_plausible, no_better[:MOST_CHECKED])
        chances = self.values.expecting(cards, dict.fromkeys([self.meant, *rivals]))
        if self.meant not in chances:
            return None
        move = max(chances, key=chances.__getitem__)
        if chances[move] < chances[self.meant] + SLIGHT:
            return None
        feared = " or ".join(card.name for card in cards)
        return self._instead(move, "expectation", f"It plays around {feared}.", chances)

    def _loss(self, move: Move) -> float:
        return self.values.chances[self.meant] - self.values.chances[move]

    def _taste(self, move: Move) -> int:
        return STYLES[self.dials.style].taste(self.view, move)

    def _has_tried(self) -> bool:
        """Whether it has played enough of this round for a mistaken pass to look human."""
        view = self.view
        return sum((turn.round, turn.seat) == (view.round, view.seat) for turn in view.history) > EARLY

    def _allowed(self) -> list[Move]:
        view = self.view
        return [move for move in view.legal_moves() if not (breach(view, move) or is_wasted(view, move))]

    def _is_plausible(self, move: Move) -> bool:
        view = self.view
        return not (looks_senseless(view, move) or breach(view, move) or is_wasted(view, move))

    def _instead(
        self, move: Move, rule: str, why: str, chances: Mapping[Move, float] | None = None
    ) -> Deviation:
        shown = self.values.shown(chances or self.values.chances)
        made, meant = (f"{name_of(self.view, one)} ({shown[one]})" for one in (move, self.meant))
        return Deviation(move, rule, f"{why} Played: {made}. First thought: {meant}.")
