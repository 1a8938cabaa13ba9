"""What a hand is worth in points, and what the board stands to lose.

The unit of judgement is par: the points of an average card of the own deck.
"""

from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from gwent_cli.cards.card import ROWS, UNKNOWN, Card, Pile, Row
from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine import LEADERS, OPENING_HAND
from gwent_cli.engine.search import PlayerState, Scenario, avengers_token, cards_drawn, transformed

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


class RowPlan(NamedTuple):
    """An own row with the hand's units added to it."""

    cards: list[Card]
    special: Card | None
    covered: bool


Layout = dict[Row, RowPlan]


class HandEvaluator:
    """Values a hand by laying its cards out in rows, and letting the engine score those."""

    def __init__(self, scenario: Scenario, par: float) -> None:
        self.par = par
        self._faces_spies = scenario.opponent.leader.faction in _spying_factions(scenario.cards)
        self._mustered: dict[tuple[Card, Pile], Pile] = {}

    def reserve(self, scenario: Scenario) -> float:
        """What the hand and leader would score in a later round, with any tokens owed by then."""
        side = scenario.me
        units = side.close + side.ranged + side.siege
        owed = sum(
            [token.power for card in units if card.links and (token := avengers_token(scenario.cards, card))]
        )
        if scenario.sits_out(scenario.seat):
            return owed
        empty = {row: RowPlan([], None, False) for row in ROWS}
        return owed + self._laid_out(scenario, empty, side.graveyard + units, REVIVAL * self.par)

    def reach(self, scenario: Scenario) -> float:
        """The score that playing everything would come to in this round."""
        side = scenario.me
        rows = {row: RowPlan([*side[row]], side.specials.get(row), row in scenario.covered) for row in ROWS}
        return self._laid_out(scenario, rows, side.graveyard, 0)

    def _laid_out(self, scenario: Scenario, layout: Layout, fallen: Pile, least_revival: float) -> float:
        side = scenario.me
        leader = "" if side.leader_used else side.ability
        self._deploy(scenario, layout, HORN_LEADERS.get(leader))
        points = {
            row: sum(scenario.strengths_of(tuple(cards), special, covered)) if cards else 0
            for row, (cards, special, covered) in layout.items()
        }
        total = sum(points.values()) + self._leader_promise(leader)
        horns = medics = 0
        for card in side.hand:
            total += self._promise(card, side)
            horns += card.kind == "special" and "horn" in card.abilities
            medics += "medic" in card.abilities
        if horns or leader in HORN_LEADERS:
            total += (horns + (leader in HORN_LEADERS)) * HORN * self.par
            total += HORN_TRUST * _horn_gains(scenario, layout, points, horns, HORN_LEADERS.get(leader))
        return total + (self._revivals(side, fallen, medics, least_revival) if medics else 0)

    def _deploy(self, scenario: Scenario, layout: Layout, horned: Row | None) -> None:
        """Add every unit in hand to the layout, with those that they muster."""
        units = [card for card in scenario.me.hand if card.is_unit and "spy" not in card.abilities]
        if callers := [card for card in units if "muster" in card.abilities]:
            units += self._called_by(scenario, callers)
        for card in units:
            row = card.rows[0]
            if card.is_agile:
                row = max(
                    card.rows,
                    key=lambda row: (not layout[row].covered, row == horned or bool(layout[row].special)),
                )
            layout[row].cards.append(card)
        if any("berserker" in card.abilities for card in layout["close"].cards + layout["ranged"].cards):
            _turn_berserkers(scenario, layout)

    def _called_by(self, scenario: Scenario, callers: list[Card]) -> list[Card]:
        """Each card of the deck once, however many of the callers would muster it."""
        called: set[Card] = set()
        for caller in callers:
            if (key := (caller, scenario.me.deck)) not in self._mustered:
                self._mustered[key] = scenario.mustered(caller)
            called.update(self._mustered[key])
        return [card for card in scenario.me.deck if card in called]

    def _promise(self, card: Card, side: PlayerState) -> float:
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

    def _spy_worth(self, spy: Card, side: PlayerState) -> float:
        draws = min(cards_drawn(spy), len(side.deck) - side.blind_draws)
        return max(0, draws * (DRAWN - UNDRAWN) * self.par - spy.power)

    def _revivals(self, side: PlayerState, fallen: Pile, medics: int, least: float) -> float:
        finds = [
            self._spy_worth(card, side) if "spy" in card.abilities else card.power
            for card in fallen
            if card.is_plain
        ]
        return sum(sorted(finds + [least] * medics, reverse=True)[:medics])


@lru_cache(maxsize=8)
def _spying_factions(cards: CardSet) -> set[str]:
    return {card.faction for card in cards.cards.values() if card.is_plain and "spy" in card.abilities}


def _turn_berserkers(scenario: Scenario, layout: Layout) -> None:
    """A Mardroeme in hand goes to the hindmost row in which it would turn any."""
    spare = [card for card in scenario.me.hand if not card.is_unit and "mardroeme" in card.abilities]
    for cards, special, _ in reversed(layout.values()):
        units = tuple(cards)
        turned = transformed(scenario.cards, units, special)
        if turned == units and spare and not special:
            turned = transformed(scenario.cards, units, spare[-1])
            if turned != units:
                spare.pop()
        cards[:] = turned


def _horn_gains(
    scenario: Scenario, layout: Layout, points: dict[Row, int], horns: int, leaders_row: Row | None
) -> int:
    """What the leader's horn and this many others would add, on the best of the free rows."""
    gains = {
        row: sum(scenario.strengths_of(tuple(cards), scenario.cards.horn, covered)) - points[row]
        for row, (cards, special, covered) in layout.items()
        if cards and not special and not any("horn" in card.abilities for card in cards)
    }
    by_leader = gains.pop(leaders_row, 0) if leaders_row else 0
    return by_leader + sum(sorted(gains.values(), reverse=True)[:horns])


def find_par(scenario: Scenario) -> float:
    """Deal a few hands from the seat's own cards, and weigh those."""
    side = scenario.me
    seen = side.hand + side.deck + side.graveyard + side.close + side.ranged + side.siege
    cards = sorted([card for card in seen if card is not UNKNOWN], key=lambda card: card.id)
    evaluator = HandEvaluator(scenario, 1.7 * sum(card.power for card in cards) / max(1, len(cards)))
    dealer, total = Random(0), 0.0
    for _ in range(SAMPLE_HANDS):
        dealer.shuffle(cards)
        trial = scenario.with_own_cards(tuple(cards[:OPENING_HAND]), tuple(cards[OPENING_HAND:]))
        total += evaluator.reserve(trial) / (len(trial.me.hand) + 1)  # the leader counts as a card
    return max(1, total / SAMPLE_HANDS)


def exposure(scenario: Scenario) -> float:
    """The points that an opposing Scorch or weather card can be expected to take from the lead."""
    cards = len(scenario.opponent.hand)
    own, theirs = _plain_strengths(scenario, scenario.seat), _plain_strengths(scenario, 1 - scenario.seat)
    frozen = sum([max(0, sum(a) - len(a) - sum(b) + len(b)) for a, b in zip(own, theirs, strict=True)])
    burnt = max(0, -scenario.scorch_swing())
    return cards * (SCORCH_RISK * burnt + WEATHER_RISK * frozen)


def _plain_strengths(scenario: Scenario, seat: int) -> list[list[int]]:
    side = scenario.sides[seat]
    return [
        [
            points
            for card, points in zip(side[row], scenario.strengths(seat, row), strict=True)
            if card.is_plain
        ]
        for row in ROWS
    ]
