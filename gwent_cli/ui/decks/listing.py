"""Decks and cards printed line by line, and as JSON."""

from collections.abc import Mapping, Sequence
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from gwent_cli.cards.card import NEUTRAL, Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_writer import listing_order, tallied
from gwent_cli.cards.factions import faction_name, playable_factions
from gwent_cli.cards.legality import problems
from gwent_cli.cards.stored import store_deck, store_definition
from gwent_cli.engine import LEADERS, explain
from gwent_cli.errors import GwentError
from gwent_cli.formats import to_values
from gwent_cli.grammar import counted
from gwent_cli.ui.decks.wording import SECTIONS, abilities_of, rows_of, section_of, summary, totals
from gwent_cli.ui.printing import command, printable
from gwent_cli.ui.tables import literal, show, table
from gwent_cli.ui.terminal.theme import faction_ink, theme

FEW = 6  # so few matches are each explained in full


def faction_text(faction: str) -> Text:
    return literal(faction_name(faction), str(theme("basic").styles[faction_ink(faction)]))


def print_deck(deck: Deck) -> None:
    show(
        Text.assemble(literal(deck.name, "bold"), " - ", faction_text(deck.faction), f", {summary(deck)}"),
        Text.assemble(literal(deck.leader.name, "bold"), "\n", LEADERS[deck.leader.ability].text),
    )
    cards = tallied(deck.top + deck.cards)
    width = max((literal(card.name).cell_len for card, _ in cards), default=0)
    for section in SECTIONS.values():
        if members := [(card, count) for card, count in cards if section_of(card) == section]:
            power = sum(card.power * count for card, count in members)
            size = sum(count for _, count in members)
            show("", Text.assemble((section, "bold"), f" ({size}, power {power})" if power else f" ({size})"))
            show(*(deck_line(card, count, width, card in deck.top) for card, count in members))
    show("", *verdict(problems(deck), "Legal.", "Not legal for a player:"))


def deck_line(card: Card, count: int, width: int, on_top: bool) -> Text:
    name = literal(card.name, "yellow" if card.kind == "hero" else "")
    name.pad_right(width - name.cell_len)
    notes = abilities_of(card)
    if card.kind == "weather" and card.rows:
        notes.append(rows_of(card))
    if on_top:
        notes.append("on top")
    power = f"{card.power if card.is_unit else '':>2}"
    line = Text.assemble(f"{count:>3} ", name, "  ", (power, "bold"), "  ", ", ".join(notes))
    line.rstrip()
    return line


def verdict(faults: list[str], good: str, bad: str) -> list[RenderableType]:
    title = literal(bad, "red") if faults else literal(good, "green")
    title.no_wrap, title.overflow = True, "ignore"
    return [title, *(printable(f"  - {fault}") for fault in faults)]


def print_decks(decks: Mapping[str, Deck | GwentError]) -> None:
    grid = table("Deck", "Faction", "Units", "Specials", "Strength", "", worded=(1, 5))
    for name, deck in decks.items():
        if isinstance(deck, Deck):
            legal = literal("not legal", "dim") if problems(deck) else ""
            grid.add_row(literal(name), faction_text(deck.faction), *map(str, totals(deck)), legal)
        else:
            grid.add_row(literal(name), "", "", "", "", literal("unreadable", "red"))
    show(grid)
    if unreadable := [name for name, deck in decks.items() if isinstance(deck, GwentError)]:
        show("", literal(f"To see why a deck is unreadable: {command('deck', 'check', unreadable[0])}"))


def print_cards(cards: Sequence[Card], leaders: Sequence[Leader], card_set: CardSet) -> None:
    if len(cards) + len(leaders) <= FEW:
        entries = [*(card_entry(card, card_set) for card in cards), *map(leader_entry, leaders)]
        show(*[part for entry in entries for part in ("", *entry)][1:])
        return
    present = {card.faction for card in cards} | {leader.faction for leader in leaders}
    factions = [faction for faction in (NEUTRAL, *playable_factions(card_set)) if faction in present]
    factions += sorted(present.difference(factions))
    width = min(40, max((literal(card.name).cell_len for card in cards), default=0))
    for faction in factions:
        show(faction_text(faction))
        if members := sorted((card for card in cards if card.faction == faction), key=listing_order):
            show(card_table(members, width))
        for leader in leaders:
            if leader.faction == faction:
                show(*leader_entry(leader))
        show("")
    show(f"{counted(len(cards), 'card')} and {counted(len(leaders), 'leader')}.")


def card_table(cards: list[Card], width: int) -> Table:
    grid = table("Card", "Power", "Row", "Copies", "Abilities", worded=(2, 4))
    grid.columns[0].width, grid.columns[2].min_width = width, len("ranged")
    for card in cards:
        name, power = (
            literal(card.name, "yellow" if card.kind == "hero" else ""),
            card.power if card.is_unit else "",
        )
        grid.add_row(name, str(power), rows_of(card), str(card.copies), ", ".join(abilities_of(card)))
    return grid


def card_entry(card: Card, card_set: CardSet) -> list[RenderableType]:
    facts = [f"{rows_of(card)} {card.power}" if card.is_unit else card.kind]
    facts.append(f"up to {card.copies} in a deck" if card.copies else "a token")
    lines = explain(card)
    if others := [card_set.card(link).name for link in card.links if link != card.id]:
        lines.append(f"Goes with: {', '.join(others)}.")
    if card.effect and card.text:
        lines.append(f"Effect: {card.effect}")
    title = Text.assemble(
        literal(card.name, "bold"), " - ", faction_text(card.faction), f", {', '.join(facts)}"
    )
    return [title, *(indented(line) for line in [*lines, f"id: {card.id}"])]


def leader_entry(leader: Leader) -> list[RenderableType]:
    title = Text.assemble(literal(leader.name, "bold"), " - leader of ", faction_text(leader.faction))
    return [title, indented(LEADERS[leader.ability].text)]


def indented(line: str) -> Padding:
    return Padding(literal(line), (0, 0, 0, 2), expand=False)


def deck_json(deck: Deck) -> dict[str, Any]:
    units, specials, strength = totals(deck)
    figures = {"units": units, "specials": specials, "strength": strength}
    faults = problems(deck)
    return (
        {"top": []}
        | to_values(store_deck(deck))
        | {"faction": deck.faction}
        | figures
        | {"legal": not faults, "problems": faults}
    )


def card_json(card: Card | Leader) -> dict[str, Any]:
    if isinstance(card, Leader):
        return to_values(store_definition(card)) | {"kind": "leader", "text": LEADERS[card.ability].text}
    return to_values(store_definition(card)) | {"text": " ".join(explain(card))}
