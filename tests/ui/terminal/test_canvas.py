import re
from pathlib import Path

import pytest
from rich._emoji_codes import EMOJI
from rich.cells import cell_len

import gwent_cli.ui
from gwent_cli.ui.terminal.canvas import Box, Canvas, clip, wrap
from gwent_cli.ui.terminal.glyphs import in_ascii
from gwent_cli.ui.terminal.theme import choose_palette, theme

DRAWN = {
    sign
    for folder in ("table", "terminal", "menu", "words")
    for path in (Path(gwent_cli.ui.__file__).parent / folder).glob("*.py")
    for sign in re.findall(r"[^\x00-\x7f]", path.read_text(encoding="utf-8"))
}


def test_every_sign_is_one_cell_wide_is_no_emoji_and_has_a_stand_in():
    emoji = {picture[0] for picture in EMOJI.values()}
    assert {sign for sign in DRAWN if cell_len(sign) != 1 or sign in emoji or in_ascii(sign) == "?"} == set()


@pytest.mark.parametrize("x", range(7))
def test_wide_letters_never_shift_a_line(x):
    canvas = Canvas(7, 1)
    canvas.put(0, 0, "狩魔猎人")
    canvas.put(x, 0, "杰a")
    assert cell_len(str(canvas)) == 7


def test_text_is_cut_and_wrapped_to_its_room():
    assert (clip("Geralt", 6), clip("Geralt", 4), clip("狩魔猎人", 4)) == ("Geralt", "Ger…", "狩…")
    assert wrap([("one two", "a"), (" three", "b")], 8) == [[("one two", "a")], [("three", "b")]]


def test_a_click_finds_what_lies_on_top():
    canvas = Canvas(10, 5)
    canvas.on_click(canvas.box, list)
    canvas.on_click(Box(2, 2, 2, 1), dict)
    assert [canvas.action_at(x, 2) for x in (1, 2, 3, 4, 10)] == [list, dict, dict, list, None]


@pytest.mark.parametrize(
    ("colours", "variables", "palette"),
    [
        ("truecolor", {}, "dark"),
        ("256", {"COLORFGBG": "0;15"}, "light"),
        ("256", {"COLORFGBG": "0;15", "GWENT_THEME": "dark"}, "dark"),
        ("standard", {}, "basic"),
        ("truecolor", {"NO_COLOR": "1"}, "basic"),
    ],
)
def test_the_palette_suits_the_terminal(monkeypatch, colours, variables, palette):
    for name in ("COLORFGBG", "GWENT_THEME", "NO_COLOR"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert choose_palette(colours) == palette


@pytest.mark.parametrize("palette", ["dark", "light"])
@pytest.mark.parametrize("ground", ["table", "panel", "lane.alt", "lane.weather", "lane.chosen", "bar"])
def test_words_stand_out_from_their_ground(palette, ground):
    def luminance(colour):
        red, green, blue = (part**2.2 for part in colour.get_truecolor().normalized)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    styles = theme(palette).styles
    for ink in (ground, "muted", "accent", "good", "bad", "weather", "monsters", "skellige", "nilfgaard"):
        dark, light = sorted((luminance(styles[ink].color), luminance(styles[ground].bgcolor)))
        assert light / dark >= 3.4, ink


@pytest.mark.parametrize(("name", "width"), [("Si\u0301le", 4), ("กี่ชั้น", 3), ("か\u3099み", 4)])
def test_a_combining_mark_stays_with_its_letter(name, width):
    canvas = Canvas(6, 1)
    assert canvas.put(0, 0, name) == width
    assert str(canvas) == name + " " * (6 - width)
