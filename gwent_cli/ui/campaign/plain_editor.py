"""The deck editor of a campaign, line by line."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Final

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.deck_writer import tallied
from gwent_cli.cards.factions import faction_name, find_faction
from gwent_cli.cards.legality import problems
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.engine import LEADERS
from gwent_cli.errors import GwentError
from gwent_cli.ui.decks.collection_builder import Changes, CollectionBuilder
from gwent_cli.ui.decks.typed_card import named_among
from gwent_cli.ui.decks.wording import abilities_of, refusal_text, summary
from gwent_cli.ui.plain.lines import QUITTING, ask, say
from gwent_cli.ui.plain.questions import QuitError
from gwent_cli.ui.words import phrases

COMMANDS: Final = (
    "Commands: add CARD, remove CARD, best (the suggested deck), undo, deck, spare (your other cards), "
    "card NAME, leader, faction, use (play with this deck), back. Each change is saved at once."
)
COUNTED: Final = re.compile(r"([1-9])x? (.+)")


def edit_deck(playthrough: Playthrough) -> None:
    editor = PlainEditor(CollectionBuilder(playthrough))
    editor.show_deck()
    say(COMMANDS)
    take_commands("Change the deck, or type help or back:", editor.obey)


def take_commands(prompt: str, obey: Callable[[str, str], object]) -> None:
    """Until back or an empty line. `obey` gets the first word, in lower case, and the rest."""
    while (answer := ask(prompt)) is not None and answer.lower() not in QUITTING:
        if answer.lower() in ("", "b", "back"):
            return
        word, _, rest = " ".join(answer.split()).partition(" ")
        try:
            obey(word.lower(), rest)
        except GwentError as error:
            say(refusal_text(error))
    raise QuitError


class PlainEditor:
    def __init__(self, builder: CollectionBuilder) -> None:
        self._builder = builder

    def obey(self, word: str, rest: str) -> None:
        builder, before = self._builder, self._builder.deck
        try:
            self._carry_out(word, rest)
        finally:  # of several copies, some may have moved before one was refused
            if builder.deck != before and builder.deck.faction == before.faction:
                self._tell(Changes(before, builder.deck))

    def show_deck(self) -> None:
        deck = self._builder.deck
        use = "in use" if self._builder.is_in_use else "not in use (type use to play with it)"
        say(f"Your {faction_name(deck.faction)} deck, {use}.", f"Leader: {_led_by(deck.leader)}")
        say(*_lines(deck.cards), self._verdict())

    def _carry_out(self, word: str, rest: str) -> None:
        builder = self._builder
        match word:
            case "add":
                self._move(builder.add, rest, builder.collection(), "is not among your cards for this deck")
            case "remove":
                self._move(self._remove, rest, builder.deck.cards, "is not in the deck")
            case "best" | "suggest":
                changes = builder.suggest()
                say(
                    "The best deck that your cards allow (undo takes it back):"
                    if changes
                    else "This is the suggested deck already."
                )
            case "undo":
                builder.undo()
            case "deck":
                self.show_deck()
            case "spare":
                spare = _lines((Counter(builder.collection()) - Counter(builder.deck.cards)).elements())
                say("Not in the deck:" if spare else "All your cards for this deck are in it.", *spare)
            case "card":
                owned: list[Card | Leader] = [*dict.fromkeys(builder.journey.cards), *builder.journey.leaders]
                say(phrases.text_of(phrases.summary(named_among(rest, owned, "is not among your cards"))))
            case "leader" | "leaders":
                self._lead(rest)
            case "faction" | "factions":
                self._open(rest)
            case "use":
                builder.use()
                say(f"You play with the {faction_name(builder.deck.faction)} deck.")
            case "help" | "?":
                say(COMMANDS)
            case _:
                say(f"{word[:60]!r} is not a command.", COMMANDS)

    def _move(
        self, move: Callable[[Card], object], typed: str, among: Iterable[Card], otherwise: str
    ) -> None:
        """A name may have a count before it, as in `add 2 Catapult`."""
        count, name = found.groups() if (found := COUNTED.fullmatch(typed)) else ("1", typed)
        card = named_among(name, list(dict.fromkeys(among)), otherwise)
        steps = len(self._builder.earlier)
        try:
            for _ in range(int(count)):
                move(card)
        finally:
            del self._builder.earlier[steps + 1 :]  # one undo takes back the whole command

    def _remove(self, card: Card) -> None:
        if not self._builder.count(card):
            raise GwentError(f"The deck has no more {card.name}.")
        self._builder.remove(card)

    def _lead(self, typed: str) -> None:
        leaders = self._builder.leaders()
        if not typed:
            say("Your leaders (type leader and a number or a name):")
            say(*(f"{number}. {_led_by(leader)}" for number, leader in enumerate(leaders, 1)))
            return
        numbered = {str(number): leader for number, leader in enumerate(leaders, 1)}
        if typed.isdecimal() and typed not in numbered:
            raise GwentError(f"There is no leader {typed[:60]}.")
        leader = numbered.get(typed) or named_among(typed, leaders, "is not among your leaders for this deck")
        if leader is self._builder.deck.leader:
            say(f"{leader.name} leads it already.")
        self._builder.lead(leader)

    def _open(self, typed: str) -> None:
        builder, journey = self._builder, self._builder.journey
        if typed:
            builder.open(find_faction(typed[:60], builder.deck.card_set))
            self.show_deck()
            return
        say("Your decks (type faction and a name):")
        for faction in journey.factions:
            use = ", in use" if faction == journey.progress.faction else ""
            say(f"  {faction_name(faction)}{use}: {summary(journey.deck_of(faction))}.")
        say(*map(str, builder.shortfalls))

    def _tell(self, changes: Changes) -> None:
        for label, cards in (("In", changes.added), ("Out", changes.removed)):
            if cards:
                say(f"{label}: {phrases.listed(cards)}.")
        if changes.after.leader is not changes.before.leader:
            say(f"Leader: {_led_by(changes.after.leader)}")
        say(self._verdict())

    def _verdict(self) -> str:
        faults = problems(deck := self._builder.deck)
        return f"{summary(deck)}. {' '.join(['Not legal.', *faults]) if faults else 'Legal.'}"


def _led_by(leader: Leader) -> str:
    return f"{leader.name}. {LEADERS[leader.ability].text}"


def _lines(cards: Iterable[Card]) -> list[str]:
    def line(card: Card, count: int) -> str:
        abilities = [word for word in abilities_of(card) if word != "hero" and card.is_unit]
        return ", ".join([f"  {count} {card.name}", phrases.kind_of(card), *abilities])

    return [line(card, count) for card, count in tallied(cards)]
