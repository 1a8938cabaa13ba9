"""Small things that move, as they are at a given time: the coin, a life that shatters, and confetti."""

from math import cos, pi, sin
from random import Random
from typing import Final

from gwent_cli.cards.pictures import PALETTE
from gwent_cli.ui.art.props import WHITE, Sprite, coin
from gwent_cli.ui.terminal.canvas import Box, Canvas

HALF_TURNS: Final = 6  # of a tossed coin
CRACKS_AT: Final = 0.35  # seconds
SHARDS_FLY: Final = 0.9
GRAVITY: Final = 30  # pixels a second, each second
CONFETTI: Final = tuple(PALETTE[letter][0] for letter in "yyywoYrce")
CONFETTI_SECONDS: Final = 3.6
PIECES: Final = 110


def draw_sprite(canvas: Canvas, x: int, y: int, sprite: Sprite) -> None:
    """`y` counts half lines."""
    for (across, down), colour in sprite.items():
        canvas.dot(x + across, y + down, colour)


def draw_coin(canvas: Canvas, box: Box, winner: str, loser: str, flown: float) -> None:
    """A coin with a faction on each face. Once it has `flown` all the way, 1, the winner's is up."""
    size = min(16, 2 * box.height - 2)
    facing = cos(pi * HALF_TURNS * (1 - flown) ** 1.6)
    lift = min(8, 2 * box.height - size) * 4 * flown * (1 - flown)
    y = 2 * box.y + box.height - size // 2 - round(lift / 2)
    draw_sprite(
        canvas, box.x + (box.width - size) // 2, y, coin(winner if facing > 0 else loser, size, abs(facing))
    )


def draw_shattering(canvas: Canvas, x: int, y: int, sprite: Sprite, seconds: float) -> None:
    """The sprite flashes, and its shards fly apart and fade."""
    flown = seconds - CRACKS_AT
    if flown < 0:
        draw_sprite(canvas, x, y, dict.fromkeys(sprite, WHITE) if flown > -0.08 else sprite)
    elif flown < SHARDS_FLY:
        middle = max(across for across, _ in sprite) / 2
        shard = 2 if middle > 3 else 1  # pixels
        for (across, down), colour in sprite.items():
            left, top = across - across % shard, down - down % shard
            speed = 2 + 4 * (sin(7 * left + 13 * top) + 1) / shard
            sideways = (left - middle + 0.3) * speed * flown
            fallen = ((top - middle) * speed / 2 - 9) * flown + GRAVITY * flown**2 / 2
            fade = 1 if flown < SHARDS_FLY * 0.7 else 0.5
            canvas.dot(x + across + round(sideways), y + down + round(fallen), colour, fade)


def draw_confetti(canvas: Canvas, box: Box, seconds: float) -> None:
    luck, height = Random(0), 2 * box.height
    for _ in range(min(PIECES, box.width * box.height // 12)):
        across, colour = luck.random(), luck.choice(CONFETTI)
        falls_for = luck.uniform(1.6, 2.4)
        fallen = (seconds - luck.uniform(0, CONFETTI_SECONDS - falls_for)) / falls_for
        if 0 <= fallen < 1:
            y = int(fallen * height)
            canvas.dot(
                box.x + int(across * box.width + 1.5 * sin(y / 4 + 20 * across)), 2 * box.y + y, colour
            )
