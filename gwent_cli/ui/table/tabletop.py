"""A frame of the table in the making, which notes where each thing was put."""

from dataclasses import dataclass, field
from functools import partial

from gwent_cli.ui.table.layout import Layout
from gwent_cli.ui.table.motion import Movement
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.table.scene import Scene
from gwent_cli.ui.table.spread import MORE_SIGN, Spread
from gwent_cli.ui.terminal.canvas import Box, Canvas


@dataclass
class Tabletop:
    canvas: Canvas
    scene: Scene
    layout: Layout
    boxes: dict[Place, Box] = field(default_factory=dict)
    # Of copies in one row, the very one that a step starts from or ends on.
    starts: dict[Movement, Box] = field(default_factory=dict)
    ends: dict[Movement, Box] = field(default_factory=dict)

    def offer(self, place: Place, box: Box) -> None:
        """Let the mouse point at a place, and cards fly to it."""
        self.boxes[place] = box
        self.canvas.on_click(box, partial(self.scene.on_click, place))
        self.canvas.on_hover(box, partial(self.scene.on_hover, place))

    def offer_more(self, zone: Place, box: Box, line: Spread) -> None:
        """Count the cards that are out of sight, at either end of their line."""
        for hidden, x, sign in (
            (line.before[::-1], box.x, "‹{}"),
            (line.after, box.right - MORE_SIGN, "{:>2}›"),
        ):
            if hidden:
                count = sum(tile.copies for tile in hidden)
                self.canvas.put(x, box.y + box.height // 2, sign.format(count), "accent")
                self.offer(zone._replace(card=hidden[0].card), box._replace(x=x, width=MORE_SIGN))
