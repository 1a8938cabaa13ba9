"""When each card moves: an update's events as a timeline, in seconds at the normal pace."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal, NamedTuple

from gwent_cli.cards.card import ROWS, Card
from gwent_cli.engine import Event, View, side_for
from gwent_cli.ui.table.places import Place

FLIGHT: Final = 0.34
CROSSING: Final = 0.7  # of a spy
DRAW: Final = 0.26
DEAL: Final = 0.1  # between one card of a new hand and the next
BURN: Final = 1.3
COUNT: Final = 0.35  # that the totals take, after the last card has landed
MOST_STEPS: Final = 24  # a custom effect may move hundreds of cards; the rest are just there


class Movement(NamedTuple):
    """A card flies from one place to another, or burns where it lies."""

    kind: Literal["flies", "burns"]
    card: Card
    source: Place
    target: Place
    start: float = 0
    end: float = 0


class Motion(NamedTuple):
    """A moment of a timeline."""

    steps: Sequence[Movement]
    now: float

    def progress(self, step: Movement) -> float:
        """From 0 before it starts to 1 once it has ended."""
        return share(self.now, step.start, step.end)

    def into(self, place: Place) -> list[Movement]:
        return [step for step in self.steps if step.target == place and step.kind == "flies"]

    def out_of(self, place: Place, kind: str = "flies") -> list[Movement]:
        return [step for step in self.steps if step.source == place and step.kind == kind]

    @property
    def has_landed(self) -> bool:
        """Whether the first card is down, and so has had its effect."""
        return not self.steps or self.now >= self.steps[0].end

    def counted(self, was: int, now: int) -> int:
        """A total on its way from one figure to the next."""
        in_play = [step for step in self.steps if step.target.zone not in ("hand", "deck")]
        start, end = (in_play[0].end, in_play[-1].end) if in_play else (0, 0)
        return was + round((now - was) * share(self.now, start, end + COUNT))


def share(now: float, start: float, end: float) -> float:
    return max(0.0, min(1.0, (now - start) / (end - start)))


def length_of(steps: Sequence[Movement]) -> float:
    return max((step.end for step in steps), default=0) + COUNT


def timeline(events: Sequence[Event], before: View) -> list[Movement]:
    """One card after another, except that all that burns does so together, and a hand is dealt briskly."""
    steps: list[Movement] = []
    clock = 0.0
    for event in events:
        if event.kind == "dealt" and event.seat != before.seat:
            continue
        for step in _steps_of(event, before):
            if len(steps) == MOST_STEPS:
                return steps
            start = steps[-1].start if steps and step.kind == steps[-1].kind == "burns" else clock
            steps.append(step._replace(start=start, end=start + _seconds(step)))
            clock = start + DEAL if event.kind == "dealt" else steps[-1].end
    return steps


def _seconds(step: Movement) -> float:
    if step.kind == "burns":
        return BURN
    if step.target.zone in ("hand", "deck", "graveyard") and step.source.zone not in ROWS:
        return DRAW
    return CROSSING if step.source.seat != step.target.seat or step.target.zone == "centre" else FLIGHT


def _steps_of(event: Event, before: View) -> Iterator[Movement]:
    if (seat := event.seat) is None:
        return
    if event.kind == "transformed" and event.row:
        berserker, beast = event.cards
        yield Movement("flies", beast, Place(seat, event.row, berserker), Place(seat, event.row, beast))
        return
    for card in event.cards:
        hand, deck, graveyard = Place(seat, "hand", card), Place(seat, "deck"), Place(seat, "graveyard")
        match event.kind:
            case "played":
                yield Movement("flies", card, hand, _landing(event, seat, card))
            case "summoned":
                yield Movement("flies", card, _origin(event, seat, card, before), _landing(event, seat, card))
            case "dealt" | "drew":
                yield Movement("flies", card, deck, hand)
            case "took":
                yield Movement("flies", card, _origin(event, seat, card, before), hand)
            case "moved" if event.row:
                yield Movement(
                    "flies", card, _origin(event, seat, card, before), Place(seat, event.row, card)
                )
            case "discarded":
                yield Movement("flies", card, hand, graveyard)
            case "destroyed" if event.row:
                yield Movement("burns", card, Place(seat, event.row, card), graveyard)


def _landing(event: Event, seat: int, card: Card) -> Place:
    if event.row:
        return Place(side_for(seat, card), event.row, card)
    return Place(seat, "weather" if card.kind == "weather" and card.rows else "centre", card)


def _origin(event: Event, seat: int, card: Card, before: View) -> Place:
    """Events do not tell where a card came from, so this is the likeliest place."""
    side = before.player(seat)
    if event.kind == "moved" or event.cause == "decoy":
        rows = (row for row in ROWS if row != event.row and card in side.row(row))
        return Place(seat, next(rows, ROWS[0]), card)
    if event.cause != "muster":
        for owner in (seat, 1 - seat):
            if card in before.player(owner).graveyard:
                return Place(owner, "graveyard")
    return Place(seat, "leader" if event.row and not card.is_unit else "deck")
