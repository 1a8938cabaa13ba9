"""What the host does meanwhile: sit at the table, or be away and only keep a log."""

import time
from collections.abc import Callable
from threading import Event
from typing import Final

from gwent_cli.career.hosting.decks import hosts_decks
from gwent_cli.career.hosting.stored import Look
from gwent_cli.career.hosting.visit import Visit
from gwent_cli.career.preferences import Preferences
from gwent_cli.online.hosting import Hosted, Request, hosting
from gwent_cli.ui.hosting.conversation import CTRL_C_POLL, PlainVisit
from gwent_cli.ui.hosting.full_screen import take_seat
from gwent_cli.ui.hosting.invitation import invitations_in_words
from gwent_cli.ui.hosting.participant import Participant
from gwent_cli.ui.hosting.plain import take_seat_plainly
from gwent_cli.ui.hosting.words import news_text
from gwent_cli.ui.plain import lines
from gwent_cli.ui.printing import tell
from gwent_cli.ui.terminal.running import AnyScreen

HOSTS_SEAT: Final = 0


def sit(hosted: Hosted, screen: AnyScreen | None, speed: str) -> None:
    """Without a screen, line by line."""
    if screen:
        take_seat(screen, _host(hosted, screen.wake, speed))
        return
    woken = Event()
    host = _host(hosted, woken.set, speed)
    lines.say(*invitations_in_words(hosted.invitations))
    take_seat_plainly(PlainVisit(lines, host, woken), host)


def host_from_menu(screen: AnyScreen | None, resumes: bool) -> None:
    with hosting(Request(resumes)) as hosted:
        sit(hosted, screen, Preferences.load().speed)


def stay_away(hosted: Hosted) -> None:
    """Tell who comes and goes, until we are stopped. Nothing that is told shows a card."""
    room, woken, told = hosted.room, Event(), 0
    room.watchers.append(woken.set)
    while True:
        woken.clear()
        view = room.view(0)
        for news in view.news_after(told):
            if news.kind != "said":
                tell(f"{time.strftime('%H:%M:%S')} {news_text(news, view)}")
        told = view.last_news
        while room.notices:
            tell(room.notices.pop())
        woken.wait(CTRL_C_POLL)


def _host(hosted: Hosted, wake: Callable[[], object], speed: str) -> Participant:
    preferences, visit = Preferences.load(), Visit(hosted.room, HOSTS_SEAT, wake)
    visit.set_look(Look(motion=preferences.motion, speed=speed))
    if preferences.name and not visit.view().is_named:
        visit.rename(preferences.name)
    return Participant(visit, hosts_decks(), hosted.invitations[0])
