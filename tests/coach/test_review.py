from functools import partial
from pathlib import Path

from gwent_cli.ai.master.agent import Master
from gwent_cli.coach.hints import hint
from gwent_cli.coach.opposition import opposition_of
from gwent_cli.coach.plans.plan import chances_in, is_close
from gwent_cli.coach.review import review_moves
from gwent_cli.records.reader import parse_record
from tests.flow.matches import record_of


def test_a_review_and_a_hint_agree_on_every_move(monkeypatch):
    monkeypatch.setattr("gwent_cli.coach.hints.Master", partial(Master, effort=4))  # a short search
    record = parse_record(record_of("classic"), Path("game.jsonl"))
    judged = review_moves(record, 0)
    assert {reviewed.is_costly for reviewed in judged} == {True, False}
    assert "rollouts" in {reviewed.best.rule for reviewed in judged}
    for reviewed in judged:
        advice = hint(reviewed.view, opposition_of(record.setup, 0))
        chances = chances_in(advice)
        assert (reviewed.best, reviewed.best_chance) == (advice, chances[advice.move])
        if is_close(chances[advice.move], chances[reviewed.played]):
            assert (reviewed.chance, reviewed.is_costly) == (chances[reviewed.played], False)
