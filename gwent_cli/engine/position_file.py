"""Reading a position from a user's file."""

from pathlib import Path
from typing import Final

from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine.game import Game
from gwent_cli.files import read_text
from gwent_cli.formats import errors_in_json
from gwent_cli.json_text import line_of, parse_json
from gwent_cli.notes import note

MOST_BYTES: Final = 1_000_000


def read_position(path: Path, cards: CardSet) -> Game:
    text = read_text(path, limit=MOST_BYTES)
    with errors_in_json(text, path):
        values = parse_json(text, path)
        game = Game.from_position(values, seed=0, cards=cards)
    for seat, player in enumerate(values["players"]):
        for zone in ("hand", "deck"):
            if zone not in player:
                cause = f"the {zone} of seat {seat} is left out, so the advice takes it to be empty."
                advice = f'If it is not, give its cards or their number, as in "{zone}": 5.'
                note(f"{cause} {advice}", path, line_of(text, ("players", seat)))
    return game
