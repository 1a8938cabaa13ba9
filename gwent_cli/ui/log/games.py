"""The moves that the log's browser goes through, of one record or many."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from gwent_cli.records.reader import Record
from gwent_cli.ui.log.reading import Filter, LoggedMove


class LoggedGame(NamedTuple):
    place: int  # among the records
    record: Record
    moves: list[LoggedMove]  # that pass the filter; never none


class Found(NamedTuple):
    game: LoggedGame
    cursor: int


class LoggedGames:
    def __init__(self, count: int, read: Callable[[int], Record | None], wanted: Filter) -> None:
        self.count, self._read, self._wanted = count, read, wanted
        self.at = lru_cache(maxsize=4)(self._at)

    def first(self) -> LoggedGame | None:
        return next(filter(None, map(self.at, range(self.count))), None)

    def search(
        self, start: Found, step: int, fits: Callable[[LoggedGame, LoggedMove], bool]
    ) -> Iterator[Found | None]:
        """On from a move, or back if `step` is -1, and round to that move again.

        It yields None after each record that has no fit, so that a screen can stay awake.
        """
        for turn in range(self.count + 1):
            game = self.at((start.game.place + step * turn) % self.count)
            cursors = range(len(game.moves) if game else 0)[::step]
            for cursor in cursors[cursors.index(start.cursor) + 1 :] if turn == 0 else cursors:
                if game and fits(game, game.moves[cursor]):
                    yield Found(game, cursor)
            yield None

    def _at(self, place: int) -> LoggedGame | None:
        record = self._read(place)
        moves = self._wanted.moves(record) if record else []
        return LoggedGame(place, record, moves) if record and moves else None
