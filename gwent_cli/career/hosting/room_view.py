"""What a seat is told of its room. It holds nothing of the other seat's deck, hand or invitation."""

from typing import Literal, NamedTuple

from gwent_cli.cards.deck import Deck
from gwent_cli.career.hosting.match import MatchView
from gwent_cli.career.hosting.stored import Look

Presence = Literal["awaited", "here", "dropped", "left"]
NewsKind = Literal[
    "arrived", "returned", "dropped", "left", "named", "ready", "clock", "said", "timed_out", "dealt", "ended"
]


class RoomNews(NamedTuple):
    number: int
    time: float  # by the monotonic clock
    kind: NewsKind
    seat: int | None  # for "ended", the winner's
    text: str = ""  # what was said


class RoomView(NamedTuple):
    seat: int
    names: tuple[str, str]
    presence: tuple[Presence, ...]
    ready: tuple[bool, ...]
    is_named: bool  # whether this seat has been asked its name
    deck: Deck
    look: Look
    clock: int  # seconds for a decision; 0 is no clock
    seconds_left: float | None
    winners: tuple[int | None, ...]  # of the finished matches
    match: MatchView | None  # the latest since the room was opened
    news: tuple[RoomNews, ...]  # the latest, oldest first

    @property
    def last_news(self) -> int:
        return self.news[-1].number if self.news else 0

    def news_after(self, number: int) -> list[RoomNews]:
        return [news for news in self.news if news.number > number]

    @property
    def other(self) -> int:
        return 1 - self.seat

    @property
    def is_full(self) -> bool:
        return all(presence == "here" for presence in self.presence)

    @property
    def is_playing(self) -> bool:
        return bool(self.match and not self.match.record)
