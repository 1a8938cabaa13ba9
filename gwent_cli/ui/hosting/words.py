"""What a hosted room says."""

from typing import Final

from gwent_cli.career.hosting.room_view import RoomNews, RoomView
from gwent_cli.career.hosting.visit import Ending
from gwent_cli.grammar import counted
from gwent_cli.ui.words.phrases import Line

PHRASES: Final = (
    "Well met!",
    "Well played.",
    "Thank you.",
    "Oops.",
    "You surprise me.",
    "Take your time.",
    "Back in a minute.",
    "Good game!",
)
NEWS: Final = {
    "arrived": "{name} has connected.",
    "returned": "{name} is back.",
    "dropped": "{name} has lost the connection. The seat is kept.",
    "left": "{name} has left. The seat is kept.",
    "named": "{name} sits down.",
    "ready": "{name} is ready.",
    "clock": "{name} set the turn clock: {clock}.",
    "said": "{name}: “{text}”",
    "timed_out": "{name} ran out of time.",
    "dealt": "Match {number} begins.",
}
COME_BACK: Final = "Your seat is kept: the same ssh line brings you back."
FAREWELLS: Final[dict[Ending | None, str]] = {
    "replaced": "Your seat has been taken from another window, with the same invitation.",
    "closed": "The host has closed the table. If they resume it, the same ssh line brings you back.",
}
FETCHING: Final = "To keep the record while the table is open, end your ssh line with: record > match.jsonl"


def news_text(news: RoomNews, room: RoomView) -> str:
    if news.kind == "ended":
        return f"The match is over: {verdict(news.seat, room)}. {score_text(room)}."
    return NEWS[news.kind].format(
        name=room.names[news.seat or 0],
        text=news.text,
        clock=clock_text(room.clock),
        number=len(room.winners) + room.is_playing,
    )


def verdict(winner: int | None, room: RoomView) -> str:
    return "a draw" if winner is None else f"{room.names[winner]} won"


def score_text(room: RoomView) -> str:
    """ "Ann 2, Bob 1, and 1 draw"."""
    wins = (f"{room.names[seat]} {room.winners.count(seat)}" for seat in (room.seat, room.other))
    draws = room.winners.count(None)
    return ", ".join(wins) + (f", and {counted(draws, 'draw')}" if draws else "")


def so_far(room: RoomView) -> str:
    return f"So far: {score_text(room)}."


def clock_text(seconds: int) -> str:
    return f"{seconds} s" if seconds else "off"


def absence(room: RoomView) -> str:
    """Why the other seat is empty. Empty if it is not."""
    name, presence = room.names[room.other], room.presence[room.other]
    if presence == "here":
        return ""
    if presence == "awaited":
        return f"Waiting for {name if room.match or room.winners else 'your friend'} to connect."
    return NEWS[presence].format(name=name)


def clock_change(room: RoomView) -> str:
    """If the other player has set the clock since the last deal. Being ready agrees to it."""
    last = next((news for news in reversed(room.news) if news.kind in ("clock", "dealt")), None)
    return news_text(last, room) if last and last.seat == room.other else ""


def rematch_line(room: RoomView) -> Line:
    name = room.names[room.other]
    if gone := absence(room):
        return [(gone, "bad")]
    if room.ready[room.seat]:
        return [(f"You have asked {name} for a rematch.", "muted")]
    wish = [(f"{name} wants a rematch! ", "good")] if room.ready[room.other] else []
    return [*wish, (change, "accent")] if (change := clock_change(room)) else wish


def closing_words(room: RoomView) -> str:
    """What stays on the host's terminal."""
    score = f" {so_far(room)}" if room.winners else ""
    saved = " The match is saved." if room.is_playing else ""
    return f"The table is closed.{score}{saved} To open it again for the same ssh line: gwent host --resume"


def farewell(ending: Ending | None, room: RoomView) -> list[str]:
    """What stays on a guest's terminal."""
    lines = [so_far(room)] if room.winners else []
    lines.append(FAREWELLS.get(ending, COME_BACK))
    return [*lines, FETCHING] if room.winners and ending != "closed" else lines
