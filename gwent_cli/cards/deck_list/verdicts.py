"""What a column holds, judged by its title and by all of its values together."""

from collections import defaultdict
from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from typing import NamedTuple

from gwent_cli.cards.card import AnyCard, Card
from gwent_cli.cards.deck_list.affixes import BEFORE, FRACTIONS, WRITE_A_COUNT
from gwent_cli.cards.deck_list.entry import COUNTING, Column, Entry, Meaning
from gwent_cli.cards.deck_list.lines import positional
from gwent_cli.cards.deck_list.words import EMPTY_BOXES, SAYS_A_COUNT, is_aside, is_value, number_in, tick
from gwent_cli.grammar import joined

NAMED_IN_A_NOTE = 5  # cards


@dataclass
class Verdict:
    counts: bool
    note: str = ""  # why it is no count, or why it is only a guess that it is one
    ticks: bool = False  # it says yes or no
    doubts: dict[Entry, str] = field(default_factory=dict)  # faults, unless another column settles them


class Judge(NamedTuple):
    """Tries each reading of one column. An `as_` method returns None if its reading does not fit."""

    cards: Mapping[Entry, AnyCard]  # of the whole list
    column: Column
    values: Mapping[Entry, str]  # that are not empty

    def verdict(self) -> Verdict:
        meaning, label, values = self.column.meaning, self.column.label, self.values.values()
        if meaning is Meaning.FACT:
            return Verdict(False)
        if meaning is Meaning.COPY:
            return Verdict(False, f"took {label} for the numbers of single copies.")
        is_text = 2 * sum(is_value(value) or value[0].isdecimal() for value in values) < len(values)
        if meaning in (Meaning.NOTES, Meaning.ASIDE) or (is_text and meaning is not Meaning.COUNT):
            return self.as_words()
        if all(tick(value) is not None for value in values):
            return self.as_ticks()
        if meaning in COUNTING:
            return Verdict(True)
        if not (numbers := {e: n for e, value in self.values.items() if (n := number_in(value)) is not None}):
            return Verdict(True) if meaning is Meaning.TYPED else self.as_words()
        return (
            self.as_powers(numbers)
            or self.as_row_numbers(numbers)
            or self.as_copy_numbers(numbers)
            or self.as_counts(numbers)
        )

    def as_words(self) -> Verdict:
        """Words are skipped, but a value that seems to count a card or put it aside is a fault."""
        label, is_aside_column = self.column.label, self.column.meaning is Meaning.ASIDE
        doubts = {
            entry: f"cannot tell what {value[:40]!r} in {label} means for {self.cards[entry].name}. "
            "Give each card's count in a column titled Count."
            for entry, value in self.values.items()
            if is_aside(value)
            or SAYS_A_COUNT.search(value)
            or (is_aside_column and (tick(value) or number_in(value)))
        }
        is_recognised = self.column.meaning is Meaning.NOTES and not doubts
        return Verdict(False, "" if is_recognised else f"skipped {label}.", doubts=doubts)

    def as_ticks(self) -> Verdict:
        label = self.column.label
        if set(self.values.values()) <= set(EMPTY_BOXES):  # a checklist still to be worked through
            return Verdict(False, "kept every card, although none is ticked.")
        if self.column.meaning is Meaning.UNKNOWN:
            cause = (
                f"cannot tell whether {label} says which cards count. Title it In deck if so, or else Notes."
            )
            unticked = (entry for entry in self.cards if not tick(entry.values.get(self.column, "yes")))
            return Verdict(True, ticks=True, doubts=dict.fromkeys(unticked, cause))
        names = [self.cards[entry].name for entry, value in self.values.items() if not tick(value)]
        if len(names) > NAMED_IN_A_NOTE:
            names[NAMED_IN_A_NOTE:] = [f"{len(names) - NAMED_IN_A_NOTE} more"]
        return Verdict(
            True, f"left out {joined(names, 'and')}, going by {label}." if names else "", ticks=True
        )

    def as_powers(self, numbers: dict[Entry, int]) -> Verdict | None:
        powers = {
            entry for entry, number in numbers.items() if number == getattr(self.cards[entry], "power", 0)
        }
        too_many = powers & self.too_many(numbers)
        # `8 Catapult` is how we write a deck that breaks the limit, so there it takes several to tell.
        if len(too_many) < (3 if self.column == BEFORE else 1):
            return None
        if 2 * len(powers) > len(numbers):
            doubts = self.doubts(numbers.keys() - powers, "a mistaken power")
            return Verdict(False, f"took {self.column.label} for powers, not counts.", doubts=doubts)
        if self.column == BEFORE or self.as_row_numbers(numbers):
            return None
        return Verdict(True, doubts=self.doubts(too_many, "its power"))

    def as_row_numbers(self, numbers: dict[Entry, int]) -> Verdict | None:
        are_too_many = len(numbers) > 2 and bool(self.too_many(numbers))
        if self.column.meaning is Meaning.TYPED:
            is_likely = are_too_many and counts_up(numbers)
        else:  # the rows may have been sorted since they were numbered
            are_distinct = len(set(numbers.values())) == len(numbers)
            is_likely = (are_too_many and are_distinct) or (len(numbers) > 1 and counts_up(numbers))
        return Verdict(False, f"took {self.column.label} for row numbers, not counts.") if is_likely else None

    def as_copy_numbers(self, numbers: dict[Entry, int]) -> Verdict | None:
        """As in `Nekker (1)`, `Nekker (2)`. The first copy may have no number."""
        if self.column in (BEFORE, positional(0)):
            return None
        runs: dict[AnyCard, list[int]] = defaultdict(list)
        for entry, card in self.cards.items():
            if entry in numbers or not entry.values:
                runs[card].append(numbers.get(entry, 1))
        numbered = {card for card, run in runs.items() if len(set(run)) == len(run) > 1 and 0 not in run}
        if not numbered:
            return None
        sure = {card for card in numbered if runs[card] == sorted(runs[card])}
        unsure = {entry for entry, number in numbers.items() if number != 1 and self.cards[entry] not in sure}
        note = f"took {self.column.label} for the numbers of single copies, not counts."
        return Verdict(False, note, doubts=self.doubts(unsure, "the number of one copy"))

    def as_counts(self, numbers: dict[Entry, int]) -> Verdict:
        label = self.column.label
        if len(numbers) > 2 and counts_up(numbers):
            return Verdict(True, f"took {label} for counts, though they run like row numbers.")
        if self.column.meaning is not Meaning.UNKNOWN and self.column != FRACTIONS:
            return Verdict(True)
        return Verdict(True, f"took {label} for counts.", doubts=self.doubts(self.too_many(numbers), "not"))

    def too_many(self, numbers: dict[Entry, int]) -> set[Entry]:
        """The entries of which no deck could hold that many."""
        return {
            entry
            for entry, number in numbers.items()
            if number > (card.copies if isinstance(card := self.cards[entry], Card) else 1)
        }

    def doubts(self, entries: Set[Entry], otherwise: str) -> dict[Entry, str]:
        """A fault for each entry. `otherwise` is what its number may be, if not a count."""
        if self.column.line:
            cause = f"cannot tell whether {self.column.label} holds the counts."
            return dict.fromkeys(entries, f"{cause} Title it Count if so, or else Notes.")
        return {
            entry: f"cannot tell whether {self.values[entry]} is the count of {self.cards[entry].name} "
            f"or {otherwise}. {WRITE_A_COUNT.format(self.cards[entry].name)}"
            for entry in entries
        }


def counts_up(numbers: dict[Entry, int]) -> bool:
    run = list(numbers.values())
    return run == list(range(run[0], run[0] + len(run)))
