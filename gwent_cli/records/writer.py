"""Writing a game record: a header, then a line of JSON for each move.

A line holds every random outcome up to the next decision, so a record can stop after any line.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Final, NamedTuple

from gwent_cli.ai.decision import Decision
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.stored import dump_cards, dump_deck
from gwent_cli.engine import Move, RecordedChance
from gwent_cli.engine.phases import settle
from gwent_cli.engine.state import State
from gwent_cli.engine.turns import apply

FORMAT: Final = 1
HUMAN: Final = "human"


class Player(NamedTuple):
    name: str
    agent: str  # a spec, or HUMAN
    seed: int = 0


@dataclass(frozen=True)
class Setup:
    players: tuple[Player, Player]
    decks: tuple[Deck, Deck]
    seed: int
    about: Mapping[str, Any] = field(default_factory=dict)  # JSON values that a command wants kept
    started: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))


def header_line(setup: Setup, state: State) -> str:
    header = {
        "format": FORMAT,
        "started": setup.started,
        "seed": setup.seed,
        "players": [player._asdict() for player in setup.players],
        "decks": [dump_deck(deck) for deck in setup.decks],
        "cards": dump_cards(state.cards),
        "about": setup.about,
    }
    return _line(header | _rehearse(state, None))


def move_line(state: State, move: Move, decision: Decision) -> str:
    """The line for a move that is about to be made."""
    return _line(
        {"seat": state.to_move, **dump_decision(decision), "move": str(move), **_rehearse(state, move)}
    )


def concession_line(state: State, seat: int, why: str) -> str:
    return _line({"seat": seat, "conceded": why, "result": _result(state)})


def dump_decision(decision: Decision) -> dict[str, Any]:
    """The move, and those of its reasons that it has."""
    reasons = {
        "tactic": decision.tactic and str(decision.tactic),
        "rule": decision.rule and str(decision.rule),
        "reason": decision.reason and str(decision.reason),
        "facts": {str(name): _plain(fact) for name, fact in decision.facts.items()},
        "candidates": [
            {"move": str(move), "figures": {str(name): _plain(figure) for name, figure in figures.items()}}
            for move, figures in decision.candidates
        ],
        "line": [str(move) for move in decision.line],
        "notes": [str(note) for note in decision.notes],
        "remark": decision.remark and str(decision.remark),
    }
    return {"move": str(decision.move)} | {key: value for key, value in reasons.items() if value}


def _plain(value: object) -> object:
    """A bot may hand us anything; a record holds only numbers, truths and text."""
    if isinstance(value, float):
        return round(value, 4)
    return value if isinstance(value, int | str) else str(value)


def _rehearse(state: State, move: Move | None) -> dict[str, Any]:
    """What chance will do between here and the next decision, and the result if that ends the game."""
    ahead = state.copy()
    ahead.chance = chance = RecordedChance(state.chance)
    if move:
        apply(ahead, move)
    settle(ahead)
    found: dict[str, Any] = {"chance": chance.outcomes} if chance.outcomes else {}
    return found | {"result": _result(ahead)} if ahead.phase == "over" else found


def _result(state: State) -> dict[str, Any]:
    return {"winner": state.winner, "round_scores": state.round_scores}


def _line(values: Mapping[str, Any]) -> str:
    return json.dumps(values, separators=(",", ":")) + "\n"
