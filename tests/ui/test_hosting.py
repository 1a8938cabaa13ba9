"""The lobby and the hosted table: keys in, text out."""

from random import Random

import pytest

from gwent_cli import load_deck
from gwent_cli.cards.deck_code import deck_code
from gwent_cli.career.hosting import clock
from gwent_cli.career.hosting.decks import hosts_decks, shipped_decks
from gwent_cli.career.hosting.visit import Visit
from gwent_cli.career.preferences import Preferences
from gwent_cli.ui.hosting import talk
from gwent_cli.ui.hosting.full_screen import take_seat
from gwent_cli.ui.hosting.invitation import Invitation, invitations_in_words
from gwent_cli.ui.hosting.lobby import Lobby
from gwent_cli.ui.hosting.participant import Participant
from gwent_cli.ui.hosting.table import HostedTable
from gwent_cli.ui.terminal.canvas import Canvas
from gwent_cli.ui.terminal.keys import Click
from tests.command import gwent
from tests.menu import menu
from tests.room import open_room, play, sit_down
from tests.seat import Window

INVITATION = Invitation("0" * 20, 4936, ["192.0.2.7", "198.51.100.9"], "every address", "SHA256:abc", False)


def participant(visit):
    return Participant(visit, shipped_decks(), INVITATION if visit.is_host else None)


def lobby(visit, size=(80, 24), pictures=False):
    return Window(Lobby(participant(visit), ""), size, pictures)


def table(visit, *, from_start=True):
    return Window(HostedTable(participant(visit), lambda: None, from_start=from_start))


def test_a_guest_is_asked_a_name_that_is_not_the_hosts():
    room = open_room()
    (ann := Visit(room, 0, lambda: None)).rename("Ann")
    hosts = lobby(ann)
    assert "Not here yet" in hosts.text
    guests = lobby(Visit(room, 1, lambda: None)).press(*"ann", "enter")
    assert "The other player is Ann already" in guests.text
    guests.press("c-u", *"[b]Bob", "enter", "r")
    assert "[b]Bob" in hosts.press("down").text
    assert "✓ Ready" in hosts.text
    assert "Monsters" not in hosts.text
    assert hosts.press("r").page.goes_on


def test_a_deck_code_is_checked_as_it_is_entered():
    _, bob = sit_down(open_room(), ready=False)
    window, code = lobby(bob).press("enter", "+"), deck_code(load_deck("skellige"))
    assert "has a typing error" in window.press(*code[:-1], "enter").text
    assert "not legal" in window.press("c-u", *deck_code(load_deck("prologue")), "enter").text
    assert "a deck code begins with gw1-" in window.press("c-u", *"monsters", "enter").text.lower()
    window.press("c-u", *code, "enter")
    assert bob.view().deck.cards == load_deck("skellige").cards
    assert f"[Skellige {code[-4:]}]" in window.text


def test_the_hosts_decks_and_settings_are_not_a_guests():
    gwent("deck", "import", "skellige", "--save", "secret")
    Preferences(motion=False).save()
    shipped_decks.cache_clear()
    assert {deck.name for deck in hosts_decks()} - {deck.name for deck in shipped_decks()} == {"secret"}
    _, bob = sit_down(open_room(), speed="normal")
    assert table(bob).page.display.is_moving


@pytest.mark.parametrize("size", [(80, 24), (116, 30), (132, 42), (300, 100)])
@pytest.mark.parametrize("pictures", [False, True])
def test_the_whole_lobby_fits(size, pictures):
    _, bob = sit_down(open_room(), ready=False)
    text = lobby(bob, size, pictures).press("down", "down").text
    for words in ("Ann", "Turn clock", "[no]", "keep it.", "Q leave"):
        assert words in text


def test_the_invitation_lets_go_of_the_mouse_until_the_guest_arrives():
    room = open_room()
    (ann := Visit(room, 0, lambda: None)).rename("Ann")
    window = lobby(ann).press("@")
    assert f"ssh -p 4936 {'0' * 20}@192.0.2.7" in window.text
    assert all(words in window.text for words in ("@198.51.100.9", "SHA256:abc", "router"))
    assert not window.canvas.wants_mouse
    Visit(room, 1, lambda: None)
    window.refresh()
    assert "Getting ready" in window.text
    assert window.canvas.wants_mouse
    assert "198.51.100.9" in "".join(invitations_in_words([INVITATION]))


def test_there_are_no_hints_or_takebacks():
    visits = sit_down(open_room())
    play(visits, moves=2)
    window = table(next(visit for visit in visits if visit.view().match.question))
    before = window.text
    assert window.press("H", "u").text == before
    assert "hint" not in window.press("?", "pagedown").text + window.press("pageup").text


def test_a_phrase_is_shown_to_both_for_a_while(monkeypatch):
    ann, bob = map(table, sit_down(open_room()))
    bob.press("!").click("Well played.")
    ann.refresh()
    assert all("Bob:  “Well played.”" in window.text for window in (ann, bob))
    assert 0 < ann.page.update() <= talk.LASTS
    monkeypatch.setattr(talk, "LASTS", 0)
    ann.refresh()
    assert "Well played" not in ann.text
    assert ann.page.update() is None


def test_the_other_players_card_is_announced_before_it_lands():
    visits = sit_down(open_room(), speed="normal")
    play(visits, moves=2)
    waiting = next(visit for visit in visits if not visit.view().match.question)
    window = table(waiting, from_start=False)
    play(visits, moves=1)
    window.refresh()
    assert " plays " in window.text
    assert window.page.display.latest.view.opponent.score == 0


def test_a_player_who_comes_back_finds_the_story_so_far():
    ann, bob = visits = sit_down(room := open_room(), speed="normal")
    play(visits, moves=6)
    bob.leave("dropped")
    assert "Bob has lost the connection" in table(ann, from_start=False).text
    window = table(Visit(room, 1, lambda: None), from_start=False)
    assert not window.page.display.animation
    assert "won the coin toss" in window.press("m").text


def test_the_clock_warns_and_closes_what_hides_it(monkeypatch):
    now = [0]
    monkeypatch.setattr(clock, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    with open_room() as room:
        sit_down(room, ready=False)[0].set_clock(120)
        window = table(sit_down(room)[0])
        assert " 2:00 " in window.text
        assert "Your graveyard" in window.press("g").text
        now[0] += 111
        window.refresh()
        assert "In 9 seconds you keep your hand" in window.text
        assert "graveyard" in window.press("g").text


def test_a_concession_a_rematch_and_the_running_score():
    visits = sit_down(open_room())
    ann, bob = map(table, visits)
    assert "You conceded. So far: Bob 0, Ann 1." in bob.press("c", "y").text
    assert "You have asked Ann" in bob.press("r").text
    ann.refresh()
    assert "Bob wants a rematch!" in ann.text
    assert ann.press("r").page.goes_on
    bob.refresh()
    assert bob.page.goes_on
    assert "So far: Ann 1, Bob 0." in table(visits[0]).text


def test_a_changed_clock_is_told_to_whoever_waits_for_a_rematch():
    ann, bob = sit_down(open_room())
    window = table(bob).press("c", "y", "r")
    ann.set_clock(30)
    window.refresh()
    assert "Ann set the turn clock: 30 s." in window.text
    assert "R rematch" in window.footer
    assert "Ann set the turn clock" in lobby(bob).text


def test_the_host_is_asked_before_sending_a_guest_away():
    ann, bob = map(table, sit_down(open_room()))
    assert "That disconnects Bob" in ann.press("q").text
    assert not ann.press("escape").page.done
    assert ann.press("q", "y").page.done
    assert (bob.press("q").page.done, bob.page.goes_on) == (True, False)


def test_the_menu_offers_a_new_table_and_the_last_one():
    assert "again" not in menu().press("4").text
    assert menu().press("4", "2").page.hosting == "host"
    with open_room() as room:
        sit_down(room)
    window = menu()
    assert "Continue" not in window.text
    assert "Your match goes on" in window.press("4", "up").text
    assert window.click("Host Bob again").page.hosting == "resume"


class RandomScreen:
    """Presses, clicks and resizes at random, for so many frames. The other player keeps things moving."""

    KEYS = (*"rr!ocy@gdimsp?123LH", "enter", "enter", "enter", "escape", "up", "down", "left", "right")

    def __init__(self, seed, other, frames=250):
        self.random, self.other, self.frames, self.seen = Random(seed), other, frames, ""

    def canvas(self):
        return Canvas(*self.random.choice([(80, 24), (80, 24), (120, 36), (20, 5)]), pictures=True)

    def draw(self, canvas):
        self.seen += str(canvas)

    def wake(self):
        pass

    def read(self, timeout):
        self.frames -= 1
        if not self.frames:
            raise EOFError
        self.other.set_ready(True)
        if self.other.view().is_playing:
            play([self.other], moves=1)
        click = Click(self.random.randrange(80), self.random.randrange(23))
        return [self.random.choice((*self.KEYS, click, click))]


@pytest.mark.parametrize("seat", [0, 1])
def test_random_keys_break_nothing(seat):
    with open_room() as room:
        visits = sit_down(room)
        screen = RandomScreen(seat, visits[1 - seat])
        with pytest.raises(EOFError):
            take_seat(screen, participant(visits[seat]))
    assert "Round 1" in screen.seen
    assert not room.notices
