"""The state machine that turns a person's intents, such as select and cancel, into a move."""

from collections import deque
from enum import Enum, StrEnum, auto

from gwent_cli.ai.decision import Decision
from gwent_cli.cards.card import Card, Pile
from gwent_cli.engine import KEEP, LEADER, PASS, Event, Move, View
from gwent_cli.flow.machine import Machine


class Human(StrEnum):
    IDLE = "Idle"
    CHOOSING_CARD = "ChoosingCard"
    CHOOSING_ROW = "ChoosingRow"
    CHOOSING_TARGET = "ChoosingTarget"
    CONFIRM = "Confirm"
    APPLYING_CARD = "ApplyingCard"


class Intent(Enum):
    PREVIOUS = auto()
    NEXT = auto()
    SELECT = auto()
    CANCEL = auto()


STEPS = {Intent.PREVIOUS: -1, Intent.NEXT: 1}


def in_hand_order(cards: Pile) -> list[Card]:
    """One of each card: weather, other specials, then units from the weakest up."""
    return sorted(set(cards), key=lambda card: (card.is_unit, card.kind == "special", card.power, card.id))


class HumanController:
    """A decision has up to two levels: a `choice` among `choices`, then a row or target among `places`.

    Besides an `Intent`, `send` takes a move, or a card's `play` without its row, to go straight to it.
    """

    view: View  # of the decision being made

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.answer: Decision | None = None
        self.choices: list[Move] = []
        self.places: list[Move] = []
        self.choice = self.move = PASS  # `move` is the place under the cursor, and then the move to confirm
        self.refusal = ""  # why the last intent came to nothing
        self._intents: deque[Intent | Move] = deque()
        self._last_place = 0

        self.machine = machine = Machine[Human](f"human {seat}")
        machine.add(Human.IDLE, enter=self._intents.clear)
        for state in (Human.CHOOSING_CARD, Human.CHOOSING_ROW, Human.CHOOSING_TARGET):
            machine.add(state, update=self._update_choosing)
        machine.add(Human.CONFIRM, update=self._update_confirm)
        machine.add(Human.APPLYING_CARD, enter=self._enter_applying_card)
        machine.tick()

    def ask(self, view: View) -> None:
        self._intents.clear()
        self.view, self.answer = view, None
        self.choices, self.places, self.refusal = _choices(view), [], ""
        self.choice = KEEP if view.question == "redraw" else self.choices[0]
        if view.question == "turn":  # the cursor stays about where it was, and on a card if there is one
            self.choice = self.choices[max(0, min(self._last_place, len(self.choices) - 2))]
        self.machine.change(self._first_level)

    def send(self, intent: Intent | Move) -> None:
        if self.is_asking:
            self._intents.append(intent)

    def observe(self, events: list[Event]) -> None:
        """Does nothing: a person sees the events on the display."""

    def finish(self, view: View) -> None:
        """Does nothing: a person sees the result on the display."""

    def tick(self) -> None:
        self.machine.tick()

    def rest(self) -> None:
        self.machine.change(Human.IDLE)
        self.machine.tick()

    @property
    def is_asking(self) -> bool:
        return self.machine.state not in (Human.IDLE, Human.APPLYING_CARD)

    @property
    def waiting(self) -> bool:
        state = self.machine.state
        return self.is_asking and not self._intents and state is not None and self.machine.rests_in(state)

    @property
    def confirming(self) -> bool:
        return self.machine.state is Human.CONFIRM

    @property
    def pending(self) -> Move | None:
        """The whole move that the player is looking at, once a card has been picked up."""
        return self.move if self.confirming or self.places else None

    def moves_for(self, choice: Move) -> list[Move]:
        """The legal ways to carry out a choice."""
        return [move for move in self.view.legal_moves() if move[:2] == choice[:2]]

    @property
    def _first_level(self) -> Human:
        return Human.CHOOSING_CARD if self.view.question == "turn" else Human.CHOOSING_TARGET

    @property
    def _second_level(self) -> Human:
        return Human.CHOOSING_TARGET if self.places[0].target else Human.CHOOSING_ROW

    def _next_intent(self) -> Intent | Move | None:
        if not self._intents:
            return None
        self.refusal = ""
        return self._intents.popleft()

    def _update_choosing(self) -> None:
        match intent := self._next_intent():
            case Move():
                self._go_to(intent)
            case Intent.SELECT:
                self._go_to(self.move if self.places else self.choice)
            case Intent.CANCEL:
                self._put_back()
            case Intent.PREVIOUS | Intent.NEXT:
                self._step(STEPS[intent])

    def _update_confirm(self) -> None:
        match intent := self._next_intent():
            case Move():
                self._go_to(intent)
            case Intent.SELECT:
                self.machine.change(Human.APPLYING_CARD)
            case Intent.CANCEL | Intent.PREVIOUS | Intent.NEXT:
                self.machine.change(self._second_level if self.places else self._first_level)
                self._step(STEPS.get(intent, 0))

    def _enter_applying_card(self) -> None:
        if self.view.question == "turn":
            self._last_place = self.choices.index(self.choice)
        self.answer = Decision(self.move)

    def _step(self, by: int) -> None:
        if self.places:
            self.move = self.places[(self.places.index(self.move) + by) % len(self.places)]
        else:
            self.choice = self.choices[(self.choices.index(self.choice) + by) % len(self.choices)]

    def _put_back(self) -> None:
        self.places = []
        self.machine.change(self._first_level)

    def _go_to(self, move: Move) -> None:
        choice = Move(move.verb, move.card)
        if choice in self.choices:
            self.choice = choice
        moves = self.moves_for(choice)
        if not moves or move not in (choice, *moves):
            self.refusal = self.view.why_not(move) or ""
            self._put_back()
            return
        self.places = moves if len(moves) > 1 or moves[0].target else []
        self.move = move if move in moves else moves[0]
        self.machine.change(self._second_level if self.places and move == choice else Human.CONFIRM)


def _choices(view: View) -> list[Move]:
    if view.choice:
        return [Move("choose", card.id) for card in in_hand_order(view.choice.options)]
    hand = in_hand_order(view.me.hand)
    if view.question == "redraw":
        return [*(Move("redraw", card.id) for card in hand), KEEP]
    if view.question == "turn":
        return [*(Move("play", card.id) for card in hand), LEADER]
    return list(view.legal_moves())
