"""The room: two seats, the match between them, and the running score. Any thread may act on it."""

import hmac
import json
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import RLock
from typing import Final, Self

from gwent_cli.ai.decision import Decision
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.stored import restore_deck
from gwent_cli.career.hosting.clock import TurnClock, move_at_expiry
from gwent_cli.career.hosting.match import HostedMatch
from gwent_cli.career.hosting.room_view import NewsKind, Presence, RoomNews, RoomView
from gwent_cli.career.hosting.stored import Finished, StoredRoom, make_private_folder, unfinished_path
from gwent_cli.career.saves import games_folder, new_save_path
from gwent_cli.career.seeds import secret_seed
from gwent_cli.claims import Claim
from gwent_cli.engine import SEATS, View
from gwent_cli.errors import GwentError, errors_at_line
from gwent_cli.files import read_text, write_atomically
from gwent_cli.formats import to_values
from gwent_cli.records.reader import MOST_BYTES, read_record
from gwent_cli.records.setup import HUMAN, Player, Setup

MOST_NEWS: Final = 100
OUT_OF_TIME: Final = "The turn clock ran out."


class Room:
    """Change it only within `changing`. A player does so through a `Visit`."""

    def __init__(self, path: Path, stored: StoredRoom, new_seed: Callable[[], int] = secret_seed) -> None:
        self.path, self.stored, self._new_seed = path, stored, new_seed
        self.presence: list[Presence] = ["awaited" for _ in SEATS]
        self.ready = [False for _ in SEATS]
        self.visitors: list[object] = [None for _ in SEATS]  # who has each seat
        self.watchers: list[Callable[[], object]] = []  # each is called after every change
        self.notices: list[str] = []  # on saving. They name paths, so they are for the host alone
        self.is_closed = False
        self._lock, self._clock = RLock(), TurnClock(self._expire)
        self._news: deque[RoomNews] = deque(maxlen=MOST_NEWS)
        self._numbers = count(1)
        self._saved = ""
        with errors_at_line(path, None):
            for seat in SEATS:  # an unknown card is found now, and not by a guest
                self._deck_of(seat)
        make_private_folder()
        self.match = self._resumed_match()
        self._claim = Claim(path, "is open in another window.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self.changing():
            self.is_closed = True
        self._claim.release()

    def seat_of(self, invitation: str) -> int | None:
        """It takes as long whichever part of the invitation is wrong."""
        typed = invitation.encode(errors="replace")
        invited = [(seat, one.invitation) for seat, one in enumerate(self.stored.seats) if one.invitation]
        fitting = [seat for seat, known in invited if hmac.compare_digest(typed, known.encode())]
        return fitting[0] if fitting else None

    def view(self, seat: int) -> RoomView:
        with self._lock:
            own = self.stored.seats[seat]
            return RoomView(
                seat,
                self.stored.names,
                tuple(self.presence),
                tuple(self.ready),
                own.name is not None,
                self._deck_of(seat),
                own.look,
                self.stored.clock,
                self._clock.seconds_left,
                tuple(finished.winner for finished in self.stored.finished),
                self.match.view(seat) if self.match else None,
                tuple(self._news),
            )

    def finished_record(self, number: int) -> str | None:
        """The text of a finished match's record, counting from 1. None if the host no longer has it."""
        name = self.stored.finished[number - 1].match
        for path in (games_folder() / f"{name}.jsonl", unfinished_path(name)):
            with suppress(GwentError):
                return read_text(path, limit=MOST_BYTES)
        return None

    def announce(self, kind: NewsKind, seat: int | None, text: str = "") -> None:
        self._news.append(RoomNews(next(self._numbers), time.monotonic(), kind, seat, text))

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Hold the room for a change. Then deal or settle a match if one is due, save, and tell everyone."""
        with self._lock:
            was_open = not self.is_closed
            yield
            if was_open:
                self._settle_if_over()
                self._deal_if_ready()
                self._save()
            is_paused = self.is_closed or any(presence != "here" for presence in self.presence)
            question = self.match.question if self.match else None
            self._clock.follow(question, self.stored.clock, is_paused=is_paused)
            for wake in list(self.watchers):
                wake()

    def _deck_of(self, seat: int) -> Deck:
        return restore_deck(self.stored.seats[seat].deck, standard_cards())

    def _resumed_match(self) -> HostedMatch | None:
        if not self.stored.match:
            return None
        path = unfinished_path(self.stored.match)
        return HostedMatch(read_record(path), path)

    def _deal_if_ready(self) -> None:
        if self.stored.match or not all(self.ready):
            return
        first, second = (Player(name, HUMAN) for name in self.stored.names)
        setup = Setup((first, second), (self._deck_of(0), self._deck_of(1)), self._new_seed())
        self.match = HostedMatch(setup, unfinished_path(new_save_path().stem))
        self.stored.match, self.ready = self.match.name, [False for _ in SEATS]
        self.announce("dealt", None)

    def _settle_if_over(self) -> None:
        """Count a finished match, and move its record to the saves. A crash in between loses neither."""
        if not (self.stored.match and self.match and (record := self.match.record)):
            return
        name = self.match.name
        self.stored.match = None
        self.stored.finished.append(Finished(name, record.winner))
        self.announce("ended", record.winner)
        try:
            write_atomically(games_folder() / f"{name}.jsonl", "".join(record.lines))
        except GwentError as error:
            self.notices.append(f"The match is not among your saves: {error}")
            return
        if self._save():
            with suppress(OSError):
                unfinished_path(name).unlink()

    def _save(self) -> bool:
        """Whether the file is up to date. If it cannot be, play goes on, and `notices` says so."""
        while self.match and self.match.save.notices:
            self.notices.append(self.match.save.notices.pop())
        text = json.dumps(to_values(self.stored), indent=2) + "\n"
        if text != self._saved:
            self._saved = text
            try:
                write_atomically(self.path, text, private=True)
            except GwentError as error:
                self.notices.append(f"This table cannot be resumed as it stands: {error}")
                return False
        return True

    def _expire(self, question: View) -> None:
        with self.changing():
            if self._clock.is_running and self.match and question is self.match.question:
                self.announce("timed_out", question.seat)
                self.match.play(question, Decision(move_at_expiry(question), reason=OUT_OF_TIME))
