"""Small pieces of sentences."""

from collections import Counter
from collections.abc import Iterable

from gwent_cli.cards.card import UNKNOWN, Card, Leader
from gwent_cli.cards.factions import faction_name
from gwent_cli.career.matchup import YOU
from gwent_cli.engine import LEADERS, PERKS, explain
from gwent_cli.grammar import counted, joined
from gwent_cli.records.setup import Player
from gwent_cli.ui.terminal.canvas import Span

Line = list[Span]
Names = tuple[str, str]


def names_of(players: Iterable[Player]) -> Names:
    first, second = (player.name for player in players)
    return (first, second) if first != second else (f"{first} 1", f"{second} 2")


def text_of(line: Iterable[Span]) -> str:
    return "".join(text for text, _ in line)


def whom(name: str) -> str:
    """A name as it stands in the middle of a sentence."""
    return "you" if name == YOU else name


def whose(name: str) -> str:
    return "your" if name == YOU else f"{name}'s"


def listed(cards: Iterable[Card]) -> str:
    """ "Ves, Catapult ×2 and 2 cards", the last for those that lie face down."""
    parts = [
        counted(count, "card") if card is UNKNOWN else f"{card.name} ×{count}" if count > 1 else card.name
        for card, count in Counter(cards).items()
    ]
    return joined(parts, "and")


def kind_of(card: Card | Leader) -> str:
    """ "close hero 15", "siege 8", "weather"."""
    if isinstance(card, Leader):
        return f"leader of {faction_name(card.faction)}"
    if not card.is_unit:
        return card.kind
    return f"{' or '.join(card.rows)}{' hero' if card.kind == 'hero' else ''} {card.power}"


def powers_of(card: Card | Leader) -> list[str]:
    if isinstance(card, Card):
        return explain(card)
    perk = [f"{faction_name(card.faction)}: {PERKS[card.faction]}"] if card.faction in PERKS else []
    return [LEADERS[card.ability].text, *perk]


def summary(card: Card | Leader) -> Line:
    powers = " ".join(powers_of(card))
    return [(card.name, "strong"), (f" · {kind_of(card)}", "muted"), (f" · {powers}" if powers else "", "")]
