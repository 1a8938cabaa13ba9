"""What the values beside the cards mean, judged a column at a time, and so each card's count."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.deck_list.affixes import BEFORE, FRACTIONS, TICKS, WRITE_A_COUNT
from gwent_cli.cards.deck_list.entry import Column, Entry, Meaning
from gwent_cli.cards.deck_list.lines import positional
from gwent_cli.cards.deck_list.words import is_value, number_in, tick
from gwent_cli.cards.lookup import Named
from gwent_cli.cards.reading import Note
from gwent_cli.errors import GwentError
from gwent_cli.grammar import joined

# Of several columns that could be the count, the first of these is.
FOR_A_DECK = (Meaning.IN_DECK, Meaning.COUNT, Meaning.OWNED, Meaning.NUMBER, Meaning.TYPED, Meaning.UNKNOWN)
FOR_A_COLLECTION = (Meaning.OWNED, Meaning.COUNT, Meaning.IN_DECK, *FOR_A_DECK[3:])
NOTHING = ("", "-", "–", "—")


@dataclass
class Verdict:
    """What a column was taken for."""

    counts: bool
    note: str = ""  # why it is no count, or why it is only a guess that it is one
    ticks: bool = False  # it says yes or no
    doubt: str = ""  # what else the values of the `doubtful` entries could be
    doubtful: set[Entry] = field(default_factory=set)


class Counts:
    def __init__(self, cards: Mapping[Entry, Named], *, collection: bool = False) -> None:
        self.cards, self.order = cards, FOR_A_COLLECTION if collection else FOR_A_DECK
        columns: dict[Column, dict[Entry, str]] = defaultdict(dict)
        for entry in cards:
            for column, value in entry.values.items():
                if value not in NOTHING:
                    columns[column][entry] = value
        self.verdicts = {column: self._judge(column, values) for column, values in columns.items()}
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
            ticked = self._agreed(entry, counting)
            return ticked and (self._agreed(entry, numbered) if numbered else 1)
        for column in counting[:1] or columns:
            if entry in (verdict := self.verdicts[column]).doubtful:
                raise GwentError(self._doubt(entry, column, verdict))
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
        if entry in verdict.doubtful:
            raise GwentError(self._doubt(entry, column, verdict))
        if value not in NOTHING:
            if (count := amount(value)) is None:
                raise GwentError(f"{value[:40]!r} is no count: use a whole number, 0 or more.")
            return count
        chooses = verdict.ticks or bool(value) or column.meaning in (Meaning.IN_DECK, Meaning.OWNED)
        if isinstance(self.cards[entry], Leader):
            return int(column not in self.marks_a_leader)
        self._blanks[column, int(not chooses)].append(entry.line)
        return int(not chooses)

    def _doubt(self, entry: Entry, column: Column, verdict: Verdict) -> str:
        name = self.cards[entry].name
        if column.line:
            return (
                f"cannot tell whether {column.label} holds the counts. Title it Count if so, or else Notes."
            )
        return (
            f"cannot tell whether {entry.values[column]} is the count of {name} or {verdict.doubt}. "
            + WRITE_A_COUNT.format(name)
        )

    def _judge(self, column: Column, values: dict[Entry, str]) -> Verdict:
        meaning, label = column.meaning, column.label
        if meaning is Meaning.FACT:
            return Verdict(False)
        if meaning is Meaning.COPY:
            return Verdict(False, f"took {label} for the numbers of single copies.")
        if meaning is not Meaning.COUNT and 2 * sum(map(is_value, values.values())) < len(values):
            return Verdict(False, f"skipped {label}, which holds no counts.")
        if all(tick(value) is not None for value in values.values()):
            return self._judge_ticks(column, values)
        if meaning in FOR_A_DECK[:3]:
            return Verdict(True)
        numbers = {
            entry: number for entry, value in values.items() if (number := number_in(value)) is not None
        }
        return (
            self._as_row_numbers(column, numbers)
            or self._as_powers(column, numbers)
            or self._as_copy_numbers(column, numbers)
            or self._as_counts(column, numbers)
        )

    def _judge_ticks(self, column: Column, values: dict[Entry, str]) -> Verdict:
        if not any(map(tick, values.values())):  # a checklist that is still to be worked through
            return Verdict(False, f"skipped {column.label}: no card is ticked.")
        left_out = sum(tick(value) is False for value in values.values())
        note = f"left out {left_out} that {column.label} {'mark' if column == TICKS else 'marks'} with a no."
        doubtful = {
            entry for entry in self.cards if column in entry.values and not tick(entry.values[column])
        }
        is_sure = column.meaning is not Meaning.UNKNOWN
        return Verdict(True, note if left_out else "", ticks=True, doubtful=set() if is_sure else doubtful)

    def _as_row_numbers(self, column: Column, numbers: dict[Entry, int]) -> Verdict | None:
        run = list(numbers.values())
        if column.meaning is Meaning.TYPED:
            is_likely = len(run) > 2 and counts_up(run) and not self._fit(numbers)
        else:  # the rows may have been sorted since they were numbered
            is_shuffled = len(set(run)) == len(run) > 2 and not self._fit(numbers)
            is_likely = is_shuffled or (len(run) > 1 and counts_up(run))
        return Verdict(False, f"took {column.label} for row numbers, not counts.") if is_likely else None

    def _as_powers(self, column: Column, numbers: dict[Entry, int]) -> Verdict | None:
        powers = {
            entry for entry, number in numbers.items() if number == getattr(self.cards[entry], "power", 0)
        }
        # `8 Catapult` is how we write a deck that breaks the limit, so it takes several to tell.
        too_many = {entry for entry in powers if not self._fit({entry: numbers[entry]})}
        if len(too_many) < (3 if column == BEFORE else 1):
            return None
        if 2 * len(powers) > len(numbers):
            note = f"took {column.label} for powers, not counts."
            return Verdict(False, note, doubt="a mistaken power", doubtful=numbers.keys() - powers)
        return None if column == BEFORE else Verdict(True, doubt="its power", doubtful=too_many)

    def _as_copy_numbers(self, column: Column, numbers: dict[Entry, int]) -> Verdict | None:
        """As in `Nekker (1)`, `Nekker (2)`. The first copy may have no number."""
        if column == BEFORE or column == positional(0):
            return None
        runs: dict[Named, list[int]] = defaultdict(list)
        for entry, card in self.cards.items():
            if entry in numbers or not entry.values:
                runs[card].append(numbers.get(entry, 1))
        numbered = {card for card, run in runs.items() if len(set(run)) == len(run) > 1 and 0 not in run}
        if not numbered:
            return None
        sure = {card for card in numbered if runs[card] == sorted(runs[card])}
        doubtful = {
            entry for entry, number in numbers.items() if number != 1 and self.cards[entry] not in sure
        }
        note = f"took {column.label} for the numbers of single copies, not counts."
        return Verdict(False, note, doubt="the number of one copy", doubtful=doubtful)

    def _as_counts(self, column: Column, numbers: dict[Entry, int]) -> Verdict:
        if len(numbers) > 2 and counts_up(list(numbers.values())):
            return Verdict(True, f"took {column.label} for counts, though they run like row numbers.")
        if column.meaning is not Meaning.UNKNOWN and column != FRACTIONS:
            return Verdict(True)
        doubtful = {entry for entry in numbers if not self._fit({entry: numbers[entry]})}
        return Verdict(True, f"took {column.label} for counts.", doubt="something else", doubtful=doubtful)

    def _fit(self, numbers: dict[Entry, int]) -> bool:
        """Whether a deck could hold that many of each."""
        cards = self.cards
        return all(
            number <= (card.copies if isinstance(card := cards[entry], Card) else 1)
            for entry, number in numbers.items()
        )


def counts_up(numbers: list[int]) -> bool:
    return numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def amount(value: str) -> int | None:
    return number_in(value) if (ticked := tick(value)) is None else int(ticked)
