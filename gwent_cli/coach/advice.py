"""What any agent would play in a position, from that seat's view alone."""

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.failures import ForfeitError, reporting_bugs
from gwent_cli.ai.registry import respelt, source_file
from gwent_cli.ai.seating import seated
from gwent_cli.engine import View, checked_move
from gwent_cli.errors import GwentError


def ask(spec: str, view: View, seed: int) -> Decision:
    spec = respelt(spec)
    with reporting_bugs(), seated(spec, source_file(spec), seed) as agent:
        try:
            decision = agent.choose(view)
        except ForfeitError as forfeit:
            raise GwentError(f"{spec} gave no move: {forfeit.cause}", forfeit.file, forfeit.line) from None
        checked_move(view, decision.move)
    return decision
