"""The start menu without a terminal, and saved matches for it to show."""

from dataclasses import replace

from msgspec import structs

from gwent_cli import make_agent
from gwent_cli.career.preferences import Preferences
from gwent_cli.career.saves import new_save_path
from gwent_cli.files import write_atomically
from gwent_cli.flow.display import Display
from gwent_cli.records.reader import read_record
from gwent_cli.records.writer import record_text
from gwent_cli.ui.menu.start import Menu
from tests.seat import Waiting, Window, session, setup


def menu(size=(80, 24), **screen):
    return Window(Menu(Preferences.load(), lambda: 1, **screen), size)


def waiting_menu(size=(80, 24)):
    return Waiting(lambda wake: Menu(Preferences.load(), lambda: 1, wake=wake), size)


def played_match(seed=1, opponent="classic", player="aggressive", **about):
    """A whole saved match, in which an agent has made the person's moves. Returns its record."""
    start = setup(opponent=opponent, opponent_deck="northern_realms", seed=seed)
    start = replace(start, about=structs.replace(start.about, **about))
    agents = make_agent(player, seed=seed), make_agent(opponent, seed=start.players[1].seed)
    game, decisions = start.new_game().copy_at_next_decision()[0], []
    while not game.is_over:
        decisions.append(agents[game.to_move].choose(game.view(game.to_move)))
        game.play(decisions[-1].move)
    write_atomically(path := new_save_path(), record_text(start, None, decisions, None))
    return read_record(path)


def saved_match(opponent="classic", *, conceded_by=None):
    """Dealt, and left or given up. Returns its file."""
    with session(opponent=opponent) as match:
        match.open(Display())
        if conceded_by is not None:
            match.concede(conceded_by)
    return match._save.path
