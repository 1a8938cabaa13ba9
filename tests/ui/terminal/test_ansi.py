"""What we send, as a terminal emulator shows it."""

import pyte
from hypothesis import given
from hypothesis import strategies as st

from gwent_cli.ui.terminal.ansi import changes
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.cells import PICTORIAL, pixels_in
from gwent_cli.ui.terminal.colours import nearest_of_256

WIDTH, HEIGHT = 12, 3
COLOURS = st.sampled_from([0x102030, 0xF5CC4A, 0xC8352B])
PLACES = st.tuples(st.integers(0, WIDTH - 1), st.integers(0, HEIGHT - 1))
WORDS = st.tuples(st.sampled_from(["Ves", "15★", " "]), st.sampled_from(["", "accent", "selected"]))
STROKES = st.lists(st.tuples(PLACES, st.tuples(COLOURS, COLOURS) | WORDS), max_size=12)


def drawn(strokes):
    canvas = Canvas(WIDTH, HEIGHT, pictures=True)
    for (x, y), (first, second) in strokes:
        if isinstance(first, str):
            canvas.put(x, y, first, second)
        else:
            canvas.paint(x, y, ((first,), (second,)))
    return canvas.cells


@given(st.lists(STROKES, min_size=1, max_size=3))
def test_the_changes_leave_the_terminal_showing_the_last_frame(drawings):
    screen, shown = pyte.Screen(WIDTH, HEIGHT), []
    for frame in map(drawn, drawings):
        pyte.Stream(screen).feed(changes(shown, frame, "truecolor"))
        shown = frame
    for y, line in enumerate(shown):
        for x, cell in enumerate(line):
            seen = screen.buffer[y][x]
            halves = {"▀": (seen.fg, seen.bg), "▄": (seen.bg, seen.fg)}.get(seen.data, (seen.bg, seen.bg))
            assert halves == tuple(f"{colour:06x}" for colour in pixels_in(cell))
            if not cell[3] & PICTORIAL and cell[0] != " ":
                assert (seen.data, seen.fg) == (cell[0], f"{cell[1]:06x}")


def test_an_unchanged_frame_sends_nothing():
    strokes = [((1, 1), ("Ves", "accent"))]
    assert changes(drawn(strokes), drawn(strokes), "truecolor") == ""


def test_256_colours_keep_a_picture():
    codes = changes(drawn([]), drawn([((0, 0), (0xFF0000, 0x808080))]), "256")
    assert (nearest_of_256(0xFF0000), nearest_of_256(0x808080)) == (196, 244)
    assert "38;5;196;48;5;244m▀" in codes
