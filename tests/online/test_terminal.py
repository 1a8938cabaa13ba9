"""A guest's input, from text to keys."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gwent_cli.online import limits, terminal
from gwent_cli.online.guest_lines import GuestLines
from gwent_cli.online.terminal import GuestTerminal
from gwent_cli.ui.terminal.keys import Click


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """Nothing really waits. Returns the pauses that were asked for."""
    asked = []
    monkeypatch.setattr(terminal, "time", type("Clock", (), {"sleep": asked.append, "monotonic": lambda: 0}))
    monkeypatch.setattr(terminal, "LONE_ESCAPE", 0)
    return asked


def typed(text, kind="xterm", ask_for_more=lambda: None):
    guest = GuestTerminal(lambda text: None, ask_for_more)
    guest.kind = kind
    guest.has_room = guest.receive(text)
    return guest


def test_keys_clicks_and_a_lone_escape():
    assert typed("a\x1b[C\x1b[<0;5;3M\x1b").read(0) == ["a", "right", Click(4, 2), "escape"]


def test_a_flood_is_read_slowly_and_none_of_it_is_lost(pauses):
    asked = []
    guest, keys = typed("ab\x1b[C" * 2_000, ask_for_more=lambda: asked.append(True)), []
    assert not guest.has_room
    while more := guest.read(0):
        keys += more
    assert keys == ["a", "b", "right"] * 2_000
    assert sum(pauses) == pytest.approx(len(keys) / limits.KEYS_A_SECOND)
    assert asked == [True]


@given(
    st.lists(st.sampled_from(["\x1b", "[", "<", "0", "9" * 70, ";", "M", "200~", "O", "\x00", "é", "\ufffd"]))
)
def test_no_input_keeps_the_next_key_from_being_read(parts):
    guest = typed("".join(parts))
    while guest.read(0) or guest._unread or guest._unparsed:
        pass
    guest.receive("q")
    assert guest.read(0) == ["q"]


def test_lines_from_a_pipe_are_read_as_our_own_are():
    guest = typed("\ufeffplay\tves \r\n\n" + "x" * 5_000 + "\nlast", kind=None)
    guest.end_input()
    lines = GuestLines(guest)
    assert [lines.read_answer() for _ in range(5)] == ["play ves", "", "x" * 1_000, "last", None]
