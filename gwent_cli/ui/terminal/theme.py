"""The colours, by what they are for. No meaning rests on colour alone."""

import os
from functools import cache, lru_cache
from typing import Final, Literal

from rich.style import Style
from rich.theme import Theme

from gwent_cli.cards.factions import FACTIONS
from gwent_cli.ui.terminal.cells import Cell, Ink, ink_of
from gwent_cli.ui.terminal.colours import DEFAULT

Palette = Literal["dark", "light", "basic"]

# Dark and light paint their own ground, so either reads well on any terminal. Basic is for 16 colours or
# none, and leaves the ground as it is.
_STYLES: Final = {
    # name: (dark, light, basic)
    "table": ("#e2d6bd on #120e0b", "#2a2620 on #f6efdc", "none"),
    "panel": ("#e2d6bd on #211913", "#2a2620 on #efe5ca", "none"),
    "lane": ("#e2d6bd on #211913", "#2a2620 on #efe5ca", "none"),
    "lane.alt": ("#e2d6bd on #2a2018", "#2a2620 on #e5d8b8", "none"),
    "lane.weather": ("#d9d3c5 on #2b3138", "#2a2620 on #c9dcec", "none"),
    "lane.chosen": ("#d9d3c5 on #403c34", "#2a2620 on #f7e6b0", "none"),
    "bar": ("#e2d6bd on #35291e", "#2a2620 on #dccda8", "none"),
    "selected": ("bold #17130a on #f2cd6b", "bold #17130a on #f2c65a", "bold reverse"),
    "card.selected": ("#17130a on #f2e3b8", "#17130a on #f5cf6b", "reverse"),
    "badge": ("bold #17130a on #e9e7e2", "bold #ffffff on #1a1815", "bold"),
    "muted": ("#a39c8c", "#655f55", "none"),
    "faint": ("#55514a", "#a8a399", "dim"),
    "strong": ("bold #fffaf0", "bold #000000", "bold"),
    "accent": ("bold #e8bf5a", "bold #825200", "bold"),
    "good": ("bold #8fd97a", "bold #17661f", "bold green"),
    "bad": ("bold #ff7b6b", "bold #b3201a", "bold red"),
    "weather": ("bold #9fd0f5", "bold #14578c", "bold cyan"),
    "frame": ("#e2d6bd on #1e1611", "#2f2518 on #e9dcbd", "none"),
    "frame.turn": ("#e2d6bd on #35271a", "#2f2518 on #f8efd2", "none"),
    "gutter.chosen": ("#e2d6bd on #4a3818", "#2f2518 on #f7dd94", "none"),
    "plate": ("bold #1c150c on #dccca4", "bold #fbf4e0 on #5a4028", "reverse"),
    "plate.alt": ("bold #fbf4e0 on #5a4028", "bold #1c150c on #cbb684", "reverse"),
    "graph.ahead": ("#5d8a4e", "#6fa562", "green"),
    "graph.behind": ("#a34f43", "#cf7a6c", "red"),
    "inlay": ("#6b5238", "#96805a", "dim"),
    "speck": ("#5a7186", "#7f9fbc", "cyan"),
    "northern_realms": ("bold #74b0f5", "bold #1a55a3", "bold blue"),
    "nilfgaard": ("bold #e0c56e", "bold #6b5600", "bold"),
    "scoiatael": ("bold #8ccf6e", "bold #28681a", "bold green"),
    "monsters": ("bold #f07f73", "bold #a3221a", "bold red"),
    "skellige": ("bold #c0a0f5", "bold #63389f", "bold magenta"),
}
# Cards look the same on either table.
_CARD_STYLES: Final = {
    # name: (in full colour, basic)
    "card.northern_realms": ("#f5f1e6 on #1d4478", "bright_white on blue"),
    "card.nilfgaard": ("#f5f1e6 on #4a4318", "bright_white on black"),
    "card.scoiatael": ("#f5f1e6 on #26522a", "black on green"),
    "card.monsters": ("#f5f1e6 on #6b2424", "bright_white on red"),
    "card.skellige": ("#f5f1e6 on #4a2f75", "bright_white on magenta"),
    "card.neutral": ("#f5f1e6 on #4b4741", "black on white"),
    "card.weather": ("#f5f1e6 on #1f5560", "black on cyan"),
    "card.burning": ("#fff3d6 on #c8401a", "bright_white on bright_red"),
    "card.off": ("#aaa59b on #363432", "dim"),
    "card.frame": ("#a39d90", "none"),
    "card.note": ("#d5cfc0", "none"),
    "card.gold": ("bold #f7d26a", "bold"),
    "plate.hero": ("bold #1c150c on #f2c65a", "reverse"),
    "plate.hero.alt": ("bold #1c150c on #d4a53a", "reverse"),
    "plate.off": ("#aaa59b on #363432", "dim"),
    "plate.selected": ("bold #000000 on #ffffff", "reverse"),
    "chip": ("bold #f5f1e6 on #16121a", "bold"),
    "chip.spy": ("bold #ffffff on #6a3fa0", "bold"),
    "chip.medic": ("bold #ffffff on #1f7a45", "bold"),
    "chip.bond": ("bold #ffffff on #1f5fb0", "bold"),
    "chip.muster": ("bold #ffffff on #8a4a1a", "bold"),
    "chip.boost": ("bold #f7d26a on #16121a", "bold"),
    "chip.fire": ("bold #ffffff on #b8321a", "bold"),
    "chip.wild": ("bold #ffffff on #156a6e", "bold"),
    "badge.plain": ("bold #17130a on #f4f1e8", "bold"),
    "badge.hero": ("bold #17130a on #f2c65a", "not reverse black on bright_yellow"),
    "badge.boosted": ("bold #06240a on #8fe07a", "not reverse black on bright_green"),
    "badge.weakened": ("bold #ffffff on #d2382c", "not reverse bright_white on bright_red"),
}
_INKS: Final = {
    "red": "bad",
    "green": "good",
    "yellow": "accent",
    "blue": "northern_realms",
    "magenta": "skellige",
    "cyan": "weather",
}


@cache
def theme(palette: Palette) -> Theme:
    """A rich theme, so the names above work wherever rich takes a style."""
    column = ("dark", "light", "basic").index(palette)
    styles = {name: columns[column] for name, columns in _STYLES.items()}
    return Theme(styles | {name: columns[palette == "basic"] for name, columns in _CARD_STYLES.items()})


@lru_cache(maxsize=4096)
def ink_named(palette: Palette, names: str) -> Ink:
    """Names of the theme or rich's own words, such as "panel accent underline", laid over each other."""
    styles = theme(palette).styles
    layers = (styles[name] if name in styles else Style.parse(name) for name in names.split())
    return ink_of(sum(layers, Style()))


def ground_of(palette: Palette, names: str) -> Cell:
    """An empty cell in this style."""
    return ink_named(palette, names).over((" ", DEFAULT, DEFAULT, 0), " ")


def readable(palette: Palette, style: Style | None) -> Style | None:
    """The terminal's sixteen colours suit its own ground, so on one that we paint they give way to ours."""
    if palette == "basic" or not (style and style.color and style.color.name in _INKS):
        return style
    return style + Style(color=theme(palette).styles[_INKS[style.color.name]].color)


def faction_ink(faction: str) -> str:
    return faction if faction in FACTIONS else "accent"


def faction_ground(faction: str) -> str:
    return f"card.{faction}" if faction in FACTIONS else "card.neutral"


def choose_palette(color_system: str | None, preferred: str = "auto") -> Palette:
    if color_system not in ("256", "truecolor") or os.environ.get("NO_COLOR"):
        return "basic"
    for wanted in (os.environ.get("GWENT_THEME"), preferred):
        if wanted in ("dark", "light"):
            return "light" if wanted == "light" else "dark"
    # Some terminals tell their background as the last number of COLORFGBG.
    return "light" if os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15") else "dark"
