"""How much an opponent minds each habit: a repeat raises it, and a match without one lowers it."""

from collections.abc import Sequence
from typing import Final

from gwent_cli.ai.ladder.habits import HABITS, MatchHabits, Sighting, sightings
from gwent_cli.cards.card import UNKNOWN, Card
from gwent_cli.engine import View
from gwent_cli.engine.search import Scenario

REMEMBERED: Final = 20  # matches
RECENT: Final = 2  # a habit that was shown within this many matches is a repeat
RISE: Final = 0.3  # each repeat closes this share of the way to full resentment
NOTICEABLE: Final = 0.05


class Resentment:
    """A level from 0 to 1 for each habit: the chance of answering it with the best move."""

    def __init__(self, past: Sequence[MatchHabits], start: float, forgiveness: float) -> None:
        """`past` is the player's earlier matches, the oldest first."""
        self._settled = dict.fromkeys(HABITS, start)
        self._known: dict[str, str] = {}  # the habits repeated in earlier matches, each with its latest move
        self._recent: set[str] = set()
        past = past[-REMEMBERED:]
        for count, match in enumerate(past, 1):
            self._weigh(match, forgiveness)
            self._recent = {habit for earlier in past[:count][-RECENT:] for habit in earlier}
        self.levels = dict(self._settled)
        self._seen: list[Sighting] = []

    def watch(self, view: View) -> None:
        """Raise the levels for the habits shown so far in this match."""
        self._seen = sightings(view, 1 - view.seat)
        self.levels = {habit: self._raised(habit, self._times(habit)) for habit in HABITS}

    def guard(self, view: View) -> str | None:
        """The most resented of the habits that can be answered now."""
        live = [habit for habit, round_, _ in self._seen if view.round <= round_ + HABITS[habit].lingers]
        if 1 in (view.me.lives, view.opponent.lives):
            live += [habit for habit in self._known if HABITS[habit].foreseen]
        return max(filter(self._is_resented, live), key=self.levels.__getitem__, default=None)

    def is_repeated(self, habit: str) -> bool:
        return habit in self._known or self._repeats(habit, self._times(habit)) > 0

    def expected(self, view: View) -> dict[Card, float]:
        """The cards behind known habits that the player could still be hiding, each with its resentment."""
        known = {habit: _card_of(move) for habit, move in self._known.items() if self._is_resented(habit)}
        if not known or UNKNOWN not in view.opponent.hand:
            return {}
        unseen = Scenario.of(view).unseen_cards()
        return {card: self.levels[habit] for habit in known for card in unseen if card.id == known[habit]}

    def _weigh(self, match: MatchHabits, forgiveness: float) -> None:
        for habit in HABITS:
            if moves := match.get(habit):
                self._settled[habit] = self._raised(habit, len(moves))
                if habit in self._known or self._repeats(habit, len(moves)):
                    self._known[habit] = moves[-1]
            else:
                self._settled[habit] *= 1 - forgiveness
                if self._settled[habit] < NOTICEABLE:
                    self._known.pop(habit, None)

    def _raised(self, habit: str, times: int) -> float:
        return 1 - (1 - self._settled[habit]) * (1 - RISE) ** self._repeats(habit, times)

    def _repeats(self, habit: str, times: int) -> int:
        return times if habit in self._recent else max(times - 1, 0)

    def _times(self, habit: str) -> int:
        return sum(sighting.habit == habit for sighting in self._seen)

    def _is_resented(self, habit: str) -> bool:
        return self.levels[habit] >= NOTICEABLE


def _card_of(move: str) -> str | None:
    """The id in "play thaler". The text comes from a profile, so it may be no move at all."""
    words = move.split()
    return words[1] if len(words) > 1 else None
