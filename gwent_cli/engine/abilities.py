"""What each ability of a card does, and how to say so."""

from functools import cache, lru_cache
from typing import Final, NamedTuple

from gwent_cli.cards.card import Card, Pile
from gwent_cli.engine.actions import OWN, Action, ClearWeather, Destroy, Draw, Effect, Summon
from gwent_cli.engine.filters import PLAIN
from gwent_cli.engine.language import parse_effect
from gwent_cli.engine.selectors import ChooseFallen, Linked, Selector, Strongest, Totalling
from gwent_cli.engine.zones import (
    BOARD,
    OPPONENT_CLOSE,
    OPPONENT_RANGED,
    OPPONENT_SIEGE,
    OWN_DECK,
    OWN_GRAVEYARD,
    OWN_HAND,
)


class Ability(NamedTuple):
    name: str
    text: str
    effect: Effect = ()  # on entry; lasting abilities live in scoring.py and board.py


def scorchable(row: Selector) -> Selector:
    """The units that a row's scorch burns (R7.6)."""
    return Strongest(Totalling(row, 10) & PLAIN)


def _row_scorch(name: str, row: Selector) -> Ability:
    text = f"burns the strongest non-heroes of the opposing {name} row, if that totals 10 or more."
    return Ability("Scorch", text, (Destroy(scorchable(row)),))


ABILITIES: Final = {
    "spy": Ability("Spy", "scores for the other side, and draws its player two cards.", (Draw(2),)),
    "medic": Ability(
        "Medic",
        "brings a non-hero unit back from its player's graveyard.",
        (Summon(ChooseFallen(OWN_GRAVEYARD & PLAIN)),),
    ),
    "muster": Ability(
        "Muster",
        "calls its fellows out of its player's deck and hand.",
        (Summon(Linked(OWN_DECK | OWN_HAND)),),
    ),
    "scorch": Ability(
        "Scorch",
        "burns the strongest non-heroes on the board, on both sides.",
        (Destroy(Strongest(BOARD & PLAIN)),),
    ),
    "scorch_close": _row_scorch("close", OPPONENT_CLOSE),
    "scorch_ranged": _row_scorch("ranged", OPPONENT_RANGED),
    "scorch_siege": _row_scorch("siege", OPPONENT_SIEGE),
    "clear": Ability("Clear Weather", "removes all weather.", (ClearWeather(),)),
    "bond": Ability("Tight Bond", "multiplied by the number of its kind in its row."),
    "morale": Ability("Morale Boost", "adds 1 to every other non-hero in its row."),
    "horn": Ability("Horn", "doubles the other non-heroes in its row; horns do not stack."),
    "decoy": Ability("Decoy", "swaps with a non-hero on its player's side, which returns to the hand."),
    "berserker": Ability("Berserker", "turns into a beast when Mardroeme shares its row."),
    "mardroeme": Ability("Mardroeme", "turns the berserkers in its row into beasts."),
    "avenger": Ability("Avenger", "summons a stronger unit when it goes from the board to the graveyard."),
}


@cache
def entry_actions(card: Card) -> tuple[tuple[Action, str], ...]:
    """What a card does on entering play, each action with the ability behind it."""
    actions = [(action, ability) for ability in card.abilities for action in ABILITIES[ability].effect]
    if card.effect:
        actions += [(action, "effect") for action in parse_effect(card.effect)]
    return tuple(actions)


@cache
def cards_drawn(card: Card) -> int:
    """How many cards its player draws by playing it, if the deck holds that many."""
    draws = [action for action, _ in entry_actions(card) if isinstance(action, Draw)]
    return sum(draw.count for draw in draws if draw.player is OWN)


@lru_cache(maxsize=1024)  # a deck stays the same for turns on end
def mustered(deck: Pile, callers: Pile) -> Pile:
    """The cards that these would call out of a deck."""
    links = {link for caller in callers for link in caller.links}
    return tuple([card for card in deck if card.id in links])


def explain(card: Card) -> list[str]:
    """A sentence for each thing that sets the card apart from a plain unit."""
    sentences = []
    if card.kind == "hero":
        sentences.append("Hero: no card or weather can touch it.")
    if card.is_agile:
        sentences.append(f"Agile: goes in the {' or '.join(card.rows)} row.")
    if card.kind == "weather" and card.rows:
        sentences.append(
            f"Weather: non-heroes in the {' and '.join(card.rows)} rows of both sides drop to 1."
        )
    sentences += [f"{ABILITIES[ability].name}: {ABILITIES[ability].text}" for ability in card.abilities]
    if card.effect:
        sentences.append(card.text or f"When played: {card.effect}")
    return sentences
