"""The ladder in the start menu, with the champion at the top."""

from collections.abc import Callable
from functools import partial
from typing import Final

from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.library import load_deck
from gwent_cli.cards.strength import deck_strength
from gwent_cli.career.profile import Profile
from gwent_cli.career.progress import Rung, rating_history, rungs
from gwent_cli.ui.ladder.listing import style_text, wins_and_losses_text
from gwent_cli.ui.terminal.canvas import Box, Canvas, Span
from gwent_cli.ui.terminal.lists import cursor_keys
from gwent_cli.ui.terminal.page import BACK, ENTER, QUIT, Binding, Page
from gwent_cli.ui.terminal.theme import faction_ink

NOTE_LINES: Final = 6


class LadderPage(Page):
    def __init__(self, profile: Profile, challenge: Callable[[str], object]) -> None:
        self.rungs = rungs(profile)[::-1]
        self.decks = [load_deck(rung.opponent.deck) for rung in self.rungs]
        self.history = rating_history(profile.results)
        self.cursor = next(place for place, rung in enumerate(self.rungs) if rung.suggested)
        self._challenge = challenge

    def bindings(self) -> list[Binding]:
        return [
            *cursor_keys(self._point, self.cursor),
            *(
                Binding((str(rung.number),), partial(self._point, place))
                for place, rung in enumerate(self.rungs)
            ),
            Binding(ENTER, self._play, "Enter", f"play {self.rungs[self.cursor].opponent.name}"),
            Binding((*BACK, *QUIT), self.close, "Esc", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")
        height = len(self.rungs) + 5
        area = canvas.body.centred(80, height + NOTE_LINES)
        inside = canvas.panel(area._replace(height=height), "The ladder", "accent")
        canvas.write(
            inside.line(0), [(f"{'':4}{'Opponent':<10}{'Rating':>6}  {'Style':<19}Your record", "muted")]
        )
        for place in range(len(self.rungs)):
            self._draw_rung(canvas, inside.line(1 + place), place)
        yours = f"Your rating is {self.history[-1][1]}." if self.history else "Finish a match to be rated."
        canvas.write(inside.line(-1), [(f"{yours} The original game's opponent is 1000.", "muted")], 0.5)
        opponent = self.rungs[self.cursor].opponent
        note = canvas.panel(area.below(height), opponent.name)
        canvas.paragraphs(note, [[(opponent.character, "")], [("", "")], self._deck_line()])

    def _draw_rung(self, canvas: Canvas, line: Box, place: int) -> None:
        rung, chosen = self.rungs[place], place == self.cursor
        if chosen:
            canvas.fill(line, "selected")
        spans = [("► " if chosen else "  ", ""), *_columns(rung, faction_ink(self.decks[place].faction))]
        canvas.write(line, [(text, "" if chosen else ink) for text, ink in spans])
        if rung.suggested:
            canvas.write(line, [("next up ", "" if chosen else "accent")], 1)
        canvas.on_click(line, self._play if chosen else partial(self._point, place))

    def _deck_line(self) -> list[Span]:
        deck = self.decks[self.cursor]
        return [
            (faction_name(deck.faction), faction_ink(deck.faction)),
            (f" · {deck.leader.name} · strength {deck_strength(deck)}", "muted"),
        ]

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(self.rungs)

    def _play(self) -> None:
        self.close()
        self._challenge(self.rungs[self.cursor].opponent.id)


def _columns(rung: Rung, ink: str) -> list[Span]:
    return [
        (f"{rung.number} ", "muted"),
        (f"{rung.opponent.name:<10}", ink),
        (f"{rung.rating or '':>6}  ", "strong"),
        (f"{style_text(rung):<19}", ""),
        (wins_and_losses_text(rung.score), "good" if rung.score.wins else "muted"),
    ]
