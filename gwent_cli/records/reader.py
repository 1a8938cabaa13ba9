"""Reading a record, by playing it through the engine."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Final, NamedTuple

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.stored_decision import restore_decision
from gwent_cli.cards.stored import restore_deck
from gwent_cli.engine import (
    Chance,
    ChanceOutcome,
    Event,
    Game,
    Move,
    RecordedChance,
    View,
    restore_checked_cards,
    run_to_decision,
    seen_by,
)
from gwent_cli.errors import GwentError, errors_at_line
from gwent_cli.files import read_text
from gwent_cli.formats import check_version, convert
from gwent_cli.grammar import counted
from gwent_cli.json_text import parse_json
from gwent_cli.records.lines import FORMAT, ConcessionLine, Header, MoveLine
from gwent_cli.records.setup import ResumeInfo, Setup

MOST_BYTES: Final = 20_000_000


class Step:
    """One move of a record."""

    __slots__ = ("_game", "decision", "events", "seat")

    def __init__(self, game: Game, decision: Decision, events: list[Event]) -> None:
        self._game, self.seat, self.decision = game, game.to_move, decision
        self.events = events  # up to the next decision, secrets included

    def __repr__(self) -> str:
        return f"<seat {self.seat}: {self.decision.move}>"

    @property
    def game(self) -> Game:
        """A new copy each time, as it stood just before the move."""
        return self._game.copy()

    @property
    def view(self) -> View:
        """What the move was chosen from."""
        return self._game.view(self.seat)


class Concession(NamedTuple):
    seat: int
    why: str


@dataclass
class Record:
    path: Path
    setup: Setup
    steps: list[Step]
    game: Game  # after the last whole line; if it is played on, chance follows the seed
    chance: list[ChanceOutcome]  # every outcome so far
    lines: list[str]  # the whole lines, to write again when the match goes on
    opening: list[Event]  # before the first decision
    concession: Concession | None = None

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def winner(self) -> int | None:
        return self.game.winner

    @property
    def last_view(self) -> View:
        """Seat 0's, for what is public at the end: the rounds' scores, who opened, the card set."""
        return self.game.view(0)

    def step(self, number: int) -> Step:
        """The move with this number in the log."""
        if number > len(self.steps):
            raise GwentError(
                f"has {counted(len(self.steps), 'move')}, so there is no move {number:,}.", self.path
            )
        return self.steps[number - 1]

    def moves_of(self, seat: int) -> int:
        return sum(step.seat == seat for step in self.steps)

    def events(self) -> Iterator[Event]:
        """Every event so far, secrets included."""
        return chain(self.opening, *(step.events for step in self.steps))

    def past_of(self, seat: int, moves: int | None = None) -> Iterator[View | list[Event]]:
        """The events that a seat saw and the views that it chose from, in the first so many moves."""
        yield seen_by([seat], self.opening)
        for step in self.steps[:moves]:
            if step.seat == seat:
                yield step.view
            yield seen_by([seat], step.events)


def read_record(path: Path) -> Record:
    return parse_record(read_text(path, limit=MOST_BYTES), path)


def parse_record(text: str, path: Path) -> Record:
    reader = None
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            values = parse_json(line, path, first_line=number)
        except GwentError:
            if reader and _was_cut_off(line, lines[number:]):
                break
            raise
        with errors_at_line(path, number):
            if reader:
                reader.read(values)
            else:
                reader = _Reader(values, path)
        reader.record.lines.append(line + "\n")
    if not reader:
        raise GwentError("is empty, so it is not a game record.", path, 1)
    return reader.record


def _was_cut_off(line: str, later: list[str]) -> bool:
    """Whether the writing stopped in this line, before its closing brace or its line end."""
    is_whole = line.rstrip().endswith("}") and bool(later)
    return line.startswith("{") and not is_whole and not any(rest.strip() for rest in later)


class _Reader:
    def __init__(self, values: object, path: Path) -> None:
        if not isinstance(values, dict) or "format" not in values or "decks" not in values:
            raise GwentError("is not the first line of a game record.")
        check_version(values, FORMAT, "record")
        header = convert(values, Header)
        cards = restore_checked_cards(header.cards)
        deck_0, deck_1 = (restore_deck(deck, cards) for deck in header.decks)
        setup = Setup(
            header.players,
            (deck_0, deck_1),
            header.seed,
            header.about or ResumeInfo(),
            header.started,
            header.most_picks,
        )
        self._chance = RecordedChance(Chance(header.seed), script=())
        self._game = Game.unstarted(deck_0, deck_1, self._chance, header.most_picks)
        opening = self._play(None, header.chance)
        self.record = Record(path, setup, [], self._game.copy(), self._chance.outcomes, [], opening)

    def read(self, values: object) -> None:
        record = self.record
        if record.is_over:
            raise GwentError("comes after the end of the game.")
        if isinstance(values, dict) and "conceded" in values:
            conceded = convert(values, ConcessionLine)
            record.concession = Concession(conceded.seat, conceded.conceded)
            self._game.concede(conceded.seat)
        else:
            line = convert(values, MoveLine)
            if line.seat != record.game.to_move:
                raise GwentError(f"is a move of seat {line.seat}, but seat {record.game.to_move} is to move.")
            decision = restore_decision(line)
            record.steps.append(Step(record.game, decision, self._play(decision.move, line.chance)))
        record.game = self._game.copy()

    def _play(self, move: Move | None, outcomes: list[ChanceOutcome]) -> list[Event]:
        """Up to the next decision, with chance falling as the line says."""
        game, self._chance.script = self._game, deque(outcomes)
        events = game.play(move) if move else run_to_decision(game)
        if self._chance.script:
            raise GwentError("holds more random outcomes than the move needs.")
        return events
