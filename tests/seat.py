"""Sit at the table without a terminal: keys in, text out."""

import threading

from gwent_cli import load_cards
from gwent_cli.career.matchup import Matchup
from gwent_cli.career.session import Session
from gwent_cli.ui.play import ending_page
from gwent_cli.ui.table.match_table import MatchTable
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.keys import Click
from gwent_cli.ui.terminal.running import feed, paint
from tests.table import position


class Window:
    """Runs a page as `run_page` does."""

    def __init__(self, page, size=(80, 24), pictures=False):
        self.page, self.size, self.pictures = page, size, pictures
        self.refresh()

    def refresh(self):
        self.page.update()
        self.canvas = paint(self.page, Canvas(*self.size, pictures=self.pictures))

    @property
    def text(self):
        return str(self.canvas)

    @property
    def footer(self):
        return self.text.splitlines()[-1]

    def press(self, *keys):
        for key in keys:
            feed(self.page, self.canvas, key)
            self.refresh()
        return self

    def click(self, words, below=0):
        """On the first place where the words stand, from line `below` down."""
        y, line = next(
            (y, line) for y, line in enumerate(self.text.splitlines()) if y >= below and words in line
        )
        return self.press(Click(line.index(words), y))


class Waiting(Window):
    """A window on a page that works in the background. `make` is given the page's `wake`."""

    def __init__(self, make, size=(80, 24), pictures=False):
        self.woken = threading.Event()
        super().__init__(make(self.woken.set), size, pictures)

    def until(self, condition):
        """`condition` is given the page on top."""
        while True:
            self.woken.clear()
            self.refresh()
            if condition(self.page.top()):
                return self
            assert self.woken.wait(60), self.text

    def reviewed(self):
        return self.until(lambda replay: replay.review.is_done)

    def settled(self):
        """Until the table on top waits for the player."""
        return self.until(lambda table: table.session.asking or table.session.has_left_table)

    def play(self, move):
        self.page.top().human.send(move)
        return self.settled().press("enter").settled()


class Seat(Window):
    """A window on a match, which waits for whatever is being thought about before it draws."""

    def __init__(self, session, size=(80, 24), speed="instant", game=None, pictures=False):
        self.session, self.woken = session, threading.Event()
        table = MatchTable(session, speed, self.woken.set, ending=ending_page)
        if game:
            session._flow.game = game
            session._flow._show([])
        super().__init__(table, size, pictures)

    @property
    def state(self):
        return self.session._flow.game._state

    def refresh(self):
        table = self.page
        while True:
            self.woken.clear()
            table.update()
            if table.done or table.display.busy() or table.top() is not table or self.session.asking:
                break
            assert self.woken.wait(20), "the match waits for nobody"
        super().refresh()

    def wait(self):
        assert self.woken.wait(60)
        self.refresh()
        return self


def setup(deck="northern_realms", opponent="classic", opponent_deck="monsters", seed=1):
    return Matchup(deck, opponent, opponent_deck).setup(load_cards(), seed)


def session(*arguments, copy=None, **options):
    return Session(setup(*arguments, **options), copy=copy)


def seated(size=(80, 24), speed="instant", opponent="aggressive", pictures=False, **table):
    """At my turn in a position, given as to `tests.table.position`."""
    return Seat(session(opponent=opponent), size, speed, position(**table), pictures)
