import errno
import os
from pathlib import Path

import pytest

from gwent_cli import GwentError
from gwent_cli.career.saves import latest_record, saved_records, unfinished_records
from gwent_cli.career.session import Session
from gwent_cli.flow.display import Display
from gwent_cli.flow.human_controller import Intent
from gwent_cli.records.playback import play_back
from gwent_cli.records.reader import read_record
from tests.command import gwent
from tests.seat import session


def played(match, moves=1000):
    """Always the first legal move."""
    if not match.games:
        match.open(Display())
    match.run()
    for _ in range(moves):
        if human := match.asking:
            human.send(human.view.legal_moves()[0])
            human.send(Intent.SELECT)
            match.run()
    return match


def test_a_resumed_match_ends_as_the_unbroken_one_does():
    whole = played(session(deck="skellige"))
    with played(session(deck="skellige"), 6) as broken:
        pass
    resumed = played(Session(next(unfinished_records())))
    assert resumed._save.path == broken._save.path
    assert resumed._save.lines[1:] == whole._save.lines[1:]
    assert read_record(resumed._save.path).is_over


def test_a_save_cut_off_mid_line_goes_on_from_its_last_whole_move():
    with played(session(), 5) as first:
        os.truncate(first._save.path, first._save.path.stat().st_size - 9)
    played(Session(next(unfinished_records())))
    assert read_record(first._save.path).is_over


def test_a_match_in_another_window_is_left_alone():
    with played(session(seed=1), 3) as first, played(session(seed=1), 4):
        assert len(saved_records()) == 2
        assert list(unfinished_records()) == []
        with pytest.raises(GwentError, match="another window"):
            Session(read_record(first._save.path))
    assert len(list(unfinished_records())) == 2


def test_resuming_names_the_damage_and_does_not_slip_into_an_earlier_match(home):
    with played(session(), 3) as earlier:
        os.utime(earlier._save.path, (0, 0))
    (home / "games" / "torn.jsonl").write_text("not a record\nat all\n")
    with pytest.raises(GwentError, match=r"torn\.jsonl") as refusal:
        gwent("play", "--resume")
    assert str(refusal.value).endswith(f"gwent play --resume {earlier._save.path}")


def test_finished_and_damaged_saves_are_not_offered(home):
    finished = played(session())
    assert latest_record() == finished._save.path
    (home / "games" / "torn.jsonl").write_text("not a record")
    assert list(unfinished_records()) == []
    with pytest.raises(GwentError, match="finished match"):
        Session(read_record(finished._save.path))


def test_with_nothing_saved_the_latest_is_an_error():
    with pytest.raises(GwentError, match="no match has been saved"):
        latest_record()


def test_a_data_folder_that_cannot_be_written_is_told_of_once(home):
    home.write_text("a file in the folder's place")
    match = played(session())
    assert match.record().is_over
    assert len(match._save.notices) == 1
    assert "not being saved" in match._save.notices[0]


def test_saving_catches_up_when_a_full_disk_has_room_again(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    match = played(session(), 3)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", full)
        assert not played(match, 3)._save.is_saved
    assert ["no space left" in notices for notices in played(match)._save.notices] == [True]
    assert match._save.path.read_text() == "".join(match._save.lines)


def test_a_copy_that_is_resumed_keeps_its_one_save(tmp_path):
    copy = tmp_path / "match.jsonl"
    with played(session(copy=copy), 4):
        pass
    played(Session(read_record(copy)))
    assert [path.read_text() for path in saved_records()] == [copy.read_text()]


def test_a_copy_never_replaces_another_kind_of_file(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("precious")
    with pytest.raises(GwentError, match="left alone"):
        session(copy=notes)
    assert notes.read_text() == "precious"


def test_playing_back_a_record_reaches_its_end():
    record = played(session(deck="monsters", opponent_deck="skellige")).record()
    updates = list(play_back(record))
    assert updates[-1].views == {seat: record.game.view(seat) for seat in (0, 1)}
    assert [one.decision for one in updates if one.decision] == [entry.decision for entry in record.steps]
