from itertools import compress
from pathlib import Path

import pytest

from gwent_cli.coach.advice import hint
from gwent_cli.coach.review import review_moves
from gwent_cli.records.reader import parse_record
from tests.flow.matches import record_of


def test_a_review_finds_no_fault_with_a_move_that_a_hint_gave():
    record = parse_record(record_of("master:effort=0"), Path("game.jsonl"))
    judged = review_moves(record, 0)
    followed = [hint(verdict.view).move == verdict.played for verdict in judged]
    assert any(followed)
    for verdict in compress(judged, followed):
        assert (verdict.best.move, verdict.cost) == (verdict.played, 0)
        assert verdict.chance == pytest.approx(hint(verdict.view).candidates[0].figures["win_chance"])
