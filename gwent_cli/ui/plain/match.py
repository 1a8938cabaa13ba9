"""A match, line by line."""

from typing import Final

from gwent_cli.career.base_session import BaseSession
from gwent_cli.career.matchup import name_of
from gwent_cli.career.preferences import Preferences
from gwent_cli.career.stakes import RATED, stakes_of
from gwent_cli.engine import View
from gwent_cli.errors import GwentError
from gwent_cli.flow.human_controller import HumanController, Intent
from gwent_cli.grammar import sentence
from gwent_cli.records.setup import Setup
from gwent_cli.records.updates import Update
from gwent_cli.ui.narrator import Narrator
from gwent_cli.ui.plain.decision import YOUR_MOVE, answered_move, decision_in_words, introductions, reply
from gwent_cli.ui.plain.lines import QUITTING, ask, is_attended, say
from gwent_cli.ui.words.narration import Viewer, narrate
from gwent_cli.ui.words.phrases import text_of
from gwent_cli.ui.words.previews import question
from gwent_cli.ui.words.stakes import (
    HINT_WARNING,
    TAKEN_BACK,
    next_up_line,
    outcome_line,
    stakes_line,
    why_no_takeback,
)
from gwent_cli.ui.words.tips import Tip

BLANK_LINES: Final = 60  # enough to push one player's hand out of the other's sight
SKIPPING: Final = ("skip", "next")
RESTARTING: Final = ("restart", "concede")
TAKING_BACK: Final = ("undo", "takeback", "take back")


class PlainDisplay(Narrator):
    commands = "board, hand, deck, graveyards, card NAME, hint, undo, rules, concede, quit"
    leaving_words: tuple[str, ...] = QUITTING
    challenges_next = False  # whether the player has left for the next opponent
    _has_warned = False  # of what a hint costs
    _is_rematch = False

    def introduce(self) -> None:
        say(*introductions(self.latest.view, self.names))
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
    view, names = human.view, display.names
    say(*decision_in_words(view, names, display.question(view)))
    while (answer := ask(YOUR_MOVE)) is not None:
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
            said = [display.hint(view)] if word == "hint" else reply(word, view, names, display.commands)
            if said is not None:
                say(*said)
                continue
            human.send(answered_move(word, view))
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
