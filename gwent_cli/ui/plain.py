"""A match line by line, for screen readers, pipes and terminals that cannot move their cursor."""

import io
import sys
from typing import Final

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.lookup import lookup
from gwent_cli.cards.names import plain
from gwent_cli.career.base_session import BaseSession
from gwent_cli.career.matchup import YOU, name_of
from gwent_cli.career.preferences import Preferences
from gwent_cli.career.stakes import RATED, stakes_of
from gwent_cli.engine import Move, View
from gwent_cli.errors import GwentError
from gwent_cli.flow.human_controller import HumanController, Intent
from gwent_cli.grammar import sentence
from gwent_cli.records.setup import Setup
from gwent_cli.records.updates import Update
from gwent_cli.ui.narrator import Narrator
from gwent_cli.ui.printing import printable
from gwent_cli.ui.terminal.glyphs import in_ascii, unicode_works
from gwent_cli.ui.typed_move import typed_move
from gwent_cli.ui.words.board import board_in_words, hands_in_words
from gwent_cli.ui.words.manual import chapters
from gwent_cli.ui.words.narration import Viewer, narrate
from gwent_cli.ui.words.phrases import listed, summary, text_of
from gwent_cli.ui.words.previews import preview_text, question
from gwent_cli.ui.words.stakes import (
    HINT_WARNING,
    TAKEN_BACK,
    next_up_line,
    outcome_line,
    stakes_line,
    why_no_takeback,
)
from gwent_cli.ui.words.tips import Tip

LONGEST_ANSWER: Final = 1_000
BLANK_LINES: Final = 60  # enough to push one player's hand out of the other's sight
# A screen reader would name these signs, or skip them.
SPOKEN: Final = {" → ": " to ", "→": " to ", " ×": " x", " · ": ", "}
QUITTING: Final = ("quit", "q", "exit")
SKIPPING: Final = ("skip", "next")
RESTARTING: Final = ("restart", "concede")
TAKING_BACK: Final = ("undo", "takeback", "take back")


def say(*lines: str) -> None:
    for line in lines:
        for sign, spoken in SPOKEN.items():
            line = line.replace(sign, spoken)
        print(printable(line) if unicode_works() else in_ascii(printable(line)))


def ask(prompt: str) -> str | None:
    """None at the end of the input."""
    print(prompt, end=" " if is_attended() else "\n", flush=True)
    return read_answer()


def read_answer() -> str | None:
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        sys.stdin.reconfigure(errors="replace")
    answer = rest = sys.stdin.readline(LONGEST_ANSWER) if sys.stdin else ""
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_ANSWER)
    return answer.strip("\ufeff \t\r\n") if answer else None


def is_attended() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def goes_on(what: str) -> bool:
    """Give a person time to read, before the next board pushes the words away."""
    answer = ask(f"Press Enter to {what}.") if is_attended() else ""
    return answer is not None and answer.lower() not in QUITTING


class PlainDisplay(Narrator):
    commands = "board, hand, deck, graveyards, card NAME, hint, undo, rules, concede, quit"
    leaving_words: tuple[str, ...] = QUITTING
    challenges_next = False  # whether the player has left for the next opponent
    _has_warned = False  # of what a hint costs
    _is_rematch = False

    def introduce(self) -> None:
        for seat, name in enumerate(self.names):
            leader = self.latest.view.player(seat).leader
            say(f"{name}: {faction_name(leader.faction)}, led by {leader.name}.")
        self._tell_stakes()

    def question(self, view: View) -> str:
        return question(view)

    def hint(self, view: View) -> str:
        from gwent_cli.coach.hints import hint

        if self.session.stakes == RATED and not self._has_warned:
            self._has_warned = True
            return f"{HINT_WARNING} To take the hint, type hint again."
        self.session.note_hint()
        advice = hint(view, self.session.opposition(view.seat))
        return f"Hint: {advice.move}. {advice.reason}"

    def tell(self, update: Update) -> None:
        self._has_warned = False  # a warning holds for one decision
        if self._is_rematch:
            self._is_rematch = False
            self._tell_stakes()
        people = self.session.people
        viewer: Viewer = "everyone" if not people else people[0] if len(people) == 1 else None
        if len(people) > 1 and update.decision and update.turn is not None:
            viewer = update.mover  # who still has the keyboard
        say(*map(text_of, narrate(update, self.names, viewer, tactics=not people)))
        if update.forfeit:
            say(f"It is a forfeit: {update.forfeit}")

    def teach(self, tip: Tip) -> None:
        say("", f"{tip.title}: {tip.text}", "")

    def wants_rematch(self) -> bool:
        self._tell_outcome()
        if not (self.session.offers_rematch and is_attended()):
            return False
        opponent = self.session.next_opponent
        answers = f"yes, no, or next to play {name_of(opponent)}" if opponent else "yes or no"
        answer = (ask(f"A rematch? ({answers})") or "").lower()
        self.challenges_next = bool(opponent) and answer == "next"
        self._is_rematch = answer in ("y", "yes")
        return self._is_rematch

    def _tell_stakes(self) -> None:
        say(*filter(None, [text_of(stakes_line(self.session.stakes))]))

    def _tell_outcome(self) -> None:
        self.session.conclude_if_over()
        if not (outcome := self.session.outcome):
            return
        say(text_of(outcome_line(outcome)).removesuffix(".") + ".")
        if outcome.beat_champion:
            from gwent_cli.ui.ladder.ending import ending_in_words

            say(*ending_in_words(outcome.results, Preferences.load().name))
        elif self.session.next_opponent:
            say(f"{text_of(next_up_line(outcome))}. To play: gwent play --opponent {outcome.next_up}")


def agrees_to_decks(setup: Setup) -> bool:
    """List both decks of a ladder match. Somebody at the keyboard may still back out."""
    from gwent_cli.ui.both_decks import decks_in_words

    say(*decks_in_words(setup))
    if not is_attended():
        return True
    answer = ask(f"{text_of(stakes_line(stakes_of(setup)))} Press Enter to play, or type quit.")
    return answer is not None and answer.lower() not in (*QUITTING, "back", "no", "n")


def play_plainly(session: BaseSession) -> bool:
    """Returns whether the player has left for the next opponent."""
    play_on(display := PlainDisplay(session))
    return display.challenges_next


def play_on(display: PlainDisplay) -> str | None:
    """Play the display's session. Returns the word with which the player left before its end, if they did."""
    session = display.session
    session.open(display)
    display.introduce()
    last_seat = None
    while True:
        session.run()
        while session.notices:
            say(session.notices.pop())
        if session.has_left_table:
            return None
        if not (human := session.asking):
            continue
        if len(session.people) > 1 and human.seat != last_seat and is_attended():
            say(*[""] * BLANK_LINES)
            if (
                ask(f"{display.names[human.seat]}, press Enter when the other player has looked away.")
                is None
            ):
                return "quit"
        last_seat = human.seat
        if word := _decide(display, human):
            return word


def _decide(display: PlainDisplay, human: HumanController) -> str | None:
    """Ask until there is a move. If the player leaves instead, returns their word for it."""
    view, moves, names = human.view, human.view.legal_moves(), display.names
    say(
        "",
        *(board_in_words(view, names) if view.question == "turn" else []),
        *hands_in_words(view),
        display.question(view),
    )
    for number, move in enumerate(moves, 1):
        result = text_of(preview_text(view, move, names)) if move.verb != "redraw" else ""
        say(f"{number}. {move}: {result}" if result else f"{number}. {move}")
    while (answer := ask("Your move (a number, a move, or help):")) is not None:
        word = answer.lower()
        if word in display.leaving_words:
            return word
        if word == "concede":
            display.session.concede(human.seat)
            return None
        if word in TAKING_BACK:
            if _take_back(display, human.seat):
                return None
            continue
        try:
            if (reply := _reply(word, view, display)) is not None:
                say(*reply)
                continue
            human.send(_move(word, view))
            human.send(Intent.SELECT)
            return None
        except GwentError as error:
            say(sentence(str(error)))
    return "quit"


def _take_back(display: PlainDisplay, seat: int) -> bool:
    session = display.session
    if not session.take_back(seat):
        say(why_no_takeback(session))
        return False
    say(TAKEN_BACK)
    display.story = session.earlier_updates()
    session.open(display)
    return True


def _move(answer: str, view: View) -> Move:
    moves = view.legal_moves()
    if not answer.removesuffix(".").isdecimal():
        return typed_move(answer, view)
    if not 1 <= (number := int(answer.removesuffix("."))) <= len(moves):
        raise GwentError(f"there is no move {answer[:20]}. Choose from 1 to {len(moves)}.")
    return moves[number - 1]


def _reply(word: str, view: View, display: PlainDisplay) -> list[str] | None:
    """The answer to anything that is not a move."""
    names = display.names
    match word.split():
        case [] | ["help" | "?"]:
            return [
                "Type a move's number, or the move, with any name of the card. It is made at once.",
                f"Or: {display.commands}.",
            ]
        case ["board"]:
            return board_in_words(view, names)
        case ["hand"]:
            return [text_of(summary(card)) for card in view.me.hand] or ["Your hand is empty."]
        case ["deck"]:
            return [f"Your deck, sorted: {listed(view.me.deck) or 'nothing'}."]
        case ["graveyard" | "graveyards"]:
            return [
                f"{_graveyard_of(names[side.seat])}: {listed(side.graveyard) or 'nothing'}."
                for side in (view.me, view.opponent)
            ]
        case ["rules"]:
            return [f"{name}: {text}" for chapter in chapters().values() for name, text in chapter.items()]
        case ["card", *name] if name:
            return _cards_named(" ".join(name), view)
        case ["hint"]:
            return [display.hint(view)]
    return None


def _graveyard_of(name: str) -> str:
    return "Your graveyard" if name == YOU else f"Graveyard of {name}"


def _cards_named(name: str, view: View) -> list[str]:
    cards = view.card_set
    known: list[Card | Leader] = [*cards.cards.values(), *cards.leaders.values()]
    begun = [card for card in known if f" {plain(name)}" in f" {plain(card.name)} {plain(card.id)}"]
    if found := begun or lookup(cards).candidates(name):
        return [text_of(summary(card)) for card in found[:10]]
    return [f"There is no such card.{lookup(cards).did_you_mean(name)}"]
