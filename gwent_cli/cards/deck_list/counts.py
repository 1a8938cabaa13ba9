"""Each entry's count, from the column that has the best claim to hold it."""

from collections import defaultdict
from collections.abc import Mapping

from gwent_cli.cards.card import AnyCard, Leader
from gwent_cli.cards.deck_list.entry import Column, Entry, Meaning
from gwent_cli.cards.deck_list.verdicts import Judge
from gwent_cli.cards.deck_list.words import number_in, tick
from gwent_cli.cards.reading import Note
from gwent_cli.errors import GwentError
from gwent_cli.grammar import joined

# Of several columns that could be the count, the first of these is.
FOR_A_DECK = (Meaning.IN_DECK, Meaning.COUNT, Meaning.OWNED, Meaning.NUMBER, Meaning.TYPED, Meaning.UNKNOWN)
FOR_A_COLLECTION = (Meaning.OWNED, Meaning.COUNT, Meaning.IN_DECK, *FOR_A_DECK[3:])
NOTHING = ("", "-", "–", "—")


class Counts:
    def __init__(self, cards: Mapping[Entry, AnyCard], *, collection: bool = False) -> None:
        self.cards, self.order = cards, FOR_A_COLLECTION if collection else FOR_A_DECK
        columns: dict[Column, dict[Entry, str]] = defaultdict(dict)
        for entry in cards:
            for column, value in entry.values.items():
                if value not in NOTHING:
                    columns[column][entry] = value
        self.verdicts = {column: Judge(cards, column, values).verdict() for column, values in columns.items()}
        self.lines = {column: column.line or next(iter(values)).line for column, values in columns.items()}
        self.marks_a_leader = {
            column
            for column, values in columns.items()
            if any(isinstance(cards[entry], Leader) and amount(value) for entry, value in values.items())
        }
        self._used: set[Column] = set()
        self._blanks: dict[tuple[Column, int], list[int]] = defaultdict(list)

    def count(self, entry: Entry) -> int:
        columns = [column for column in entry.values if column in self.verdicts]
        counting = sorted((column for column in columns if self.verdicts[column].counts), key=self._rank)
        if counting and self.verdicts[counting[0]].ticks:  # whether at all, and then perhaps how many
            numbered = [column for column in counting if not self.verdicts[column].ticks]
            if not self._agreed(entry, counting):
                return 0
            return self._agreed(entry, numbered) if numbered else 1
        for column in counting[:1] or columns:
            if doubt := self.verdicts[column].doubts.get(entry):
                raise GwentError(doubt)
        return self._agreed(entry, counting) if counting else 1

    def notes(self) -> list[Note]:
        """On each column and blank cell that was guessed at or skipped, once all entries are counted."""
        notes = []
        for column, verdict in self.verdicts.items():
            if verdict.counts and column not in self._used:
                notes.append(Note(self.lines[column], f"skipped {column.label}: the counts are elsewhere."))
            elif verdict.note:
                notes.append(Note(self.lines[column], verdict.note))
        for (column, count), lines in self._blanks.items():
            also = f", here and on {len(lines) - 1} more" if lines[1:] else ""
            notes.append(Note(lines[0], f"took an empty cell in {column.label} for {count}{also}."))
        return notes

    def _rank(self, column: Column) -> int:
        return self.order.index(column.meaning)

    def _agreed(self, entry: Entry, columns: list[Column]) -> int:
        """The count in the first of the columns, which those of the same standing must share."""
        best = [column for column in columns if self._rank(column) == self._rank(columns[0])]
        best = [column for column in best if self.verdicts[column].ticks == self.verdicts[best[0]].ticks]
        self._used.update(best)
        if len(counts := {self._amount(entry, column) for column in best}) > 1:
            labels = joined([column.label for column in best], "or")
            raise GwentError(f"the count of {self.cards[entry].name} could be in {labels}: keep only one.")
        return counts.pop()

    def _amount(self, entry: Entry, column: Column) -> int:
        value, verdict = entry.values[column], self.verdicts[column]
        if doubt := verdict.doubts.get(entry):
            raise GwentError(doubt)
        if value not in NOTHING:
            if (count := amount(value)) is None:
                raise GwentError(f"{value[:40]!r} is no count: use a whole number, 0 or more.")
            return count
        if isinstance(self.cards[entry], Leader):  # a leader needs no count, unless another has one
            return 0 if column in self.marks_a_leader else 1
        is_left_out = verdict.ticks or bool(value) or column.meaning in (Meaning.IN_DECK, Meaning.OWNED)
        count = 0 if is_left_out else 1
        self._blanks[column, count].append(entry.line)
        return count


def amount(value: str) -> int | None:
    return number_in(value) if (ticked := tick(value)) is None else int(ticked)
