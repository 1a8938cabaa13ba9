import pytest
from prompt_toolkit.input.vt100_parser import Vt100Parser

from gwent_cli.ui.terminal.keys import Click, decode_all


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("\x1b", ["escape"]),
        ("\x1b\x1b", ["escape", "escape"]),
        ("\x1bq", ["alt-q"]),
        ("\x1b\rp", ["alt-enter", "p"]),
        ("\x1b[1;3D", ["alt-left"]),
        ("\x1b\x1b[A", ["alt-up"]),
        ("\x1b[113;3up", ["p"]),
        ("\x1b[I", []),
        ("\x1b\x1b[<0;3;2M", ["escape", Click(2, 1)]),
    ],
)
def test_alt_and_unknown_sequences_leave_no_escape_and_no_stray_letters(sent, keys):
    presses = []
    Vt100Parser(presses.append).feed_and_flush(sent)
    assert list(decode_all(presses)) == keys
