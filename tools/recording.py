"""Record the README's match: python -m tools.recording

`veteran` chooses the player's moves, and they are made at the real table, on a clock of our own.
"""

import os
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Final

from PIL import Image

from gwent_cli import load_cards, make_agent
from gwent_cli.career.matchup import OWN_DECK, Matchup
from gwent_cli.career.session import Session
from gwent_cli.ui.table.match_table import MatchTable
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.colours import channels
from gwent_cli.ui.terminal.running import paint
from gwent_cli.ui.terminal.theme import Palette
from tools.screenshot import screenshot

RECORDING: Final = Path(__file__).parent.parent / "docs" / "match.gif"
MATCHUP: Final = Matchup("northern_realms", "maud", OWN_DECK)
SEED: Final = 36  # a short match with spies, a muster, weather and a scorch
SIZE: Final = 132, 50
FRAME: Final = 0.06  # seconds
OPENING: Final = 46  # seconds that are left out, so that the first frame shows a full table
SAMPLE_EVERY: Final = 5  # frames, for the palette
LOOKING: Final = 0.3
PREVIEWING: Final = 0.7
CELEBRATING: Final = 5.0


class Camera:
    def __init__(self, session: Session, size: tuple[int, int], palette: Palette) -> None:
        self.now, self._size, self._palette = 0.0, size, palette
        self._woken = threading.Event()
        self.table = MatchTable(session, "normal", self._woken.set)
        self.table.display.clock = lambda: self.now

    def frame(self) -> Canvas:
        """The clock stands still while the opponent thinks, so every machine records the same."""
        table = self.table
        while True:
            self._woken.clear()
            table.update()
            if table.display.busy() or table.session.asking:
                break
            self._woken.wait()
        self.now += FRAME
        return paint(table, Canvas(*self._size, self._palette, pictures=True))

    def film(self, seconds: float) -> Iterator[Canvas]:
        for _ in range(round(seconds / FRAME)):
            yield self.frame()


def match(camera: Camera, seed: int) -> Iterator[Canvas]:
    """Every frame from the toss to the result."""
    table, player = camera.table, make_agent("veteran", seed=seed)
    while not table.display.showing_result:
        yield camera.frame()
        if human := table.human:
            yield from camera.film(LOOKING)
            human.send(player.choose(human.view).move)
            yield from camera.film(PREVIEWING)
            table.press("enter")
    yield from camera.film(CELEBRATING)


def save(frames: list[Canvas], path: Path) -> None:
    """On one palette, of the commonest colours, so that a frame need only hold what has changed."""
    colours: Counter[bytes] = Counter()
    for canvas in frames[::SAMPLE_EVERY]:
        for cell in chain.from_iterable(canvas.cells):
            colours.update(bytes(channels(colour)) for colour in cell[1:3])
    palette = Image.new("P", (1, 1))
    palette.putpalette(b"".join(colour for colour, _ in colours.most_common(255)))
    images = (screenshot(one.cells).quantize(palette=palette, dither=Image.Dither.NONE) for one in frames)
    next(images).save(path, save_all=True, append_images=images, duration=1000 * FRAME, loop=0)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["GWENT_HOME"] = home
        with Session(MATCHUP.setup(load_cards(), SEED)) as session:
            frames = match(Camera(session, SIZE, "dark"), SEED)
            save(list(islice(frames, round(OPENING / FRAME), None)), RECORDING)


if __name__ == "__main__":
    main()
