"""The tutorial's lessons, by what triggers them."""

from typing import Final, NamedTuple

from gwent_cli.engine import SEATS
from gwent_cli.records.updates import Update


class Lesson(NamedTuple):
    title: str
    text: str
    about: str = ""  # what lights up meanwhile: a card in hand by id, "near", "far" or "leader"
    keys: str = ""  # added on the full screen


LESSONS: Final = {
    "welcome": (
        Lesson(
            "Welcome to Gwent",
            "Two armies meet over three rounds at most, and whoever takes two of them wins. "
            "This is a real match: short lessons turn up as they are needed.",
        ),
    ),
    "dealt": (
        Lesson(
            "Your hand",
            "You hold ten cards, and they must last the whole match. Nobody deals you more "
            "between rounds, so every card that you save is a card for later.",
        ),
        Lesson(
            "Strength",
            "Most cards are units. A unit's number is its strength: Ballista adds 6 to your score.",
            "ballista",
        ),
        Lesson(
            "Rows",
            "Each unit fights in its own row: close, ranged or siege. Keira Metz is a ranged unit.",
            "keira_metz",
        ),
        Lesson(
            "Abilities",
            "Some units do more than count. The Siege Expert is worth only 1, but lifts every other "
            "unit in his row by 1.",
            "kaedweni_siege_expert",
            "Whichever card you point at is explained; press I to read more.",
        ),
        Lesson(
            "Weather",
            "Frost, fog and rain each pull the units of one row down to 1, on both sides. "
            "Play them where your opponent has more to lose than you.",
            "biting_frost",
        ),
        Lesson(
            "The redraw",
            "Before a match you may swap up to two cards for new ones from your deck. "
            "Today's hand was picked for you, so we keep it.",
        ),
    ),
    "round_started": (
        Lesson("Your side", "Your units go in your own three rows, with the close row at the front.", "near"),
        Lesson(
            "Their side", "Your opponent has three rows too. Their hand is hidden; its size is not.", "far"
        ),
        Lesson("Turns", "You take turns, and a turn is one thing: play a card, use your leader, or pass."),
        Lesson(
            "Leaders",
            "Once a match, your leader can act in place of a card. Foltest fetches fog from your deck.",
            "leader",
            "Shift+L calls on him.",
        ),
        Lesson(
            "Playing a card",
            "You go first. Try a unit. You always see what a move will do before you make it.",
            keys="Choose with ← and →, pick the card up with Enter, and play it with Enter again.",
        ),
    ),
    "points": (
        Lesson("The score", "Each row adds up its units, and the three rows add up to a player's score."),
        Lesson(
            "Passing",
            "When you pass, you are out until the round ends, and your opponent may play on. "
            "Pass when you lead by enough, or when winning the round would cost too many cards.",
            keys="P passes.",
        ),
    ),
    "round_ended": (
        Lesson(
            "Who takes a round",
            "Once both players have passed, the higher score takes the round. "
            "The board is cleared, and the winner starts the next one.",
        ),
        Lesson(
            "Lives",
            "Losing a round costs one of your two lives, and a tie costs both players one. "
            "Lose both and the match is lost.",
            keys="Lives are the ◆ beside each name.",
        ),
    ),
    "game_ended": (
        Lesson(
            "Three habits of good players",
            "Win rounds by as little as you can. Give a round up if your opponent overpays for it. "
            "Hold weather back until they have filled the row.",
        ),
        Lesson(
            "More cards",
            "Every card is already yours. The menu offers a deck for each of the five factions, "
            "and 'gwent deck edit' builds your own.",
        ),
    ),
}


def triggers_in(update: Update) -> list[str]:
    """The keys of LESSONS that this update calls for."""
    kinds = [event.kind for event in update.events]
    scored = "played" in kinds and any(update.view.player(seat).score for seat in SEATS)
    return [trigger for trigger in LESSONS if trigger in kinds or (trigger == "points" and scored)]
