"""How the match stands: a bar for each player, and the band of scores between the two sides."""

from typing import Final

from gwent_cli.cards.factions import faction_name
from gwent_cli.engine import LIVES, PlayerView
from gwent_cli.grammar import counted
from gwent_cli.ui.table.lettering import draw_large
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.table.scene import Scene
from gwent_cli.ui.table.tabletop import Tabletop
from gwent_cli.ui.terminal.canvas import Box, Canvas, clip, width_of
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.phrases import Line
from gwent_cli.ui.words.signs import label_of

LEADER_MARKS: Final = {
    "ready": ("●", "good"),
    "spent": ("○", "muted"),
    "passive": ("◆", "muted"),
    "cancelled": ("✗", "bad"),
}
FULL_NAMES_FROM: Final = 120  # columns


def draw_bar(top: Tabletop, box: Box, seat: int) -> None:
    canvas, scene = top.canvas, top.scene
    side = scene.present.player(seat)
    counts = {"hand": len(side.hand), "deck": len(side.deck), "grave": len(side.graveyard)}
    tallies: list[Line] = [
        [(f"  {name} ", "muted"), (str(count), "strong")] for name, count in counts.items()
    ]
    leader, titles = _leader_words(side, in_full=box.width >= FULL_NAMES_FROM), _titles(scene, side)
    room = box.width - sum(map(width_of, tallies)) - width_of(leader) - 1
    title = next((title for title in titles if width_of(title) <= room), titles[-1])
    canvas.fill(box, "frame.turn" if canvas.pictures else "bar")
    x = canvas.write(box, title).right
    piles = Place(seat, "hand"), Place(seat, "deck"), Place(seat, "graveyard")
    for pile, tally in zip(piles, tallies, strict=True):
        place = canvas.write(box._replace(x=x, width=box.right - x), tally)
        top.offer(pile, place)
        x = place.right
    if Place(seat, "leader") in scene.selected:
        leader = [(text, "selected") for text, _ in leader]
    place = canvas.write(box._replace(x=x, width=box.right - x), leader, 1)
    top.offer(Place(seat, "leader"), place)


def _titles(scene: Scene, side: PlayerView) -> list[Line]:
    """The player and their lives, from the fullest wording to the tightest."""
    ink, name = faction_ink(side.faction), scene.names[side.seat]
    turn = ("► " if scene.turn == side.seat else "  ", "accent")
    lives: Line = [("  " + "◆" * side.lives, "bad"), ("◇" * (LIVES - side.lives), "muted")]
    if side.passed:
        lives += [(" ", ""), (" PASSED ", "selected")]
    faction = (f" {faction_name(side.faction)}", "muted")
    return [
        [turn, (name, ink), faction, *lives],
        [turn, (name, ink), *lives],
        [turn, (clip(name, 12), ink), *lives],
    ]


def _leader_words(side: PlayerView, *, in_full: bool) -> Line:
    name, status = side.leader.name if in_full else label_of(side.leader), side.leader_status
    sign, ink = LEADER_MARKS[status]
    return [(f" {name} ", "" if status == "ready" else "muted"), (f"{sign} {status} ", ink)]


def draw_band(canvas: Canvas, box: Box, scene: Scene) -> None:
    status: Line = (
        [(f" {scene.status} ", "selected" if scene.turn == scene.view.seat else "muted")]
        if scene.status
        else []
    )
    if box.height == 1:
        canvas.put(box.x, box.y, "─" * box.width, "faint")
        left = canvas.write(box.inset(1), [(f" Round {scene.view.round} ", "accent"), *_past_rounds(scene)])
        right = canvas.write(box.inset(1), status, 1)
        _draw_scores(canvas, box, scene, left.right, right.x)
        return
    canvas.write(box.line(1).inset(1), [(f"Round {scene.view.round}", "accent")])
    canvas.write(box.inset(1), _past_rounds(scene))
    canvas.write(box.line(1).inset(1), status, 1)
    middle = box.x + box.width // 2
    canvas.put(middle, box.y + 1, "·", "faint")
    _draw_large_score(canvas, Box(box.x, box.y, middle - box.x - 2, 3), scene, scene.view.seat, 1)
    _draw_large_score(
        canvas, Box(middle + 3, box.y, box.right - middle - 3, 3), scene, 1 - scene.view.seat, 0
    )


def _past_rounds(scene: Scene) -> Line:
    seat, line = scene.view.seat, []
    for scores in scene.view.round_scores:
        own, other = scores[seat], scores[1 - seat]
        line.append((f"{own}–{other} ", "good" if own > other else "bad" if own < other else "muted"))
    return line


def _score(scene: Scene, seat: int) -> tuple[int, int, int]:
    """What it was, what it is, and its lead."""
    was, now = scene.figures(lambda view: view.player(seat).score)
    return was, now, now - scene.figures(lambda view: view.player(1 - seat).score)[1]


def _draw_scores(canvas: Canvas, box: Box, scene: Scene, left: int, right: int) -> None:
    def wording(name_width: int) -> Line:
        line: Line = []
        for seat in (scene.view.seat, 1 - scene.view.seat):
            was, now, lead = _score(scene, seat)
            line += [
                (" ·" if line else "", "muted"),
                (f" {clip(scene.names[seat], name_width)} ", faction_ink(scene.view.player(seat).faction)),
                (f"{was}→" if was != now else "", "muted"),
                (str(now), "accent" if lead > 0 else "strong"),
                (f" ▲{lead}" if lead > 0 else "", "accent"),
            ]
        return [*line, (" ", "")]

    line = next((line for line in map(wording, (14, 8, 4)) if width_of(line) <= right - left), wording(1))
    x = max(left, min(box.x + (box.width - width_of(line)) // 2, right - width_of(line)))
    canvas.write(box._replace(x=x, width=box.right - x), line)


def _draw_large_score(canvas: Canvas, box: Box, scene: Scene, seat: int, align: int) -> None:
    (was, now, lead), ink = _score(scene, seat), faction_ink(scene.view.player(seat).faction)
    figures = draw_large(canvas, box, str(now), ink if lead > 0 else "muted", align)
    beside = Box(figures.x - 17 if align else figures.right + 2, box.y + 1, 15, 2)
    canvas.write(beside, [(scene.names[seat], ink)], align)
    if was != now:
        canvas.write(beside.line(1), [(f"{was} → {now}", "strong")], align)
    else:
        canvas.write(
            beside.line(1),
            [(counted(now, "point"), "muted"), (f" ▲{lead}" if lead > 0 else "", "accent")],
            align,
        )
