"""What any agent would play in a position, from that seat's view alone."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.failures import ForfeitError, reporting_bugs
from gwent_cli.ai.registry import source_file
from gwent_cli.ai.seating import check_agent, seated
from gwent_cli.ai.specs import Spec
from gwent_cli.coach.plans.plan import plan_for
from gwent_cli.engine import Event, View, checked_move
from gwent_cli.errors import GwentError
from gwent_cli.records.reader import read_record
from gwent_cli.records.setup import Player


class Question(NamedTuple):
    """All but the view is known only of a recorded match."""

    view: View
    events: Sequence[Event] = ()  # that the seat has seen so far
    players: Sequence[Player] = ()
    played: Decision | None = None


def recorded_question(path: Path, number: int) -> Question:
    """The move with this number in the log, or the one that an unfinished match waits for."""
    record = read_record(path)
    is_awaited = number == len(record.steps) + 1 and not record.is_over
    step = None if is_awaited else record.step(number)
    view = step.view if step else record.game.view(record.game.to_move)
    past = record.past_of(view.seat, number - 1)
    events = [event for seen in past if not isinstance(seen, View) for event in seen]
    return Question(view, events, record.setup.players, step.decision if step else None)


def plan_behind(spec: str, view: View, decision: Decision) -> str:
    """The coach's words for a decision of the master's. Other agents speak for themselves."""
    parsed = Spec.parse(spec)
    if not (parsed.is_built_in and parsed.name == "master" and decision.candidates):
        return ""
    return plan_for(view, decision)


def ask(spec: str, question: Question, seed: int, move_time: float | None = None) -> Decision:
    """The agent is new, so it remembers no tactic or plan of an earlier move."""
    if Spec.parse(spec).command:
        check_agent(spec, None)
    with reporting_bugs(), seated(spec, source_file(spec), seed, move_time=move_time) as agent:
        try:
            agent.observe(question.events)
            decision = agent.choose(question.view)
        except ForfeitError as forfeit:
            raise GwentError(f"{spec} gave no move: {forfeit.cause}", forfeit.file, forfeit.line) from None
        checked_move(question.view, decision.move)
    return decision
