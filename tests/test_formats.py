"""A value that does not fit its declaration is told in our words, with its place."""

import json
from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import UNSET, Meta, Struct, UnsetType

from gwent_cli import GwentError
from gwent_cli.formats import Count, FormatError, convert, one_of, read_json
from tests.damage import JSON_VALUES, damaged


class Rider(Struct, forbid_unknown_fields=True):
    name: str
    lives: Annotated[int, Meta(ge=0, le=2)] = 2
    rows: dict[Annotated[str, one_of("row", ["close", "siege"])], Count] = {}


class Troop(Struct):
    format: Literal[1]
    riders: tuple[Rider, Rider]
    share: Annotated[float, Meta(ge=0, le=1)] | None = None
    cards: Annotated[list[str], Meta(max_length=2)] | int = 0
    scout: Rider | UnsetType = UNSET


GOOD = {"format": 1, "riders": [{"name": "Ves", "rows": {"close": 1}}, {"name": "Roche"}], "cards": ["ves"]}


@pytest.mark.parametrize(
    ("rider", "troop", "message"),
    [
        ({"lives": 3}, {}, "riders[1].lives: should be from 0 to 2, not 3."),
        ({"lives": True}, {}, "riders[1].lives: should be a whole number from 0 to 2, not true."),
        ({"name": 7}, {}, "riders[1].name: should be text, not 7."),
        ({"lifes": 1}, {}, "riders[1].lifes: there is no key 'lifes' here. Did you mean lives?"),
        ({"rows": {"x": 1}}, {}, "riders[1].rows.x: there is no row 'x' here. Choose from close, siege."),
        ({"rows": {"siege": -1}}, {}, "riders[1].rows.siege: should be a whole number, at least 0, not -1."),
        (
            {"rows": {"siege": 10**400}},
            {},
            "riders[1].rows.siege: should be below 1,000,000,000,000,000,000.",
        ),
        (
            {"\ud800": 1},
            {},
            "riders[1].\ud800: there is no key '\\ud800' here. Choose from name, lives, rows.",
        ),
        ({}, {"scout": 5}, "scout: should be an object, not 5."),
        ({}, {"riders": [{}, {}]}, "riders[0].name: is missing."),
        ({}, {"riders": []}, "riders: should be a list of 2."),
        ({}, {"share": "1"}, 'share: should be a number from 0 to 1 or null, not "1".'),
        ({}, {"cards": ["a", 1]}, "cards[1]: should be text, not 1."),
        ({}, {"cards": ["a"] * 3}, "cards: should be a list within the limit of 2."),
        ({}, {"format": "1"}, 'format: should be 1, not "1".'),
    ],
)
def test_a_fault_is_named_with_its_keys(rider, troop, message):
    first, second = GOOD["riders"]
    with pytest.raises(FormatError) as caught:
        convert(GOOD | {"riders": [first, second | rider]} | troop, Troop)
    assert str(caught.value) == message


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Roche"', "7", r"line 11: riders\[1\].name"),
        ('"format": 1', '"format": 2', "line 1: has troop format 2"),
    ],
)
def test_a_fault_in_a_file_gets_its_line(tmp_path, old, new, message):
    (tmp_path / "troop.json").write_text(json.dumps(GOOD, indent=1).replace(old, new))
    with pytest.raises(GwentError, match=f"troop.json, {message}"):
        read_json(tmp_path / "troop.json", Troop, version=1, limit=1000, name="troop")


@given(st.randoms(), JSON_VALUES)
def test_any_damage_converts_or_is_placed_under_a_key(rng, junk):
    try:
        outcome = convert(damaged(GOOD, junk, rng), Troop).format == 1
    except FormatError as error:
        outcome = error.keys[0] in GOOD
    assert outcome
