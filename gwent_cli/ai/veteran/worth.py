"""What a hand is worth in points, and what the board stands to lose.

The unit of judgement is par: the points of an average card of the own deck.
"""

from functools import cache, lru_cache
from itertools import repeat
from random import Random
from typing import Final

from gwent_cli.ai.veteran.layout import HORN_LEADERS, Hand, laid_out, read_hand
from gwent_cli.cards.card import UNKNOWN, Card, Leader, Pile
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.engine import LEADERS, OPENING_HAND, Game
from gwent_cli.engine.search import PlayerState, Rows, Scenario, avengers_token, cards_drawn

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

# The chance that any one card in the opposing hand is a Scorch, or the weather for a given row.
SCORCH_RISK: Final = 0.03
WEATHER_RISK: Final = 0.01

SAMPLE_HANDS: Final = 12
ROUGH_PAR: Final = 1.7  # times a deck's mean power: the par by which those hands are weighed


class HandEvaluator:
    """Values the hands of one seat in one match. Most come up many times, so it remembers them."""

    def __init__(self, scenario: Scenario, par: float) -> None:
        self.par, self._cards, self._empty_rows = par, scenario.cards, scenario.empty_rows()
        self._faces_spies = scenario.opponent.leader.faction in _spying_factions(scenario.cards)
        self._reserves: dict[tuple[Pile, Pile, int, bool], tuple[float, int]] = {}

    def reserve(self, scenario: Scenario) -> float:
        """What the hand and leader would score in a later round, with any tokens owed by then."""
        side = scenario.me
        units, owed = side.close + side.ranged + side.siege, 0
        for unit in units:
            if "avenger" in unit.abilities and (token := avengers_token(self._cards, unit)):
                owed += token.power
        if scenario.sits_out(scenario.seat):
            return owed
        key = side.hand, side.deck, side.blind_draws, side.leader_used
        if not (known := self._reserves.get(key)):
            hand = read_hand(side.hand, side.deck)
            known = self._reserves[key] = self._worth(side, hand, self._empty_rows), hand.medics
        worth, medics = known
        if medics:
            worth += self._revivals(side, medics, side.graveyard + units, REVIVAL * self.par)
        return owed + worth

    def reach(self, scenario: Scenario) -> float:
        """The score that playing everything would come to in this round."""
        side = scenario.me
        hand = read_hand(side.hand, side.deck)
        worth = self._worth(side, hand, scenario.board()[0])
        return worth + self._revivals(side, hand.medics, side.graveyard, 0) if hand.medics else worth

    def _worth(self, side: PlayerState, hand: Hand, board: Rows) -> float:
        leader = "" if side.leader_used else side.ability
        points, by_horns = laid_out(hand, board, leader, self._cards)
        total = points + self.par * sum(
            map(_card_bonus, side.hand, repeat(self._faces_spies)), _leader_bonus(leader)
        )
        for spy in hand.spies:
            total += _spy_worth(spy, len(side.deck) - side.blind_draws, self.par)
        if horns := hand.horns + (leader in HORN_LEADERS):
            total += horns * HORN * self.par
            total += HORN_TRUST * by_horns
        return total

    def _revivals(self, side: PlayerState, medics: int, fallen: Pile, least: float) -> float:
        """What the medics in hand would bring back."""
        finds, spies = _revivable(fallen)
        drawable = len(side.deck) - side.blind_draws
        by_spies = [_spy_worth(spy, drawable, self.par) for spy in spies] if spies else []
        return sum(sorted([*finds[:medics], *by_spies, *[least] * medics], reverse=True)[:medics])


@cache
def _card_bonus(card: Card, faces_spies: bool) -> float:
    """In par: what a card in hand brings that no row shows. Spies are weighed apart."""
    if "spy" in card.abilities:
        return 0
    if not card.abilities:
        extra = DRAWN - TURN if card is UNKNOWN else WEATHER if card.kind == "weather" else 0
        return TURN + extra + (DRAWN / 2 if card.effect else 0)
    catch = SPY_CATCH if faces_spies and "decoy" in card.abilities else 0
    return TURN + catch + ABILITY_BONUS.get(card.abilities[0], 0)


@cache
def _leader_bonus(ability: str) -> float:
    return TURN + ABILITY_BONUS.get(ability, 0) if ability and LEADERS[ability].effect else 0


@lru_cache(maxsize=1024)
def _revivable(fallen: Pile) -> tuple[list[int], list[Card]]:
    """The powers of the non-heroes that are no spies, strongest first, and those that are."""
    powers, spies = [], []
    for card in fallen:
        if card.is_plain and "spy" in card.abilities:
            spies.append(card)
        elif card.is_plain:
            powers.append(card.power)
    return sorted(powers, reverse=True), spies


@lru_cache(maxsize=1024)
def _spy_worth(spy: Card, drawable: int, par: float) -> float:
    return max(0, min(cards_drawn(spy), drawable) * (DRAWN - UNDRAWN) * par - spy.power)


@lru_cache(maxsize=8)
def _spying_factions(cards: CardSet) -> set[str]:
    return {card.faction for card in cards.cards.values() if card.is_plain and "spy" in card.abilities}


def find_par(scenario: Scenario) -> float:
    side = scenario.me
    seen = side.hand + side.deck + side.graveyard + side.close + side.ranged + side.siege
    own = Deck("", side.leader, tuple([card for card in seen if card is not UNKNOWN]), scenario.cards)
    return _par(own, scenario.opponent.leader, scenario.cards)


@lru_cache(maxsize=64)
def _par(deck: Deck, their_leader: Leader, cards: CardSet) -> float:
    """Deal a few hands from the deck, and weigh those."""
    scenario = Scenario.of(Game.new(deck, Deck("", their_leader, (), cards), seed=0).view(0))
    rough_par = ROUGH_PAR * sum(card.power for card in deck.cards) / max(1, len(deck.cards))
    evaluator = HandEvaluator(scenario, rough_par)
    dealer, order, total = Random(0), list(deck.cards), 0.0
    for _ in range(SAMPLE_HANDS):
        dealer.shuffle(order)
        trial = scenario.with_own_cards(tuple(order[:OPENING_HAND]), tuple(order[OPENING_HAND:]))
        total += evaluator.reserve(trial) / (len(trial.me.hand) + 1)  # the leader counts as a card
    return max(1, total / SAMPLE_HANDS)


def exposure(scenario: Scenario) -> float:
    """The points that an opposing Scorch or weather card can be expected to take from the lead."""
    frozen = burnt = tallest = 0
    for own, theirs in zip(*scenario.board(), strict=True):
        if own.weather_loss > theirs.weather_loss:
            frozen += own.weather_loss - theirs.weather_loss
        for row, loss in (own, own.tallest_total), (theirs, -theirs.tallest_total):
            if row.tallest > tallest:
                tallest, burnt = row.tallest, loss
            elif row.tallest == tallest:
                burnt += loss
    return len(scenario.opponent.hand) * (SCORCH_RISK * max(0, burnt) + WEATHER_RISK * frozen)
