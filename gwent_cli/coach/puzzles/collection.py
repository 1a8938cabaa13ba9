"""The puzzles that we ship, which `tools/puzzles.py` has mined and proved."""

from datetime import date
from functools import cache
from typing import Annotated, Any, Final, Literal

from msgspec import Struct

from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.engine import Game, derive_seed
from gwent_cli.errors import GwentError
from gwent_cli.files import shipped
from gwent_cli.formats import one_of, read_json

FORMAT: Final = 1
PATH: Final = shipped("puzzles") / "puzzles.json"
PLAYER: Final = 0  # the seat that is to move, and win
DIFFICULTIES: Final = ("easy", "medium", "hard")
THEMES: Final = ("decoy", "medic", "scorch", "weather", "horn", "waiting", "pass")


class Puzzle(Struct, frozen=True):
    id: str
    difficulty: Annotated[str, one_of("difficulty", DIFFICULTIES)]
    theme: Annotated[str, one_of("theme", THEMES)]
    position: dict[str, Any]

    @property
    def faction(self) -> str:
        return standard_cards().leaders[self.position["players"][PLAYER]["leader"]].faction

    def new_game(self) -> Game:
        """With each hand revealed to the other player."""
        players = [player | {"revealed": player["hand"]} for player in self.position["players"]]
        return Game.from_position(self.position | {"players": players}, seed=0)


class StoredPuzzles(Struct):
    format: Literal[1]
    puzzles: list[Puzzle]


@cache
def puzzles() -> dict[str, Puzzle]:
    """By id, the easiest first."""
    stored = read_json(PATH, StoredPuzzles, version=FORMAT, limit=10_000_000, name="puzzle")
    return {puzzle.id: puzzle for puzzle in stored.puzzles}


def find_puzzle(typed: str) -> Puzzle:
    if not (puzzle := puzzles().get(typed.strip().lstrip("#0"))):
        raise GwentError(f"there is no puzzle {typed[:40]!r}. They go from 1 to {len(puzzles())}.")
    return puzzle


def daily_puzzle(day: date) -> Puzzle:
    """The same for everyone. None comes round again until all have."""
    order = _daily_order()
    return order[day.toordinal() % len(order)]


@cache
def _daily_order() -> list[Puzzle]:
    return sorted(puzzles().values(), key=lambda puzzle: derive_seed("daily", puzzle.id))
