"""Reading a game record, by playing it through the engine."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, NamedTuple, TypeVar

from gwent_cli.ai.decision import Candidate, Decision
from gwent_cli.cards.stored import restore_deck
from gwent_cli.engine import SEATS, Chance, ChanceOutcome, Event, Move, RecordedChance, restore_checked_cards
from gwent_cli.engine.phases import concede, new_state, settle
from gwent_cli.engine.state import State
from gwent_cli.engine.turns import apply, checked
from gwent_cli.errors import GwentError, located_at
from gwent_cli.files import expect, parse_json, read_text
from gwent_cli.records.writer import FORMAT, Player, Setup

T = TypeVar("T")
MOST_BYTES: Final = 20_000_000


class Entry(NamedTuple):
    """One move of a record."""

    before: State
    seat: int
    decision: Decision
    events: list[Event]  # up to the next decision, secrets included


class Concession(NamedTuple):
    seat: int
    why: str


@dataclass
class Record:
    path: Path
    setup: Setup
    entries: list[Entry]
    state: State  # after the last whole line
    lines: list[str]  # the whole lines, to write again when the match goes on
    concession: Concession | None = None

    @property
    def is_over(self) -> bool:
        return self.state.phase == "over"

    def moves_of(self, seat: int) -> int:
        return sum(entry.seat == seat for entry in self.entries)


def read_record(path: Path) -> Record:
    return parse_record(read_text(path, limit=MOST_BYTES), path)


def parse_record(text: str, path: Path) -> Record:
    record = None
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            values = parse_json(line, path, first_line=number)
        except GwentError:
            if record and not any(rest.strip() for rest in lines[number:]) and line.startswith("{"):
                break  # cut off while it was being written
            raise
        with located_at(path, number):
            record = _continued(record, values) if record else _begun(values, path)
        record.lines.append(line + "\n")
    if not record:
        raise GwentError("is empty, so it is not a game record.", path, 1)
    return record


def _begun(header: object, path: Path) -> Record:
    if not isinstance(header, dict) or "format" not in header or "decks" not in header:
        raise GwentError("is not the first line of a game record.")
    if header["format"] != FORMAT:
        raise GwentError(
            f"has record format {header['format']!r}; this version of gwent reads format {FORMAT}."
        )
    cards = restore_checked_cards(header.get("cards"))
    deck_0, deck_1 = (restore_deck(deck, cards) for deck in _pair(header, "decks"))
    first, second = (
        Player(_get(player, "name", str), _get(player, "agent", str), _get(player, "seed", int, 0))
        for player in _pair(header, "players")
    )
    seed, about = _get(header, "seed", int, 0), _get(header, "about", dict, {})
    setup = Setup((first, second), (deck_0, deck_1), seed, about, _get(header, "started", str, ""))
    state = _played(new_state(deck_0, deck_1, Chance(seed)), None, header)
    return Record(path, setup, [], state, [])


def _continued(record: Record, values: object) -> Record:
    before, seat = record.state, _get(values, "seat", int)
    if record.is_over:
        raise GwentError("comes after the end of the game.")
    if isinstance(values, dict) and "conceded" in values and seat in SEATS:
        record.state, record.concession = before.copy(), Concession(seat, _get(values, "conceded", str))
        concede(record.state, seat)
        return record
    if seat != before.to_move:
        raise GwentError(f"is a move of seat {seat}, but seat {before.to_move} is to move.")
    decision = _decision(values)
    record.state = _played(before, checked(before, decision.move), values)
    record.entries.append(Entry(before, seat, decision, record.state.events))
    return record


def _played(before: State, move: Move | None, values: object) -> State:
    state = before.copy()
    state.chance = chance = RecordedChance(before.chance, map(_outcome, _get(values, "chance", list, [])))
    if move:
        apply(state, move)
    settle(state)
    if chance.script:
        raise GwentError("holds more random outcomes than the move needs.")
    state.chance = chance.copy()  # a resumed match goes on from its seed
    return state


def _outcome(value: object) -> ChanceOutcome:
    if isinstance(value, int) or (isinstance(value, list) and all(isinstance(part, int) for part in value)):
        return value
    raise GwentError("a random outcome should be a number or a list of numbers.")


def _decision(values: object) -> Decision:
    return Decision(
        Move.parse(_get(values, "move", str)),
        tactic=_get(values, "tactic", str, "") or None,
        rule=_get(values, "rule", str, "") or None,
        reason=_get(values, "reason", str, ""),
        facts={name: _scalar(fact) for name, fact in _get(values, "facts", dict, {}).items()},
        candidates=[_candidate(candidate) for candidate in _get(values, "candidates", list, [])],
        line=[_mentioned(move) for move in _get(values, "line", list, [])],
        notes=[str(note) for note in _get(values, "notes", list, [])],
        remark=_get(values, "remark", str, ""),
    )


def _candidate(values: object) -> Candidate:
    figures = _get(values, "figures", dict, {})
    numbers = {name: figure for name, figure in figures.items() if isinstance(figure, int | float)}
    return Candidate(_mentioned(_get(values, "move", str)), numbers)


def _mentioned(text: object) -> Move:
    """A move among a bot's reasons. Nobody checked it when it was written, so it cannot spoil the record."""
    try:
        return Move.parse(str(text))
    except GwentError:
        return Move("choose", str(text))


def _scalar(value: object) -> bool | int | float | str:
    return value if isinstance(value, int | float | str) else str(value)


def _pair(values: object, key: str) -> list[Any]:
    if len(pair := _get(values, key, list)) != 2:
        raise GwentError(f"{key!r} should list two.")
    return pair


def _get(values: object, key: str, kind: type[T], default: T | None = None) -> T:
    value = expect(values, dict, f"what holds {key!r}").get(key, default)
    if value is None:
        raise GwentError(f"{key!r} is missing.")
    return expect(value, kind, repr(key))
