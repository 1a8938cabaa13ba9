"""A player's stay at a seat of a room. It is all that their screen can see or do."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Concatenate, Final, Literal, ParamSpec

from gwent_cli.ai.decision import Decision
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.stored import store_deck
from gwent_cli.career.hosting.room import Room
from gwent_cli.career.hosting.room_view import RoomView
from gwent_cli.career.hosting.stored import Look
from gwent_cli.career.names import tidied
from gwent_cli.engine import Move, View

P = ParamSpec("P")
Ending = Literal["left", "dropped", "replaced", "closed"]

TALK_PAUSE: Final = 1.0  # seconds between two phrases of one player


def _while_seated(act: Callable[Concatenate["Visit", P], None]) -> Callable[Concatenate["Visit", P], None]:
    """The act changes the room, and does nothing once the visit has ended."""

    @wraps(act)
    def guarded(visit: "Visit", /, *arguments: P.args, **options: P.kwargs) -> None:
        with visit._room.changing():  # noqa: SLF001
            if not visit.ending:
                act(visit, *arguments, **options)

    return guarded


class Visit:
    def __init__(self, room: Room, seat: int, wake: Callable[[], object]) -> None:
        """It takes the seat, from an earlier visit if need be. `wake` is called whenever the room changes."""
        self.seat, self._room, self._wake = seat, room, wake
        self._own = room.stored.seats[seat]
        self._ending: Ending | None = None
        self._quiet_until = 0.0
        with room.changing():
            room.watchers.append(wake)
            room.announce("arrived" if self._own.name is None else "returned", seat)
            room.visitors[seat], room.presence[seat], room.ready[seat] = self, "here", False

    @property
    def is_host(self) -> bool:
        return not self._own.invitation

    @property
    def ending(self) -> Ending | None:
        """Why the visit is over, if it is."""
        if self._ending or self._room.is_closed:
            return self._ending or "closed"
        return None if self._room.visitors[self.seat] is self else "replaced"

    @property
    def notices(self) -> list[str]:
        """Messages about saving, to show and remove. A guest gets none."""
        return self._room.notices if self.is_host else []

    def view(self) -> RoomView:
        return self._room.view(self.seat)

    def leave(self, how: Literal["left", "dropped"]) -> None:
        """The seat is kept for them. Only the first call counts."""
        room = self._room
        with room.changing():
            if not self.ending:
                self._ending = room.presence[self.seat] = how
                room.visitors[self.seat], room.ready[self.seat] = None, False
                room.announce(how, self.seat)
            with suppress(ValueError):
                room.watchers.remove(self._wake)
        self._wake()

    @_while_seated
    def rename(self, name: str) -> None:
        if not self._room.stored.match and tidied(name) != self._own.name:
            self._own.name = tidied(name)
            self._room.announce("named", self.seat)

    @_while_seated
    def choose_deck(self, deck: Deck) -> None:
        """A legal one, for the next match."""
        self._own.deck = store_deck(deck)

    @_while_seated
    def set_look(self, look: Look) -> None:
        self._own.look = look

    @_while_seated
    def set_clock(self, seconds: int) -> None:
        """Both must agree to it, so neither is ready any more."""
        room = self._room
        if not room.stored.match and seconds != room.stored.clock:
            room.stored.clock, room.ready = seconds, [False, False]
            room.announce("clock", self.seat)

    @_while_seated
    def set_ready(self, is_ready: bool) -> None:
        """The cards are dealt once both are."""
        room = self._room
        if not room.stored.match and is_ready != room.ready[self.seat]:
            room.ready[self.seat], self._own.name = is_ready, self._own.name or ""
            if is_ready:
                room.announce("ready", self.seat)

    @_while_seated
    def say(self, phrase: str) -> None:
        if (now := time.monotonic()) >= self._quiet_until:
            self._quiet_until = now + TALK_PAUSE
            self._room.announce("said", self.seat, phrase)

    @_while_seated
    def play(self, question: View, move: Move) -> None:
        """A move that comes too late for its question is dropped."""
        if self._room.match:
            self._room.match.play(question, Decision(move))

    @_while_seated
    def concede(self) -> None:
        if self._room.match:
            self._room.match.concede(self.seat)
