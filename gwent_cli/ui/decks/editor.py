"""The deck editor: the collection on the left, the deck on the right."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_writer import tallied
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.legality import MAX_SPECIALS, MIN_UNITS, problems
from gwent_cli.cards.library import saved_folder
from gwent_cli.cards.random_decks import collection
from gwent_cli.cards.search import search
from gwent_cli.career.drafts import Draft, DraftFile, left_drafts
from gwent_cli.engine import LEADERS, explain
from gwent_cli.errors import GwentError
from gwent_cli.ui.decks.builder import Builder
from gwent_cli.ui.decks.widgets import LeaderDialog, Line, NameDialog, Scroller, typed_into
from gwent_cli.ui.decks.wording import abilities_of, rows_of, summary, totals
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas, Span
from gwent_cli.ui.terminal.dialogs import Dialog
from gwent_cli.ui.terminal.page import ENTER, QUIT, Binding, Page
from gwent_cli.ui.terminal.theme import faction_ink

OnSave = Callable[[Deck, Path], object]

COLLECTION, DECK = 0, 1
FILTERS = {
    "All": lambda card: True,
    "Close": lambda card: card.is_unit and "close" in card.rows,
    "Ranged": lambda card: card.is_unit and "ranged" in card.rows,
    "Siege": lambda card: card.is_unit and "siege" in card.rows,
    "Heroes": lambda card: card.kind == "hero",
    "Specials": lambda card: not card.is_unit,
}
WIDEST = 130
ROOM_FOR_ALL_WORDS = 52  # columns of a list in which both the row and the abilities fit


class Editor(Page):
    def __init__(self, deck: Deck, source: Path | None = None, on_save: OnSave | None = None) -> None:
        self.builder, self.on_save = Builder(deck, source), on_save
        self.lists = [Scroller(partial(self.length, side)) for side in (COLLECTION, DECK)]
        self.side, self.filter = COLLECTION, "All"
        self.query, self.searching = "", False
        self.message: Span | None = None
        self.saved_to: Path | None = None
        self.needs_leader = False  # a new deck does, unless a draft takes its place
        self.offer_draft()

    @classmethod
    def blank(cls, cards: CardSet, on_save: OnSave | None = None) -> "Editor":
        """A new deck, which begins with the choice of its leader."""
        editor = cls(Deck("My deck", next(iter(cards.leaders.values())), (), cards), None, on_save)
        editor.needs_leader = True
        editor.update()
        return editor

    def update(self) -> None:
        if self.needs_leader and self.top() is self:
            self.needs_leader = False
            self.ask_leader()
        try:
            self.builder.keep_draft()
        except GwentError as error:
            self.message = f"No draft is being kept: its file {error.cause}", "bad"

    def offer_draft(self) -> None:
        if not (left := next(left_drafts(self.builder.deck.card_set), None)):
            return
        file, draft = left
        words = f"{draft.deck.name} ({summary(draft.deck)}) was left with changes that are not saved."
        restore = partial(self.attempt, partial(self.restore, file, draft))
        self.ask(
            "Go on with your draft?",
            f"{words} Esc keeps it for later.",
            {"restore it": restore, "discard it": file.discard},
        )

    def restore(self, file: DraftFile, draft: Draft) -> None:
        self.builder.restore(file, draft)
        self.needs_leader = False

    def cards(self, side: int) -> list[Card]:
        deck = self.builder.deck
        if side == DECK:
            return [card for card, _ in tallied(deck.top + deck.cards)]
        owned = (card for card, _ in tallied(collection(deck.card_set, deck.faction)))
        return search(self.query, filter(FILTERS[self.filter], owned))

    def length(self, side: int) -> int:
        return len(self.cards(side))

    @property
    def selected(self) -> Card | None:
        cards = self.cards(self.side)
        return cards[self.lists[self.side].cursor] if cards else None

    def bindings(self) -> list[Binding]:
        moves = self.lists[self.side].bindings()
        if self.searching:
            return [
                *moves,
                Binding(("enter", "tab"), self.end_search, "Enter", "done"),
                Binding(("escape",), self.clear_search, "Esc", "clear"),
            ]
        return [
            *moves,
            Binding(("tab", "s-tab"), partial(self.focus, 1 - self.side), "←→", "side", spare=8),
            Binding(("left",), partial(self.focus, COLLECTION)),
            Binding(("right",), partial(self.focus, DECK)),
            Binding(ENTER, self.activate, "Enter", "remove" if self.side == DECK else "add"),
            Binding(("+", "="), self.add),
            Binding(
                ("-", "backspace", "delete"),
                self.remove,
                "-",
                "" if self.side == DECK else "remove",
                spare=10,
            ),
            Binding(("/",), self.start_search, "/", "find", spare=2),
            Binding(("f", "F"), self.next_filter, "F", "filter", spare=3),
            Binding(("l", "L"), self.ask_leader, "L", "leader", spare=1),
            Binding(("n", "N"), self.ask_name, "N", "name", spare=4),
            Binding(("u", "U"), partial(self.attempt, self.builder.undo), "U", "undo", spare=5),
            Binding(("s", "S", "c-s"), self.save, "S", "save"),
            Binding(QUIT, self.quit, "Q", "quit"),
            Binding(("escape",), self.clear_search if self.query else self.quit),
        ]

    def press(self, key: str) -> None:
        self.message = None
        if self.searching and (len(key) == 1 or key in ("backspace", "c-u")):
            self.query = typed_into(self.query, key)
            self.lists[COLLECTION].go(0)
        else:
            super().press(key)

    def attempt(self, change: Action) -> None:
        try:
            change()
        except GwentError as error:
            self.message = f"Not saved: the file {error.cause}" if error.file else error.cause, "bad"

    def focus(self, side: int) -> None:
        self.side = side

    def activate(self) -> None:
        (self.remove if self.side == DECK else self.add)()

    def add(self) -> None:
        if card := self.selected:
            self.attempt(partial(self.builder.add, card))
            self.lists[DECK].go(self.cards(DECK).index(card) if self.builder.count(card) else 0)

    def remove(self) -> None:
        if card := self.selected:
            self.builder.remove(card)

    def clicked(self, side: int, place: int) -> None:
        self.message, self.searching = None, False
        if (side, place) == (self.side, self.lists[side].cursor):
            self.activate()
        self.side = side
        self.lists[side].go(place)

    def start_search(self) -> None:
        self.side, self.query, self.searching = COLLECTION, "", True

    def end_search(self) -> None:
        self.searching = False

    def clear_search(self) -> None:
        self.query, self.searching = "", False

    def next_filter(self) -> None:
        names = list(FILTERS)
        self.choose_filter(names[(names.index(self.filter) + 1) % len(names)])

    def choose_filter(self, name: str) -> None:
        self.side, self.filter = COLLECTION, name
        self.lists[COLLECTION].go(0)

    def ask_leader(self) -> None:
        deck = self.builder.deck
        self.overlay = LeaderDialog(list(deck.card_set.leaders.values()), deck.leader, self.lead)

    def lead(self, leader: Leader) -> None:
        if warning := self.builder.lead(leader):
            self.message = warning, "accent"

    def ask_name(self) -> None:
        self.overlay = NameDialog(self.builder.deck.name, self.builder.rename)

    def save(self, *, then_quit: bool = False) -> None:
        def save_as(name: str) -> None:
            self.builder.rename(name)
            self.save(then_quit=then_quit)

        def ask_other_name() -> None:
            self.overlay = NameDialog(self.builder.deck.name, save_as)

        target, write = self.builder.target(), partial(self.attempt, partial(self.write, then_quit))
        if not os.path.lexists(target) or not self.builder.would_lose_something():
            write()
        elif target == self.builder.file:
            words = f"{target.name} has comments, a layout or changes of its own, which saving would replace."
            self.ask("Rewrite the file?", words, {"rewrite it": write})
        else:
            answers: dict[str, Action] = {"another name": ask_other_name, "replace it": write}
            self.ask("The name is taken", f"A deck is already saved as {target.stem}.", answers)

    def ask(self, title: str, words: str, answers: dict[str, Action]) -> None:
        """The key of each answer is its first letter."""
        keys = (
            Binding((label[0], label[0].upper()), act, label[0].upper(), label)
            for label, act in answers.items()
        )
        self.overlay = Dialog(title, [[(words, "")]], *keys)

    def write(self, then_quit: bool) -> None:
        self.saved_to = path = self.builder.save()
        self.message = f"Saved as {path.stem if path.parent == saved_folder() else path}.", "good"
        self.done = then_quit
        if self.on_save:
            self.on_save(self.builder.deck, path)

    def quit(self) -> None:
        if self.builder.changed and self.builder.deck.cards:
            answers: dict[str, Action] = {"save": partial(self.save, then_quit=True), "discard": self.discard}
            self.ask("Save before leaving?", "The deck has changes that are not saved.", answers)
        else:
            self.close()

    def discard(self) -> None:
        self.builder.deck = self.builder.saved
        self.builder.keep_draft()
        self.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, "table")  # it may lie over the menu
        box = canvas.box.centred(WIDEST, canvas.box.height)
        self.draw_heading(canvas, box.inset(1))
        half = Box(box.x, 3, box.width // 2, box.height - 7)
        self.draw_list(canvas, half, COLLECTION)
        self.draw_list(canvas, half._replace(x=half.right, width=box.width - half.width), DECK)
        if card := self.selected:
            facts = f" · {rows_of(card)} {card.power}" if card.is_unit else ""
            about = [(card.name, "strong"), (facts + "".join(f" · {line}" for line in explain(card)), "")]
            canvas.paragraphs(Box(box.x + 1, half.bottom, box.width - 2, 2), [about])
        canvas.write(box.inset(1).line(-2), [self.message or self.legality()])

    def draw_heading(self, canvas: Canvas, box: Box) -> None:
        deck = self.builder.deck
        canvas.fill(canvas.box.line(0), "bar")
        units, specials, strength = totals(deck)
        figures = [
            ("units ", "muted"),
            (f"{units}/{MIN_UNITS}", "good" if units >= MIN_UNITS else "bad"),
            ("  specials ", "muted"),
            (f"{specials}/{MAX_SPECIALS}", "good" if specials <= MAX_SPECIALS else "bad"),
            ("  strength ", "muted"),
            (str(strength), "strong"),
        ]
        room = canvas.write(box.line(0), figures, 1).x - box.x - 2
        name = [(f"{deck.name} *" if self.builder.changed else deck.name, "strong"), (" · ", "muted")]
        faction = faction_name(deck.faction), faction_ink(deck.faction)
        canvas.on_click(canvas.write(box.line(0)._replace(width=room), [*name, faction]), self.ask_name)
        leader = [(deck.leader.name, "accent"), (f" · {LEADERS[deck.leader.ability].text}", "muted")]
        canvas.on_click(canvas.write(box.line(1), leader), self.ask_leader)
        x = box.x
        for name_of_filter in FILTERS:
            tab = (
                (f"[{name_of_filter}]", "accent")
                if name_of_filter == self.filter
                else (f" {name_of_filter} ", "muted")
            )
            place = canvas.write(box.line(2)._replace(x=x), [tab])
            canvas.on_click(place, partial(self.choose_filter, name_of_filter))
            x = place.right
        if self.searching or self.query:
            typed = [
                ("  Find: ", "muted"),
                (self.query[-20:], "strong"),
                ("▏" if self.searching else "", "accent"),
            ]
            canvas.write(box.line(2)._replace(x=x, width=box.right - x), typed)

    def draw_list(self, canvas: Canvas, box: Box, side: int) -> None:
        focus = side == self.side
        inside = canvas.panel(box, ("Collection", "Deck")[side], "accent" if focus else "faint")
        lines = [self.line(card, side, inside.width) for card in self.cards(side)]
        self.lists[side].draw(canvas, inside, lines, partial(self.clicked, side), focus=focus)
        if not lines:
            advice = "Enter adds a card from the left." if side == DECK else "No card matches."
            canvas.write(inside.line(1), [(advice, "muted")], 0.5)

    def line(self, card: Card, side: int, width: int) -> Line:
        count = self.builder.count(card)
        spent = side == COLLECTION and count >= card.copies
        ink = "muted" if spent else "accent" if card.kind == "hero" else ""
        words = [word for word in abilities_of(card) if word != "hero" and card.is_unit]
        if card.is_unit and (not words or width >= ROOM_FOR_ALL_WORDS):
            words.append(rows_of(card))
        note = " ".join(words) if width >= ROOM_FOR_ALL_WORDS else " ".join(words[:1]).partition(":")[0]
        tally = f" ×{count}" if side == DECK else f" {count}/{card.copies}"
        power = f"{card.power if card.is_unit else '':>2} "
        left = [(power, "muted" if spent else "strong"), (card.name, ink)]
        return left, [
            (note, "muted"),
            (tally, "bad" if count > card.copies else "good" if spent else ""),
        ]

    def legality(self) -> Span:
        faults = problems(self.builder.deck)
        more = f" (+{len(faults) - 1} more)" if len(faults) > 1 else ""
        return (f"✗ Not legal{more}: {faults[0]}", "bad") if faults else ("✓ Legal", "good")
