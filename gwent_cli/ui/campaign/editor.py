"""The deck editor of a campaign: a deck for each faction, built from the player's collection."""

from functools import partial

from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.legality import MIN_UNITS
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.ui import controls
from gwent_cli.ui.decks.base_editor import BaseEditor
from gwent_cli.ui.decks.changes_page import ChangesPage
from gwent_cli.ui.decks.collection_builder import CollectionBuilder
from gwent_cli.ui.decks.editor_view import Title
from gwent_cli.ui.terminal.canvas import Box, Canvas, Span, width_of
from gwent_cli.ui.terminal.dialogs import Dialog
from gwent_cli.ui.terminal.page import BACK, QUIT, Binding
from gwent_cli.ui.terminal.theme import faction_ink
from gwent_cli.ui.words.phrases import Line


class CollectionEditor(BaseEditor[CollectionBuilder]):
    def __init__(self, playthrough: Playthrough, faction: str = "") -> None:
        super().__init__(CollectionBuilder(playthrough, faction))

    def deck_bindings(self) -> list[Binding]:
        return [
            controls.BETTER.to(
                partial(self.attempt, self._suggest),
                "best deck",
                meaning="Suggest the best deck that your cards allow.",
            ),
            controls.UNDO.to(self.undo, spare=3),
            controls.NEXT_PART.to(
                partial(self._turn, 1),
                "faction",
                1 if self.builder.journey.factions[1:] else 4,
                meaning="Go to another faction's deck, or see what it lacks.",
            ),
            controls.LAST_PART.to(partial(self._turn, -1)),
            controls.YES.to(self._use, "" if self.builder.is_in_use else "use"),
            controls.SAVE.to(self._reassure, ""),
            Binding((*BACK, *QUIT), self.close, "Esc", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        words: Line = [("● The deck in use", "good")]
        if not self.builder.is_in_use:
            words = [("Play with this deck? ", "strong"), (controls.YES.cap, "accent"), (" for yes", "")]
        self.view.draw(canvas, canvas.box.below(1), Title(words, self._use), self.message)
        self._draw_factions(canvas, canvas.box.line(0))

    def _suggest(self) -> None:
        if changes := self.builder.suggest():
            self.overlay = ChangesPage(changes, self.undo)
        else:
            self.message = "This is the suggested deck already.", "good"

    def _use(self) -> None:
        def use() -> None:
            self.builder.use()
            self.message = f"You play with the {faction_name(self.builder.deck.faction)} deck.", "good"

        self.attempt(use)

    def _reassure(self) -> None:
        """For the key that saves in the other editor."""
        self.message = "Each change is saved as you make it.", "good"

    def _turn(self, step: int) -> None:
        factions = self.builder.journey.factions
        if len(factions) == 1:
            self._explain_shortfalls()
        else:
            self._open(factions[(factions.index(self.builder.deck.faction) + step) % len(factions)])

    def _open(self, faction: str) -> None:
        self.message = None
        self.builder.open(faction)
        self.lists.rewind()

    def _explain_shortfalls(self) -> None:
        rule = f"A deck takes a leader and {MIN_UNITS} units. Neutral units count for every faction."
        lines: list[Line] = [[(str(one), faction_ink(one.faction))] for one in self.builder.shortfalls]
        lines = lines or [[("This campaign has no other faction.", "")]]
        self.overlay = Dialog("The other factions", [*lines, [], [(rule, "muted")]])

    def _draw_factions(self, canvas: Canvas, line: Box) -> None:
        """A tab for each deck, and what the other factions lack, in the longest words that fit."""
        wordings = [(self._tabs(brief=brief > 0), self._lacks(brief=brief > 1)) for brief in range(3)]
        tabs, lacks = next(
            (one for one in wordings if width_of([*one[0].values(), *one[1]]) <= line.width), wordings[-1]
        )
        for faction, tab in tabs.items():
            place = canvas.write(line, [tab])
            canvas.on_click(place, partial(self._open, faction))
            line = line._replace(x=place.right, width=line.right - place.right)
        canvas.on_click(canvas.write(line, lacks, 1), self._explain_shortfalls)

    def _tabs(self, *, brief: bool) -> dict[str, Span]:
        journey, tabs = self.builder.journey, {}
        for faction in journey.factions:
            name = faction_name(faction).split()[0] if brief else faction_name(faction)
            ink = "selected" if faction == self.builder.deck.faction else faction_ink(faction)
            tabs[faction] = f" {'● ' if faction == journey.progress.faction else ''}{name} ", ink
        return tabs

    def _lacks(self, *, brief: bool) -> Line:
        shortfalls = self.builder.shortfalls
        units = ", ".join(f"{faction_name(one.faction)} {one.units}" for one in shortfalls if one.units)
        leaders = ", ".join(faction_name(one.faction) for one in shortfalls if not one.units)
        parts = {"Short" if brief else "Units short": units, "No leader": leaders}
        return [(f" {label}: {names} ", "muted") for label, names in parts.items() if names]
