import json

from gwent_cli.ai.veteran.odds import odds_table
from tools.odds_table import SHIPPED, as_text, make_table


def test_a_fresh_table_has_the_shape_of_the_shipped_one_and_favours_more_cards():
    table = make_table(games=30, seed=1)
    assert {name: len(grid) for name, grid in table.items()} == {
        name: len(grid) for name, grid in odds_table().items()
    }
    assert all(grid[8][2] > grid[2][8] for grid in table.values())


def test_the_shipped_table_is_as_the_command_writes_it():
    text = SHIPPED.read_text(encoding="utf-8")
    stored = json.loads(text)
    assert as_text(stored["odds"], stored["games"], stored["seed"]) == text
