"""The moves of a record that a reader asks for, with the state of the game at each."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gwent_cli.ai.decision import Decision
from gwent_cli.cards.strength import deck_strength
from gwent_cli.engine import SEATS
from gwent_cli.engine.scoring import score
from gwent_cli.engine.state import State
from gwent_cli.records.reader import Record
from gwent_cli.records.writer import dump_decision


class LoggedMove(NamedTuple):
    number: int  # from 1, over the whole record
    round: int
    seat: int
    question: str
    decision: Decision
    scores: tuple[int, int]  # after the move, by seat


class Filter(NamedTuple):
    round: int | None = None
    seat: str | None = None  # "0", "1" or a player's name
    tactic: str | None = None
    rule: str | None = None

    @property
    def is_set(self) -> bool:
        return any(part is not None for part in self)

    def seats(self, record: Record) -> list[int]:
        return [
            seat
            for seat, player in enumerate(record.setup.players)
            if any(_fits(self.seat, name) for name in (str(seat), player.name, player.agent))
        ]

    def moves(self, record: Record) -> list[LoggedMove]:
        seats = self.seats(record)
        return [
            move
            for move in logged_moves(record)
            if self.round in (None, move.round)
            and move.seat in seats
            and _fits(self.tactic, move.decision.tactic)
            and _fits(self.rule, move.decision.rule)
        ]


def logged_moves(record: Record) -> Iterator[LoggedMove]:
    afters = [*(entry.before for entry in record.entries[1:]), record.state]
    for number, ((before, seat, decision, _), after) in enumerate(
        zip(record.entries, afters, strict=False), 1
    ):
        yield LoggedMove(number, before.round, seat, before.question or "", decision, _scores(before, after))


def opener(record: Record) -> int | None:
    """None while that is still to be decided."""
    return None if record.state.phase == "opener" else record.state.opener


def as_values(record: Record, moves: list[LoggedMove]) -> dict[str, Any]:
    """For JSON."""
    setup, state = record.setup, record.state
    return {
        "record": str(record.path),
        "seed": setup.seed,
        "players": [
            {
                "name": player.name,
                "agent": player.agent,
                "deck": deck.name,
                "leader": deck.leader.id,
                "deck_strength": deck_strength(deck),
            }
            for player, deck in zip(setup.players, setup.decks, strict=True)
        ],
        "opener": opener(record),
        "decisions": [
            {
                "number": number,
                "round": round_,
                "seat": seat,
                "question": question,
                "tactic": None,
                "rule": None,
            }
            | dump_decision(decision)
            | {"scores_after": scores}
            for number, round_, seat, question, decision, scores in moves
        ],
        "round_scores": state.round_scores,
        "finished": record.is_over,
        "winner": state.winner,
        "conceded": record.concession and record.concession._asdict(),
    }


def _scores(before: State, after: State) -> tuple[int, int]:
    """A move that ends a round is followed by a cleared board, so its totals are the round's."""
    if len(after.round_scores) > len(before.round_scores):
        return after.round_scores[len(before.round_scores)]
    first, second = (score(after, seat) for seat in SEATS)
    return first, second


def _fits(wanted: str | None, name: str | None) -> bool:
    return wanted is None or _loose(wanted) == _loose(name or "")


def _loose(name: str) -> str:
    return name.strip().casefold().replace("-", "_").replace(" ", "_")
