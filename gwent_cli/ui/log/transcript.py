"""A whole record as `gwent log` prints it."""

from collections.abc import Iterator
from typing import Final

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.strength import deck_strength
from gwent_cli.career.matchup import YOU
from gwent_cli.engine import round_winner
from gwent_cli.records.reader import Record
from gwent_cli.ui.log.decision import decision_lines, tactic_and_rule
from gwent_cli.ui.log.reading import LoggedMove
from gwent_cli.ui.printing import printable
from gwent_cli.ui.tables import literal
from gwent_cli.ui.words.moves import move_name, move_phrase
from gwent_cli.ui.words.phrases import whom

WIDEST: Final = 100
INDENT: Final = "    "
SEAT_STYLES: Final = ("bold blue", "bold magenta")
BRIEF_NAME: Final = 12
BRIEF_MOVE: Final = 24


class Transcript:
    def __init__(self, record: Record, width: int, *, brief: bool) -> None:
        self.record, self.width, self.brief = record, min(width, WIDEST), brief
        self.end = record.last_view
        self.cards = self.end.card_set
        names = [printable(player.name) for player in record.setup.players]
        self.names = [f"{name} {seat}" for seat, name in enumerate(names)] if names[0] == names[1] else names

    def lines(self, moves: list[LoggedMove]) -> Iterator[Text]:
        yield from self._opening()
        if setup := [move for move in moves if move.question in ("opener", "redraw")]:
            yield from self._section("Before play", setup)
        for number in range(1, self.end.round + 1):
            if played := [move for move in moves if move.round == number and move not in setup]:
                yield from self._section(f"Round {number}", played)
                yield from self._round_result(number)
        yield Text()
        yield self._result()

    def _opening(self) -> Iterator[Text]:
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

    def _section(self, title: str, moves: list[LoggedMove]) -> Iterator[Text]:
        yield Text()
        yield Text.assemble(
            ("── ", "dim"), (title, "bold"), (" " + "─" * (self.width - len(title) - 4), "dim")
        )
        for move in moves:
            if self.brief:
                yield self._one_line(move)
            else:
                yield Text()
                yield self._headline(move)
                for line in decision_lines(move.decision, self.cards, self.width - len(INDENT)):
                    yield Text(INDENT) + line
            for card in move.stopped:
                yield literal(f"{INDENT}The effect of {card.name} would not end, and was stopped.", "yellow")

    def _headline(self, move: LoggedMove) -> Text:
        phrase = move_phrase(move.decision.move, self.cards, by_you=self.names[move.seat] == YOU)
        line = Text.assemble((f"{move.number:3} ", "dim"), self._name(move.seat), (f" {phrase}", "bold"))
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

    def _result(self) -> Text:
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


def _cut(text: str, size: int) -> str:
    return set_cell_size(text, size) if cell_len(text) <= size else set_cell_size(text, size - 1) + "…"
