"""The room behind a hosted table."""

import shutil
from pathlib import Path
from threading import Event

import pytest

from gwent_cli import GwentError, load_deck
from gwent_cli.cards.card import UNKNOWN
from gwent_cli.career.hosting import clock
from gwent_cli.career.hosting.stored import Look, hosting_folder, last_room, unfinished_path
from gwent_cli.career.hosting.visit import Visit
from gwent_cli.career.profile import readable_profile
from gwent_cli.career.saves import games_folder, saved_records
from gwent_cli.engine import KEEP, PASS
from gwent_cli.records.reader import read_record
from tests.room import open_room, play, reopened, sit_down

SAMPLE = Path(__file__).parent.parent / "samples" / "hosting_1.json"


def test_the_cards_are_dealt_once_both_have_agreed_to_the_clock():
    ann, bob = sit_down(open_room(), ready=False)
    ann.set_ready(True)
    bob.set_clock(60)
    bob.set_ready(True)
    assert (ann.view().ready, ann.view().match) == ((False, True), None)
    ann.set_ready(True)
    assert ann.view().is_playing
    ann.set_clock(30)
    ann.rename("Eve")
    assert (bob.view().clock, bob.view().names) == (60, ("Ann", "Bob"))


def test_nobody_is_dealt_in_while_away():
    ann, bob = sit_down(open_room(), ready=False)
    bob.set_ready(True)
    bob.leave("dropped")
    ann.set_ready(True)
    assert ann.view().match is None


def test_a_seat_is_told_no_hidden_card():
    visits = sit_down(open_room())
    play(visits, moves=12)
    for seat, visit in enumerate(visits):
        match = visit.view().match
        secret = [event for update in match.updates for event in update.events if event.secret]
        assert {card for event in secret if event.seat != seat for card in event.cards} == {UNKNOWN}
        assert {tuple(update.views) for update in match.updates} == {(seat,)}
        assert not any(one.decision.move.card for one in match.updates if one.decision and one.mover != seat)
        assert match.record is None


def test_a_match_joins_the_saves_when_it_is_over_and_is_not_rated():
    visits = sit_down(open_room())
    play(visits, moves=6)
    assert saved_records() == []
    play(visits)
    (path,) = saved_records()
    assert visits[1].view().winners == (read_record(path).winner,)
    assert list(hosting_folder().glob("*.jsonl")) == []
    assert readable_profile().results == []


def test_a_rematch_has_the_new_deck_and_a_seed_that_no_record_tells():
    with open_room():
        pass
    seeds = []
    for _ in range(2):
        with reopened() as room:
            ann, bob = sit_down(room, ready=False)
            bob.choose_deck(load_deck("skellige"))
            ann.set_ready(True)
            bob.set_ready(True)
            bob.concede()
            setup = ann.view().match.record.setup
            seeds.append(setup.seed)
    assert (ann.view().winners, setup.decks[1].faction) == ((0, 0), "skellige")
    assert seeds[0] != seeds[1]
    assert max(seeds) > 2**48


@pytest.mark.parametrize("moves", [0, 3, 15])
def test_a_resumed_match_ends_as_an_unbroken_one_does(moves):
    with open_room() as room:
        play(whole := sit_down(room))
    with open_room() as room:
        play(sit_down(room), moves)
        invitation = room.stored.seats[1].invitation
    with reopened() as room:
        play(visits := sit_down(room))
        assert (room.seat_of(invitation), room.seat_of("")) == (1, None)
    assert visits[0].view().match.record.lines[1:] == whole[0].view().match.record.lines[1:]


def test_a_crash_as_the_match_ends_counts_it_once():
    with open_room() as room:
        ann, _ = sit_down(room)
        before, name = room.path.read_text(), room.stored.match
        ann.concede()
    room.path.write_text(before)
    shutil.copy(games_folder() / f"{name}.jsonl", unfinished_path(name))
    for _ in range(2):
        with reopened() as room:
            assert Visit(room, 0, lambda: None).view().winners == (1,)
    assert len(saved_records()) == 1


def test_a_table_opened_by_mistake_does_not_hide_the_unfinished_match():
    with open_room() as first:
        sit_down(first)
        assert last_room() is None, "it is open"
    for _ in range(2):
        open_room().close()
    assert last_room()[0] == first.path
    assert len(list(hosting_folder().glob("*.json"))) == 2


def test_a_replaced_visit_and_a_late_move_change_nothing():
    ann, bob = sit_down(room := open_room())
    question = ann.view().match.question
    again = Visit(room, 0, lambda: None)
    ann.play(question, KEEP)
    ann.concede()
    ann.leave("dropped")
    assert (ann.ending, again.view().match.question, bob.view().is_full) == ("replaced", question, True)
    again.play(question, KEEP)
    again.play(question, KEEP)
    assert bob.view().match.question.question == "redraw"
    room.close()
    bob.concede()
    assert (bob.ending, bob.view().is_playing) == ("closed", True)


def test_the_clock_keeps_the_hand_and_passes():
    ann, bob = sit_down(room := open_room(), ready=False)
    ended = Event()
    room.watchers.append(lambda: room.stored.finished and ended.set())
    ann.set_clock(0.001)
    ann.set_ready(True)
    bob.set_ready(True)
    assert ended.wait(60)
    steps = ann.view().match.record.steps
    assert [step.decision.move for step in steps] == [KEEP] * 2 + [PASS] * 4
    assert {step.decision.reason for step in steps} == {"The turn clock ran out."}


def test_the_clock_stops_while_a_player_is_away(monkeypatch):
    now = [0]
    monkeypatch.setattr(clock, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    with open_room() as room:
        ann, bob = sit_down(room, ready=False)
        ann.set_clock(120)
        ann, bob = sit_down(room)
        now[0] += 20
        bob.leave("dropped")
        now[0] += 500
        bob = Visit(room, 1, lambda: None)
        now[0] += 5
        assert ann.view().seconds_left == 95
        ann.play(ann.view().match.question, KEEP)
        assert bob.view().seconds_left == 120


def test_talk_cannot_be_rattled_off():
    ann, bob = sit_down(open_room())
    for _ in range(50):
        bob.say("Oops.")
    assert [news.kind for news in ann.view().news].count("said") < 5


def test_a_folder_that_cannot_be_written_is_told_to_the_host_alone():
    ann, bob = sit_down(room := open_room())
    games_folder().write_text("in the way")
    bob.concede()
    assert "not among your saves" in ann.notices[0]
    assert bob.notices == []
    assert room.finished_record(1) == "".join(bob.view().match.record.lines)


def test_the_sample_opens():
    hosting_folder().mkdir(parents=True)
    shutil.copy(SAMPLE, hosting_folder())
    with reopened() as room:
        view = room.view(room.seat_of("0123456789abcdef0123"))
    assert (view.names, view.winners, view.clock) == (("Ann", "Bob"), (1, None), 60)
    assert (view.deck.faction, view.look) == ("monsters", Look("full", "light", False, "fast"))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"format": 1', '"format": 2', "has hosting format 2"),
        ("0123456789abcdef0123", "x", r"line \d+: seats\[1\].invitation: should be an invitation"),
        ('"match": null', '"match": "../profile"', "match: should be the name of a saved match"),
        ('"match": null', '"match": "2026-12-30-120000-aaaaaa"', "aaaaaa.jsonl: cannot be read"),
        ('"decoy"', '"decoi"', "hosting_1.json: there is no card 'decoi'"),
        ('"127.0.0.1"', '"home"', "address: should be an IP address"),
        ('"127.0.0.1"', '"127.0.0.300"', "line 3: address: should be an IP address"),
    ],
)
def test_a_damaged_table_is_named(old, new, words):
    hosting_folder().mkdir(parents=True)
    (hosting_folder() / SAMPLE.name).write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(GwentError, match=words):
        reopened()
