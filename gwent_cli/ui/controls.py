"""Every key that has a meaning, declared once, so that it does the same on every screen."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from gwent_cli.ui.terminal import page
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.terminal.page import Binding


class Control(NamedTuple):
    """A key, with what the footer and the help say of it. A page may word those in its own way."""

    keys: Sequence[str]
    cap: str = ""
    label: str = ""
    meaning: str = ""
    spare: int = 0  # a narrow footer drops the highest first

    def to(
        self, action: Action, label: str | None = None, spare: int | None = None, *, meaning: str = ""
    ) -> Binding:
        label, spare = self.label if label is None else label, self.spare if spare is None else spare
        return Binding(self.keys, action, self.cap, label, spare, meaning)

    def worded(self, label: str, meaning: str, spare: int = 0) -> "Control":
        return self._replace(label=label, meaning=meaning, spare=spare)

    def without_shift(self) -> "Control":
        """For a page on which Shift goes the other way."""
        return self._replace(keys=[self.cap.lower()])

    def with_shift(self) -> "Control":
        return Control([self.cap])


def _letter(cap: str, label: str, meaning: str = "", spare: int = 0) -> Control:
    return Control((cap.lower(), cap), cap, label, meaning, spare)


LEFT: Final = Control((*page.LEFT, "s-tab"))
RIGHT: Final = Control((*page.RIGHT, "tab"), "←→", "choose", "Choose a card; so do h and l, or the mouse.")
UP: Final = Control(page.UP, "↑↓", "inspect", "Look at any card on the board; so do k and j, or pointing.", 2)
DOWN: Final = Control(page.DOWN)
NUMBERS: Final = Control(tuple("1234567890"), "1-0", "", "Pick up a card by its number.")
SELECT: Final = Control(page.ENTER, "Enter", "play", "Pick a card up and see the result; again to play it.")
BACK: Final = Control(page.BACK, "Esc", "back", "Step back.")
HELP: Final = Control(page.HELP, "?", "help", "This page.")
QUIT: Final = Control(page.QUIT, "Q", "quit", "Leave. The match is saved, to go on with later.")
OTHER_SIDE: Final = Control(("tab", "s-tab"), "Tab", "side")
NEXT_PART: Final = Control(("]",), "[]")
LAST_PART: Final = Control(("[",))
SEARCH: Final = Control(("/",), "/", "search")
ADD: Final = Control(("+", "="), "+", "add")
REMOVE: Final = Control(("-",), "-", "remove")
RENAME: Final = Control(("f2",), "F2", "rename")
SAVE: Final = Control(("c-s",), "^S", "save")
TALK: Final = Control(("!",), "!", "talk", "Say one of a few set phrases.", 1)
INVITATION: Final = Control(("@",), "@", "invitation", "For the host: show the ssh line again.", 2)

ALL_CARDS: Final = _letter("A", "all cards")
BETTER: Final = _letter("B", "better")
CONCEDE: Final = _letter("C", "concede", "Give the match up.", 8)
DECK: Final = _letter("D", "deck", "See what is left in your deck, sorted.", 5)
EDIT: Final = _letter("E", "edit")
FILTER: Final = _letter("F", "filter")
GRAVEYARDS: Final = _letter("G", "graves", "Look through both graveyards.", 4)
HINT: Final = Control(("H",), "⇧H", "hint", "Ask the coach for a move and a plan (with Shift).", 3)
DETAILS: Final = _letter("I", "card", "Read all about the card in focus.", 7)
LEADER: Final = Control(("L",), "⇧L", "leader", "Use your leader (with Shift).", 1)
STORY: Final = _letter("M", "moves", "Read the whole match so far.", 9)
NEXT: Final = _letter("N", "next")
OPTIONS: Final = _letter("O", "options")
PASS: Final = _letter("P", "pass", "Pass for the round. You are asked to confirm.")
AGAIN: Final = _letter("R", "again")
SPEED: Final = _letter("S", "speed", "Change the pace. Any key skips an animation.", 10)
TACTIC: Final = _letter(
    "T", "tactic", "Show or hide the opponent's tactic. After the match, all its reasons.", 6
)
UNDO: Final = _letter("U", "undo", "Take your last move back, in an unrated match.", 4)
REVIEW: Final = _letter("V", "review")
WATCH: Final = _letter("W", "watch again")
DELETE: Final = Control(("x", "X", "delete"), "X", "delete")
YES: Final = _letter("Y", "yes")

PLAYING: Final = (
    RIGHT, NUMBERS, SELECT, BACK, PASS, LEADER, HINT, UNDO, UP, DETAILS, GRAVEYARDS, DECK, STORY, TACTIC,
    SPEED, CONCEDE, QUIT,
)  # fmt: skip
