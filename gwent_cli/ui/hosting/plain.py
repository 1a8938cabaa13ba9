"""A visit line by line: the lobby's questions, the match, and the offer of a rematch."""

from contextlib import suppress
from math import ceil
from typing import Final

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_code import is_code
from gwent_cli.career.hosting.clock import LIMITS
from gwent_cli.career.hosting.decks import deck_from_code
from gwent_cli.career.hosting.seat_session import SeatSession
from gwent_cli.career.names import fault_in_name
from gwent_cli.errors import GwentError
from gwent_cli.flow.human_controller import HumanController, Intent
from gwent_cli.grammar import counted, joined, sentence
from gwent_cli.records.updates import Update
from gwent_cli.ui.hosting import words
from gwent_cli.ui.hosting.conversation import Conversation
from gwent_cli.ui.hosting.participant import Participant
from gwent_cli.ui.narrator import Narrator
from gwent_cli.ui.plain_decision import YOUR_MOVE, answered_move, decision_in_words, introductions, reply
from gwent_cli.ui.plain_questions import QuitError
from gwent_cli.ui.words.narration import narrate
from gwent_cli.ui.words.phrases import text_of
from gwent_cli.ui.words.previews import question

COMMANDS: Final = "board, hand, deck, graveyards, card NAME, say, rules, concede, quit"
CLOCKS: Final = {str(seconds or "off"): seconds for seconds in LIMITS}
LOBBY_HELP: Final = (
    f"You can also type: say, quit, or clock and {joined(list(CLOCKS), 'or')} for a turn clock."
)


def take_seat_plainly(talk: Conversation, participant: Participant) -> None:
    """Until the player leaves, or the visit is ended for them."""
    visit, lobby = participant.visit, _PlainLobby(talk, participant)
    with suppress(QuitError):
        if not (is_back := visit.view().is_playing):
            lobby.welcome()
        while True:
            _PlainTable(talk, participant, from_start=not is_back).play()
            lobby.offer_rematch()
            is_back = False


class _PlainLobby:
    def __init__(self, talk: Conversation, participant: Participant) -> None:
        self._talk, self._visit, self._decks = talk, participant.visit, participant.decks

    def welcome(self) -> None:
        room = self._visit.view()
        self._talk.say("Welcome to the table.", words.absence(room) or f"{room.names[room.other]} is here.")
        if room.winners:
            self._talk.say(f"So far: {words.score_text(room)}.")
        while not self._visit.view().is_named:
            name = self._talk.ask("Your name (Enter for none):", lambda: False, lambda word: None) or ""
            if fault := fault_in_name(name, taken=self._visit.view().names[room.other]):
                self._talk.say(fault)
            else:
                self._visit.rename(name)
        self._get_ready(asks_deck=True)

    def offer_rematch(self) -> None:
        self._talk.say(f"So far: {words.score_text(self._visit.view())}.")
        answer = (self._ask("A rematch? (yes, no, or deck to change yours first)") or "").lower()
        while answer not in ("y", "yes", "n", "no", "deck") and self._talk.is_attended:
            answer = (self._ask("Type yes, no or deck:") or "").lower()
        if answer not in ("y", "yes", "deck"):
            raise QuitError
        self._get_ready(asks_deck=answer == "deck")

    def _get_ready(self, *, asks_deck: bool) -> None:
        """Until the cards are dealt."""
        visit = self._visit
        if asks_deck:
            self._visit.choose_deck(self._ask_deck())
        last = visit.view().match

        def is_dealt() -> bool:
            match = visit.view().match
            return bool(match and not (last and last.name == match.name))

        while True:
            visit.set_ready(True)
            if not is_dealt():
                self._talk.say("You are ready. The cards are dealt once the other player is too.")
            self._talk.ask("", lambda: not visit.view().ready[visit.seat], self._command)
            if is_dealt():
                return
            self._ask("Press Enter if you agree to that clock.")

    def _ask_deck(self) -> Deck:
        numbered = {str(number): deck for number, deck in enumerate(self._decks, 1)}
        room = self._visit.view()
        self._talk.say("Decks:", *(f"{number}. {deck.name}" for number, deck in numbered.items()))
        self._talk.say(f"The turn clock: {words.clock_text(room.clock)}. {LOBBY_HELP}")
        while answer := self._ask(f"Your deck (a number, a deck code, or Enter for {room.deck.name}):"):
            try:
                if (
                    deck := deck_from_code(answer)
                    if is_code(answer)
                    else numbered.get(answer.removesuffix("."))
                ):
                    self._talk.say(f"You play with {deck.name}.")
                    return deck
                self._talk.say("That is not one of the choices.")
            except GwentError as error:
                self._talk.say(sentence(str(error)))
        return room.deck

    def _ask(self, prompt: str) -> str | None:
        return self._talk.ask(prompt, lambda: False, self._command)

    def _command(self, word: str) -> list[str] | None:
        match word.split():
            case ["clock", limit] if limit in CLOCKS:
                self._visit.set_clock(CLOCKS[limit])
                return []
            case ["help" | "?" | "clock", *_]:
                return [LOBBY_HELP]
        return None


class _PlainTable(Narrator):
    session: SeatSession

    def __init__(self, talk: Conversation, participant: Participant, *, from_start: bool) -> None:
        super().__init__(SeatSession(participant.visit, from_start=from_start))
        self._talk, self._visit = talk, participant.visit

    def tell(self, update: Update) -> None:
        self._talk.say(*map(text_of, narrate(update, self.names, self._visit.seat)))

    def play(self) -> None:
        session, talk = self.session, self._talk
        session.open(self)
        talk.say(
            "",
            *introductions(self.latest.view, self.names),
            *filter(None, [words.absence(self._visit.view())]),
        )
        while True:
            session.run()
            if session.has_left_table:
                return
            if human := session.asking:
                self._decide(human)
            else:
                talk.say(f"Waiting for {self.names[1 - self._visit.seat]}.")
                talk.ask("", lambda: session.is_behind, self._command)

    def _decide(self, human: HumanController) -> None:
        """Ask until there is a move, or the match has gone on without one."""
        self._talk.say(*decision_in_words(human.view, self.names, question(human.view)))
        if (left := self._visit.view().seconds_left) is not None:
            self._talk.say(f"You have {counted(ceil(left), 'second')}.")
        while answer := self._talk.ask(YOUR_MOVE, lambda: self.session.is_behind, self._command):
            try:
                human.send(answered_move(answer.lower(), human.view))
                human.send(Intent.SELECT)
                return
            except GwentError as error:
                self._talk.say(sentence(str(error)))

    def _command(self, word: str) -> list[str] | None:
        if word == "concede":
            self._visit.concede()
            return []
        if word in ("hint", "undo"):
            return ["There are no hints or takebacks at this table."]
        return reply(word, self.latest.view, self.names, COMMANDS)
