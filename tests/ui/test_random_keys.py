"""A short run of `benchmarks/random_keys.py`."""

import pytest

from benchmarks.random_keys import play
from gwent_cli.ui.hosting.lobby import Lobby


@pytest.mark.parametrize(("seed", "page"), [(1, "Lobby"), (2, "MapPage"), (3, "ClosingPage"), (7, "Editor")])
def test_random_input_from_the_menu_breaks_nothing(seed, page):
    frames, fault = play(seed, inputs=60)
    assert (fault, page in frames) == ("", True)


def test_a_crash_is_a_fault(monkeypatch):
    monkeypatch.setattr(Lobby, "draw", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in play(1, inputs=60)[1]
