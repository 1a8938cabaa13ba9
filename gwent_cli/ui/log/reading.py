"""The moves of a record that a reader asks for, with the round and the scores at each."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.stored_decision import store_decision
from gwent_cli.cards.card import Pile
from gwent_cli.cards.lookup import lookup
from gwent_cli.cards.strength import deck_strength
from gwent_cli.engine import Move, View
from gwent_cli.formats import to_values
from gwent_cli.records.reader import Record, Step
from gwent_cli.ui.words.moves import move_name

CARDLESS = ("pass", "leader")


class LoggedMove(NamedTuple):
    number: int  # from 1, over the whole record
    round: int
    seat: int
    question: str
    decision: Decision
    scores: tuple[int, int]  # after the move, by seat
    stopped: Pile  # the cards whose effects reached a limit
    step: Step

    @property
    def stage(self) -> str:
        return "Before play" if self.question in ("opener", "redraw") else f"Round {self.round}"


class Filter(NamedTuple):
    round: int | None = None
    seat: str | None = None  # "0", "1" or a player's name
    tactic: str | None = None
    rule: str | None = None
    card: str | None = None  # by any of its names
    lost: bool = False

    @property
    def is_set(self) -> bool:
        return self != Filter()

    def seats(self, record: Record) -> list[int]:
        return [
            seat
            for seat, player in enumerate(record.setup.players)
            if any(_fits(self.seat, name) for name in (str(seat), player.name, player.agent))
        ]

    def moves(self, record: Record) -> list[LoggedMove]:
        seats, cards = self.seats(record), self.cards(record)
        if self.lost:
            seats = [seat for seat in seats if record.winner == 1 - seat]
        return [
            move
            for move in logged_moves(record)
            if self.round in (None, move.round)
            and move.seat in seats
            and _fits(self.tactic, move.decision.tactic)
            and _fits(self.rule, move.decision.rule)
            and (self.card is None or _named_in(move.decision.move) & cards)
        ]

    def cards(self, record: Record) -> set[str]:
        """The ids that the card's name may mean, or the verb of a move that needs no card."""
        if not self.card:
            return set()
        if _loose(self.card) in CARDLESS:
            return {_loose(self.card)}
        return {card.id for card in lookup(record.last_view.card_set).candidates(self.card)}


def logged_moves(record: Record) -> Iterator[LoggedMove]:
    games = [*(step.game for step in record.steps), record.game]
    for number, (step, after) in enumerate(zip(record.steps, games[1:], strict=True), 1):
        view = step.view
        scores = _scores_after(view, after.view(step.seat))
        stopped = tuple(card for event in step.events if event.kind == "stopped" for card in event.cards)
        yield LoggedMove(
            number, view.round, step.seat, view.question or "", step.decision, scores, stopped, step
        )


def mentions(record: Record, move: LoggedMove, words: str) -> bool:
    """Whether the words are in the move's name, tactic, rule or sentences."""
    decision, cards = move.decision, record.last_view.card_set
    names = str(decision.move), move_name(decision.move, cards), move_name(decision.move, cards, short=True)
    texts = *names, decision.tactic, decision.rule, decision.reason, *decision.notes, decision.remark
    return any(_loose(words) in _loose(text or "") for text in texts)


def as_values(record: Record, moves: list[LoggedMove]) -> dict[str, Any]:
    """For JSON."""
    setup, end = record.setup, record.last_view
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
        "opener": end.opener,
        "decisions": [
            {
                "number": number,
                "round": round_,
                "seat": seat,
                "question": question,
                "tactic": None,
                "rule": None,
            }
            | to_values(store_decision(decision))
            | {"scores_after": scores}
            | ({"stopped_effects": [card.id for card in stopped]} if stopped else {})
            for number, round_, seat, question, decision, scores, stopped, _ in moves
        ],
        "round_scores": end.round_scores,
        "finished": record.is_over,
        "winner": record.winner,
        "conceded": record.concession and record.concession._asdict(),
    }


def _scores_after(before: View, after: View) -> tuple[int, int]:
    """A move that ends a round is followed by a cleared board, so its totals are the round's."""
    if len(after.round_scores) > len(before.round_scores):
        return after.round_scores[len(before.round_scores)]
    return after.player(0).score, after.player(1).score


def _named_in(move: Move) -> set[str | None]:
    return {move.card, move.target} if move.card else {move.verb}


def _fits(wanted: str | None, name: str | None) -> bool:
    return wanted is None or _loose(wanted) == _loose(name or "")


def _loose(name: str) -> str:
    return name.strip().casefold().replace("-", "_").replace(" ", "_")
