from random import Random

import pytest

from gwent_cli.records.folders import RecordFiles
from gwent_cli.ui.log.games import LoggedGames
from gwent_cli.ui.log.reading import Filter
from gwent_cli.ui.table.log_browser import LogBrowser
from gwent_cli.ui.table.replay import Replay
from tests.flow.matches import record_of
from tests.seat import Window
from tests.terminal import GWENT, Terminal


class Reader(Window):
    def refresh(self):
        while self.page.update() == 0:
            pass
        super().refresh()

    @property
    def place(self):
        return self.page.game.place, self.page.move.number


@pytest.fixture
def folder(tmp_path):
    for seed in 0, 1, 3:
        (tmp_path / f"{seed}.jsonl").write_text(record_of("classic", "veteran", seed=seed))
    (tmp_path / "2.jsonl").write_text("{}\n")
    return tmp_path


def browse(folder, size=(120, 40), **wanted):
    files = RecordFiles([folder])
    games = LoggedGames(len(files), files.read, Filter(**wanted))
    return Reader(LogBrowser(games, games.first(), lambda: None), size)


def firings(folder, fits):
    files = RecordFiles([folder])
    return [
        (place, number)
        for place in (0, 1, 3)
        for number, step in enumerate(files.read(place).steps, 1)
        if fits(step.decision)
    ]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_a_move_has_its_board_and_its_reasons_at_any_size(folder, size):
    window = browse(folder, size).press("]", "down")
    move, seen = window.page.move, window.text
    for _ in range(4):
        seen += window.press(" ").text
    assert move.decision.rule in seen
    assert all(card.short_name in seen for card in move.step.view.me.hand)
    assert "Siege" in seen


@pytest.mark.parametrize(("key", "part"), [("r", "rule"), ("t", "tactic")])
def test_a_jump_visits_every_firing_in_every_record_and_comes_round(folder, key, part):
    window = browse(folder).press("]")
    name, start = getattr(window.page.move.decision, part), window.place
    wanted = firings(folder, lambda decision: getattr(decision, part) == name)
    visited = [window.press(key).place for _ in wanted]
    assert (sorted(visited), visited[-1]) == (wanted, start)
    assert len(wanted) > 1
    assert window.press(key.upper()).place == visited[-2]


def test_search_finds_words_in_any_case_and_says_when_there_are_none(folder):
    window = browse(folder).press("/", *"SAFEST FIRST", "enter")
    wanted = firings(folder, lambda decision: decision.rule == "safest_first")
    assert [window.place, window.press("n").place, window.press("N").place] == [*wanted[:2], wanted[0]]
    assert "No move has “zebra”." in window.press("/", *"zebra", "enter").text
    assert window.place == wanted[0]


def test_the_arrows_pass_over_a_damaged_record_and_filters_apply(folder):
    window = browse(folder, seat="South", round=2)
    assert [window.press(key).place[0] for key in ("right", "right", "right", "left")] == [1, 3, 0, 3]
    assert {(move.seat, move.round) for move in window.page.game.moves} == {(1, 2)}


def test_enter_opens_the_table_at_that_move(folder):
    window = browse(folder).press("end", "up", "up", "enter")
    replay = window.page.top()
    assert isinstance(replay, Replay)
    assert replay.steps[replay.at].decision is window.page.move.decision
    assert "Moves" in window.press("q").text


def test_random_keys_do_no_harm(folder):
    rng, window = Random(1), browse(folder, (80, 24))
    keys = [*"/nNtTrR[]? a", "up", "down", "left", "right", "home", "end", "pageup", "enter"]
    for _ in range(300):
        window.press(rng.choice(keys + ["escape"] * 4 * bool(window.page.overlay)))
    assert not window.page.done


def test_a_terminal_gets_the_browser_and_plain_prints(folder):
    with Terminal([*GWENT, "log", str(folder / "0.jsonl")]) as terminal:
        assert terminal.until("North against South").send("q").finish() == 0
        assert terminal.is_restored
    with Terminal([*GWENT, "log", str(folder / "0.jsonl"), "--plain"]) as terminal:
        assert terminal.finish() == 0
        assert b"Before play" in terminal.raw
