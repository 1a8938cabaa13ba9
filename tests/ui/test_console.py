import sys

import pytest

from gwent_cli.ui import console, windows_console
from gwent_cli.ui.printing import command


@pytest.mark.parametrize(
    ("term", "colours"),
    [
        *(
            (term, "truecolor")
            for term in ("alacritty", "foot", "foot-extra", "xterm-ghostty", "xterm-direct")
        ),
        ("xterm-256color", "256"),
        ("linux", "standard"),
    ],
)
def test_a_terminal_is_known_by_its_name_without_colorterm(monkeypatch, term, colours):
    for name in "COLORTERM", "NO_COLOR", "FORCE_COLOR":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", term)
    assert console.console().color_system is None  # in a pipe
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert console.console().color_system == colours


@pytest.mark.parametrize("obeys", [True, False])
def test_a_windows_console_gets_escape_sequences_and_then_its_own_mode_back(monkeypatch, obeys):
    modes = []
    monkeypatch.setattr(windows_console, "_mode", lambda: 0b011)
    monkeypatch.setattr(windows_console, "_set_mode", lambda mode: modes.append(mode) or obeys)
    monkeypatch.setenv("TERM", "")
    for stream in sys.stdin, sys.stdout:
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert (console.has_full_screen(), modes) == (obeys, [0b101, 0b011])


def test_a_suggested_command_is_quoted_for_the_systems_shell(monkeypatch):
    words = "log", r"C:\games\a.jsonl", r"C:\My Games\Tom & Jo's"
    monkeypatch.setattr(sys, "platform", "win32")
    assert command(*words) == r"""gwent log C:\games\a.jsonl "C:\My Games\Tom & Jo's" """.strip()
