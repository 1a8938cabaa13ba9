"""From the menu to whatever was chosen in it, and back."""

from collections.abc import Callable
from typing import Final

from gwent_cli.career.preferences import Preferences
from gwent_cli.errors import GwentError
from gwent_cli.ui.console import has_full_screen
from gwent_cli.ui.menu.entries import Host
from gwent_cli.ui.menu.start import Menu
from gwent_cli.ui.terminal.dialogs import error_dialog
from gwent_cli.ui.terminal.page import Page
from gwent_cli.ui.terminal.running import run_page
from gwent_cli.ui.terminal.screen import Screen, full_screen

BACK_TO_MENU: Final = "menu"


def open_menu(new_seed: Callable[[], int], host: Host) -> None:
    """The menu and all that it leads to, until the player leaves it."""
    preferences = Preferences.load()
    if not has_full_screen():
        from gwent_cli.ui.menu.plain import PlainMenu

        PlainMenu(preferences, new_seed, host).run()
        return
    menu: Menu | None = None
    try:
        with full_screen() as screen:
            dialog = None
            while not menu or menu.has_chosen:
                menu = Menu(preferences, new_seed, screen.restyle, screen.wake)
                menu.overlay = dialog or menu.overlay
                run_page(screen, menu)
                dialog = _go_to_choice(screen, menu, new_seed, host)
    finally:  # if the program is stopped in the middle of something
        if menu and menu.session:
            from gwent_cli.ui.play import tell_how_to_resume

            tell_how_to_resume(menu.session)
        if menu and menu.playthrough:
            from gwent_cli.ui.campaign.start import tell_how_to_go_on

            tell_how_to_go_on(menu.playthrough)


def _go_to_choice(screen: Screen, menu: Menu, new_seed: Callable[[], int], host: Host) -> Page | None:
    """Returns a dialog, if a table for a friend could not be opened."""
    speed = menu.preferences.speed
    if menu.hosting:
        try:
            host(screen, menu.hosting == "resume")
        except GwentError as error:
            return error_dialog(error)
    if menu.playthrough:
        from gwent_cli.ui.campaign.full_screen import travel

        with menu.playthrough:
            travel(screen, menu.playthrough, speed, BACK_TO_MENU)
    if menu.wants_tutorial:
        from gwent_cli.ui.play import practice_match
        from gwent_cli.ui.tutorial.full_screen import take_lessons

        if take_lessons(screen, speed, leave_label=BACK_TO_MENU):
            menu.session = practice_match(new_seed())
    if menu.session:
        from gwent_cli.ui.play import sit_at_table

        with menu.session:
            sit_at_table(screen, menu.session, speed, leave_label=BACK_TO_MENU)
    return None
