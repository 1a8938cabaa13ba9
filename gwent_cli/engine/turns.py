"""Which moves are legal, why others are not, and what each does."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final

from gwent_cli.cards.card import Card, Pile, Row, without
from gwent_cli.engine import board
from gwent_cli.engine.agenda import answer, resolve, steps_of
from gwent_cli.engine.events import Event
from gwent_cli.engine.leaders import LEADERS, leader_usable, why_unusable
from gwent_cli.engine.moves import FIRST, KEEP, LEADER, PASS, SECOND, Move, plays_of
from gwent_cli.engine.phases import open_with
from gwent_cli.engine.state import Side, State, Turn
from gwent_cli.errors import IllegalMoveError

REDRAWS: Final = 2

# Search makes the same few of these by the million, and a named tuple is slow to make.
_turn: Final = lru_cache(maxsize=8192)(Turn)


@lru_cache(maxsize=2048)
def _played(seat: int, card: Card, row: Row | None) -> Event:
    return Event("played", seat, (card,), row)


def legal_moves(state: State) -> tuple[Move, ...]:
    side = state.sides[state.turn]
    if state.pick:
        return tuple([_choice_of(spot.card) for spot in state.pick.options])
    if state.phase == "turn":
        moves: list[Move] = []
        for card in dict.fromkeys(side.hand):
            moves += _special_plays(side, card) if card.kind == "special" else plays_of(card)
        return (*moves, LEADER, PASS) if leader_usable(state, state.turn) else (*moves, PASS)
    if state.phase == "redraw":
        return (*map(_redraw_of, dict.fromkeys(side.hand)), KEEP)
    return (FIRST, SECOND) if state.phase == "opener" else ()


@cache
def _redraw_of(card: Card) -> Move:
    return Move("redraw", card.id)


@cache
def _choice_of(card: Card) -> Move:
    return Move("choose", card.id)


def _special_plays(side: Side, card: Card) -> Sequence[Move]:
    if "decoy" in card.abilities:
        return (
            _swaps(card, "close", side.close)
            + _swaps(card, "ranged", side.ranged)
            + _swaps(card, "siege", side.siege)
        )
    moves = plays_of(card)
    return [move for move in moves if move.row not in side.specials] if side.specials else moves


@lru_cache(maxsize=4096)
def _swaps(decoy: Card, row: Row, cards: Pile) -> tuple[Move, ...]:
    return tuple([Move("play", decoy.id, row, unit.id) for unit in dict.fromkeys(cards) if unit.is_plain])


def _is_legal_play(state: State, move: Move) -> bool:
    """Whether this is a legal pass or play from the hand, found without listing every other move."""
    if state.phase != "turn":
        return False
    side, card = state.sides[state.turn], state.cards.cards.get(move.card or "")
    if not card or card not in side.hand:
        return move == PASS
    return move in (_special_plays(side, card) if card.kind == "special" else plays_of(card))


def checked(state: State, move: Move | str, legal: tuple[Move, ...] | None = None) -> Move:
    """The move if it is legal; otherwise an error that says why not. Give `legal` if it is at hand."""
    if type(move) is Move and (_is_legal_play(state, move) if legal is None else move in legal):
        return move
    legal = legal_moves(state) if legal is None else legal
    if isinstance(move, str):
        move = Move.parse(move)
    if not isinstance(move, Move):
        raise IllegalMoveError(f"expected a Move or its text, not {type(move).__name__}.")
    if not all(isinstance(part, str | None) for part in move):
        raise IllegalMoveError("a Move is made of text. Give a card by its id, as in Move('play', card.id).")
    if move not in legal:
        raise IllegalMoveError(f"cannot {move}: {why_illegal(state, move, legal)}")
    return move


def why_illegal(state: State, move: Move, legal: tuple[Move, ...]) -> str:
    if not legal:
        return "the game is over." if state.phase == "over" else "it is not this player's move."
    side = state.sides[state.turn]
    if state.question == "turn" and move.verb == "leader":
        return why_unusable(state, state.turn)
    if (state.question, move.verb) in (("turn", "play"), ("redraw", "redraw")):
        card = next((card for card in side.hand if card.id == move.card), None)
        if not card:
            return "that card is not in the hand."
        legal = tuple(other for other in legal if other.card == move.card)
        if not legal and "decoy" in card.abilities:
            return f"{card.name} needs a non-hero unit on its own side."
        if not legal:
            return f"{card.name} needs a row with an empty special slot."
    return f"the choices are {', '.join(map(str, legal))}."


def apply(state: State, move: Move) -> None:
    """Make a legal move and resolve its effects, up to any pick. The turn does not change hands yet."""
    seat = state.turn
    if state.pick:
        answer(state, state.pick, move.card)
    elif state.phase == "turn":
        state.history += (_turn(state.round, seat, move),)
        state.phase = "handover"
        _take_turn(state, seat, move)
    elif state.phase == "redraw":
        _redraw(state, seat, move)
    else:
        open_with(state, seat if move == FIRST else 1 - seat, "choice")
    if state.agenda:
        resolve(state)


def _take_turn(state: State, seat: int, move: Move) -> None:
    side = state.sides[seat]
    if move.card:
        _play_card(state, seat, state.cards.cards[move.card], move)
    elif move == LEADER:
        side.leader_used = True
        state.events.append(Event("leader", seat, cause=side.ability))
        state.agenda = steps_of(LEADERS[side.ability].effect, seat, side.ability)
    else:
        side.passed = True
        state.events.append(Event("passed", seat))


def _play_card(state: State, seat: int, card: Card, move: Move) -> None:
    side = state.sides[seat]
    row = move.row or (card.rows[0] if card.is_unit else None)
    board.take(side, "hand", card)
    state.events.append(_played(seat, card, row))
    if row and move.target:  # R6.5
        unit = state.cards.cards[move.target]
        side[row] = (*without(side[row], unit), card)
        board.give(state, seat, unit, "decoy", secret=False)
    else:
        state.agenda = board.enter(state, seat, card, row)


def redraws_left(state: State, seat: int) -> int:
    """Seat 0 makes all its redraws before seat 1 makes any."""
    to_come = state.phase in ("leaders", "toss", "opener", "deal") or (
        state.phase == "redraw" and state.turn <= seat
    )
    return REDRAWS - len(state.sides[seat].redrawn) if to_come else 0


def _redraw(state: State, seat: int, move: Move) -> None:
    """Put a card under the deck and draw another, or keep the hand (R3.4)."""
    side = state.sides[seat]
    if move.card:
        card = state.cards.cards[move.card]
        board.take(side, "hand", card)
        side.deck += (card,)
        side.redrawn += (card,)
        state.events.append(Event("redrew", seat, (card, *board.draw(state, seat, 1)), secret=True))
    if move.card and len(side.redrawn) < REDRAWS:
        return
    if seat == 0:
        state.turn = 1
    else:
        state.turn, state.phase = state.opener or 0, "round_start"
