"""The brief animations in which the table shows what has happened. With motion off, each is a still."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from gwent_cli.cards.card import Card, Leader
from gwent_cli.engine import SEATS, Event, Move, View, seen_by
from gwent_cli.records.updates import Update
from gwent_cli.ui.art.effects import CRACKS_AT, SHARDS_FLY, draw_coin, draw_shattering
from gwent_cli.ui.art.props import gem
from gwent_cli.ui.table.layout import lay_out
from gwent_cli.ui.table.motion import Motion, Movement, length_of, share, timeline
from gwent_cli.ui.table.notices import draw_notice
from gwent_cli.ui.table.scene import Change, Scene
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.words.narration import narrate
from gwent_cli.ui.words.phrases import Line, Names, text_of

READING_A_CARD: Final = 1.2
# Seconds at the normal pace. The longest of an update's events sets its animation; others get none.
SECONDS: Final = {
    "played": 0.55,
    "leader": 0.9,
    "drew": 1.2,
    "took": 1.2,
    "cleared": 1.0,
    "discarded": 1.0,
    "shuffled": 1.2,
    "moved": 1.2,
    "passed": 1.1,
    "summoned": 1.3,
    "transformed": 1.4,
    "kept": 1.5,
    "destroyed": 1.6,
    "opens": 1.3,
    "cancelled": 1.8,
    "round_ended": 2.4,
    "stopped": 3.0,
    "peeked": 4.0,
}
# These are told on a panel, since the board has nothing to show for them.
TITLES: Final = {
    "opens": "The match begins",
    "cancelled": "Leaders",
    "round_ended": "End of the round",
    "stopped": "An endless effect",
    "peeked": "A look at their hand",
}
REMARK: Final = 2.5
TOSS: Final = 1.3
SWEEP: Final = 0.9
LARGE_GEM: Final = 10  # pixels


class Animation(NamedTuple):
    seconds: float
    lines: Sequence[Line] = ()
    title: str = ""  # of a panel
    card: Card | Leader | None = None  # in focus meanwhile
    before: Update | None = None  # the board then shows what has changed since
    events: Sequence[Event] = ()
    moves_for: float = 0  # seconds; none in a still
    steps: Sequence[Movement] = ()
    sweeps: bool = False
    stressed: bool = False  # its first line stands out in the prompt


def animations_of(
    update: Update, before: Update | None, names: Names, viewer: int | None, *, moving: bool
) -> list[Animation]:
    found = []
    if before and before.view.round not in (0, update.view.round):
        if moving:
            found.append(Animation(SWEEP, before=before, moves_for=SWEEP, sweeps=True))
        before = None  # the whole board has been swept, which needs no marks
    longest = max((event.kind for event in update.events), key=lambda kind: SECONDS.get(kind, 0), default="")
    seconds = SECONDS.get(longest, 0)
    if seconds and update.decision and update.decision.remark:
        seconds = max(seconds, REMARK)
    lines = narrate(update, names, viewer)
    animation = Animation(
        seconds,
        lines,
        TITLES.get(longest, ""),
        _played(update),
        before,
        update.events,
        stressed=longest == "passed",
    )
    if moving and before:
        animation = _set_in_motion(animation, before, viewer)
    return [*found, animation] if animation.seconds else found


def _set_in_motion(still: Animation, before: Update, viewer: int | None) -> Animation:
    events = still.events if viewer is None else seen_by([viewer], still.events)
    steps = timeline(events, before.view if viewer is None else before.views[viewer])
    if _toss_winner(still) is not None:
        return still._replace(seconds=TOSS + still.seconds, moves_for=TOSS)
    if any(event.kind == "round_ended" for event in events):
        return still._replace(moves_for=CRACKS_AT + SHARDS_FLY)
    if not steps and not still.seconds:
        return still
    length = length_of(steps)
    return still._replace(seconds=max(still.seconds, length), moves_for=length, steps=steps)


def _played(update: Update) -> Card | Leader | None:
    for event in update.events:
        if event.kind == "played":
            return event.cards[0]
        if event.kind == "leader" and event.seat is not None:
            return update.view.player(event.seat).leader
    return None


def _toss_winner(animation: Animation) -> int | None:
    return next(
        (event.seat for event in animation.events if (event.kind, event.cause) == ("opens", "coin")), None
    )


def announcement(view: View, seat: int, move: Move, names: Names) -> Animation:
    """The card that an AI is about to play, before it lands."""
    card = view.card(move.card) if move.card else view.player(seat).leader
    verb = "calls on" if not move.card else "plays" if move.verb == "play" else "picks"
    return Animation(READING_A_CARD, [[(f"{names[seat]} {verb} {card.name}", "")]], card=card, stressed=True)


def add_animation(scene: Scene, animation: Animation, now: float) -> None:
    """Turn a scene into the moment `now` seconds into the animation."""
    scene.status, scene.detail = "", animation.card
    if animation.stressed:
        scene.prompt = [[(f" {text_of(line)} ", "selected")] for line in animation.lines[:1]] + [
            *animation.lines[1:]
        ]
    if not animation.before:
        return
    before = animation.before.views[scene.view.seat]
    if animation.sweeps:
        scene.view, scene.swept = before, share(now, 0, SWEEP)
        return
    scene.change = Change(before, animation.events)
    if animation.moves_for:
        scene.motion = Motion(animation.steps, now)
        losers = (seat for seat in SEATS if scene.view.player(seat).lives < before.player(seat).lives)
        scene.shattering = dict.fromkeys(losers, now)
        if _toss_winner(animation) is not None and now < TOSS:
            scene.history = ()  # it would give the toss away


def draw_animation(canvas: Canvas, scene: Scene, animation: Animation, now: float) -> None:
    """What lies over the board: the coin, and a panel for what the board cannot show."""
    open_hands = scene.far_hand is not None
    if (winner := _toss_winner(animation)) is not None:
        flown = share(now, 0, TOSS) if animation.moves_for else 1
        factions = scene.view.player(winner).faction, scene.view.player(1 - winner).faction
        if canvas.pictures:
            layout = lay_out(canvas, open_hands=open_hands)
            draw_coin(canvas, layout.lanes(layout.near_side), *factions, flown)
        if flown < 1:
            draw_notice(
                canvas, animation.title, [[("The coin is in the air…", "muted")]], open_hands=open_hands
            )
            return
    if not animation.title:
        return
    inside = draw_notice(canvas, animation.title, animation.lines, open_hands=open_hands)
    if canvas.pictures and scene.shattering and inside.x > LARGE_GEM + 4:
        y = 2 * inside.y + inside.height - LARGE_GEM // 2
        for x in (inside.x - LARGE_GEM - 5, inside.right + 5)[: len(scene.shattering)]:
            draw_shattering(canvas, x, y, gem(LARGE_GEM), now)
