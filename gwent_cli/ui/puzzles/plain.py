"""Puzzles line by line."""

from gwent_cli.career.puzzles.attempt import Attempt
from gwent_cli.engine import LEADERS, View
from gwent_cli.ui.plain.lines import QUITTING, goes_on, is_attended, say
from gwent_cli.ui.plain.match import RESTARTING, SKIPPING, PlainDisplay, play_on
from gwent_cli.ui.puzzles import words
from gwent_cli.ui.words.previews import question


class PuzzleDisplay(PlainDisplay):
    session: Attempt
    commands = "board, hand, graveyards, card NAME, hint, rules, restart, skip, quit"
    leaving_words = (*QUITTING, *SKIPPING, *RESTARTING)
    _has_nudged = False

    def introduce(self) -> None:
        say("", f"{words.heading(self.session)}.")
        for seat, name in enumerate(self.names):
            side = self.latest.view.player(seat)
            if side.leader_status in ("ready", "passive"):
                say(f"{name}, led by {side.leader.name}: {LEADERS[side.leader.ability].text}")

    def question(self, view: View) -> str:
        return f"{words.goal(self.session, self.story)} {question(view)}"

    def hint(self, view: View) -> str:
        self.session.note_hint()
        if not self._has_nudged and (nudge := words.first_hint(self.session)):
            self._has_nudged = True
            return f"Hint: {nudge} For the move itself, type hint again."
        return f"Hint: {self.session.solution()}."


def solve_plainly(first: Attempt) -> None:
    """Somebody at the keyboard is offered the next, or another try. A script gets the one."""
    attempt: Attempt | None = first
    while attempt:
        word = play_on(display := PuzzleDisplay(attempt))
        if not word:
            title, text, standing = words.verdict(attempt, display.story)
            say("", f"{title}. {text}", *filter(None, [standing]))
            if not (is_attended() and goes_on("go on" if attempt.is_solved else "try again")):
                return
        elif word in QUITTING:
            return
        attempt = attempt.next() if attempt.is_solved or word in SKIPPING else attempt.again()
