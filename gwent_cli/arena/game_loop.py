"""The plain loop in which agents play a game that nobody watches."""

from collections.abc import Collection, Mapping

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.failures import ForfeitError
from gwent_cli.engine import Event, Game, seen_by

SeatForfeit = tuple[int, ForfeitError]


def let_agents_play(
    game: Game, agents: Mapping[int, Agent], events: list[Event], listeners: Collection[int]
) -> SeatForfeit | None:
    """Play until the game is over, or a seat that has no agent must decide.

    `events` has just happened, and what happens next is added to it. The agents in the `listeners` seats
    observe all of that, and are told when the game is over.
    """
    latest, forfeit = events, None
    while True:
        for seat in listeners:
            agents[seat].observe(seen_by([seat], latest))
        if game.is_over:
            break
        if (seat := game.to_move) not in agents:
            return None
        try:
            latest = game.play(agents[seat].choose(game.view(seat)).move)
        except ForfeitError as error:
            latest, forfeit = game.concede(seat), (seat, error)
        events += latest
    for seat in listeners:
        agents[seat].finish(game.view(seat))
    return forfeit
