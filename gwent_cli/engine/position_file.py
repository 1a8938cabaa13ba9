"""Reading a position from a user's file."""

from pathlib import Path
from random import Random
from typing import Any, Final

from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.engine.chance import Chance
from gwent_cli.engine.game import Game
from gwent_cli.engine.phases import settle
from gwent_cli.engine.position import load_position
from gwent_cli.engine.rest_of_deck import rest_of_deck
from gwent_cli.engine.state import SEATS, State
from gwent_cli.files import read_text
from gwent_cli.formats import FormatError, errors_in_json
from gwent_cli.grammar import counted, joined
from gwent_cli.json_text import line_of, parse_json
from gwent_cli.notes import note

MOST_BYTES: Final = 1_000_000


def read_position(path: Path, cards: CardSet, deck: Deck | None = None) -> Game:
    """`deck` is the one that the player to move began with. It gives their leader and their draw pile."""
    text = read_text(path, limit=MOST_BYTES)
    with errors_in_json(text, path):
        values = parse_json(text, path)
        if deck and (player := _player_to_move(values)) is not None:
            player.setdefault("leader", deck.leader.id)
        state = load_position(values, cards, Chance(0))
        warnings = _fill_deck(state, values["turn"], deck, player or {}) if deck else []
    for warning in warnings:
        note(warning, path, line_of(text, ("players", values["turn"])))
    for seat, side in enumerate(values["players"]):
        for zone in ("hand", "deck"):
            if zone not in side and not (deck and (seat, zone) == (values["turn"], "deck")):
                cause = f"the {zone} of seat {seat} is left out, so the advice takes it to be empty."
                advice = f'If it is not, give its cards or their number, as in "{zone}": 5.'
                note(f"{cause} {advice}", path, line_of(text, ("players", seat)))
    return Game(settle(state))


def _player_to_move(values: Any) -> dict[str, Any] | None:
    """None if the position is faulty, which loading it will tell."""
    match values:
        case {"turn": int(turn), "players": [dict(), dict()] as players} if turn in SEATS:
            player: dict[str, Any] = players[turn]
            return player
    return None


def _fill_deck(state: State, seat: int, deck: Deck, typed: dict[str, Any]) -> list[str]:
    """Give the seat what is left of its deck. Returns a warning for each way that the table disagrees."""
    side, (rest, surplus), warnings = state.sides[seat], rest_of_deck(state, seat, deck), []
    if isinstance(typed.get("deck"), list):
        raise FormatError("lists cards, and --deck names a deck. Give only one.", ("players", seat, "deck"))
    if side.leader.faction != deck.faction:
        raise FormatError(f"is not of the faction of {deck.name}.", ("players", seat, "leader"))
    if surplus:
        names = joined([card.name for card in dict.fromkeys(surplus)], "and")
        warnings.append(f"seat {seat} has more of {names} than {deck.name} holds.")
    if "deck" in typed and len(side.deck) != len(rest):
        warnings.append(
            f"{deck.name} leaves {counted(len(rest), 'card')} to draw, not {len(side.deck)}. "
            "Is the graveyard complete? The advice keeps to your number, and guesses the difference."
        )
        rest = (*Random(0).sample(rest, len(rest)), *side.deck)[: len(side.deck)]
    side.deck = rest
    return warnings
