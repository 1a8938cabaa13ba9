"""Lines to and from a player in plain mode, while the room may change at any moment."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Event
from typing import Final, Protocol

from gwent_cli.ui.hosting.invitation import invitations_in_words
from gwent_cli.ui.hosting.participant import Participant
from gwent_cli.ui.hosting.words import PHRASES, news_text
from gwent_cli.ui.plain.lines import QUITTING
from gwent_cli.ui.plain.questions import QuitError
from gwent_cli.ui.terminal.background import in_background

Command = Callable[[str], list[str] | None]  # its reply, or None if the text is not for it

KEPT: Final = "That is kept for your next question. If you type by hand, connect with ssh -t."
TOO_EARLY: Final = "Nothing is asked of you yet. For what you can do, type help."
CTRL_C_POLL: Final = 0.5  # seconds. On Windows, Ctrl-C does not end a wait


class Lines(Protocol):
    """Our own input and output, as `ui.plain.lines` has them, or a guest's."""

    def say(self, *lines: str) -> None: ...

    def show_prompt(self, prompt: str) -> None: ...

    def read_answer(self) -> str | None: ...

    def is_attended(self) -> bool: ...


class PlainVisit:
    def __init__(self, lines: Lines, participant: Participant, woken: Event) -> None:
        """The visit must set `woken`."""
        self._lines, self._woken = lines, woken
        self._visit, self._invitation = participant.visit, participant.invitation
        self._typed: Future[str | None] | None = None
        self._told = self._visit.view().last_news
        self._is_at_prompt, self._is_attended = False, lines.is_attended()
        self._kept: object = None  # the early answer that has been acknowledged

    def say(self, *lines: str) -> None:
        if lines and self._is_at_prompt and self._is_attended:
            self._lines.say("")
        self._is_at_prompt &= not lines
        self._lines.say(*lines)

    def ask(self, prompt: str, until: Callable[[], bool], command: Command) -> str | None:
        """The answer, or None as soon as `until` holds. Commands are obeyed meanwhile.

        With no prompt it only waits. A script's next answer is then kept for the next question.
        """
        while True:
            self._woken.clear()
            if self._visit.ending:
                raise QuitError
            self._tell_news()
            if until():
                return None
            if prompt and not self._is_at_prompt:
                self._is_at_prompt = True
                self._lines.show_prompt(prompt)
            self._typed = self._typed or in_background(self._lines.read_answer, self._woken.set)
            if not self._typed.done():
                self._woken.wait(CTRL_C_POLL)
                continue
            text = self._typed.result()
            reply = None if text is None else self._obey(text, command)
            if reply is None and not (prompt or self._is_attended):
                if text is not None and self._kept is not self._typed:
                    self._kept = self._typed
                    self.say(KEPT)
                self._woken.wait(CTRL_C_POLL)
                continue
            self._typed, self._is_at_prompt = None, False
            if text is None:
                raise QuitError
            if reply is None and prompt:
                return text
            self.say(*[TOO_EARLY] if reply is None else reply)

    def _obey(self, text: str, command: Command) -> list[str] | None:
        match text.lower().split():
            case ["invitation"] if self._invitation:
                return invitations_in_words([self._invitation])
            case [leaving] if leaving in QUITTING:
                raise QuitError
            case ["say", number] if number.isdecimal() and 1 <= int(number) <= len(PHRASES):
                self._visit.say(PHRASES[int(number) - 1])
                return []
            case ["say", *_]:
                return ["Type say and a number:", *(f"{at}. {one}" for at, one in enumerate(PHRASES, 1))]
        return command(text)

    def _tell_news(self) -> None:
        room = self._visit.view()
        for news in room.news_after(self._told):
            is_worth_telling = news.seat != room.seat or news.kind in ("said", "timed_out", "clock")
            if is_worth_telling and news.kind not in ("dealt", "ended"):
                self.say(news_text(news, room))
        self._told = room.last_news
        while self._visit.notices:
            self.say(self._visit.notices.pop())
