"""Random keys, clicks and resizes, through whole matches."""

import random
import re

import pytest

from gwent_cli import load_cards
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.engine import explain, seen_by
from gwent_cli.ui.table import table
from gwent_cli.ui.terminal.dialogs import Pager
from gwent_cli.ui.terminal.keys import Click, Hover
from tests.seat import Seat, session

KEYS = [
    *"hjkl1234567890LpgditmsCn?x ",
    "left",
    "right",
    "up",
    "down",
    "escape",
    "tab",
    "wheel_up",
    "end",
    "f5",
    "é",
]
SIZES = [(80, 24), (81, 27), (100, 31), (110, 24), (120, 30), (132, 50), (200, 55), (79, 24), (30, 3), (1, 1)]
MOST_INPUTS = 3_000
RULES = " ".join(text for card in load_cards().cards.values() for text in explain(card))


def hidden_names(seat):
    """The short names of the units that the viewer has no way to know of."""
    state, display = seat.state, seat.page.display
    known = {
        card
        for update in display.story
        for event in seen_by([display.viewer], update.events)
        for card in event.cards
    }
    if display.viewer is not None:
        deck = seat.session._setup.decks[display.viewer]
        known |= {*deck.cards, *deck.top}
    if display.animation and display.animation.card:
        known.add(display.animation.card)
    cards = load_cards()
    known |= {
        cards.card(link)
        for card in known
        for link in getattr(card, "links", ())
        if not cards.card(link).copies
    }
    words = " ".join(
        [RULES, *(f"{card.name} {card.short_name}" for card in known | {side.leader for side in state.sides})]
    )
    held = [card for side in state.sides for card in side.hand + side.deck if card.is_unit]
    return {card.short_name for card in held if card.short_name not in words}


def play_at_random(seat, rng):
    for _ in range(MOST_INPUTS):
        if seat.session.is_over:
            return
        roll = rng.random()
        if roll < 0.05 or min(seat.size) < 24 or seat.size[0] < 80:
            seat.size = rng.choice(SIZES)
            seat.refresh()
        elif roll < 0.2:
            seat.press(
                rng.choice([Click, Hover])(rng.randrange(seat.size[0]), rng.randrange(seat.size[1] - 1))
            )
        else:
            seat.press("enter" if roll < 0.6 else rng.choice(KEYS))
        assert not seat.page.done
        if not seat.session.is_over and not (
            isinstance(page := seat.page.top(), Pager) and page.title == "How to play"
        ):
            assert hidden_names(seat) & set(re.findall(r"[\w.']+", seat.text)) == set()
    pytest.fail(f"a dead end:\n{seat.text}")


@pytest.mark.parametrize("seed", range(6))
def test_no_crash_no_dead_end_and_no_hidden_card(seed, monkeypatch):
    monkeypatch.setattr(table, "KEY_REPEAT", 0)
    rng, factions = random.Random(seed), list(FACTIONS)
    opponent = ("classic", "random", "human")[seed % 3]
    match = session(factions[seed % 5], opponent, rng.choice(["matched", *factions]), seed)
    play_at_random(Seat(match, speed=rng.choice(["slow", "instant"]), pictures=seed % 2), rng)
    assert match.record().game._state == match._flow.game._state
