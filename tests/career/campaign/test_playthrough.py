"""Nothing is lost: saves, kills and second windows."""

import json
import os
import shutil
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gwent_cli import GwentError
from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.loading import load_journey
from gwent_cli.career.campaign.playthrough import Playthrough, record_path
from gwent_cli.career.campaign.saves import campaign_path
from gwent_cli.career.campaign.sources import collected
from gwent_cli.career.profile import readable_profile
from gwent_cli.career.saves import Autosave
from gwent_cli.career.session import Session
from gwent_cli.records.reader import read_record
from gwent_cli.ui.campaign.status import status_lines
from tests.campaign import INNS, caught_up, opened, play_moves
from tests.damage import JSON_VALUES, damaged

SAMPLE = INNS.with_name("campaign_save_1.json")


class Killed(BaseException):
    pass


def reopened():
    return Playthrough(campaign_path("Inns"))


def play_out(playthrough, most=1_000):
    with playthrough.session() as session:
        play_moves(session, most)
        playthrough.finish(session)


def beat_the_miller():
    """Or go on with that, from wherever it stopped."""
    with reopened() as playthrough:
        if not (playthrough.journey.progress.match or playthrough.journey.progress.played):
            playthrough.sit_down("miller", 10)
        if playthrough.journey.progress.match:
            play_out(playthrough)
        return playthrough.journey.progress


def test_a_kill_before_or_after_any_write_neither_loses_nor_doubles_anything(home, monkeypatch):
    def killing(write):
        def wrapped(*arguments):
            if next(moments) == fatal:
                raise Killed
            write(*arguments)
            if next(moments) == fatal:
                raise Killed

        return wrapped

    opened().close()
    new = campaign_path("Inns").read_bytes()
    monkeypatch.setattr(os, "replace", killing(os.replace))
    monkeypatch.setattr(Autosave, "write", killing(Autosave.write))
    moments, fatal = count(), -1
    assert beat_the_miller().crowns == 20 + 10 + 30
    last = next(moments)
    assert last > 20
    for moment in [*range(10), *range(last - 10, last)]:  # the moves between are all written alike
        shutil.rmtree(home / "games")
        campaign_path("Inns").write_bytes(new)
        moments, fatal = count(), moment
        with pytest.raises(Killed):
            beat_the_miller()
        progress = beat_the_miller()
        assert (progress.crowns, progress.cards["vernon_roche"], len(progress.played)) == (60, 1, 1)


def test_quitting_keeps_the_wager_and_the_match_goes_on_from_there():
    with opened() as playthrough:
        playthrough.sit_down("miller", 10)
        play_out(playthrough, most=3)
    with reopened() as playthrough, playthrough.session() as session:
        assert playthrough.journey.progress.crowns == 10
        assert read_record(record_path(playthrough.journey.progress.match)).moves_of(0) == 3
        assert session.earlier_updates()


def test_a_match_that_is_conceded_elsewhere_is_paid_for_and_stays_out_of_the_profile():
    with opened() as playthrough:
        playthrough.sit_down("miller", 10)
        play_out(playthrough, most=1)
        with Session(read_record(record_path(playthrough.journey.progress.match))) as elsewhere:
            play_moves(elsewhere, 0)
            elsewhere.concede(0)
        assert playthrough.session() is None
        assert (playthrough.journey.progress.crowns, playthrough.journey.progress.match) == (10, None)
    assert readable_profile().results == []


@pytest.mark.parametrize("spoil", [os.unlink, lambda path: path.write_text("{}\n{}\n")])
def test_losing_the_record_brings_the_same_deal_for_the_same_wager(spoil):
    def hand():
        with playthrough.session() as session:
            play_moves(session, 0)
            return session.asking.view.me.hand

    with opened() as playthrough:
        playthrough.sit_down("miller", 10)
        first = hand()
        spoil(record_path(playthrough.journey.progress.match))
        assert (hand(), playthrough.journey.progress.match.wager) == (first, 10)


def test_a_second_window_is_refused_until_the_first_closes():
    with opened(), pytest.raises(GwentError, match="another window"):
        reopened()
    reopened().close()


def test_a_name_that_is_taken_in_any_spelling_is_not_begun_again():
    opened("Two Inns").close()
    with pytest.raises(GwentError, match="Another campaign has that name"):
        opened("two-inns")


def test_a_change_that_cannot_be_written_has_not_happened(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    with opened() as playthrough:
        monkeypatch.setattr(os, "replace", full)
        with pytest.raises(GwentError, match="space"):
            playthrough.sit_down("miller", 10)
        assert playthrough.journey.progress.crowns == load_journey(playthrough.path).progress.crowns == 20


def test_a_fans_campaign_goes_on_without_its_file(tmp_path):
    opened(file=(copy := shutil.copy(INNS, tmp_path / "inns.toml"))).close()
    copy.unlink()
    assert beat_the_miller().beaten == ["miller"]


def test_the_sample_opens_whole_and_plays_on():
    """It names every player, place, seller and pool that we ship, so none can be renamed unnoticed."""
    campaign_path("Inns").parent.mkdir(parents=True)
    shutil.copy(SAMPLE, campaign_path("Inns"))
    with reopened() as playthrough:
        assert (collected(playthrough.journey), playthrough.journey.is_finished) == ((254, 254), True)
        before = playthrough.journey.progress
        play_out(playthrough)
        assert len(playthrough.journey.progress.played) == len(before.played) + 1


def test_a_damaged_save_is_named_with_its_line_and_left_as_it_is():
    opened().close()
    text = (path := campaign_path("Inns")).read_text().replace('"ves": 1', '"vess": 1')
    path.write_text(text)
    with pytest.raises(GwentError, match=r"inns.json, line 6: cards: there is no card 'vess'"):
        reopened()
    assert path.read_text() == text


@settings(max_examples=150)
@given(JSON_VALUES, st.integers())
def test_any_damage_gives_an_error_of_ours_or_a_campaign_that_works(tmp_path, junk, seed):
    (path := tmp_path / "save.json").write_text(
        json.dumps(damaged(json.loads(SAMPLE.read_text()), junk, Random(seed)))
    )
    with suppress(GwentError):
        journey = load_journey(path)
        assert status_lines(caught_up(rules.settle(journey, 1)) if journey.progress.match else journey)


def test_a_player_speaks_of_the_prize_only_while_there_is_one():
    def last_words():
        playthrough.sit_down("aldert_geert", 0)
        with playthrough.session() as session:
            playthrough.change(rules.settle, 1)
            return session.players[1].persona.on_losing

    with opened(file=None) as playthrough:
        assert ("Take the dwarf" in last_words(), last_words()) == (True, "")
