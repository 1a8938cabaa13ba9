"""The lines of JSON that an `exec:` bot is sent, and the reading of its answers."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.failures import LONGEST_CAUSE
from gwent_cli.ai.stored_decision import StoredDecision, restore_decision
from gwent_cli.cards.card import UNKNOWN
from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine import Event, View, checked_move
from gwent_cli.errors import GwentError
from gwent_cli.formats import convert
from gwent_cli.json_text import parse_json

PROTOCOL: Final = 1
LONGEST_LINE: Final = 100_000  # in bytes, so that a record of such answers can still be read
LONGEST_QUOTE: Final = 60
SEEDS: Final = 2**31  # every language has a whole number that holds these
LEADER_FIELDS: Final = ("id", "name", "short_name", "faction", "ability")
CARD_FIELDS: Final = (
    "id", "name", "short_name", "faction", "kind", "power", "rows", "abilities", "links", "copies", "effect",
    "text",
)  # fmt: skip


def game_message(view: View, seed: int) -> bytes:
    start = _line(type="game", protocol=PROTOCOL, seat=view.seat, seed=seed % SEEDS)
    # The two objects are joined as text, so that the long one is encoded only once.
    return start.removesuffix(b"}") + b"," + _definitions(view.card_set).removeprefix(b"{")


def decide_message(view: View, events: Sequence[Event]) -> bytes:
    values = view.to_dict()
    return _line(type="decide", view=values, events=_event_values(events), legal=values["legal_moves"])


def result_message(view: View, events: Sequence[Event]) -> bytes:
    return _line(type="result", winner=view.winner, view=view.to_dict(), events=_event_values(events))


def read_answer(line: bytes, view: View) -> Decision:
    """An error's cause goes on from the bot's name, as a forfeit's does."""
    if len(line) > LONGEST_LINE:
        raise GwentError(f"wrote a line of more than {LONGEST_LINE:,} bytes")
    try:
        values = parse_json(line.decode("utf-8-sig"), Path())
    except UnicodeDecodeError:
        raise GwentError(f"wrote {quote(line)}, which is not UTF-8") from None
    except GwentError:
        raise GwentError(f"wrote {quote(line)}, which is not JSON. Its log goes to standard error") from None
    if not isinstance(values, dict):
        raise GwentError(f'wrote {quote(line)}, and not an object such as {{"move": "pass"}}')
    try:
        given = {key: value for key, value in values.items() if value is not None}
        decision = restore_decision(convert(given, StoredDecision))
        decision.move = checked_move(view, decision.move)
    except GwentError as error:
        raise GwentError(f"wrote {quote(line)}: {error.cause[:LONGEST_CAUSE]}") from None
    return decision


def quote(line: bytes) -> str:
    text = line.strip().decode(errors="replace")
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "...")


def _event_values(events: Sequence[Event]) -> list[dict[str, Any]]:
    return [event._asdict() | {"cards": [card.id for card in event.cards]} for event in events]


@lru_cache(maxsize=8)  # it is the same for every game of a run
def _definitions(cards: CardSet) -> bytes:
    return _line(
        cards={card.id: _values(card, CARD_FIELDS) for card in (*cards.cards.values(), cards.horn, UNKNOWN)},
        leaders={leader.id: _values(leader, LEADER_FIELDS) for leader in cards.leaders.values()},
    )


def _values(definition: object, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(definition, name) for name in names}


def _line(**values: object) -> bytes:
    return json.dumps(values, separators=(",", ":")).encode()
