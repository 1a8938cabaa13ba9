"""From the menu to whatever was chosen in it, and back."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gwent_cli.career.preferences import Preferences
from gwent_cli.errors import GwentError
from gwent_cli.ui.console import has_full_screen
from gwent_cli.ui.menu.entries import Host
from gwent_cli.ui.menu.start import Menu
from gwent_cli.ui.terminal.dialogs import error_dialog
from gwent_cli.ui.terminal.page import Page
from gwent_cli.ui.terminal.running import run_page
from gwent_cli.ui.terminal.screen import Screen, full_screen

if TYPE_CHECKING:
    from gwent_cli.career.session import Session


def open_menu(new_seed: Callable[[], int], host: Host) -> None:
    """The menu and the matches that it leads to, until the player leaves."""
    preferences, session, playthrough = Preferences.load(), None, None
    if not has_full_screen():
        from gwent_cli.ui.menu.plain import PlainMenu

        PlainMenu(preferences, new_seed, host).run()
        return
    try:
        with full_screen() as screen:
            dialog = None
            while True:
                menu = Menu(preferences, new_seed, screen.restyle, screen.wake)
                menu.overlay, dialog = dialog or menu.overlay, None
                run_page(screen, menu)
                session, playthrough = menu.session, menu.playthrough
                if menu.hosting:
                    dialog = _host(screen, host, resumes=menu.hosting == "resume")
                    continue
                if playthrough:
                    from gwent_cli.ui.campaign.full_screen import travel

                    with playthrough:
                        if travel(screen, playthrough, preferences.speed, "menu"):
                            continue
                if menu.wants_tutorial:
                    from gwent_cli.ui.play import practice_match
                    from gwent_cli.ui.tutorial.full_screen import take_lessons

                    if not take_lessons(screen, preferences.speed, leave_label="menu"):
                        continue
                    session = practice_match(new_seed())
                if not (session and _play(screen, session, preferences.speed)):
                    return
    finally:
        if session:
            from gwent_cli.ui.play import tell_how_to_resume

            tell_how_to_resume(session)
        if playthrough:
            from gwent_cli.ui.campaign.start import tell_how_to_go_on

            tell_how_to_go_on(playthrough)


def _play(screen: Screen, session: "Session", speed: str) -> bool:
    """Whether the player wants the menu again."""
    from gwent_cli.ui.play import sit_at_table

    with session:
        return sit_at_table(screen, session, speed, "menu")


def _host(screen: Screen, host: Host, *, resumes: bool) -> Page | None:
    """Returns a dialog, if the table could not be opened."""
    try:
        host(screen, resumes)
    except GwentError as error:
        return error_dialog(error)
    return None
