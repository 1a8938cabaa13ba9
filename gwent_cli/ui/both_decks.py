"""Both decks side by side before a ladder match, with what the match is played for."""

from collections import Counter
from contextlib import suppress
from typing import Final, NamedTuple

from gwent_cli.ai.ladder.roster import ladder, ratings
from gwent_cli.ai.specs import Spec
from gwent_cli.cards.card import Card
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.library import load_deck
from gwent_cli.career.stakes import RATED, stakes_of
from gwent_cli.errors import GwentError
from gwent_cli.records.setup import Setup
from gwent_cli.ui.decks.deck_sheet import deck_in_words
from gwent_cli.ui.facing_decks import Sheet, draw_facing_decks
from gwent_cli.ui.portraits import faces_of
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding, Page
from gwent_cli.ui.words.phrases import Line, listed
from gwent_cli.ui.words.stakes import stakes_line

PAST_THE_LIMIT: Final = "with more copies than a player may have"


class Sides(NamedTuple):
    own: Deck
    theirs: Deck
    name: str  # of the opponent
    title: str
    brought_in: list[Card]  # to even their own deck

    @property
    def passes_limits(self) -> bool:
        return any(self.theirs.cards.count(card) > card.copies for card in self.brought_in)


def sides_of(setup: Setup) -> Sides:
    (seat,) = setup.people
    player, theirs = setup.players[1 - seat], setup.decks[1 - seat]
    opponent = ladder()[Spec.parse(player.agent).name]
    title = f"Rung {list(ladder()).index(opponent.id) + 1} of {len(ladder())} · {opponent.name}"
    if rating := ratings().get(player.agent):
        title += f" · rating {rating}"
    brought_in: list[Card] = []
    with suppress(GwentError):  # a re-themed set has none of its cards
        usual = load_deck(opponent.deck, cards=theirs.card_set)
        if (usual.name, usual.leader) == (theirs.name, theirs.leader):
            brought_in = list((Counter(theirs.cards) - Counter(usual.cards)).elements())
    return Sides(setup.decks[seat], theirs, opponent.name, title, brought_in)


def decks_in_words(setup: Setup) -> list[str]:
    sides = sides_of(setup)
    lines = [f"{sides.title}.", *deck_in_words(sides.own, "Your deck")]
    lines += deck_in_words(sides.theirs, f"{sides.name}'s deck")
    if sides.brought_in:
        beyond = f", {PAST_THE_LIMIT}" if sides.passes_limits else ""
        lines.append(f"  Brought in to match yours{beyond}: {listed(sides.brought_in)}.")
    return lines


class BothDecksPage(Page):
    """Nothing is dealt or saved until it is `accepted`."""

    def __init__(self, setup: Setup, leave_label: str) -> None:
        self.sides, self.stakes = sides_of(setup), stakes_of(setup)
        self.face = faces_of(setup.players)[1 - setup.people[0]]
        self.accepted = False
        self._leave_label = leave_label

    def bindings(self) -> list[Binding]:
        return [
            Binding(ENTER, self._accept, "Enter", f"play {self.sides.name}"),
            Binding((*BACK, *QUIT), self.close, "Esc", self._leave_label),
        ]

    def draw(self, canvas: Canvas) -> None:
        sides = self.sides
        whose = sides.name if sides.theirs.name == sides.name else f"{sides.name} · {sides.theirs.name}"
        own = Sheet(f"You · {sides.own.name}", sides.own, sides.own.leader)
        theirs = Sheet(whose, sides.theirs, self.face, sides.brought_in)
        canvas.write(canvas.body, [(sides.title, "accent")], 0.5)
        draw_facing_decks(
            canvas, canvas.body.below(1), own, theirs, [stakes_line(self.stakes), self._footnote()]
        )

    def _footnote(self) -> Line:
        measured = "Even is by play, not by printed strength." if self.stakes == RATED else ""
        if not self.sides.brought_in:
            return [(measured, "muted")]
        rest = f", {PAST_THE_LIMIT}." if self.sides.passes_limits else f". {measured}".rstrip()
        return [("These cards", "good underline"), (f" were brought in to match your deck{rest}", "muted")]

    def _accept(self) -> None:
        self.accepted = self.done = True
