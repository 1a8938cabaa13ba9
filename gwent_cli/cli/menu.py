"""`gwent` alone: the menu."""

from gwent_cli.cli.seeds import random_seed
from gwent_cli.ui.printing import tell_notes


def open_menu() -> None:
    from gwent_cli.ui.menu import start

    tell_notes()
    start.open_menu(random_seed)
