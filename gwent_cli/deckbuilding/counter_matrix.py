"""The fitted matrix that says which roles and leaders suit a deck, given its traits and its rival's."""

import json
import math
from functools import cache
from pathlib import Path
from typing import Final, TypedDict

MATRIX_FILE: Final = Path(__file__).with_name("counter_matrix.json")  # written by tools/counter_matrix.py

Traits = dict[str, float]


class MatrixRow(TypedDict):
    """Its weights apply to `unusual` traits."""

    base: float
    rival: Traits
    own: Traits


class Matrix(TypedDict):
    typical: Traits
    roles: dict[str, MatrixRow]  # in cards to hold
    leaders: dict[str, MatrixRow]  # by ability, in points of score


@cache
def fitted_matrix() -> Matrix:
    matrix: Matrix = json.loads(MATRIX_FILE.read_text(encoding="utf-8"))
    return matrix


def unusual(matrix: Matrix, traits: Traits) -> Traits:
    """How far each trait lies from a typical deck's."""
    return {trait: amount - matrix["typical"][trait] for trait, amount in traits.items()}


def against_typical(row: MatrixRow, own: Traits) -> float:
    """A row's value for a deck with these unusual traits, against a typical rival."""
    return row["base"] + weighted_sum(row["own"], own)


def weighted_sum(weights: Traits, traits: Traits) -> float:
    return math.fsum(weight * traits[trait] for trait, weight in weights.items())
