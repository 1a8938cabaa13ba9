"""What a hand is worth in points, and what the board stands to lose.

The unit of judgement is par: the points of an average card of the own deck.
"""

from functools import lru_cache
from random import Random
from typing import Final

from gwent_cli.cards.card import ROWS, UNKNOWN, Card, Pile, Row
from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine.leaders import LEADERS
from gwent_cli.engine.masking import BY_ID
from gwent_cli.engine.phases import OPENING_HAND
from gwent_cli.engine.scoring import strengths
from gwent_cli.engine.state import Side, State

# In par: what a card or leader will bring beyond its printed power, when the board cannot tell yet.
DRAWN: Final = 1.35  # above par, since a new card also bonds with the hand and gains from its horns
UNDRAWN: Final = 0.05  # less for a card that a spy has yet to draw, since no plan can count on it
TURN: Final = 0.2  # any card at all buys a turn
WEATHER: Final = 0.2
REVIVAL: Final = 1.1  # the least that a medic will find by a later round
PROMISE: Final = {
    "scorch": 1.2,
    "scorch_close": 0.6,
    "scorch_ranged": 0.5,
    "scorch_siege": 0.4,
    "decoy": 0.6,
    "clear": 0.2,
    "take_own_discard": 0.9,
    "take_enemy_discard": 0.9,
    "discard_two_pick_one": 0.3,
}
SPY_CATCH: Final = 0.6  # what a Decoy gains against a faction with spies of its own
HORN: Final = 0.2  # besides the row in sight, a horn may find another
HORN_TRUST: Final = 0.7  # a horned row may yet be burnt or frozen
HORN_LEADERS: Final = {f"horn_{row}": row for row in ROWS}

# The chance that any one card in the opposing hand is a Scorch, or the weather for a given row.
SCORCH_RISK: Final = 0.03
WEATHER_RISK: Final = 0.01

SAMPLE_HANDS: Final = 12

Layout = dict[Row, list[Card]]


class HandEvaluator:
    """Weighs one seat's cards by laying them out and letting the engine score the rows."""

    def __init__(self, state: State, seat: int, par: float) -> None:
        self.seat, self.par = seat, par
        self._faces_spies = state.sides[1 - seat].leader.faction in _spying_factions(state.cards)
        self._bare = bare = state.copy()
        bare.set_weather(())
        side = bare.sides[seat]
        side.close = side.ranged = side.siege = ()
        side.specials = {}

    def reserve(self, state: State) -> float:
        """What the hand and leader would score in a later round, with any tokens owed by then."""
        side = state.sides[self.seat]
        units = side.close + side.ranged + side.siege
        owed = sum([state.cards.card(card.links[0]).power for card in units if "avenger" in card.abilities])
        if not side.hand:  # it would sit the round out, leader and all (R4.4)
            return owed
        return owed + self._laid_out(side, self._bare, side.graveyard + units, REVIVAL * self.par)

    def reach(self, state: State) -> float:
        """The score that playing everything would come to in this round."""
        side = state.sides[self.seat]
        return self._laid_out(side, state, side.graveyard, 0)

    def _laid_out(self, side: Side, table: State, fallen: Pile, least_revival: float) -> float:
        base = table.sides[self.seat]
        leader = "" if side.leader_used or not side.ability else side.ability
        layout = _deploy(side, table, base, HORN_LEADERS.get(leader))
        points = {row: strengths(table, self.seat, row, tuple(layout[row])) for row in ROWS}
        total = sum(points["close"] + points["ranged"] + points["siege"]) + self._leader_promise(leader)
        horns = medics = 0
        for card in side.hand:
            total += self._promise(card, side)
            horns += card.kind == "special" and "horn" in card.abilities
            medics += "medic" in card.abilities
        if horns or leader in HORN_LEADERS:
            total += (horns + (leader in HORN_LEADERS)) * HORN * self.par
            total += HORN_TRUST * _horn_gains(base, layout, points, horns, HORN_LEADERS.get(leader))
        return total + (self._revivals(side, fallen, medics, least_revival) if medics else 0)

    def _promise(self, card: Card, side: Side) -> float:
        """What a card in hand brings that no row shows."""
        if not card.abilities:
            extra = DRAWN - TURN if card is UNKNOWN else WEATHER if card.kind == "weather" else 0
            return self.par * (TURN + extra + (DRAWN / 2 if card.effect else 0))
        if "spy" in card.abilities:
            return self._spy_worth(card, side)
        catch = SPY_CATCH if self._faces_spies and "decoy" in card.abilities else 0
        return self.par * (TURN + catch + PROMISE.get(card.abilities[0], 0))

    def _leader_promise(self, ability: str) -> float:
        return self.par * (TURN + PROMISE.get(ability, 0)) if ability and LEADERS[ability].effect else 0

    def _spy_worth(self, spy: Card, side: Side) -> float:
        draws = min(2, len(side.deck) - side.blind_draws)
        return max(0, draws * (DRAWN - UNDRAWN) * self.par - spy.power)

    def _revivals(self, side: Side, fallen: Pile, medics: int, least: float) -> float:
        finds = [
            self._spy_worth(card, side) if "spy" in card.abilities else card.power
            for card in fallen
            if card.is_plain
        ]
        return sum(sorted(finds + [least] * medics, reverse=True)[:medics])


@lru_cache(maxsize=8)
def _spying_factions(cards: CardSet) -> set[str]:
    return {card.faction for card in cards.cards.values() if card.is_plain and "spy" in card.abilities}


def _deploy(side: Side, table: State, base: Side, horned: Row | None) -> Layout:
    """The rows of `base` once every unit in hand has joined them, with those that they muster."""
    layout: Layout = {"close": [*base.close], "ranged": [*base.ranged], "siege": [*base.siege]}
    units = [card for card in side.hand if card.is_unit and "spy" not in card.abilities]
    if called := {link for card in units if "muster" in card.abilities for link in card.links}:
        units += [card for card in side.deck if card.id in called and card.is_unit]
    for card in units:
        row = card.rows[0]
        if card.is_agile:
            row = max(
                card.rows, key=lambda row: (row not in table.covered, row == horned or row in base.specials)
            )
        layout[row].append(card)
    if any("berserker" in card.abilities for card in layout["close"] + layout["ranged"]):
        _turn_berserkers(layout, side, table, base)
    return layout


def _turn_berserkers(layout: Layout, side: Side, table: State, base: Side) -> None:
    spare = sum(not card.is_unit and "mardroeme" in card.abilities for card in side.hand)
    for row in reversed(ROWS):
        cards = layout[row]
        fed = any(card and "mardroeme" in card.abilities for card in (*cards, base.specials.get(row)))
        if not fed and spare and row not in base.specials:
            fed = any("berserker" in card.abilities for card in cards)
            spare -= fed
        if fed:
            layout[row] = [
                table.cards.card(card.links[0]) if "berserker" in card.abilities else card for card in cards
            ]


def _horn_gains(
    base: Side, layout: Layout, points: dict[Row, tuple[int, ...]], horns: int, leaders_row: Row | None
) -> int:
    gains = {
        row: sum([each for card, each in zip(cards, points[row], strict=True) if card.is_plain])
        for row, cards in layout.items()
        if row not in base.specials and not any(["horn" in card.abilities for card in cards])  # noqa: C419
    }
    by_leader = gains.pop(leaders_row, 0) if leaders_row else 0
    return by_leader + sum(sorted(gains.values(), reverse=True)[:horns])


def find_par(state: State, seat: int) -> float:
    """Deal a few hands from the seat's own cards, and weigh those."""
    trial = state.copy()
    side = trial.sides[seat]
    seen = side.hand + side.deck + side.graveyard + side.close + side.ranged + side.siege
    cards = sorted([card for card in seen if card is not UNKNOWN], key=BY_ID)
    side.graveyard = side.close = side.ranged = side.siege = ()
    evaluator = HandEvaluator(trial, seat, 1.7 * sum(card.power for card in cards) / max(1, len(cards)))
    dealer, total = Random(0), 0.0
    for _ in range(SAMPLE_HANDS):
        dealer.shuffle(cards)
        side.hand, side.deck = tuple(cards[:OPENING_HAND]), tuple(cards[OPENING_HAND:])
        total += evaluator.reserve(trial) / (len(side.hand) + 1)  # the leader counts as a card
    return max(1, total / SAMPLE_HANDS)


def exposure(state: State, seat: int) -> float:
    """The points that an opposing Scorch or weather card can be expected to take from the lead."""
    cards = len(state.sides[1 - seat].hand)
    own, theirs = _plain_strengths(state, seat), _plain_strengths(state, 1 - seat)
    frozen = sum([max(0, sum(a) - len(a) - sum(b) + len(b)) for a, b in zip(own, theirs, strict=True)])
    all_own, all_theirs = own[0] + own[1] + own[2], theirs[0] + theirs[1] + theirs[2]
    tallest = max(all_own + all_theirs, default=0)
    burnt = max(0, tallest * (all_own.count(tallest) - all_theirs.count(tallest)))
    return cards * (SCORCH_RISK * burnt + WEATHER_RISK * frozen)


def _plain_strengths(state: State, seat: int) -> list[list[int]]:
    side = state.sides[seat]
    return [
        [points for card, points in zip(cards, strengths(state, seat, row), strict=True) if card.is_plain]
        if (cards := side[row])
        else []
        for row in ROWS
    ]
