"""A whole record as `gwent log` prints it."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import Final

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.strength import deck_strength
from gwent_cli.career.matchup import YOU
from gwent_cli.engine import round_winner
from gwent_cli.records.reader import Record
from gwent_cli.ui.log.board import SEAT_STYLES, board_lines
from gwent_cli.ui.log.decision import decision_lines, tactic_and_rule, wrapped
from gwent_cli.ui.log.reading import LoggedMove
from gwent_cli.ui.printing import printable
from gwent_cli.ui.tables import literal
from gwent_cli.ui.words.moves import move_name, move_phrase
from gwent_cli.ui.words.phrases import listed, whom

WIDEST: Final = 100
INDENT: Final = "    "
BRIEF_NAME: Final = 12
BRIEF_MOVE: Final = 24


class Transcript:
    def __init__(self, record: Record, width: int, *, brief: bool = False, boards: bool = False) -> None:
        self.record, self.width, self.brief, self.boards = record, min(width, WIDEST), brief, boards
        self.end = record.last_view
        self.cards = self.end.card_set
        names = [printable(player.name) for player in record.setup.players]
        self.names = [f"{name} {seat}" for seat, name in enumerate(names)] if names[0] == names[1] else names

    def lines(self, moves: list[LoggedMove]) -> Iterator[Text]:
        yield from self.opening()
        for stage, grouped in groupby(moves, key=attrgetter("stage")):
            yield from self._section(stage, played := list(grouped))
            if played[0].question not in ("opener", "redraw"):
                yield from self._round_result(played[0].round)
        yield Text()
        yield self.result()

    def entry(self, move: LoggedMove, width: int) -> Iterator[Text]:
        """The move and all its reasons, with no indent."""
        yield from wrapped(self._headline(move), width)
        yield from self._reasons(move, width)

    def opening(self) -> Iterator[Text]:
        for seat, deck in enumerate(self.record.setup.decks):
            faction = faction_name(deck.faction)
            name = deck.name if deck.name == faction else f"{deck.name} ({faction})"
            yield Text.assemble(
                (f"Seat {seat}  ", "dim"),
                self._name(seat),
                literal(f" · {name} · deck strength "),
                (str(deck_strength(deck)), "bold"),
            )
            yield literal(f"        {deck.leader.name}", "dim")
        if (first := self.end.opener) is not None:
            yield Text.assemble(("Opens   ", "dim"), self._name(first))
        if self.brief:
            yield Text.assemble(("Scores  ", "dim"), self._name(0), "–", self._name(1))

    def _section(self, title: str, moves: list[LoggedMove]) -> Iterator[Text]:
        yield Text()
        yield Text.assemble(
            ("── ", "dim"), (title, "bold"), (" " + "─" * (self.width - len(title) - 4), "dim")
        )
        for move in moves:
            width = self.width - len(INDENT)
            if self.brief:
                yield self._one_line(move)
                lines = list(_stopped(move))
            else:
                yield Text()
                yield Text.assemble((f"{move.number:3} ", "dim"), self._headline(move))
                lines = list(self._reasons(move, width))
            if self.boards and move.question in ("turn", "pick"):
                lines = [*board_lines(move.step.view, self.names, width, near=0), Text(), *lines]
            yield from (Text(INDENT) + line if line else line for line in lines)

    def _reasons(self, move: LoggedMove, width: int) -> Iterator[Text]:
        if move.question == "redraw":
            drawn = [card for event in move.step.events if event.kind == "redrew" for card in event.cards[1:]]
            hand = f"Hand: {listed(move.step.view.me.hand) or 'nothing'}."
            yield from wrapped(literal(f"{hand} Drawn: {listed(drawn)}." if drawn else hand), width)
        yield from decision_lines(move.decision, self.cards, width)
        yield from _stopped(move)

    def _headline(self, move: LoggedMove) -> Text:
        phrase = move_phrase(move.decision.move, self.cards, by_you=self.names[move.seat] == YOU)
        line = Text.assemble(self._name(move.seat), (f" {phrase}", "bold"))
        if move.question in ("turn", "pick"):
            line.append(f" → {move.scores[move.seat]} to {move.scores[1 - move.seat]}")
        return line

    def _one_line(self, move: LoggedMove) -> Text:
        size = min(BRIEF_NAME, max(map(cell_len, self.names)))
        name, played = self.names[move.seat], move.decision.move
        made = move_name(played, self.cards)
        made = (
            move_name(played, self.cards, short=True) if cell_len(made) > BRIEF_MOVE and played.row else made
        )
        line = Text.assemble(
            (f"{move.number:3} ", "dim"),
            (_cut(name, size), SEAT_STYLES[move.seat]),
            f" {_cut(f'+ {made}' if move.question == 'pick' else made, BRIEF_MOVE)}",
            (f" {move.scores[0]:3}–{move.scores[1]:<3} ", "dim"),
            tactic_and_rule(move.decision) or literal(move.decision.reason),
        )
        line.rstrip()
        if not (move.decision.tactic or move.decision.rule):  # a reason may run long; a name must stay whole
            line.truncate(max(self.width, WIDEST // 2), overflow="ellipsis")
        return line

    def _round_result(self, number: int) -> Iterator[Text]:
        if number > len(self.end.round_scores):
            return
        scores = self.end.round_scores[number - 1]
        winner = round_winner(self.end, scores)
        if not self.brief:
            yield Text()
        if winner is None:
            yield Text(f"Round {number} is drawn at {scores[0]}.")
        else:
            totals = f", {scores[winner]} to {scores[1 - winner]}."
            yield Text.assemble(f"Round {number} goes to ", self._whom(winner), totals)

    def result(self) -> Text:
        record, winner = self.record, self.record.winner
        if not record.is_over:
            return Text("The match is unfinished.", "bold")
        if winner is None:
            return Text("The match is drawn.", "bold")
        result = Text.assemble(("The match goes to ", "bold"), self._whom(winner))
        if not record.concession:
            return result + "."
        seat, why = record.concession
        return result + literal(f": {whom(self.names[seat])} {f'forfeited: {why}' if why else 'conceded.'}")

    def _name(self, seat: int) -> Text:
        return Text(self.names[seat], SEAT_STYLES[seat])

    def _whom(self, seat: int) -> Text:
        return Text(whom(self.names[seat]), SEAT_STYLES[seat])


def _stopped(move: LoggedMove) -> Iterator[Text]:
    for card in move.stopped:
        yield literal(f"The effect of {card.name} would not end, and was stopped.", "yellow")


def _cut(text: str, size: int) -> str:
    return set_cell_size(text, size) if cell_len(text) <= size else set_cell_size(text, size - 1) + "…"
