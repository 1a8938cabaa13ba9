"""Pages draw in Unicode. For a terminal that cannot show it, each sign has a stand-in of the same width."""

import locale
import os
import sys
import unicodedata
from typing import Final

from rich.cells import cell_len

_SIGNS_BY_STAND_IN: Final = {
    "-": "─╌–—−·",
    "=": "━═≡",
    "|": "│║╎▏▕",
    "_": "▁▂▃",
    "#": "┃█▇▆▅▀▄▌▐■▮♜",
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛✓†╧✚",
    "*": "◆★●•✹✻✦☼",
    ".": "◇…○",
    ":": "░▒",
    "<": "←◄‹",
    ">": "→►›»➶",
    "^": "↑▲⇧",
    "v": "↓▼",
    "x": "×✗",
    "!": "♪",
    "@": "◉↻",
    "&": "∞",
    "%": "⇄♤",
    "~": "≈±",
    "/": "╱↯",
    "Y": "Ψ",
    "'": "‘’",
    '"': "“”",
}
STAND_INS: Final = {ord(sign): plain for plain, signs in _SIGNS_BY_STAND_IN.items() for sign in signs}


def in_ascii(text: str) -> str:
    text = text.translate(STAND_INS)
    return text if text.isascii() else "".join(map(_without_accent, text))


def _without_accent(sign: str) -> str:
    base = unicodedata.normalize("NFD", sign)[0]
    return base if base.isascii() else "?" * cell_len(sign)


def unicode_works() -> bool:
    """Python writes UTF-8 under LANG=C too, so the locale that the user chose has a say."""
    if not (sys.stdout.encoding or "").lower().startswith("utf") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        return True
    if sys.flags.utf8_mode and (os.environ.get("LC_ALL") or os.environ.get("LANG")) in ("C", "POSIX"):
        return False
    return locale.getencoding().lower().startswith("utf") or bool(sys.flags.utf8_mode)
