"""What happened, told in sentences to one seat."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Final, Literal

from gwent_cli.cards.card import UNKNOWN
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.engine import KEEP, Event, View, seen_by
from gwent_cli.grammar import sentence
from gwent_cli.records.reader import Concession
from gwent_cli.records.updates import Update
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.phrases import Line, Names, listed, whose

Viewer = int | Literal["everyone"] | None  # whose secrets are told

# `who` is the event's seat.
SENTENCES: Final = {
    "cancelled": "{whose} leader is cancelled for the match.",
    "opens coin": "{who} won the coin toss and will go first.",
    "opens": "{who} will go first, as the Scoia'tael chose.",
    "redrew": "{who} swapped {first} for {last}.",
    "played": "{who} played {cards}.",
    "leader": "{who} called on {leader}.",
    "passed empty_hand": "{who} ran out of cards and passed.",
    "passed": "{who} passed.",
    "summoned muster": "{who} mustered {cards}.",
    "summoned medic": "{who} revived {cards}.",
    "summoned skellige": "{who} raised {cards} from the graveyard.",
    "summoned avenger": "{whose} loss called up {cards}.",
    "summoned": "{who} brought in {cards}.",
    "drew": "{who} drew {cards}.",
    "took decoy": "{who} took back {cards}.",
    "took": "{who} took {cards} into the hand.",
    "destroyed": "{whose} {cards} burned.",
    "discarded": "{who} discarded {cards}.",
    "cleared": "{who} cleared the weather.",
    "transformed": "{whose} {first} turned into {last}.",
    "peeked": "{who} saw {cards} in the other hand.",
    "shuffled": "{whose} deck took in {cards}.",
    "moved": "{who} moved {cards} to a better row.",
    "kept": "{who} kept {cards} on the board.",
    "stopped": "{whose} {first} has an effect that would not end, so it was stopped.",
    "conceded": "{who} conceded.",
}
UNGROUPED: Final = ("redrew", "transformed", "stopped")


def narrate(update: Update, names: Names, viewer: Viewer, *, tactics: bool = False) -> list[Line]:
    events, view, decision, seat = update.events, update.view, update.decision, update.mover
    seen = events if viewer == "everyone" else seen_by([viewer], events)
    lines = _joined(line for event in _grouped(seen) if (line := _tell(event, view, names)))
    if decision and decision.move == KEEP and viewer == "everyone":
        lines.append([(names[seat], faction_ink(view.player(seat).faction)), (" kept the hand.", "")])
    if decision and decision.tactic and tactics and lines:
        lines[0].append((f" ({decision.tactic})", "muted"))
    if decision and decision.remark:
        lines.append([(f"{names[seat]}: “{decision.remark}”", "italic accent")])
    return lines


def _grouped(events: Iterable[Event]) -> Iterator[Event]:
    """Three musters or two burnings in a row make one sentence."""
    for (kind, *_), run in groupby(events, key=lambda event: (event.kind, event.seat, event.cause)):
        alike = list(run)
        if kind in UNGROUPED or not alike[0].cards:
            yield from alike
        else:
            yield alike[0]._replace(cards=tuple(card for event in alike for card in event.cards))


def _joined(sentences: Iterable[Line]) -> list[Line]:
    """All that one player did in a move makes one sentence, such as playing a spy and drawing."""
    lines = []
    for subject, run in groupby(sentences, key=lambda line: line[0]):
        alike = list(run)
        if len(alike) == 1 or any(len(line) != 2 for line in alike):
            lines += alike
            continue
        *deeds, last = (line[1][0].removesuffix(".") for line in alike)
        lines.append([subject, (f"{','.join(deeds)} and{last}.", "")])
    return lines


def _tell(event: Event, view: View, names: Names) -> Line | None:
    if event.kind in ("round_ended", "game_ended"):
        return [(verdict(event, view, names), "accent")]
    template = SENTENCES.get(f"{event.kind} {event.cause}") or SENTENCES.get(event.kind)
    if not template or event.seat is None:
        return None
    name, leader = names[event.seat], view.player(event.seat).leader
    subject, _, rest = template.partition(" ")
    rest = rest.format(
        cards=listed(event.cards),
        first=listed(event.cards[:1]),
        last=listed(event.cards[-1:]),
        leader=leader.name,
    )
    if event.kind == "redrew" and event.cards[0] is UNKNOWN:
        rest = "swapped a card."
    line = [
        (name if subject == "{who}" else sentence(whose(name)), faction_ink(leader.faction)),
        (f" {rest}", ""),
    ]
    if event.cause in FACTIONS:
        line.append((f" ({FACTIONS[event.cause]} perk)", "muted"))
    return line


def verdict(event: Event, view: View, names: Names) -> str:
    """How a round or the match ended."""
    if event.kind == "game_ended":
        return "The match is a draw." if event.seat is None else f"{names[event.seat]} won the match."
    scores = view.round_scores[-1]
    number, (low, high) = len(view.round_scores), sorted(scores)
    if event.seat is None:
        return f"Round {number} is a draw at {high}: both lose a life."
    tie = " (Nilfgaard wins ties)" if low == high else ""
    return f"{names[event.seat]} won round {number}, {high} to {low}{tie}."


def concession(given_up: Concession, names: Names) -> str:
    name = names[given_up.seat]
    return f"{name} forfeits: {given_up.why}" if given_up.why else f"{name} conceded."
