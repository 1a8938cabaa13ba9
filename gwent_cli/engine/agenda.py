"""Runs the steps of effects in order, and stops where a player must pick."""

from typing import Final

from gwent_cli.engine.abilities import entry_actions
from gwent_cli.engine.actions import Effect
from gwent_cli.engine.state import EffectStep, Pick, State
from gwent_cli.errors import GwentError

MOST_STEPS: Final = 5_000  # in one turn
SUSPECT_TURNS: Final = 1_000  # in one game; short of phases.MOST_TURNS, so that the error can name the card
MOST_CARDS: Final = 10_000  # in one player's zones


def steps_of(effect: Effect, seat: int, cause: str) -> tuple[EffectStep, ...]:
    return tuple([EffectStep(action, seat, cause) for action in effect])


def resolve(state: State) -> None:
    while state.agenda and not state.pick:
        step, state.agenda = state.agenda[0], state.agenda[1:]
        action, seat, _, card, row, _ = step
        if action:
            action.perform(state, step)
            _check_limits(state, step)
        elif card:
            for action, cause in reversed(entry_actions(card)):
                state.agenda = (EffectStep(action, seat, cause, card, row), *state.agenda)


def answer(state: State, pick: Pick, card_id: str | None) -> None:
    spot = next(spot for spot in pick.options if spot.card.id == card_id)
    state.agenda = (pick.step._replace(picked=(spot,)), *state.agenda)
    state.pick = None


def _check_limits(state: State, step: EffectStep) -> None:
    """Raise an error if a custom card's effect shows no sign of ending."""
    state.steps += 1
    if not step.card or not (step.card.effect or state.steps > MOST_STEPS):  # flags alone can loop too
        return
    if len(state.history) > SUSPECT_TURNS:
        raise GwentError(
            f"the effect of {step.card.name} never ends: the game went past {SUSPECT_TURNS:,} turns."
        )
    zones = [
        (side.hand, side.deck, side.graveyard, side.close, side.ranged, side.siege) for side in state.sides
    ]
    if state.steps + len(state.agenda) > MOST_STEPS or any(sum(map(len, own)) > MOST_CARDS for own in zones):
        raise GwentError(
            f"the effect of {step.card.name} never ends: it went past {MOST_STEPS:,} steps "
            f"or {MOST_CARDS:,} cards in one turn."
        )
