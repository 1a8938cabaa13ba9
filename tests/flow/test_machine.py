import logging
from enum import StrEnum

import pytest

from gwent_cli.flow.machine import Machine

Light = StrEnum("Light", ["red", "amber", "green", "broken"])


def lights(hold=None):
    """A machine, and the list in which its hooks note that they ran."""
    machine, calls = Machine("lights", hold), []
    for state in (Light.red, Light.amber, Light.green):
        hooks = {
            hook: lambda note=f"{hook} {state}": calls.append(note) for hook in ("enter", "update", "leave")
        }
        machine.add(state, **hooks)
    return machine, calls


def test_it_starts_in_the_earliest_state_once_ticked():
    machine, calls = lights()
    assert (machine.state, calls) == (None, [])
    machine.tick()
    assert calls == ["enter red", "update red"]


def test_a_change_waits_for_the_next_tick_and_the_last_request_wins():
    machine, calls = lights()
    machine.tick()
    machine.change(Light.amber)
    machine.change(Light.green)
    assert (machine.state, machine.rests_in(Light.red)) == (Light.red, False)
    machine.tick()
    assert calls[2:] == ["leave red", "enter green", "update green"]


def test_a_change_to_the_same_state_is_ignored():
    machine, calls = lights()
    machine.tick()
    machine.change(Light.red)
    machine.tick()
    assert calls == ["enter red", "update red", "update red"]


def test_a_state_that_was_never_added_raises():
    with pytest.raises(KeyError, match="lights has no state broken"):
        lights()[0].change(Light.broken)


def test_a_hold_suspends_the_change_and_the_update():
    holds = iter([False, True, False])
    machine, calls = lights(lambda: next(holds))
    machine.tick()
    machine.change(Light.green)
    machine.tick()
    assert calls == ["enter red", "update red"]
    machine.tick()
    assert machine.rests_in(Light.green)


def test_each_change_is_logged(caplog):
    caplog.set_level(logging.DEBUG, "gwent.trace")
    machine, _ = lights()
    for state in (Light.red, Light.green, Light.green):
        machine.change(state)
        machine.tick()
    assert caplog.messages == ["lights:  -> red", "lights: red -> green"]
