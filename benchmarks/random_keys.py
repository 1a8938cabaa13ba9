"""Random keys, clicks and resizes on every screen of the menu. A crash or a dead end is a fault."""

import os
import pkgutil
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stderr
from functools import partial
from importlib import import_module
from io import StringIO
from itertools import count
from pathlib import Path
from random import Random
from shutil import copy
from string import ascii_letters, digits
from typing import Final
from unittest.mock import patch

import typer
from msgspec import structs

from gwent_cli import load_deck, make_agent, ui
from gwent_cli.ai.master.agent import Master
from gwent_cli.ai.stored_ghost import ghosts_folder
from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.guide import next_step
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.hosting.decks import shipped_decks
from gwent_cli.career.hosting.room import Room
from gwent_cli.career.hosting.stored import new_room
from gwent_cli.career.hosting.visit import Visit
from gwent_cli.career.preferences import Preferences
from gwent_cli.career.profile import add_result
from gwent_cli.career.results import MatchResult
from gwent_cli.career.saves import new_save_path
from gwent_cli.ui.hosting.full_screen import take_seat
from gwent_cli.ui.hosting.invitation import Invitation
from gwent_cli.ui.hosting.participant import Participant
from gwent_cli.ui.menu import loop
from gwent_cli.ui.menu.entries import Entry
from gwent_cli.ui.menu.start import Menu
from gwent_cli.ui.table.table import Table
from gwent_cli.ui.terminal import running
from gwent_cli.ui.terminal.ansi import Frame, changes
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.keys import Click, Hover, Input
from gwent_cli.ui.terminal.page import SMALLEST, Page
from gwent_cli.ui.terminal.running import paint
from gwent_cli.ui.terminal.theme import Palette
from gwent_cli.workers.pool import Pool

SAMPLES: Final = Path(__file__).parents[1] / "tests" / "samples"
NAMED_KEYS: Final = (
    "enter escape backspace delete tab s-tab up down left right home end pageup pagedown wheel_up wheel_down "
    "f1 f2 f5 c-s c-u c-w alt-x"
)
KEYS: Final = (*NAMED_KEYS.split(), *ascii_letters, *digits, *" ?/[]+-!@é猎")
SIZES: Final = (SMALLEST, SMALLEST, (81, 27), (100, 31), (132, 50), (250, 24), (80, 70), (79, 24), (1, 1))
LOOKS: Final[tuple[tuple[Palette, bool, bool], ...]] = (  # the palette, Unicode, and pictures
    ("dark", True, True),
    ("light", True, True),
    ("dark", True, False),
    ("basic", False, False),
)
# In turn, these get past any question, such as whether to save. One of them must end the program.
WAY_OUT: Final = ("escape", "q", "x", "q", "y") * 12
# Each seed starts with one of these, towards pages that chance seldom finds.
OPENINGS: Final = ("", "42", "0 ", "5nnnnnnn ", "42", "0 ", "1 ", "de")
PAGE_FRAMES, TABLE_FRAMES = 20, 150  # after which it tends to leave a page, to see others
PLAYER: Final = make_agent("aggressive", seed=0)


class Monkey:
    """A screen with nobody at it. Half of its keys are the page's own, so that it gets deep into the menu."""

    def __init__(self, seed: int, inputs: int) -> None:
        self.rng, self.inputs_left = Random(seed), inputs
        self.frames: Counter[str] = Counter()  # by the page on top
        self.friend: Visit | None = None
        self._size, self._look = SMALLEST, self.rng.choice(LOOKS)
        self._opening, self._way_out = iter(OPENINGS[seed % len(OPENINGS)]), iter(WAY_OUT)
        self._shown: Frame = []
        self._page = Page()

    def paint(self, page: Page, canvas: Canvas) -> Canvas:
        self._page = page.top()
        self.frames[type(self._page).__name__] += 1
        return paint(page, canvas)

    def canvas(self) -> Canvas:
        palette, unicode, pictures = self._look
        return Canvas(*self._size, palette, unicode=unicode, pictures=pictures)

    def draw(self, canvas: Canvas) -> None:
        assert {len(line) for line in canvas.cells} == {canvas.box.width}, "a line has grown or shrunk"
        changes(self._shown, canvas.cells, "truecolor", unicode=canvas.unicode)
        self._shown = canvas.cells

    def read(self, timeout: float | None) -> list[Input]:
        self.inputs_left -= 1
        if self.inputs_left < 0:
            self._size = SMALLEST
            key = next(self._way_out, None)
            assert key, f"no way out of {type(self._page).__name__}"
            return [key]
        if self.friend:
            self._move_for(self.friend)
        return [key] if (key := next(self._opening, None)) else self._random_input()

    def wake(self) -> None:
        """It never sleeps."""

    def restyle(self, preferences: Preferences) -> None:
        self._look = self.rng.choice(LOOKS)

    def _random_input(self) -> list[Input]:
        rng, (width, height) = self.rng, self._size
        if rng.random() < (0.03 if width >= SMALLEST[0] else 0.5):
            self._size, self._look = rng.choice(SIZES), rng.choice(LOOKS)
            return []
        if isinstance(self._page, Table) and (human := self._page.human) and rng.random() < 0.3:
            human.send(PLAYER.choose(human.view).move)  # or few matches would see their end
            return ["enter"]
        if isinstance(self._page, Menu) and rng.random() < 0.4:
            return [rng.choice(list(Entry)).key]
        patience = TABLE_FRAMES if isinstance(self._page, Table) else PAGE_FRAMES
        if self.frames[type(self._page).__name__] > patience and rng.random() < 0.25:
            return [rng.choice(("escape", "q", "enter"))]
        offered = [one for one in self._page.bindings() if one.keys and one.label]
        own = [one.keys[0] for one in offered if one.cap not in ("Q", "Esc", "?")]
        roll = rng.random()
        if roll < 0.2:
            return [rng.choice((Click, Hover))(rng.randrange(width), rng.randrange(height))]
        if roll < 0.7 and own:
            return [rng.choice(own)]
        return [*rng.choices(KEYS, k=rng.choice((1, 1, 3)))] if roll < 0.9 else ["enter"]

    def _move_for(self, friend: Visit) -> None:
        friend.set_ready(True)
        if (match := friend.view().match) and (question := match.question):
            friend.play(question, PLAYER.choose(question).move)

    def host(self, screen: object, resumes: bool) -> None:
        """In place of the server: a room without a network, at either of its seats."""
        deck, seat = load_deck("monsters"), self.rng.randrange(2)
        invitation = None if seat else Invitation("0" * 20, 1, ["192.0.2.1"], "nowhere", "SHA256:0", False)
        with Room(*new_room("127.0.0.1", 0, (deck, deck), is_away=False), count().__next__) as room:
            self.friend = Visit(room, 1 - seat, self.wake)
            take_seat(self, Participant(Visit(room, seat, self.wake), shipped_decks(), invitation))
        self.friend = None


def furnish(rng: Random) -> None:
    """What takes hours to earn: a champion's profile, a ghost, and a campaign with prizes waiting."""
    add_result(MatchResult("first", "2026-01-01T12:00:00+00:00", "aurelia", 1400, "Monsters", 1, {}))
    ghosts_folder().mkdir()
    copy(SAMPLES / "ghost_1.json", ghosts_folder())
    with Playthrough.begin("Monkey", "normal", 1) as playthrough:
        journey = playthrough.journey
        for _ in range(rng.randrange(50)):
            if offer := journey.progress.offer:
                journey = rules.choose(journey, offer.cards[0])
            action, _, player = next_step(journey, shopping=False)
            if action == "enter":
                journey, player = rules.enter(journey, player), journey.next_in(player)
            journey = rules.settle(rules.sit_down(journey, player, 0, new_save_path().stem), 1)
        progress = structs.replace(journey.progress, news=journey.progress.news[-4:])
        playthrough.change(lambda old: Journey(old.campaign, progress))


@contextmanager
def at_the_keyboard(monkey: Monkey) -> Iterator[None]:
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, GWENT_HOME=home),
        patch.multiple(loop, has_full_screen=lambda: True, full_screen=lambda: nullcontext(monkey)),
        patch.object(running, "paint", monkey.paint),
        patch("gwent_cli.ui.table.table.KEY_REPEAT", 0),
        patch("gwent_cli.coach.hints.Master", partial(Master, effort=0)),
        redirect_stderr(StringIO()),
    ):
        yield


def play(seed: int, inputs: int = 1_000) -> tuple[Counter[str], str]:
    """The frames that each page got, and what went wrong."""
    monkey = Monkey(seed, inputs)
    try:
        with at_the_keyboard(monkey):
            if seed % 4:
                furnish(monkey.rng)
            while monkey.inputs_left > 0:
                loop.open_menu(partial(monkey.rng.randrange, 1_000), monkey.host)
    except Exception:
        return monkey.frames, f"seed {seed}:\n{traceback.format_exc()}"
    return monkey.frames, ""


def page_names() -> set[str]:
    """Of the pages that are no other page's base."""
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    pages = [Page]
    for page in pages:
        pages += page.__subclasses__()
    return {page.__name__ for page in pages if not page.__subclasses__()}


def main(seeds: int = 100, first_seed: int = 0, jobs: int | None = None) -> None:
    frames: Counter[str] = Counter()
    faults = 0
    with Pool(jobs) as pool:
        for seen, fault in pool.map(play, range(first_seed, first_seed + seeds)):
            frames += seen
            if fault:
                faults += 1
                print(fault, file=sys.stderr)
    print(", ".join(f"{page} {number:,}" for page, number in frames.most_common()))
    print(f"Never reached: {', '.join(sorted(page_names() - set(frames))) or 'none'}")
    print(f"{frames.total():,} frames of {len(frames)} kinds of page: {faults} faults")
    raise typer.Exit(bool(faults))


if __name__ == "__main__":
    typer.run(main)
