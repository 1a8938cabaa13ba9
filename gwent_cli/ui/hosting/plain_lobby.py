"""The lobby's questions, and the offer of a rematch, line by line."""

from typing import Final

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_code import is_code
from gwent_cli.cards.names import slug
from gwent_cli.career.hosting.clock import LIMITS
from gwent_cli.career.hosting.decks import deck_from_code
from gwent_cli.career.names import fault_in_name
from gwent_cli.errors import GwentError
from gwent_cli.grammar import joined, sentence
from gwent_cli.ui.hosting import words
from gwent_cli.ui.hosting.conversation import PlainVisit
from gwent_cli.ui.hosting.participant import Participant
from gwent_cli.ui.plain.questions import QuitError

CLOCKS: Final = {str(seconds or "off"): seconds for seconds in LIMITS}
REMATCH_TRIES: Final = 3  # a script that knows no answer is not asked for ever
LOBBY_HELP: Final = (
    f"You can also type: clock 60 for a turn clock ({joined(list(CLOCKS), 'or')}), name NAME, say, or quit."
)


class PlainLobby:
    def __init__(self, talk: PlainVisit, participant: Participant) -> None:
        self._talk, self._visit, self._decks = talk, participant.visit, participant.decks

    def welcome(self) -> None:
        room = self._visit.view()
        self._talk.say("Welcome to the table.", words.absence(room) or f"{room.names[room.other]} is here.")
        if room.winners:
            self._talk.say(words.so_far(room))
        while not self._visit.view().is_named:
            name = self._ask(f"Your name (Enter for {room.names[room.seat]}):")
            self._talk.say(*self._rename(name))
        self._get_ready(asks_deck=True)

    def offer_rematch(self) -> None:
        self._talk.say(words.so_far(self._visit.view()))
        for _ in range(REMATCH_TRIES):
            answer = self._ask("A rematch? (yes, no, or deck to change yours first)").lower()
            if answer in ("y", "yes", "n", "no", "deck"):
                break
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
            if words.clock_change(visit.view()):
                self._ask("Press Enter if you agree to that clock.")

    def _ask_deck(self) -> Deck:
        numbered = {str(number): deck for number, deck in enumerate(self._decks, 1)}
        room = self._visit.view()
        offered = {slug(deck.name): deck for deck in reversed(self._decks)} | numbered
        self._talk.say("Decks:", *(f"{number}. {deck.name}" for number, deck in numbered.items()))
        self._talk.say(f"The turn clock: {words.clock_text(room.clock)}. {LOBBY_HELP}")
        while answer := self._ask(
            f"Your deck (a number, a name, a deck code, or Enter for {room.deck.name}):"
        ):
            try:
                if deck := deck_from_code(answer) if is_code(answer) else offered.get(slug(answer)):
                    self._talk.say(f"You play with {deck.name}.")
                    return deck
                self._talk.say("That is not one of the choices.")
            except GwentError as error:
                self._talk.say(sentence(str(error)))
        return room.deck

    def _ask(self, prompt: str) -> str:
        return self._talk.ask(prompt, lambda: False, self._command) or ""

    def _rename(self, name: str) -> list[str]:
        room = self._visit.view()
        if fault := fault_in_name(name, taken=room.names[room.other]):
            return [fault]
        self._visit.rename(name)
        return [f"You are {self._visit.view().names[room.seat]}."]

    def _command(self, text: str) -> list[str] | None:
        match text.lower().split():
            case ["clock", limit] if limit in CLOCKS:
                self._visit.set_clock(CLOCKS[limit])
                return []
            case ["name", _, *_]:
                return self._rename(text.split(maxsplit=1)[1])
            case ["help" | "?" | "clock", *_]:
                return [
                    LOBBY_HELP,
                    *(["invitation shows the ssh line again."] if self._visit.is_host else []),
                ]
        return None
