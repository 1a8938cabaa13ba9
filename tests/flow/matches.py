"""Matches between agents, run through the game flow."""

from gwent_cli import make_agent
from gwent_cli.flow.ai_controller import AIController
from gwent_cli.flow.display import Display
from gwent_cli.flow.game_flow import GameFlow
from gwent_cli.flow.match import Match
from gwent_cli.records.writer import Player, Setup
from tests.table import faction_decks


def setup_of(first="classic", second="classic", seed=0, decks=None):
    players = Player("North", first, 2 * seed), Player("South", second, 2 * seed + 1)
    decks = decks or (faction_decks()[seed % 5], faction_decks()[(seed + 1 + seed // 5) % 5])
    return Setup(players, decks, seed, started="2025-01-01T12:00:00+00:00")


def flow_of(new_match, display=None, past=()):
    """`new_match` is called for the match, and again for each rematch."""
    display = display or Display()

    def seating():
        match = new_match()
        agents = [make_agent(player.agent, seed=player.seed) for player in match.setup.players]
        return match, [AIController(match, seat, agent, display, past) for seat, agent in enumerate(agents)]

    return GameFlow(seating, display)


def record_of(*setup, **more):
    """The text of a whole match's record."""
    lines = []
    flow_of(lambda: Match.new(setup_of(*setup, **more), lines.append)).run()
    return "".join(lines)
