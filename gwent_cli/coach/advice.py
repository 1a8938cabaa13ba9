"""What any agent would play in a position, from that seat's view alone."""

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.failures import ForfeitError, reporting_bugs
from gwent_cli.ai.registry import respelt, source_file
from gwent_cli.ai.seating import check_agent, seated
from gwent_cli.ai.specs import Spec
from gwent_cli.engine import View, checked_move
from gwent_cli.errors import GwentError


def ask(spec: str, view: View, seed: int, move_time: float | None = None) -> Decision:
    spec = respelt(spec)
    if Spec.parse(spec).command:
        check_agent(spec, None)
    with reporting_bugs(), seated(spec, source_file(spec), seed, move_time=move_time) as agent:
        try:
            decision = agent.choose(view)
        except ForfeitError as forfeit:
            raise GwentError(f"{spec} gave no move: {forfeit.cause}", forfeit.file, forfeit.line) from None
        checked_move(view, decision.move)
    return decision
