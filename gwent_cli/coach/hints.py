"""The coach: the master, choosing from a person's view and quoting their chances against their opponent."""

from typing import Final

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.ladder.roster import ratings
from gwent_cli.ai.master.agent import Master
from gwent_cli.ai.master.calibration import Prior, par_of
from gwent_cli.ai.master.network import Network
from gwent_cli.coach.opposition import Opposition
from gwent_cli.coach.plans.plan import plan_for
from gwent_cli.engine import View

SEED: Final = 0  # fixed, so that asking twice gives one answer, and a review agrees with the hints


def hint(view: View, opposition: Opposition | None = None) -> Decision:
    decision = coach_against(opposition).choose(view)
    decision.reason = plan_for(view, decision)
    return decision


def coach_against(opposition: Opposition | None) -> Master:
    """A new master, for one decision, since its seed must give the same answer each time."""
    coach = Master(seed=SEED)
    if opposition:
        coach.calibrator.prior = prior_against(opposition, coach.network)
    return coach


def prior_against(opposition: Opposition, network: Network) -> Prior:
    skill = 0 if opposition.rating is None else ratings()["master"] - opposition.rating
    return Prior(par_of(network, opposition.own_deck), opposition.edge, opposition.agent, skill)
