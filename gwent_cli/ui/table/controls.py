"""The table's keys. Each is declared once, with what the footer and the help say of it."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from gwent_cli.ui.terminal import page
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.terminal.page import Binding, Page


class Control(NamedTuple):
    keys: Sequence[str]
    cap: str = ""
    label: str = ""
    meaning: str = ""
    spare: int = 0

    def to(self, action: Action, label: str | None = None) -> Binding:
        return Binding(self.keys, action, self.cap, self.label if label is None else label, self.spare)


LEFT: Final = Control((*page.LEFT, "s-tab"))
RIGHT: Final = Control((*page.RIGHT, "tab"), "←→", "choose", "Choose a card; so do h and l, or the mouse.")
UP: Final = Control(page.UP, "↑↓", "inspect", "Look at any card on the board; so do k and j, or pointing.", 2)
DOWN: Final = Control(page.DOWN)
NUMBERS: Final = Control(tuple("1234567890"), "1-0", "", "Pick up a card by its number.")
SELECT: Final = Control(page.ENTER, "Enter", "play", "Pick a card up and see the result; again to play it.")
BACK: Final = Control(page.BACK, "Esc", "back", "Step back.")
PASS: Final = Control(("p", "P"), "P", "pass", "Pass for the round. You are asked to confirm.")
LEADER: Final = Control(("L",), "⇧L", "leader", "Use your leader (with Shift).", 1)
HINT: Final = Control(("H",), "⇧H", "hint", "Ask the coach for a move and a plan (with Shift).", 3)
TAKE_BACK: Final = Control(("u", "U"), "U", "undo", "Take your last move back, in an unrated match.", 4)
DETAILS: Final = Control(("i", "I"), "I", "card", "Read all about the card in focus.", 7)
GRAVEYARDS: Final = Control(("g", "G"), "G", "graves", "Look through both graveyards.", 4)
DECK: Final = Control(("d", "D"), "D", "deck", "See what is left in your deck, sorted.", 5)
STORY: Final = Control(("m", "M"), "M", "moves", "Read the whole match so far.", 9)
TACTIC: Final = Control(("t", "T"), "T", "tactic", "Show or hide the opponent's tactic.", 6)
SPEED: Final = Control(("s", "S"), "S", "speed", "Change the pace. Any key skips an animation.", 10)
CONCEDE: Final = Control(("c", "C"), "C", "concede", "Give the match up.", 8)
HELP: Final = Control(("?", "f1"), "?", "help", "This page.")
QUIT: Final = Control(page.QUIT, "Q", "quit", "Leave. The match is saved, to go on with later.")

PLAYING: Final = (
    RIGHT, NUMBERS, SELECT, BACK, PASS, LEADER, HINT, TAKE_BACK, UP, DETAILS, GRAVEYARDS, DECK, STORY, TACTIC,
    SPEED, CONCEDE, QUIT,
)  # fmt: skip


def help_page(controls: Sequence[Control]) -> Page:
    from gwent_cli.ui.table.how_to_play import how_to_play  # it can wait until after the first frame

    return how_to_play({control.cap: control.meaning for control in controls})
