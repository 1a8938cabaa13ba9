"""A hosted match, line by line."""

from math import ceil
from typing import Final

from gwent_cli.career.hosting.seat_session import SeatSession
from gwent_cli.errors import GwentError
from gwent_cli.flow.human_controller import HumanController, Intent
from gwent_cli.grammar import counted, sentence
from gwent_cli.records.updates import Update
from gwent_cli.ui.hosting import words
from gwent_cli.ui.hosting.conversation import PlainVisit
from gwent_cli.ui.hosting.participant import Participant
from gwent_cli.ui.narrator import Narrator
from gwent_cli.ui.plain.decision import YOUR_MOVE, answered_move, decision_in_words, introductions, reply
from gwent_cli.ui.words.narration import narrate
from gwent_cli.ui.words.phrases import text_of
from gwent_cli.ui.words.previews import question

COMMANDS: Final = "board, hand, deck, graveyards, card NAME, say, rules, concede, quit"


class PlainTable(Narrator):
    session: SeatSession

    def __init__(self, talk: PlainVisit, participant: Participant, *, from_start: bool) -> None:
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

    def _command(self, text: str) -> list[str] | None:
        if (word := text.lower()) == "concede":
            self._visit.concede()
            return []
        if word in ("hint", "undo"):
            return ["There are no hints or takebacks at this table."]
        return reply(word, self.latest.view, self.names, COMMANDS)
