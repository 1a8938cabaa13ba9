"""The table with pictures, on a clock that the test winds."""

import pytest

from gwent_cli.career.preferences import Preferences
from gwent_cli.ui.table import display, motion
from gwent_cli.ui.terminal.page import FRAME
from tests.seat import seated

SIZE = 132, 50


def playing(card, speed="normal", **table):
    """At the moment when this card leaves my hand, with the opponent out of the round."""
    seat = seated(SIZE, speed, pictures=True, hand=[card, "zoltan_chivay"], their_passed=True, **table)
    seat.page.display.clock = lambda: seat.now
    seat.now = 100.0
    return seat.press("enter" if card in str(seat.page.human.choice) else "2", "enter")


def film(seat):
    """The text of each frame, until the table is still."""
    frames = []
    while seat.page.display.animation:
        frames.append(seat.text)
        seat.now += 2 * FRAME
        seat.refresh()
    return [*frames, seat.text]


def lines_with(words, frame):
    """In the rows and the hand, and not in the panel or the prompt."""
    return [y for y, line in enumerate(frame.splitlines()[:-3]) if words in line[26:100]]


def changes_in(values):
    return list(dict.fromkeys(values))


def test_a_spy_travels_from_the_hand_across_the_table():
    path = changes_in(y for frame in film(playing("thaler")) for y in lines_with("Thaler", frame))
    assert path[0] > 37 > 12 > path[-1]
    assert len(path) > 6
    assert path[:-1] == sorted(path[:-1], reverse=True)


def test_a_muster_arrives_card_by_card_and_the_total_counts_up():
    frames = film(playing("crone_brewess", deck=["crone_weavess", "crone_whispess"]))
    crones = ("Brewess", "Weavess", "Whispess")
    first_seen = [next(at for at, frame in enumerate(frames) if lines_with(name, frame)) for name in crones]
    assert len(set(first_seen)) == len(crones)
    totals = changes_in(int(frame.partition(" point")[0].split()[-1]) for frame in frames)
    assert totals == sorted(totals)
    assert (totals[0], totals[-1], len(totals) > 5) == (0, 18, True)


def test_scorch_lands_before_its_victims_burn_together():
    steps = playing("scorch", theirs=["fiend", "fiend"]).page.display.animation.steps
    flight, *burns = steps
    assert [(step.kind, step.start) for step in burns] == [("burns", flight.end)] * 2


def test_a_huge_muster_takes_no_longer_than_the_limit():
    assert len(playing("nekker", deck=["nekker"] * 60).page.display.animation.steps) == motion.MOST_STEPS


def test_any_key_skips_and_does_nothing_else():
    seat = playing("thaler").press("p")
    assert not seat.page.display.animation
    assert not seat.page.human.pending


def test_instant_has_no_motion():
    seat = playing("biting_frost", "instant")
    assert seat.page.human
    assert seat.page.update() is None


def test_reduced_motion_shows_one_still():
    Preferences(motion=False).save()
    seat = playing("biting_frost")
    still, seat.now = seat.canvas.cells, seat.now + 0.3
    seat.refresh()
    assert seat.page.display.animation
    assert seat.canvas.cells == still


@pytest.mark.parametrize("weather", ["biting_frost", "impenetrable_fog", "torrential_rain"])
def test_weather_moves_and_then_stops(weather):
    seat, frames = playing(weather).press("x"), []
    for seconds in (1, 1, display.WEATHER_LASTS, 1):
        seat.now += seconds
        seat.refresh()
        frames.append((seat.canvas.cells, seat.page.update()))
    assert [due for _, due in frames] == [FRAME, FRAME, None, None]
    assert frames[0][0] != frames[1][0]
    assert frames[2][0] == frames[3][0]
