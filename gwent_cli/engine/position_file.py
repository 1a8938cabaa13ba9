"""Reading a position from a user's file."""

from pathlib import Path
from typing import Final

from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine.game import Game
from gwent_cli.files import read_text
from gwent_cli.formats import errors_in_json
from gwent_cli.json_text import parse_json

MOST_BYTES: Final = 1_000_000


def read_position(path: Path, cards: CardSet) -> Game:
    text = read_text(path, limit=MOST_BYTES)
    with errors_in_json(text, path):
        return Game.from_position(parse_json(text, path), seed=0, cards=cards)
