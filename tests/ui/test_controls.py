"""A key means one thing."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

from gwent_cli.ui import controls
from gwent_cli.ui.menu.entries import Entry
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.keys import Click
from gwent_cli.ui.terminal.page import Page
from gwent_cli.ui.terminal.running import run_page
from tests.menu import menu

UI = Path(controls.__file__).parent
DECLARED = [one for one in vars(controls).values() if isinstance(one, controls.Control)]


def letters_bound_in(source):
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("Binding", "Control"):
            texts = [str(node.value) for node in ast.walk(call.args[0]) if isinstance(node, ast.Constant)]
            yield from (text for text in texts if re.fullmatch("[a-zA-Z]", text))


def test_no_page_binds_a_letter_of_its_own():
    assert list(letters_bound_in('Binding((*BACK, "z"), close, "Z")')) == ["z"]
    pages = [path for path in UI.rglob("*.py") if path.name != "controls.py"]
    assert [(path.name, key) for path in pages for key in letters_bound_in(path.read_text("utf-8"))] == []


def test_no_letter_or_sign_has_two_meanings():
    uses = Counter(key for control in DECLARED for key in control.keys if len(key) == 1)
    assert [key for key, count in uses.items() if count > 1] == []


def test_the_manual_lists_every_letter():
    manual = (UI.parents[1] / "docs" / "keys.md").read_text("utf-8")
    listed = set(re.findall(r"^\| `(?:Shift\+)?([A-Z])`", manual, re.MULTILINE))
    assert listed == {key for control in DECLARED for key in control.keys if re.fullmatch("[A-Z]", key)}


@pytest.mark.parametrize("leaving", ["escape", "backspace", "q"])
@pytest.mark.parametrize(
    "entry", sorted(set(Entry) - {Entry.CONTINUE, Entry.QUICK_MATCH, Entry.TUTORIAL}, key=str)
)
def test_each_page_of_the_menu_has_help_and_a_way_back(entry, leaving):
    window = menu().press(entry.key)
    assert "? help" in window.footer
    assert "Everywhere" in window.press("?").text
    assert window.press(leaving, leaving).page.top() is window.page
    assert not window.page.done


def test_the_help_has_the_keys_that_a_narrow_footer_drops():
    window = menu().press("d", "e")
    assert "filter" not in window.footer
    assert re.search("F +Show only", window.press("?").text)


def test_home_and_end_work_in_a_short_list():
    window = menu()
    assert "► O  Settings" in window.press("end").text
    assert "► 0  Campaign" in window.press("pageup", "pageup").text


def test_keys_that_come_together_with_a_click_are_kept():
    heard = []

    class Listener(Page):
        def draw(self, canvas):
            canvas.on_click(canvas.box, lambda: heard.append("click"))

        def press(self, key):
            heard.append(key)
            self.done = key == "q"

    class Screen:
        typed = iter([["a", Click(1, 1), Click(1, 1), "b"], ["q"]])
        canvas, draw, read = lambda _: Canvas(80, 24), print, lambda self, _: next(self.typed)

    run_page(Screen(), Listener())
    assert heard == ["a", "click", "b", "q"]
