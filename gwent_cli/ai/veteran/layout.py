"""What a hand would score if it were all laid out in rows. The engine scores those."""

from functools import lru_cache
from itertools import repeat
from typing import Final

from gwent_cli.cards.card import ROWS, Card, Pile
from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine.search import Rows, ScoredRow, mustered, transformed

HORN_LEADERS: Final = {f"horn_{row}": place for place, row in enumerate(ROWS)}


class Hand:
    """The units of a hand by row, with those that they would muster, and the cards that would boost them."""

    def __init__(self, cards: Pile, deck: Pile) -> None:
        self.horns = self.medics = 0
        self.mardroemes: list[Card] = []  # for a special slot, as `horns` are
        self.spies: list[Card] = []
        units, callers = [], []
        for card in cards:
            abilities = card.abilities
            if "spy" in abilities:
                self.spies.append(card)
            elif card.is_unit:
                units.append(card)
                if "muster" in abilities:
                    callers.append(card)
            else:
                self.horns += "horn" in abilities
                if "mardroeme" in abilities:
                    self.mardroemes.append(card)
            if "medic" in abilities and card.is_unit:
                self.medics += 1
        if callers:
            units += mustered(deck, tuple(callers))
        units.sort(key=id)  # so that the same units in another order are scored once
        self.agile: list[Card] = []
        self.rows: dict[str, Pile] = {"close": (), "ranged": (), "siege": ()}
        for unit in units:
            if unit.is_agile:
                self.agile.append(unit)
            else:
                self.rows[unit.rows[0]] += (unit,)


read_hand: Final = lru_cache(maxsize=4096)(Hand)


def laid_out(hand: Hand, board: Rows, leader: str, cards: CardSet) -> tuple[int, int]:
    """The total with every unit on the board, and what the horns of the hand and the leader would add."""
    horned = HORN_LEADERS.get(leader)
    added = [*hand.rows.values()]
    for unit in hand.agile:
        added[_agile_place(unit, board, horned)] += (unit,)
    rows = list(map(_joined, board, added))
    if _has_berserkers(rows[0]) or _has_berserkers(rows[1]):
        _turn_berserkers(rows, [*hand.mardroemes], cards)
    total = rows[0].total + rows[1].total + rows[2].total
    if not hand.horns and horned is None:
        return total, 0
    gains = list(map(_horn_gain, rows, repeat(cards.horn)))
    by_leader = 0 if horned is None else gains.pop(horned)
    return total, by_leader + sum(sorted(gains, reverse=True)[: hand.horns])


@lru_cache(maxsize=8192)
def _joined(row: ScoredRow, units: Pile) -> ScoredRow:
    return row.with_cards(tuple(sorted(row.cards + units, key=id)))


@lru_cache(maxsize=1024)
def _agile_place(unit: Card, board: Rows, horned: int | None) -> int:
    def appeal(place: int) -> tuple[bool, bool]:
        return not board[place].covered, place == horned or board[place].special is not None

    return max(map(ROWS.index, unit.rows), key=appeal)


@lru_cache(maxsize=8192)
def _has_berserkers(row: ScoredRow) -> bool:
    return any("berserker" in card.abilities for card in row.cards)


def _turn_berserkers(rows: list[ScoredRow], spare: list[Card], cards: CardSet) -> None:
    """A Mardroeme in hand goes to the hindmost row in which it would turn any."""
    for place, row in reversed(list(enumerate(rows))):
        if _has_berserkers(row):
            turned = transformed(cards, row.cards, row.special)
            if turned == row.cards and spare and not row.special:
                turned = transformed(cards, row.cards, spare.pop())
            rows[place] = row.with_cards(turned)


@lru_cache(maxsize=8192)
def _horn_gain(row: ScoredRow, horn: Card) -> int:
    return 0 if row.special else row.with_special(horn).total - row.total
