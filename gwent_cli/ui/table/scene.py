"""All that one frame of the board shows. Drawing is a function of this and the window's size."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gwent_cli.ai.decision import Decision
from gwent_cli.cards.card import Card, Leader, Pile, Row
from gwent_cli.engine import Event, Move, PlayerView, View
from gwent_cli.flow.human_controller import in_hand_order
from gwent_cli.records.updates import Update
from gwent_cli.ui.table.graph import Graph
from gwent_cli.ui.table.motion import Motion
from gwent_cli.ui.table.personas import Persona
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.terminal.page import Binding
from gwent_cli.ui.words.phrases import Line, Names

Mark = Literal["", "fresh", "arriving", "burning", "leaving", "unplayable"]


class Tile(NamedTuple):
    card: Card
    strength: int
    was: int  # its strength before the change on show
    mark: Mark = ""
    copies: int = 1


class Change(NamedTuple):
    """The step from `before` to the scene's view: a preview, or what has just happened."""

    before: View
    events: Sequence[Event]


class Guide(NamedTuple):
    """What the opponent tells the player of a set position."""

    heading: str
    goal: str
    text: Sequence[tuple[str, str]] = ()
    keys: str = ""  # how to do it
    lit: Collection[Place] = ()
    button: Binding | None = None  # the way on, once play has ended


@dataclass
class Scene:
    view: View  # its seat sits at the near side
    names: Names
    personas: Sequence[Persona]
    hand: Sequence[Tile] = ()
    numbered: bool = False  # number keys pick from the hand
    far_hand: Sequence[Tile] | None = None  # for an onlooker only
    known: Pile = ()  # the cards that the viewer knows to be in the far hand
    fresh: Sequence[Place] = ()  # what the opponent has just played
    change: Change | None = None
    previewing: bool = False  # the change has not happened yet
    motion: Motion | None = None  # the change is under way
    swept: float | None = None  # the share of the rows that has been cleared
    shattering: Mapping[int, float] = field(default_factory=dict)  # seconds since a seat lost its life
    clock: float = 0  # seconds for which the weather has moved
    turn: int | None = None
    status: str = ""
    selected: Collection[Place] = ()  # a place without a card lights its row
    detail: Card | Leader | None = None
    last_played: Card | None = None
    prompt: Sequence[Line] = ()
    history: Sequence[Line] = ()
    aside: tuple[str, Sequence[Line]] | None = None  # a titled part of the side panel
    guide: Guide | None = None
    graph: Graph | None = None
    reasoning: Decision | None = None  # for an onlooker only
    on_click: Callable[[Place], object] = lambda place: None
    on_hover: Callable[[Place | None], object] = lambda place: None

    @property
    def before(self) -> View:
        return self.change.before if self.change else self.view

    @property
    def standing(self) -> View:
        """The table as it is to be drawn: a card in the air has had no effect yet."""
        return self.before if self.motion and not self.motion.has_landed else self.view

    @property
    def present(self) -> View:
        """The same, but never a preview: what the hands and piles really hold."""
        return self.before if self.previewing else self.standing

    def figures(self, figure: Callable[[View], int]) -> tuple[int, int]:
        """A total before and after the change. In motion, both are what it has counted up to."""
        was, now = figure(self.before), figure(self.view)
        if self.motion:
            was = now = self.motion.counted(was, now)
        return was, now


def show_preview(scene: Scene, view: View, move: Move) -> None:
    preview = view.preview(move)
    scene.view, scene.change, scene.previewing = preview.view, Change(view, preview.events), True


def show_reasons(scene: Scene, decision: Decision | None) -> None:
    scene.reasoning = decision
    if decision and (decision.tactic or decision.reason):
        scene.prompt = [[(f"{decision.tactic} " if decision.tactic else "", "accent"), (decision.reason, "")]]


def onlookers_scene(update: Update, near: int, names: Names, personas: Sequence[Persona]) -> Scene:
    hand, far_hand = (hand_tiles(update.views[seat].me.hand) for seat in (near, 1 - near))
    return Scene(update.views[near], names, personas, hand, far_hand=far_hand)


def weather_on(view: View, row: Row) -> Card | None:
    return next((card for card in view.weather if row in card.rows), None)


def last_played(story: Sequence[Update]) -> Card | None:
    events = (event for update in reversed(story) for event in update.events)
    return next((event.cards[0] for event in events if event.kind == "played"), None)


def hand_tiles(cards: Pile, unplayable: Collection[str | None] = ()) -> list[Tile]:
    return [
        Tile(card, card.power, card.power, "unplayable" if card.id in unplayable else "", cards.count(card))
        for card in in_hand_order(cards)
    ]


def row_tiles(scene: Scene, seat: int, row: Row) -> list[Tile]:
    """A tile for each card, copies side by side, with those that a change takes away still there."""
    was, now = (_strengths(view.player(seat), row) for view in (scene.before, scene.view))
    before, after = Counter(scene.before.player(seat).row(row)), Counter(scene.view.player(seat).row(row))
    events = scene.change.events if scene.change else ()
    burnt = Counter(e.cards[0] for e in events if e.kind == "destroyed" and (e.seat, e.row) == (seat, row))
    tiles = []
    for card in before + after + burnt:
        old = was.get(card, card.power)
        staying = min(after[card], max(0, before[card] - burnt[card]))
        fresh = 0 if scene.change else min(staying, scene.fresh.count(Place(seat, row, card)))
        tiles += [Tile(card, now.get(card, old), old)] * (staying - fresh)
        tiles += [Tile(card, old, old, "fresh")] * fresh
        tiles += [Tile(card, old, old, "burning")] * burnt[card]
        tiles += [Tile(card, old, old, "leaving")] * (before[card] - burnt[card] - staying)
        tiles += [Tile(card, now.get(card, old), now.get(card, old), "arriving")] * (after[card] - staying)
    return tiles


def _strengths(side: PlayerView, row: Row) -> dict[Card, int]:
    return dict(zip(side.row(row), side.strengths(row), strict=True))
