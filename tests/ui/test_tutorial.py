import re
import threading
from types import SimpleNamespace

import pytest

from gwent_cli.ai.decision import Decision
from gwent_cli.career.preferences import Preferences
from gwent_cli.career.saves import latest_record
from gwent_cli.career.session import Session
from gwent_cli.coach.set_position import PLAYER, ScriptedAgent, round_is_over
from gwent_cli.engine import PASS
from gwent_cli.records.reader import read_record
from gwent_cli.records.updates import update_for
from gwent_cli.ui.play import practice_match
from gwent_cli.ui.table.layout import lay_out
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.running import paint
from gwent_cli.ui.tutorial import full_screen, lessons
from gwent_cli.ui.tutorial.lesson_table import LessonTable
from gwent_cli.ui.tutorial.lessons import LESSONS
from gwent_cli.ui.tutorial.progress import LessonsWon
from gwent_cli.ui.words.phrases import text_of
from gwent_cli.ui.words.tips import TIPS
from tests.seat import Seat, Window
from tests.ui.plain.test_match import own_moves, run

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)


class Pupil(Seat):
    def __init__(self, table):
        self.session, self.woken = table.session, threading.Event()
        table.display.wake = self.woken.set
        Window.__init__(self, table)

    def refresh(self):
        while True:
            self.woken.clear()
            self.page.update()
            if self.session.has_left_table or self.session.asking:
                break
            assert self.woken.wait(20), "the lesson waits for nobody"
        Window.refresh(self)


def pupil(lesson):
    return Pupil(LessonTable(lesson, "instant", lambda: None))


def assert_guide_is_whole(table):
    """In the smallest windows, both of the panel without a frame and of the one with."""
    guide = table.scene().guide
    for size, pictures in ((80, 24), False), ((80, 24), True), ((80, 28), True), ((120, 30), True):
        canvas = paint(table, Canvas(*size, pictures=pictures))
        beside_hand = " ".join(str(canvas).splitlines()[lay_out(canvas).hand.y : lay_out(canvas).hand.bottom])
        words = f"{guide.heading} {text_of(guide.text)} {guide.keys} {'' if guide.button else guide.goal}"
        assert [word for word in words.split() if word not in beside_hand] == []
        assert "…" not in beside_hand


def lines_of(lesson, game=None, made=()):
    """Every way to play it, up to the win or the losing move: the game, and the player's moves."""
    game = game or lesson.start.new_game()
    teacher = ScriptedAgent(lesson.start.script)
    while not round_is_over(game) and not (game.question and game.to_move == PLAYER):
        game.step(teacher.choose(game.view(game.to_move)).move if game.question else None)
    yield game, made
    if not round_is_over(game) and lesson.start.can_be_won(game):
        for move in game.legal_moves():
            (after := game.copy()).step(move)
            yield from lines_of(lesson, after, (*made, move))


@each_lesson
def test_the_taught_line_wins_with_the_teachers_words_in_sight_and_nothing_kept(lesson, home):
    seat = pupil(lesson)
    for step in lesson.steps:
        assert seat.page.top() is seat.page
        assert seat.page.scene().guide.text == step.line
        assert_guide_is_whole(seat.page)
        assert seat.press("H").session.asking.pending == step.move
        seat.press("enter")
    assert "Well played!" in seat.text
    assert seat.state.sides[1].lives == 1
    assert_guide_is_whole(seat.page)
    assert seat.press("enter").page.way == "next"
    assert not list(home.rglob("*.*"))


@pytest.mark.parametrize(
    ("lesson", "needed"),
    [
        (lessons.UNITS, {"pass"}),
        (lessons.WEATHER, {"play biting_frost", "play geralt_of_rivia"}),
        (lessons.HORN, {"play commanders_horn siege"}),
        (lessons.SPY, {"play prince_stennis"}),
        (lessons.MEDIC, {"play dun_banner_medic", "choose blue_stripes_commando"}),
        (lessons.DECOY, {"play decoy close on vattier_de_rideaux", "play vattier_de_rideaux"}),
        (lessons.SCORCH, {"play scorch"}),
    ],
)
def test_every_win_needs_what_is_taught_and_the_teacher_has_words_for_every_line(lesson, needed):
    wins = []
    for game, made in lines_of(lesson):
        if not lesson.start.can_be_won(game):
            assert lesson.mistake_in([update_for([PLAYER], game, [], Decision(made[-1]))])
        elif round_is_over(game):
            wins.append(set(map(str, made)))
        else:
            step = lesson.step_for(game.view(PLAYER), lesson.start.winning_moves(game))
            assert step.move in game.legal_moves()
    assert needed <= set.intersection(*wins)


def test_the_card_to_play_stays_lit_wherever_the_cursor_goes():
    seat = pupil(lessons.WEATHER).press("right", "right")
    assert [place.card.id for place in seat.page.scene().guide.lit] == ["biting_frost"]
    assert "◄" in seat.text


@pytest.mark.parametrize(
    ("keys", "words"), [(("p", "enter"), "Not yet!"), (("1", "up", "enter", "enter"), "Careful!")]
)
def test_a_losing_move_stops_play_at_once_and_offers_another_try(keys, words):
    seat = pupil(lessons.SCORCH).press(*keys)
    assert words in seat.text
    assert [turn.seat for turn in seat.state.history] == [PLAYER]
    assert_guide_is_whole(seat.page)
    assert seat.click("try again").page.way == "again"


@pytest.mark.parametrize(
    ("keys", "shown", "wants_match"),
    [
        ("rnq", [1, 1, 2], False),
        ("nn[q", [1, 2, 3, 2], False),
        ("nnnnnnn ", [1, 2, 3, 4, 5, 6, 7], True),
        ("nnnnnnnq", [*range(1, 8)], False),
    ],
)
def test_lessons_are_restarted_skipped_and_left(monkeypatch, keys, shown, wants_match):
    typed, texts = iter(keys), []

    def press_one_key(screen, page):
        texts.append((window := Window(page)).text)
        assert window.press(next(typed)).page.done

    monkeypatch.setattr(full_screen, "run_page", press_one_key)
    assert full_screen.take_lessons(SimpleNamespace(wake=lambda: None), "instant") is wants_match
    assert list(map(int, re.findall(r"(\d) of 7 ·", "".join(texts)))) == shown


def test_the_whole_tutorial_line_by_line():
    taught = [step.notation for lesson in LESSONS for step in lesson.steps]
    typed = ["pass", "play ves", "restart", "hint", *taught, "perhaps", "yes", "keep", "play ballista"]
    output = run("tutorial", "--seed", "4", typed=typed)
    assert output.count("Lesson 1 of 7") == 3
    for words in ("Not yet!", "Hint: play ves.", "All 7 lessons won.", TIPS["dealt"].text):
        assert words in output
    assert own_moves() == ["keep", "play ballista"]


def test_skipping_every_lesson_line_by_line_leaves_nothing_behind(home):
    assert "Play the practice match?" in run("tutorial", "--plain", typed=[*["skip"] * 7, "no"])
    assert not list(home.rglob("*.*"))


def test_the_practice_match_gives_each_tip_once_and_none_hides_the_score_or_a_card():
    seat, given = Seat(practice_match(4)), []
    while "rematch" not in seat.footer:
        if tips := seat.page.display.tips:
            given.append(tips[0])
            assert tips[0].title in seat.text
            assert " …" not in seat.text
            seat.page.draw(bare := Canvas(*seat.size))
            layout = lay_out(bare)
            clear = slice(0 if seat.state.history else layout.band.y, layout.hand.y)
            assert seat.text.splitlines()[clear] == str(bare).splitlines()[clear]
        elif seat.state.question == "redraw":
            assert given == [TIPS["welcome"], TIPS["dealt"]]
            seat.press("enter")
        else:
            assert len(given) == 2 or seat.state.history
            view = seat.session.asking.view
            is_won = view.opponent.passed and view.lead > 0
            seat.session.asking.send(PASS if is_won else max(view.legal_moves(), key=view.swing))
            seat.refresh()
        seat.press("enter")
    assert sorted(given) == sorted(TIPS.values())


def test_a_resumed_practice_match_repeats_no_tip():
    with practice_match(4) as session:
        Seat(session).press("enter", "enter", "enter", "enter")
    seat = Seat(Session(read_record(latest_record())))
    assert (seat.state.question, list(seat.page.display.tips)) == ("turn", [])
    assert TIPS["second_turn"].title in seat.press("0", "enter").text


def test_the_tutorial_goes_on_at_the_first_lesson_not_won():
    held_by_the_menu = Preferences.load()
    for lesson in LESSONS[0], LESSONS[2]:
        LessonsWon().add(lesson.title)
    held_by_the_menu.save()
    assert LessonsWon().first_to_take == 1
    for lesson in LESSONS:
        LessonsWon().add(lesson.title)
    assert LessonsWon().first_to_take == 0
