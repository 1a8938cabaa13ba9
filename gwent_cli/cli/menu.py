"""`gwent` alone: the menu."""

from typing import TYPE_CHECKING

from gwent_cli.career.seeds import random_seed
from gwent_cli.ui.printing import tell_notes

if TYPE_CHECKING:
    from gwent_cli.ui.terminal.running import AnyScreen


def open_menu() -> None:
    from gwent_cli.ui.menu import loop

    tell_notes()
    loop.open_menu(random_seed, _host)


def _host(screen: "AnyScreen | None", resumes: bool) -> None:
    from gwent_cli.online.host import host_from_menu  # SSH takes longer to load than the whole menu

    host_from_menu(screen, resumes)
