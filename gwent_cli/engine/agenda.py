"""Runs the steps of effects in order. It waits where a player must pick, and stops an endless effect."""

from typing import Final

from msgspec.structs import replace

from gwent_cli.cards.card import Card
from gwent_cli.engine.abilities import entry_actions
from gwent_cli.engine.actions import Effect
from gwent_cli.engine.events import Event
from gwent_cli.engine.selectors import TooManySelectedError
from gwent_cli.engine.state import EffectStep, Pick, State

MOST_STEPS: Final = 5_000  # in one turn
MOST_CARDS: Final = 10_000  # in one player's zones
MOST_TURNS_WITH_EFFECTS: Final = 1_000  # in one game, after which no custom effect runs
# A stopped effect keeps only what it had done by this many steps and events, so the table stays playable.
KEPT_WORK: Final = 100
TURNS_AFTER_A_STOP: Final = 100  # since the effect may have filled a hand with thousands of cards


def steps_of(effect: Effect, seat: int, cause: str) -> tuple[EffectStep, ...]:
    return tuple([EffectStep(action, seat, cause) for action in effect])


def resolve(state: State) -> None:
    """Run the agenda until it is empty or waits for a pick."""
    earlier_events = len(state.events)
    kept: State | None = None  # the table to go back to, if the effect must be stopped
    custom: EffectStep | None = None  # the latest step of a custom effect, which is then the one to blame
    while state.agenda and not state.pick:
        step, state.agenda = state.agenda[0], state.agenda[1:]
        action, card = step.action, step.card
        if not action:
            for action, cause in entry_actions(card)[::-1] if card else ():
                state.agenda = (EffectStep(action, step.seat, cause, card, step.row), *state.agenda)
            continue
        state.steps += 1
        is_long = state.steps + len(state.events) - earlier_events > KEPT_WORK
        if card and (card.effect or is_long):
            custom = step if card.effect else custom
            if is_long and not kept:
                kept = state.copy()
                kept.events = list(state.events)
            # A long effect is stopped early in a search, and in a game where one has been stopped before.
            if _is_past_a_limit(state, card) or (is_long and (state.imagined or state.stopped)):
                _stop(state, custom or step, kept)
                kept = None
                continue
        try:
            action.perform(state, step)
        except TooManySelectedError:
            _stop(state, step, kept)
            kept = None
    if state.pick and state.picks == state.most_picks and _is_custom(state.pick):
        step, state.pick = state.pick.step, None
        _stop(state, step, None)
        resolve(state)


def answer(state: State, pick: Pick, card_id: str | None) -> None:
    """Put the step that waited back on the agenda, with the card that was picked."""
    spot = next(spot for spot in pick.options if spot.card.id == card_id)
    state.agenda = (replace(pick.step, picked=(spot,)), *state.agenda)
    state.pick = None
    if _is_custom(pick):
        state.picks += 1


def report_stopped(state: State, seat: int, card: Card) -> None:
    state.events.append(Event("stopped", seat, (card,)))
    if card not in state.stopped:
        state.stopped += (card,)
        state.most_turns = min(state.most_turns, len(state.history) + TURNS_AFTER_A_STOP)


def _is_custom(pick: Pick) -> bool:
    return bool(pick.step.card and pick.step.card.effect)


def _is_past_a_limit(state: State, card: Card) -> bool:
    if state.steps > MOST_STEPS:
        return True
    return bool(card.effect) and (
        len(state.history) > MOST_TURNS_WITH_EFFECTS
        or any(
            sum(map(len, (side.hand, side.deck, side.graveyard, side.close, side.ranged, side.siege)))
            > MOST_CARDS
            for side in state.sides
        )
    )


def _stop(state: State, step: EffectStep, kept: State | None) -> None:
    """Drop all that cards have still to do. What a leader or a faction owes stays on the agenda."""
    state.agenda = tuple([waiting for waiting in (kept or state).agenda if not waiting.card])
    if kept:
        state.sides, state.events[:] = kept.sides, kept.events
        state.set_weather(kept.weather)
    if step.card:
        report_stopped(state, step.seat, step.card)
