"""Runs the steps of effects in order, and stops where a player must pick."""

from typing import Final

from gwent_cli.engine.abilities import entry_actions
from gwent_cli.engine.actions import Action, Effect
from gwent_cli.engine.state import EffectStep, Pick, Spot, State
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
            _run(state, action, step)
            _check_limits(state, step)
        elif card:
            for action, cause in reversed(entry_actions(card)):
                state.agenda = (EffectStep(action, seat, cause, card, row), *state.agenda)


def answer(state: State, pick: Pick, card_id: str | None) -> None:
    spot = next(spot for spot in pick.options if spot.card.id == card_id)
    state.agenda = (pick.step._replace(picked=(spot,)), *state.agenda)
    state.pick = None


def _run(state: State, action: Action, step: EffectStep) -> None:
    choice = action.choice
    if choice and not step.picked and (options := choice.cards.select(state, step)):
        if not choice.by_chance(state, step):
            state.pick = Pick(step, _on_offer(options))
            return
        step = step._replace(picked=tuple(state.chance.sample(options, 1)))
    action.run(state, step)


def _on_offer(spots: list[Spot]) -> tuple[Spot, ...]:
    """One of each card. Those of a deck come sorted and unnumbered, so that its order stays hidden."""
    in_sight = [spot for spot in spots if spot.zone != "deck"]
    in_deck = [spot._replace(position=0) for spot in spots if spot.zone == "deck"]
    offered: dict[str, Spot] = {}
    for spot in in_sight + sorted(in_deck, key=lambda spot: (spot.card.id, spot.seat)):
        offered.setdefault(spot.card.id, spot)
    return tuple(offered.values())


def _check_limits(state: State, step: EffectStep) -> None:
    """Only a custom card can run away."""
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
