"""A hosted room without a network, and matches whose hidden cards are arranged."""

import json
from dataclasses import replace
from itertools import count

from gwent_cli import load_cards, load_deck, make_agent
from gwent_cli.career.hosting.room import Room
from gwent_cli.career.hosting.stored import Look, last_room, new_room, unfinished_path
from gwent_cli.career.hosting.visit import Visit
from gwent_cli.career.saves import new_save_path
from gwent_cli.files import write_atomically
from gwent_cli.records.setup import HUMAN, Player, Setup
from gwent_cli.records.writer import header_line

LOOPBACK = "127.0.0.1"
NAMES = "Ann", "Bob"


def open_room(*, is_away=False, decks=("northern_realms", "monsters")):
    return Room(*new_room(LOOPBACK, 0, tuple(map(load_deck, decks)), is_away=is_away), count(1).__next__)


def reopened():
    return Room(*last_room())


def sit_down(room, *, ready=True, speed="instant"):
    visits = [Visit(room, seat, lambda: None) for seat in (0, 1)]
    for visit, name in zip(visits, NAMES, strict=True):
        visit.rename(name)
        visit.set_look(Look(speed=speed))
        visit.set_ready(ready)
    return visits


def play(visits, moves=1_000):
    """So many moves, or to the end."""
    agent = make_agent("aggressive", seed=0)
    for _ in range(moves):
        for visit in visits:
            if question := visit.view().match.question:
                visit.play(question, agent.choose(question).move)
                break


def arranged_room(hosts_cards, *, is_away=False):
    """Store a room whose match is just dealt. The first seat's deck lies in this order, and it starts."""
    cards = tuple(map(load_cards().card, hosts_cards))
    decks = replace(load_deck("northern_realms"), cards=cards), load_deck("monsters")
    setup = Setup((Player(NAMES[0], HUMAN), Player(NAMES[1], HUMAN)), decks, seed=5)
    header = json.loads(header_line(setup, setup.new_game(coin=0)))
    places = {card: [at for at, one in enumerate(decks[0].cards) if one is card] for card in cards}
    header["chance"][1] = [places[card].pop() for card in cards]
    path, stored = new_room(LOOPBACK, 0, decks, is_away=is_away)
    stored.match = new_save_path().stem
    for seat, name in zip(stored.seats, NAMES, strict=True):
        seat.name, seat.look = name, Look(colours="full", speed="instant")
    write_atomically(unfinished_path(stored.match), json.dumps(header) + "\n")
    Room(path, stored).close()
