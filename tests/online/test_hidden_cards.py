"""Two matches that differ only in the other seat's hidden cards send a guest the same bytes."""

import pytest

from gwent_cli import load_deck
from gwent_cli.career.hosting.visit import Visit
from gwent_cli.engine import checked_move
from gwent_cli.online.hosting import Request, hosting
from gwent_cli.ui.terminal.ansi import WHOLE_FRAME
from tests.online.ssh import eventually, guest
from tests.room import arranged_room

END_OF_FRAME = WHOLE_FRAME.partition("{}")[2].encode()
PLAYED = ["catapult", "thaler", "trebuchet"]  # the spy draws two more hidden cards
HIDDEN = [card.id for card in load_deck("northern_realms").cards if card.id not in PLAYED][:20]
OTHER_HIDDEN = [card.id for card in load_deck("scoiatael").cards][-20:]
LOOKING_AROUND = [("g", "Their graveyard"), ("\x1b[D", "unseen"), ("q", "your turn"), ("m", "so far")]


def host_moves(ann, text):
    question = ann.view().match.question
    ann.play(question, checked_move(question, text))


def on_a_screen(ann, bob, swap):
    """Each step waits for its frame, so that no two can merge."""

    def step(act):
        frames = bob.raw.count(END_OF_FRAME)
        act()
        bob.until(lambda: bob.raw.count(END_OF_FRAME) > frames)

    bob.until("Ann is choosing")
    step(lambda: host_moves(ann, swap))
    step(lambda: host_moves(ann, "keep"))
    for key, move in zip("p555", [*(f"play {card}" for card in PLAYED), "pass"], strict=True):
        step(lambda key=key: bob.send(key))
        while not ann.view().match.question:
            step(lambda: bob.send("\r"))
        step(lambda move=move: host_moves(ann, move))
    for keys, words in LOOKING_AROUND:
        bob.send(keys).until(words)
    bob.send("q").until("your turn").send("q")


def line_by_line(ann, bob, swap):
    def heard(words, times):
        bob.until(lambda: bob.raw.count(words) == times)

    heard(b"Waiting for Ann", 1)
    host_moves(ann, swap)
    heard(b"Waiting for Ann", 2)
    host_moves(ann, "keep")
    for turn, move in enumerate([*(f"play {card}" for card in PLAYED), "pass"], 1):
        heard(b"Your move", turn)
        bob.send("keep\r" if turn == 1 else "1\r")
        heard(b"Waiting for Ann", 2 + turn)
        host_moves(ann, move)
    for turn, word in enumerate(["board", "graveyards", "deck", "quit"], 5):
        heard(b"Your move", turn)
        bob.send(f"{word}\r")


def bytes_sent(hosts_cards, script, terminal):
    arranged_room(hosts_cards)
    with hosting(Request(resumes=True, port=0)) as hosted:
        ann = Visit(hosted.room, 0, lambda: None)
        with guest(hosted.invitations[0], TERM=terminal) as bob:
            eventually(lambda: ann.view().is_full, bob)
            script(ann, bob, f"redraw {hosts_cards[len(PLAYED)]}")
            assert bob.finish() == 0
    return bob.raw


@pytest.mark.parametrize(("script", "terminal"), [(on_a_screen, "xterm-256color"), (line_by_line, "dumb")])
def test_the_bytes_do_not_depend_on_the_hosts_hand_or_deck(script, terminal, monkeypatch):
    monkeypatch.setattr("gwent_cli.ui.hosting.talk.LASTS", 0)  # news would fade by the clock
    assert not set(HIDDEN[:9]) & set(OTHER_HIDDEN[:9])
    sent = bytes_sent(PLAYED + HIDDEN, script, terminal)
    assert b"Trebuchet" in sent
    assert bytes_sent(PLAYED + OTHER_HIDDEN, script, terminal) == sent
    assert bytes_sent(PLAYED + HIDDEN[:-1], script, terminal) != sent, "the size of a deck is in sight"
