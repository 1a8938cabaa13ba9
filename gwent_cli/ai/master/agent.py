"""The master as an agent: it searches, keeps to the rules of conduct, and explains its move."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Final

from gwent_cli.ai.built_in import BuiltInAgent
from gwent_cli.ai.conduct import breach, looks_senseless
from gwent_cli.ai.decision import Candidate, Decision
from gwent_cli.ai.master.calibration import Calibrator
from gwent_cli.ai.master.determinize import Suspicion
from gwent_cli.ai.master.explain import explain, name_of
from gwent_cli.ai.master.network import SHIPPED, load_network
from gwent_cli.ai.master.search import Analysis, analyse
from gwent_cli.ai.win_chance import WinChance
from gwent_cli.engine import KEEP, PASS, Move, View
from gwent_cli.engine.search import Scenario
from gwent_cli.errors import GwentError
from gwent_cli.files import expand_user

STEPS_PER_EFFORT: Final = 140
MOST_EFFORT: Final = 100
TIED: Final = 0.004  # win chances closer than this are a matter of taste
LOST: Final = 0.005  # a chance below this is as good as none


class Master(BuiltInAgent):
    def __init__(self, *, seed: int = 0, effort: int = 16, redraw: bool = True, weights: str = "") -> None:
        super().__init__(seed=seed)
        if not 0 <= effort <= MOST_EFFORT:
            raise GwentError(f"the option effort of master should be from 0 to {MOST_EFFORT}, not {effort}.")
        self.network = load_network(expand_user(weights) if weights else SHIPPED)
        self.steps, self.redraw = effort * STEPS_PER_EFFORT, redraw
        self.suspicion: Suspicion | None = None  # what is known of this opponent's habits
        self.calibrator = Calibrator(self.network)
        self._plan_chance = WinChance(0)
        self._latest: tuple[View, Analysis] | None = None

    def choose_action(self, view: View) -> Decision:
        if not (self.explains or self.steps) and (move := _obvious_move(view)):
            self.rng.getrandbits(48)  # as an analysis would, so that keeping a log changes no later move
            return Decision(move, rule="network")
        return self.decide(view, self.analyse(view))

    def choose_target(self, view: View, moves: Sequence[Move]) -> Decision:
        if KEEP in moves and not self.redraw:
            return Decision(KEEP, rule="no_redraw", reason="It was told to keep its opening hand.")
        return self.choose_action(view)

    def follow_plan(self, view: View, move: Move) -> Decision:
        return Decision(
            move,
            rule="planned",
            reason=f"{name_of(view, move)} is next in the plan for the round: {self._plan_chance}.",
            candidates=[Candidate(move, self._plan_chance.figures())],
            line=tuple(self.plan),
        )

    def analyse(self, view: View, include: Move | None = None) -> Analysis:
        return analyse(self.network, view, self.steps, self.rng, suspicion=self.suspicion, include=include)

    def analysis_of(self, view: View) -> Analysis | None:
        """What its latest choice rested on, before calibration, if that was made in this view."""
        return self._latest[1] if self._latest and self._latest[0] is view else None

    def decide(self, view: View, analysis: Analysis) -> Decision:
        method, chances = analysis.method, analysis.chances
        self._latest = view, analysis
        ranked = sorted(chances, key=lambda move: (chances[move], move == PASS), reverse=True)
        if method == "sure_win" or (method == "round_solved" and ranked[0] == PASS):
            move = ranked[0]
        elif method == "round_solved":
            move = _widest_margin(view, [move for move in ranked if chances[move] == chances[ranked[0]]])
        else:
            move = _most_sensible(view, ranked, chances)
        line = tuple(analysis.line(move))
        if method in ("sure_win", "round_solved"):
            self.plan.extend(line)
        if not self.explains:
            return Decision(move, rule=method)
        ranked.remove(move)
        ranked.insert(0, move)
        shown = self.calibrator.shown(view, analysis)
        self._plan_chance = shown[move]
        return Decision(
            move,
            rule=method,
            reason=explain(view, move, _rival(ranked), shown, sure=method == "sure_win"),
            candidates=[Candidate(other, shown[other].figures()) for other in ranked],
            line=line,
            replies=[place for place, seat in enumerate(analysis.movers(move)) if seat != view.seat],
        )


def _obvious_move(view: View) -> Move | None:
    """The only move, or a pass that wins the match."""
    moves, opponent = view.legal_moves(), Scenario.of(view).opponent
    if len(moves) == 1:
        return moves[0]
    return PASS if opponent.passed and opponent.lives == 1 and PASS in moves and view.lead > 0 else None


def _rival(ranked: list[Move]) -> Move | None:
    """The second best move, preferring one with another card, which tells a reader more."""
    return min(ranked[1:], key=lambda other: _is_same_card(other, ranked[0]), default=None)


def _most_sensible(view: View, ranked: list[Move], chances: dict[Move, float]) -> Move:
    """The best move within the rules of conduct; of several as good, one that does not look senseless."""
    allowed = (move for move in ranked if move == PASS or not breach(view, move))
    best = next(allowed)
    tied = [best, *takewhile(lambda move: chances[move] >= chances[best] - TIED, allowed)]
    if len(tied) == 1 or (chances[best] == 1 and best == PASS):
        return best
    if chances[best] == 1:
        return _widest_margin(view, [move for move in tied if chances[move] == 1])
    sensible = [move for move in tied if not looks_senseless(view, move)] or [best]
    if chances[best] < LOST and sensible[0] != PASS:  # the network can tell these apart no longer
        return _widest_margin(view, sensible)
    in_any_row = [move for move in sensible if _is_same_card(move, sensible[0]) and not move.target]
    return _widest_margin(view, in_any_row) if in_any_row else sensible[0]


def _is_same_card(move: Move, other: Move) -> bool:
    """Whether the two differ at most in their row or target."""
    return (move.verb, move.card) == (other.verb, other.card)


def _widest_margin(view: View, moves: list[Move]) -> Move:
    """Of moves with the same chance, the one that adds most to the lead."""
    if len(moves) == 1 or view.question not in ("turn", "pick"):
        return moves[0]
    return max(moves, key=view.swing)
