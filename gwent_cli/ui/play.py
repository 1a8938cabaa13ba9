"""Takes a session, a record, a puzzle or the tutorial to the full screen, or else to plain lines."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.career.matchup import tutorial_setup
from gwent_cli.career.preferences import Preferences
from gwent_cli.career.progress import Outcome
from gwent_cli.career.saves import is_practice
from gwent_cli.career.session import Session
from gwent_cli.records.reader import Record
from gwent_cli.ui.console import has_full_screen
from gwent_cli.ui.printing import command, tell

if TYPE_CHECKING:
    from gwent_cli.career.puzzles.attempt import Attempt
    from gwent_cli.ui.terminal.page import Page
    from gwent_cli.ui.terminal.screen import Screen


def play(session: Session, speed: str, *, plain: bool) -> None:
    try:
        with session:
            _run_sessions([session], speed, plain=plain, next_page="")
    finally:
        tell_how_to_resume(session)


def tutorial(seed: int, speed: str, *, plain: bool) -> None:
    """The lessons, and then the practice match if the player wants it. `seed` is that match's."""
    if plain or not has_full_screen():
        from gwent_cli.ui.tutorial.plain import take_lessons_plainly

        if take_lessons_plainly():
            play(practice_match(seed), speed, plain=True)
        return
    from gwent_cli.ui.terminal.screen import full_screen
    from gwent_cli.ui.tutorial.full_screen import take_lessons

    session = None
    try:
        with full_screen() as screen:
            if take_lessons(screen, speed):
                with practice_match(seed) as session:
                    sit_at_table(screen, session, speed)
    finally:
        if session:
            tell_how_to_resume(session)


def solve(attempt: "Attempt", speed: str, *, plain: bool) -> None:
    """This puzzle, and as many more as the player wants."""
    if plain or not has_full_screen():
        from gwent_cli.ui.puzzles.plain import solve_plainly

        solve_plainly(attempt)
        return
    from gwent_cli.ui.puzzles.puzzle_table import PuzzleTable
    from gwent_cli.ui.terminal.running import run_page
    from gwent_cli.ui.terminal.screen import full_screen

    with full_screen() as screen:
        run_page(screen, PuzzleTable(attempt, speed, screen.wake))


def practice_match(seed: int) -> Session:
    return Session(tutorial_setup(standard_cards(), seed))


def watch(sessions: Iterable[Session], speed: str) -> None:
    """One game between AIs after another, for as long as the onlooker stays."""
    _run_sessions(sessions, speed, plain=False, next_page="next game")


def replay(record: Record, move: int | None = None, *, plain: bool) -> None:
    """From the deal, or from the move with this number."""
    if plain or not has_full_screen():
        from gwent_cli.ui.plain.replay import replay_plainly

        replay_plainly(record, move or 0)
        return
    from gwent_cli.ui.table.replay import Replay
    from gwent_cli.ui.terminal.running import run_page
    from gwent_cli.ui.terminal.screen import full_screen

    with full_screen() as screen:
        run_page(screen, Replay(record, screen.wake, move))


def _run_sessions(sessions: Iterable[Session], speed: str, *, plain: bool, next_page: str) -> None:
    if plain or not has_full_screen():
        for session in sessions:
            _sit_plainly(session)
        return
    from gwent_cli.ui.terminal.screen import full_screen

    with full_screen() as screen:
        for session in sessions:
            if not sit_at_table(screen, session, speed, next_page):
                break


def sit_at_table(
    screen: "Screen", session: Session, speed: str, next_page: str = "", *, leave_label: str = "quit"
) -> bool:
    """A match, and each next opponent that the player takes on. Returns whether they want `next_page`."""
    from gwent_cli.ui.table.match_table import MatchTable
    from gwent_cli.ui.terminal.running import run_page

    while True:
        if setup := session.ladder_match_ahead:
            from gwent_cli.ui.both_decks import BothDecksPage

            run_page(screen, decks := BothDecksPage(setup, leave_label))
            if not decks.accepted:
                return True
        table = MatchTable(
            session, speed, screen.wake, next_page=next_page, leave_label=leave_label, ending=ending_page
        )
        run_page(screen, table)
        if not table.challenges_next:
            return table.goes_on
        speed = table.display.speed
        session.challenge_next_opponent()


def ending_page(outcome: Outcome, clock: Callable[[], float] | None) -> "Page":
    from gwent_cli.ui.ladder.ending import EndingPage

    return EndingPage(outcome.results, Preferences.load().name, clock)


def _sit_plainly(session: Session) -> None:
    from gwent_cli.ui.plain.match import agrees_to_decks, play_plainly

    while not (setup := session.ladder_match_ahead) or agrees_to_decks(setup):
        if not play_plainly(session):
            return
        session.challenge_next_opponent()


def tell_how_to_resume(session: Session) -> None:
    if session.games and session.is_over and session.campaign:
        with suppress(OSError):
            tell(f"To settle this match and go on: {command('campaign', session.campaign)}")
    if session.games and not session.is_over and session.is_saved:
        with suppress(OSError):  # the terminal may be gone
            which = [session.path] if is_practice(session.path) else []  # a real match would come first
            tell(f"The match is saved. To go on: {command('play', '--resume', *which)}")
