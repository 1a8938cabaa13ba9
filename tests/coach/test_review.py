from itertools import compress
from pathlib import Path

from gwent_cli.coach.hints import hint
from gwent_cli.coach.opposition import opposition_of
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
        advice = hint(verdict.view, opposition_of(record.setup, 0))
        assert verdict.chance.figures() == advice.candidates[0].figures
