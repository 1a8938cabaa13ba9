"""Each legal move, tried out on what the seat can see and weighed by the master's network."""

from random import Random
from typing import Final, NamedTuple

import numpy as np

from gwent_cli.ai.master.counts import OPPONENT, CardCounts
from gwent_cli.ai.master.forecast import Forecast
from gwent_cli.ai.master.network import load_network
from gwent_cli.ai.master.search import one_move_ahead
from gwent_cli.ai.master.threats import threats
from gwent_cli.ai.master.traits import SCORCH_TRICK, WEATHER_TRICKS
from gwent_cli.cards.card import Card
from gwent_cli.engine import Move, View
from gwent_cli.engine.search import Scenario

MOST_PICKS: Final = 4  # foreseen in one turn


class GhostOption(NamedTuple):
    """A legal move, and what it does. The figures from `swing` on are changes in points."""

    move: Move
    card: Card | None
    target: Card | None
    chance: float  # of winning
    drawn: int  # cards that come to the hand
    swing: int
    gain: int  # the swing with a medic's best picks too
    cost: float  # to what the hand could score in a new round
    reach: float  # of the lead that playing the whole hand would come to
    scorch_risk: float
    weather_risk: float

    @property
    def power(self) -> int:
        return self.card.power if self.card else 0

    def has(self, ability: str) -> bool:
        return self.card is not None and ability in self.card.abilities


def options_in(view: View) -> list[GhostOption]:
    now, moves = Scenario.of(view), view.legal_moves()
    chances = one_move_ahead(load_network(), Scenario.of(view, seed=0).with_own_deck_guessed(Random(0)))
    at_once = [now.after_effects(move) for move in moves]
    ends = [_after_picks(scenario) for scenario in at_once]

    counts = CardCounts([now, *ends])
    tricks = threats(counts)
    forecast, risks = Forecast(counts, tricks), np.maximum(tricks.cards[OPPONENT], 0)
    sums = np.stack((forecast.fresh, forecast.all_in, risks[SCORCH_TRICK], risks[WEATHER_TRICKS].sum(0)), 1)
    options = []
    for move, first, end, changes in zip(moves, at_once, ends, (sums[1:] - sums[0]).tolist(), strict=True):
        card, target = (view.card(name) if name else None for name in (move.card, move.target))
        drawn = len(end.me.hand) - len(now.me.hand) + (move.verb == "play")
        swing, gain, (fresh, all_in, *risk) = first.lead() - now.lead(), end.lead() - now.lead(), changes
        options.append(
            GhostOption(move, card, target, chances[move], drawn, swing, gain, -fresh, gain + all_in, *risk)
        )
    return options


def _after_picks(scenario: Scenario) -> Scenario:
    for _ in range(MOST_PICKS):
        if not (scenario.pick and scenario.pick.cause == "medic"):
            break
        scenario = max(map(scenario.after_effects, scenario.legal_moves()), key=Scenario.lead)
    return scenario
