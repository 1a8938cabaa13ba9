"""The forms in which `gwent log` prints records. It holds one record at a time, so there may be many."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator

from rich.console import Group

from gwent_cli.arena import results
from gwent_cli.arena.tactics import TacticStats, count_rules
from gwent_cli.cards.lookup import lookup
from gwent_cli.engine import match_score
from gwent_cli.errors import did_you_mean
from gwent_cli.grammar import counted
from gwent_cli.records.reader import Record
from gwent_cli.ui.arena.tactics import tactic_tables
from gwent_cli.ui.console import console
from gwent_cli.ui.log.reading import Filter, LoggedMove, as_values
from gwent_cli.ui.log.transcript import Transcript
from gwent_cli.ui.printing import printable, tell
from gwent_cli.ui.tables import show


class Printout:
    def __init__(self, records: Iterable[Record], wanted: Filter) -> None:
        self.records, self.wanted = records, wanted

    def transcripts(self, *, brief: bool, titled: bool, boards: bool = False) -> None:
        first = True
        for record, moves in self._chosen():
            if self.wanted.is_set and not moves:
                continue
            if titled:
                show(*([] if first else [""]), printable(str(record.path)))
            show(
                Group(*Transcript(record, console().width, brief=brief, boards=boards).lines(moves)),
                wrap=not brief,
            )
            first = False

    def json_lines(self) -> None:
        for record, moves in self._chosen():
            print(json.dumps(as_values(record, moves)))

    def summary(self, *, as_json: bool) -> None:
        by_player: defaultdict[str, TacticStats] = defaultdict(TacticStats)
        games = 0
        for record, moves in self._chosen():
            games += 1
            named = [move for move in moves if move.decision.tactic or move.decision.rule]
            for seat in sorted({move.seat for move in named}):
                rules_fired = count_rules(
                    (move.decision.tactic, move.decision.rule, move.round)
                    for move in named
                    if move.seat == seat
                )
                by_player[record.setup.players[seat].name].add_game(rules_fired, _score(record, seat))
        if as_json:
            tactics = {name: results.tactics(found) for name, found in by_player.items()}
            print(json.dumps({"games": games, "tactics": tactics}))
        else:
            show(counted(games, "game"), "", *tactic_tables(by_player))

    def _chosen(self) -> Iterator[tuple[Record, list[LoggedMove]]]:
        """If the filter lets nothing through, it ends by telling what the records do hold."""
        held: dict[str, set[str]] = {"seat": {"0", "1"}, "tactic": set(), "rule": set()}
        found, card_hint = False, ""
        for record in self.records:
            moves = self.wanted.moves(record)
            if not (found := found or bool(moves)):
                held["seat"].update(player.name for player in record.setup.players)
                held["tactic"].update(filter(None, (step.decision.tactic for step in record.steps)))
                held["rule"].update(filter(None, (step.decision.rule for step in record.steps)))
                if self.wanted.card is not None and not self.wanted.cards(record):
                    near = lookup(record.last_view.card_set).did_you_mean(self.wanted.card)
                    card_hint = f" There is no card {self.wanted.card[:60]!r}.{near}"
            yield record, moves
        if self.wanted.is_set and not found:
            asked = {(name or "").casefold() for name in (self.wanted.tactic, self.wanted.rule)}
            hints = " For every pass, give --card pass." if "pass" in asked else self._hints(held)
            tell(f"No move fits.{hints}{card_hint}")

    def _hints(self, held: dict[str, set[str]]) -> str:
        return "".join(
            did_you_mean(typed, names) or f" For --{flag}, there is: {', '.join(sorted(names)) or 'nothing'}."
            for flag, names in held.items()
            if (typed := getattr(self.wanted, flag)) is not None
            and typed.casefold() not in map(str.casefold, names)
        )


def _score(record: Record, seat: int) -> float | None:
    return match_score(record.winner, seat) if record.is_over else None
