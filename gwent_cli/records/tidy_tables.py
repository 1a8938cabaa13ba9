"""A record as rows of five tables. Each row's fields are its table's columns, after `game`."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from gwent_cli.ai.tactics import is_unplayable
from gwent_cli.engine import SEATS, match_score, round_winner
from gwent_cli.records.card_uses import card_uses
from gwent_cli.records.reader import Record


class GameRow(NamedTuple):
    record: str
    started: str
    finished: bool
    winner: int | None
    opener: int | None
    conceded: int | None
    rounds: int
    player_0: str
    agent_0: str
    deck_0: str
    faction_0: str
    leader_0: str
    result_0: float | None
    player_1: str
    agent_1: str
    deck_1: str
    faction_1: str
    leader_1: str
    result_1: float | None


class RoundRow(NamedTuple):
    round: int
    winner: int | None
    score_0: int
    score_1: int
    first_to_pass: int | None
    cards_played_0: int
    cards_played_1: int


class DecisionRow(NamedTuple):
    number: int
    round: int
    seat: int
    player: str
    question: str | None
    move: str
    verb: str
    card: str | None
    tactic: str | None
    rule: str | None
    reason: str
    score: int
    opponent_score: int
    hand: int
    opponent_hand: int
    lives: int
    opponent_lives: int
    opponent_passed: bool
    result: float | None


class CandidateRow(NamedTuple):
    number: int
    move: str
    chosen: bool
    figure: str | None
    value: float | None


class CardRow(NamedTuple):
    seat: int
    card: str
    name: str
    copies: int
    dealt: int
    redrawn: int
    drawn: int
    played: int
    unplayed: int
    result: float | None


def _games(record: Record) -> Iterator[GameRow]:
    setup, end = record.setup, record.last_view
    sides: list[Any] = []
    for seat, player, deck in zip(SEATS, setup.players, setup.decks, strict=True):
        sides += player.name, player.agent, deck.name, deck.faction, deck.leader.id, _result(record, seat)
    conceded = record.concession.seat if record.concession else None
    ending = record.is_over, record.winner, end.opener, conceded, len(end.round_scores)
    yield GameRow(str(record.path), setup.started, *ending, *sides)


def _rounds(record: Record) -> Iterator[RoundRow]:
    end, passes, played = record.last_view, list[int | None](), Counter[int | None]()
    scored = enumerate(end.round_scores, 1)
    for event in record.events():
        if event.kind == "passed":
            passes.append(event.seat)
        elif event.kind == "played":
            played[event.seat] += 1
        elif event.kind == "round_ended":
            number, scores = next(scored)
            yield RoundRow(number, round_winner(end, scores), *scores, passes[0], played[0], played[1])
            passes, played = [], Counter()


def _decisions(record: Record) -> Iterator[DecisionRow]:
    for number, step in enumerate(record.steps, 1):
        view, decision, move = step.view, step.decision, step.decision.move
        me, them = view.me, view.opponent
        place = number, view.round, step.seat, record.setup.players[step.seat].name, view.question
        choice = str(move), move.verb, move.card, decision.tactic, decision.rule, decision.reason
        table = me.score, them.score, len(me.hand), len(them.hand), me.lives, them.lives, them.passed
        yield DecisionRow._make((*place, *choice, *table, _result(record, step.seat)))


def _candidates(record: Record) -> Iterator[CandidateRow]:
    for number, step in enumerate(record.steps, 1):
        for move, figures in step.decision.candidates:
            known = {} if is_unplayable(figures) else {name: _number(one) for name, one in figures.items()}
            for name, value in known.items() or [(None, None)]:
                yield CandidateRow(number, str(move), move == step.decision.move, name, value)


def _cards(record: Record) -> Iterator[CardRow]:
    for seat, deck in enumerate(record.setup.decks):
        uses = card_uses(record.events(), seat, record.game.view(seat).me.hand)
        copies = Counter(deck.top + deck.cards)
        for card in copies + uses.played + uses.left:  # a card may come from across the table
            dealt, redrawn, drawn, played, left = (counts[card] for counts in uses)
            counts = copies[card], dealt, redrawn, drawn, played, left
            yield CardRow(seat, card.id, card.name, *counts, _result(record, seat))


def _result(record: Record, seat: int) -> float | None:
    return float(match_score(record.winner, seat)) if record.is_over else None


def _number(figure: float) -> float | None:
    """Always with a point: a reader that guessed whole numbers from the first rows would round the rest."""
    return float(figure) if abs(figure) < 1e300 else None


TABLES: Final = {
    "games": (GameRow._fields, _games),
    "rounds": (RoundRow._fields, _rounds),
    "decisions": (DecisionRow._fields, _decisions),
    "candidates": (CandidateRow._fields, _candidates),
    "cards": (CardRow._fields, _cards),
}
