"""What happens between decisions, one phase at a time (R3, R4, R8)."""

from collections.abc import Callable
from typing import Final

from gwent_cli.cards.card import ROWS
from gwent_cli.cards.deck import Deck
from gwent_cli.engine import board
from gwent_cli.engine.actions import Draw, Rally
from gwent_cli.engine.agenda import report_stopped, resolve, steps_of
from gwent_cli.engine.chance import Chance
from gwent_cli.engine.events import Event
from gwent_cli.engine.filters import PLAIN
from gwent_cli.engine.leaders import leader_usable
from gwent_cli.engine.scoring import round_winner, score
from gwent_cli.engine.selectors import Random
from gwent_cli.engine.state import SEATS, EffectStep, Phase, Side, State
from gwent_cli.engine.zones import OWN_BOARD, OWN_GRAVEYARD

OPENING_HAND: Final = 10

SKELLIGE_PERK: Final = (Rally(Random(OWN_GRAVEYARD & PLAIN) * 2),)
MONSTERS_KEEP: Final = Random(OWN_BOARD & PLAIN)

PERKS: Final = {
    "northern_realms": "Draws a card after winning a round.",
    "nilfgaard": "Wins tied rounds.",
    "scoiatael": "Decides who opens the match.",
    "monsters": "Keeps one random non-hero unit on the board after each round.",
    "skellige": "Gets two random non-hero units back from the graveyard as round three begins.",
}


def new_state(deck_0: Deck, deck_1: Deck, chance: Chance) -> State:
    """A game before its first phase. The cards that are always dealt wait in the hand."""
    first, second = (
        Side(deck.leader, deck.leader.ability, deck.top, deck.cards) for deck in (deck_0, deck_1)
    )
    return State(deck_0.card_set.joined(deck_1.card_set), chance, (first, second))


def advance(state: State) -> None:
    """Run the phase that is due. The game must not be over or waiting for a decision."""
    PHASES[state.phase](state)


def settle(state: State) -> State:
    """Run every phase up to the next decision, or the end. Returns the same state."""
    while not state.pick and (phase := PHASES.get(state.phase)):
        phase(state)
    return state


def concede(state: State, seat: int) -> None:
    state.sides[seat].lives = 0
    state.agenda, state.pick = (), None
    state.events.append(Event("conceded", seat))
    _end_game(state)


def cancel_leaders(state: State) -> None:
    """Switch off the leader who faces one that cancels (R9.3)."""
    for seat in SEATS:
        side, opponent = state.sides[seat], state.sides[1 - seat]
        if opponent.leader.ability == "cancel_leader" and side.leader.ability != "cancel_leader":
            side.ability = ""
            state.events.append(Event("cancelled", seat))


def open_with(state: State, seat: int, cause: str) -> None:
    state.opener, state.phase = seat, "deal"
    state.events.append(Event("opens", seat, cause=cause))


def last_winner(state: State) -> int | None:
    return round_winner(state, state.round_scores[-1]) if state.round_scores else None


def lives_after(state: State, winner: int | None) -> tuple[int, int]:
    """Whoever does not win a round loses a life."""
    first, second = state.sides
    return first.lives - (winner != 0), second.lives - (winner != 1)


def draws_for_winning(side: Side) -> int:
    return 1 if side.leader.faction == "northern_realms" else 0


def sits_out(side: Side) -> bool:
    """Whether this player would take no part in a new round, not even with a leader (R4.4)."""
    return not side.hand


def _show_leaders(state: State) -> None:
    cancel_leaders(state)
    state.phase = "toss"


def _toss(state: State) -> None:
    if (chooser := state.lone("scoiatael")) is None:
        open_with(state, state.chance.toss(), "coin")
    else:
        state.turn, state.phase = chooser, "opener"


def _deal(state: State) -> None:
    for seat, side in enumerate(state.sides):
        size = OPENING_HAND + (side.ability == "extra_card")
        cards = side.hand + state.chance.shuffled(side.deck)
        side.hand, side.deck = cards[:size], cards[size:]
        state.events.append(Event("dealt", seat, side.hand, secret=True))
    state.turn, state.phase = 0, "redraw"


def _start_round(state: State) -> None:
    """The last two steps of R4.9."""
    winner = last_winner(state)
    if winner is not None and (count := draws_for_winning(state.sides[winner])):
        state.agenda += steps_of((Draw(count),), winner, "northern_realms")
    for seat in SEATS:
        if state.round == 3 and state.sides[seat].leader.faction == "skellige":
            state.agenda += steps_of(SKELLIGE_PERK, seat, "skellige")
    state.phase = "opening"
    resolve(state)


def _open_round(state: State) -> None:
    for seat, side in enumerate(state.sides):
        if sits_out(side):
            side.passed = True
            state.events.append(Event("passed", seat, cause="empty_hand"))
    if state.sides[state.turn].passed:
        state.turn = 1 - state.turn
    state.events.append(Event("round_started", state.turn))
    state.phase = "scoring" if state.sides[state.turn].passed else "turn_start"


def _start_turn(state: State) -> None:
    side = state.sides[state.turn]
    if len(state.history) >= state.most_turns:
        _pass_at_the_turn_limit(state)
    elif side.hand or leader_usable(state, state.turn):
        state.begin_turn()
    else:  # R4.3
        side.passed, state.phase = True, "handover"
        state.events.append(Event("passed", state.turn, cause="empty_hand"))


def _pass_at_the_turn_limit(state: State) -> None:
    """Cards that keep coming back would go on for ever, so the last one played is named."""
    last = next((turn for turn in reversed(state.history) if turn.move.card), None)
    if last and not state.stopped:
        report_stopped(state, last.seat, state.cards.card(last.move.card or ""))
    state.sides[state.turn].passed, state.phase = True, "handover"
    state.events.append(Event("passed", state.turn))


def _hand_over(state: State) -> None:
    if not state.sides[1 - state.turn].passed:
        state.turn = 1 - state.turn
    state.phase = "scoring" if state.sides[state.turn].passed else "turn_start"


def _score_round(state: State) -> None:
    state.round_scores += ((score(state, 0), score(state, 1)),)
    winner = last_winner(state)
    state.sides[0].lives, state.sides[1].lives = lives_after(state, winner)
    state.events.append(Event("round_ended", winner))
    if not (state.sides[0].lives and state.sides[1].lives):
        _end_game(state)
        return
    # After a draw the turn stays with whoever passed last (R4.8).
    state.turn = state.turn if winner is None else winner
    state.phase = "clearing"


def _end_game(state: State) -> None:
    state.phase = "over"
    state.events.append(Event("game_ended", state.winner))


def _clear_board(state: State) -> None:
    """The first three steps of R4.9."""
    fallen = []
    for seat, side in enumerate(state.sides):
        kept = (
            MONSTERS_KEEP.select(state, EffectStep(None, seat)) if side.leader.faction == "monsters" else []
        )
        board.lift(state, kept)
        units = side.close + side.ranged + side.siege
        board.bury(state, seat, (*units, *filter(None, map(side.specials.get, ROWS))))
        fallen += [(seat, unit) for unit in units if unit.links]
        side.close = side.ranged = side.siege = ()
        side.specials, side.passed = {}, False
        for spot in kept:
            if spot.zone in ROWS:
                side[spot.zone] = (spot.card,)
                state.events.append(Event("kept", seat, (spot.card,), spot.zone, "monsters"))
    board.clear_weather(state)
    board.avenge(state, fallen)
    state.round, state.phase = state.round + 1, "round_start"


PHASES: Final[dict[Phase, Callable[[State], None]]] = {
    "leaders": _show_leaders,
    "toss": _toss,
    "deal": _deal,
    "round_start": _start_round,
    "opening": _open_round,
    "turn_start": _start_turn,
    "handover": _hand_over,
    "scoring": _score_round,
    "clearing": _clear_board,
}
