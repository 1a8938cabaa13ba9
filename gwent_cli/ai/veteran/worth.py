"""What a hand is worth in points, and what the board stands to lose.

The unit of judgement is par: the points of an average card of the own deck.
"""

from functools import lru_cache
from random import Random
from typing import Final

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
ABILITY_BONUS: Final = {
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


# Each own row's cards, its special, and whether it has weather.
RowContents = dict[Row, tuple[list[Card], Card | None, bool]]


class HandEvaluator:
    """Values a hand by laying its cards out in rows, and letting the engine score those."""

    def __init__(self, scenario: Scenario, par: float) -> None:
        self.par = par
        self._faces_spies = scenario.opponent.leader.faction in _spying_factions(scenario.cards)
        self._hands: dict[tuple[Pile, Pile, int, bool], float] = {}
        self._card_bonuses: dict[Card, float] = {}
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
        # Many options leave the same hand: a card's other rows, its other targets, another order of play.
        if (key := (side.hand, side.deck, side.blind_draws, side.leader_used)) not in self._hands:
            self._hands[key] = self._laid_out(scenario, {row: ([], None, False) for row in ROWS})
        return owed + (self._hands[key] + self._revivals(side, side.graveyard + units, REVIVAL * self.par))

    def reach(self, scenario: Scenario) -> float:
        """The score that playing everything would come to in this round."""
        side = scenario.me
        rows = {row: ([*side[row]], side.specials.get(row), row in scenario.covered) for row in ROWS}
        return self._laid_out(scenario, rows) + self._revivals(side, side.graveyard, 0)

    def _laid_out(self, scenario: Scenario, layout: RowContents) -> float:
        side = scenario.me
        leader = "" if side.leader_used else side.ability
        self._deploy(scenario, layout, HORN_LEADERS.get(leader))
        points = {
            row: sum(scenario.strengths_of(tuple(cards), special, covered)) if cards else 0
            for row, (cards, special, covered) in layout.items()
        }
        total = sum(points.values()) + self._leader_bonus(leader)
        horns = 0
        for card in side.hand:
            if "spy" in (abilities := card.abilities):
                total += self._spy_worth(card, side)
            else:
                total += self._card_bonuses.get(card) or self._card_bonuses.setdefault(
                    card, self._card_bonus(card)
                )
            if "horn" in abilities and card.kind == "special":
                horns += 1
        if horns or leader in HORN_LEADERS:
            total += (horns + (leader in HORN_LEADERS)) * HORN * self.par
            total += HORN_TRUST * _horn_gains(scenario, layout, points, horns, HORN_LEADERS.get(leader))
        return total

    def _deploy(self, scenario: Scenario, layout: RowContents, horned: Row | None) -> None:
        """Add every unit in hand to the layout, with those that they muster."""

        def appeal(row: Row) -> tuple[bool, bool]:
            _, special, covered = layout[row]
            return not covered, row == horned or special is not None

        units = [card for card in scenario.me.hand if card.is_unit and "spy" not in card.abilities]
        if callers := [card for card in units if "muster" in card.abilities]:
            units += self._called_by(scenario, callers)
        for card in units:
            cards, _, _ = layout[max(card.rows, key=appeal) if card.is_agile else card.rows[0]]
            cards.append(card)
        if any("berserker" in card.abilities for card in layout["close"][0] + layout["ranged"][0]):
            _turn_berserkers(scenario, layout)

    def _called_by(self, scenario: Scenario, callers: list[Card]) -> list[Card]:
        """Each card of the deck once, however many of the callers would muster it."""
        called: set[Card] = set()
        for caller in callers:
            if (key := (caller, scenario.me.deck)) not in self._mustered:
                self._mustered[key] = scenario.mustered(caller)
            called.update(self._mustered[key])
        return [card for card in scenario.me.deck if card in called]

    def _card_bonus(self, card: Card) -> float:
        """What a card in hand, other than a spy, brings that no row shows."""
        if not card.abilities:
            extra = DRAWN - TURN if card is UNKNOWN else WEATHER if card.kind == "weather" else 0
            return self.par * (TURN + extra + (DRAWN / 2 if card.effect else 0))
        catch = SPY_CATCH if self._faces_spies and "decoy" in card.abilities else 0
        return self.par * (TURN + catch + ABILITY_BONUS.get(card.abilities[0], 0))

    def _leader_bonus(self, ability: str) -> float:
        return self.par * (TURN + ABILITY_BONUS.get(ability, 0)) if ability and LEADERS[ability].effect else 0

    def _spy_worth(self, spy: Card, side: PlayerState) -> float:
        draws = min(cards_drawn(spy), len(side.deck) - side.blind_draws)
        return max(0, draws * (DRAWN - UNDRAWN) * self.par - spy.power)

    def _revivals(self, side: PlayerState, fallen: Pile, least: float) -> float:
        """What the medics in hand would bring back."""
        if not (medics := len([card for card in side.hand if "medic" in card.abilities])):
            return 0
        finds = [
            self._spy_worth(card, side) if "spy" in card.abilities else card.power
            for card in fallen
            if card.is_plain
        ]
        return sum(sorted(finds + [least] * medics, reverse=True)[:medics])


@lru_cache(maxsize=8)
def _spying_factions(cards: CardSet) -> set[str]:
    return {card.faction for card in cards.cards.values() if card.is_plain and "spy" in card.abilities}


def _turn_berserkers(scenario: Scenario, layout: RowContents) -> None:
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
    scenario: Scenario, layout: RowContents, points: dict[Row, int], horns: int, leaders_row: Row | None
) -> int:
    """What the leader's horn and this many others would add, on the best of the free rows."""
    gains = {
        row: sum(scenario.strengths_of(tuple(cards), scenario.cards.horn, covered)) - points[row]
        for row, (cards, special, covered) in layout.items()
        if cards and not special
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
    frozen = sum([max(0, -scenario.weather_swing(row)) for row in ROWS])
    burnt = max(0, -scenario.scorch_swing())
    return len(scenario.opponent.hand) * (SCORCH_RISK * burnt + WEATHER_RISK * frozen)
