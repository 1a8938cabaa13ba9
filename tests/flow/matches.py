"""Matches between agents, run through the game flow."""

from gwent_cli import make_agent
from gwent_cli.flow.ai_controller import AIController
from gwent_cli.flow.display import Display
from gwent_cli.flow.game_flow import GameFlow, Seating
from gwent_cli.records.reader import Record
from gwent_cli.records.setup import Player, Setup
from gwent_cli.records.writer import header_line
from tests.table import faction_decks


def setup_of(first="classic", second="classic", seed=0, decks=None):
    players = Player("North", first, 2 * seed), Player("South", second, 2 * seed + 1)
    decks = decks or (faction_decks()[seed % 5], faction_decks()[(seed + 1 + seed // 5) % 5])
    return Setup(players, decks, seed, started="2025-01-01T12:00:00+00:00")


def flow_of(start, display=None, lines=None):
    """`start` is a setup, or a record to resume. `lines` is a list that gets the record."""
    display, write = display or Display(), None if lines is None else lines.append
    setup = start.setup if isinstance(start, Record) else start

    def seat_players():
        game = start.game.copy() if isinstance(start, Record) else setup.new_game()
        if write and start is setup:
            write(header_line(setup, game))
        controllers = [
            AIController(
                seat,
                make_agent(player.agent, seed=player.seed),
                display,
                past=start.past_of(seat) if isinstance(start, Record) else (),
            )
            for seat, player in enumerate(setup.players)
        ]
        return Seating(game, controllers, write)

    return GameFlow(seat_players, display)


def record_of(*setup, **more):
    """The text of a whole match's record."""
    lines = []
    flow_of(setup_of(*setup, **more), lines=lines).run()
    return "".join(lines)
