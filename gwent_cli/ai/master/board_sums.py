"""What the network is told of one player's side of the board. A move changes few rows, so this is cached."""

from array import array
from functools import cache, lru_cache
from typing import Final, Generic, NamedTuple, TypeVar

from gwent_cli.ai.master.traits import ROW_TRAITS
from gwent_cli.cards.card import Card
from gwent_cli.engine.search import Rows, ScoredRow

T = TypeVar("T")

ROW_SCORCH_TOTAL: Final = 10


class RowSums(NamedTuple, Generic[T]):
    total: T
    plain_total: T
    tallest: T  # the strength of the strongest non-hero
    tallest_total: T  # of all that share it
    covered: T
    horn_slot: T
    other_slot: T
    scorched: T  # what a scorch of this row would take
    frozen: T  # roughly what weather would take
    thawed: T  # roughly what Clear Weather would add
    horned: T  # what a horn would add


class SideSums(NamedTuple, Generic[T]):
    """The same over all three rows."""

    total: T
    tallest: T
    tallest_total: T
    thawed: T
    horned: T  # on the best row


@lru_cache(maxsize=2048)
def packed_side(rows: Rows) -> "array[float]":
    """Its `SideSums`, and then each row's `RowSums` and `ROW_TRAITS`."""
    (close, first), (ranged, second), (siege, third) = map(_row, rows)
    tallest = max(close.tallest, ranged.tallest, siege.tallest)
    side = SideSums(
        close.total + ranged.total + siege.total,
        tallest,
        sum([row.tallest_total for row in (close, ranged, siege) if row.tallest == tallest]),
        close.thawed + ranged.thawed + siege.thawed,
        max(close.horned, ranged.horned, siege.horned),
    )
    return array("f", side) + first + second + third


@lru_cache(maxsize=8192)
def _row(row: ScoredRow) -> tuple[RowSums[float], "array[float]"]:
    sums = _row_sums(row)
    traits = map(sum, zip(*map(_row_traits, row.cards), [0] * len(ROW_TRAITS), strict=True))
    return sums, array("f", [*sums, *traits])


def _row_sums(row: ScoredRow) -> RowSums[float]:
    plain, plain_total = [card for card in row.cards if card.is_plain], sum(row.plain_strengths)
    horn_slot = row.special is not None and "horn" in row.special.abilities
    doubling = 2 if horn_slot or any("horn" in card.abilities for card in plain) else 1
    frozen = max(plain_total - len(plain) * doubling, 0) / (2 if row.half_weather else 1)
    return RowSums(
        total=row.total,
        plain_total=plain_total,
        tallest=row.tallest,
        tallest_total=row.tallest_total,
        covered=row.covered,
        horn_slot=horn_slot,
        other_slot=row.special is not None and not horn_slot,
        scorched=row.tallest_total if row.total >= ROW_SCORCH_TOTAL else 0,
        frozen=0 if row.covered else frozen,
        thawed=sum([card.power - 1 for card in plain]) * doubling if row.covered else 0,
        horned=0 if row.special or doubling > 1 else plain_total,
    )


@cache
def _row_traits(card: Card) -> list[float]:
    return [measure(card) for measure in ROW_TRAITS]
