"""The start menu without a terminal, and saved matches for it to show."""

from gwent_cli.career.preferences import Preferences
from gwent_cli.flow.display import Display
from gwent_cli.ui.menu.start import Menu
from tests.seat import Window, session


def menu(size=(80, 24), **screen):
    return Window(Menu(Preferences.load(), lambda: 1, **screen), size)


def saved_match(opponent="classic", *, conceded_by=None):
    """Dealt, and left or given up. Returns its file."""
    with session(opponent=opponent) as match:
        match.open(Display())
        if conceded_by is not None:
            match.concede(conceded_by)
    return match._save.path
