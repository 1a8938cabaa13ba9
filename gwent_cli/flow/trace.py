"""The log behind `--trace`. Each line knows where in the match it was written."""

import logging
from typing import Final

TRACE: Final = logging.getLogger("gwent.trace")


class _Place(logging.Filter):
    """Traced games are played one at a time, so there is one place."""

    text = ""

    def filter(self, record: logging.LogRecord) -> bool:
        record.place = self.text
        return True


_PLACE: Final = _Place()
TRACE.addFilter(_PLACE)


def is_tracing() -> bool:
    return TRACE.isEnabledFor(logging.DEBUG)


def trace_from(game: int, round_: int, move: int) -> None:
    _PLACE.text = f"game {game}, round {round_}, move {move}"
