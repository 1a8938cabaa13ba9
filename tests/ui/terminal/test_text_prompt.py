import pytest

from gwent_cli.ui.terminal.text_prompt import TextPrompt
from tests.seat import Window


def asking(text="", **options):
    answers = []
    return Window(TextPrompt("Name", text, answers.append, **options)), answers


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        ([], "Deep woods"),
        ([*" quiet "], "quiet"),
        (["right", *" 2"], "Deep woods 2"),
        (["backspace"], "Deep wood"),
        (["home", "delete", "K"], "Keep woods"),
        (["c-w", *"sea", "left", "left", "c-u", "t"], "tea"),
        (["\x1b", "up", "pagedown"], "Deep woods"),
    ],
)
def test_the_starting_text_is_replaced_or_edited(keys, answer):
    window, answers = asking("Deep woods")
    window.press(*keys, "enter")
    assert (answers, window.page.done) == ([answer], True)


def test_a_refusal_is_shown_until_the_text_changes():
    window, answers = asking("Ves", check=lambda text: "She is taken." if text == "Ves" else None)
    assert "She is taken." in window.press("enter").text
    assert "She is taken." not in window.press("right", "s").text
    window.press("enter")
    assert answers == ["Vess"]


def test_an_empty_line_and_escape_give_nothing():
    window, answers = asking()
    assert "Type something" in window.press(" ", "enter").text
    window.press("a", "escape")
    assert (answers, window.page.done) == ([], True)


def test_typing_stops_at_the_limit():
    window, answers = asking(limit=3)
    assert "at most 3 letters" in window.press(*"abcd").text
    window.press("enter")
    assert answers == ["abc"]


def test_a_long_line_follows_the_caret():
    window, _ = asking("first " + "狼" * 60 + " last")
    assert ("first" in window.text, "last" in window.text) == (False, True)
    assert "first" in window.press("home").text
