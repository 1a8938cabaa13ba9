"""Every move, tried out in the engine on what the seat can see."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from gwent_cli.ai.veteran.worth import HandEvaluator
from gwent_cli.cards.card import UNKNOWN, Card, Pile
from gwent_cli.engine import PASS, Move, plays_of
from gwent_cli.engine.search import Scenario
from gwent_cli.errors import GwentError

MOST_PICKS: Final = 12  # foreseen in one turn
GAINFUL: Final = frozenset({"spy", "decoy", "avenger"})


class Option:
    """A move with its follow-up picks made well, and where that leaves the seat."""

    __slots__ = ("_evaluator", "_reserve", "_start", "card", "gain", "lead", "move", "scenario")

    def __init__(
        self, scenario: Scenario, evaluator: HandEvaluator, move: Move = PASS, start: "Option | None" = None
    ) -> None:
        """Without a move, it is the table as it stands, which is what a pass leaves."""
        self.scenario, self.move, self.card = scenario, move, scenario.cards.cards.get(move.card or "")
        self.lead = scenario.lead()
        self.gain = self.lead - start.lead if start else 0
        self._evaluator, self._start = evaluator, start
        self._reserve: float | None = None

    @property
    def reserve(self) -> float:
        """The points that the hand would score in a later round."""
        if self._reserve is None:  # few rules ask in a last round
            self._reserve = self._evaluator.reserve(self.scenario)
        return self._reserve

    @property
    def cost(self) -> float:
        """What the move takes from the reserve. It is below zero when the hand gets better."""
        return self._start.reserve - self.reserve if self._start else 0

    def has(self, ability: str) -> bool:
        return self.card is not None and ability in self.card.abilities


class Options:
    """The moves from one table, but for the pass. Each is tried when it is first asked for.

    The opponent is taken to stand still, so options can follow one another.
    """

    def __init__(self, start: Option, evaluator: HandEvaluator) -> None:
        self._start, self._evaluator, self._scenario = start, evaluator, start.scenario.at_turn()
        self._moves = _worth_trying(self._scenario)
        self._tried: dict[Move, Option | None] = {}
        self.planned: tuple[Option, ...] | None = None  # the rest of a line that was chosen through here

    def all(self) -> list[Option]:
        return self._of(self._moves)

    def of_cards(self, wanted: Callable[[Card], object], *, leader: bool = False) -> list[Option]:
        cards = self._scenario.cards.cards
        return self._of([move for move in self._moves if (wanted(cards[move.card]) if move.card else leader)])

    def of_gainful_cards(self) -> list[Option]:
        """The leader, and the cards that could bring another to the hand, or a token to a later round."""
        fallen = self._scenario.me.graveyard
        gainful = GAINFUL | {"medic"} if _any_gainful(fallen) else GAINFUL
        return self.of_cards(lambda card: card.effect or not gainful.isdisjoint(card.abilities), leader=True)

    def _of(self, moves: list[Move]) -> list[Option]:
        tried, evaluator = self._tried, self._evaluator
        for move in moves:
            if move not in tried:
                after = _after(self._scenario, move, evaluator)
                tried[move] = Option(after, evaluator, move, self._start) if after else None
        return list(filter(None, map(tried.get, moves)))


@lru_cache(maxsize=256)  # a graveyard stays the same for turns on end
def _any_gainful(fallen: Pile) -> bool:
    return any(card.is_plain and (card.effect or GAINFUL.intersection(card.abilities)) for card in fallen)


def draws(before: Scenario, option: Option) -> int:
    """How many cards the option draws."""
    return option.scenario.me.hand.count(UNKNOWN) - before.me.hand.count(UNKNOWN)


def _worth_trying(scenario: Scenario) -> list[Move]:
    """A horn is not tried in a row with nothing to double, while another row has something."""
    moves = [move for move in scenario.legal_moves() if move is not PASS]
    if scenario.phase == "turn" and (horn := scenario.cards.horn) in scenario.me.hand:
        rows = dict(zip(plays_of(horn), scenario.board()[0], strict=False))
        if any(row.plain_strengths and not row.special for row in rows.values()):
            return [move for move in moves if move not in rows or rows[move].plain_strengths]
    return moves


def _after(scenario: Scenario, move: Move, evaluator: HandEvaluator) -> Scenario | None:
    try:
        scenario, picks = scenario.after_effects(move), 0
        while (pick := scenario.pick) and picks < MOST_PICKS:
            scenario, picks = _best_pick(scenario, pick.cause, evaluator), picks + 1
    except GwentError:  # a pick among cards that it cannot see
        return None
    return scenario


def _best_pick(scenario: Scenario, cause: str, evaluator: HandEvaluator) -> Scenario:
    """After the best pick. A medic fetches another medic first, since that costs it nothing."""
    moves = scenario.legal_moves()
    if len(moves) == 1:
        return scenario.after_effects(moves[0])
    if cause == "medic":
        for move in moves:
            if "medic" in scenario.cards.card(move.card or "").abilities:
                return scenario.after_effects(move)
    in_hand = evaluator.reserve(scenario)

    def merit(after: Scenario) -> float:
        return after.lead() + (in_hand if after.me.hand is scenario.me.hand else evaluator.reserve(after))

    return max(map(scenario.after_effects, moves), key=merit)
