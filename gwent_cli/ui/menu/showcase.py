"""What the menu shows beside the entry under the cursor: a few pictures, and a word more."""

from datetime import date
from typing import Final, NamedTuple

from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.cards.card import NEUTRAL
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck_writer import listing_order
from gwent_cli.career.names import seat_names
from gwent_cli.career.progress import beaten
from gwent_cli.records.reader import Record
from gwent_cli.ui.art.lookup import portrait
from gwent_cli.ui.menu.entries import Entry, PlayerSummary
from gwent_cli.ui.portraits import Face, FaceDown, Subject, face_of, faces_of, faces_of_people

MOST: Final = 5  # pictures
CARDS: Final = {
    Entry.TUTORIAL: ("ballista", "biting_frost", "commanders_horn", "decoy", "ves"),
    Entry.GALLERY: ("leshen", "saesenthessis", "villentretenmerth", "hjalmar", "scorch"),
    Entry.SETTINGS: ("clear_weather", "impenetrable_fog", "torrential_rain"),
}
ON_THE_ROAD: Final = {"elsa": "Elsa", "baron": "The Baron", "vivaldi": "Vivaldi", "serenity": "Serenity"}


class Showcase(NamedTuple):
    subjects: list[Subject]
    remark: str
    versus: bool = False


def showcase(entry: Entry, summary: PlayerSummary) -> Showcase:
    leader = summary.deck.leader if summary.deck else FaceDown("Your deck")
    rungs, results = list(ladder()), summary.profile.results
    match entry:
        case Entry.CONTINUE:
            assert summary.unfinished
            return Showcase(portraits_of(summary.unfinished), "Go on where you left off.", versus=True)
        case Entry.CAMPAIGN:
            faces = [Face(name, portrait(key)) for key, name in ON_THE_ROAD.items()]
            return Showcase([*faces], "Win a card from each new player, and fill your album.")
        case Entry.QUICK_MATCH:
            return Showcase([leader, face_of(summary.next_up)], ladder()[summary.next_up].character, True)
        case Entry.LADDER:
            ahead = rungs[min(rungs.index(summary.next_up), len(rungs) - 2) :]
            return Showcase([*map(face_of, ahead[:MOST])], "Each has a style, and meets you on even terms.")
        case Entry.CHOOSER:
            leaders = {one.faction: one for one in reversed(standard_cards().leaders.values())}
            return Showcase(
                [*reversed(leaders.values())], "Their deck can be even with yours, or made to beat it."
            )
        case Entry.FRIEND:
            names = seat_names(summary.preferences.name, summary.preferences.friend)
            return Showcase(
                [*faces_of_people(*names)], "A friend elsewhere needs nothing but ssh.", versus=True
            )
        case Entry.TUTORIAL:
            return Showcase(_cards(entry), "Seven short positions to win, then a practice match.")
        case Entry.PUZZLES:
            from gwent_cli.coach.puzzles.collection import PLAYER, daily_puzzle

            hand = daily_puzzle(date.today()).new_game().view(PLAYER).me.hand
            return Showcase([*dict.fromkeys(hand[:MOST])], "Both hands are open. One move wins.")
        case Entry.GHOSTS:
            ghost = Face("Your ghost", portrait("ghost"))
            return Showcase(
                [leader, ghost], "It learns from your matches. A friend can send you theirs.", True
            )
        case Entry.DECKS:
            held = summary.deck.cards if summary.deck else ()
            cards = sorted({card for card in held if card.faction != NEUTRAL}, key=listing_order)
            return Showcase([leader, *cards[: MOST - 1]], "Change it, choose another or build one.")
        case Entry.GALLERY:
            return Showcase(_cards(entry), "See them up close, and read what they do.")
        case Entry.PAST_MATCHES:
            latest = list(dict.fromkeys(face_of(result.opponent) for result in results[: -MOST - 1 : -1]))
            return Showcase(
                [*latest] or [FaceDown("")], "Watch one again, have it reviewed, or read the AI's log."
            )
        case Entry.STATISTICS:
            won = beaten(results)
            faces = [face_of(rung) for rung in reversed(rungs) if rung in won]
            return Showcase(
                [*faces[:MOST]] or [FaceDown("")], "Your results, and what opponents know of your habits."
            )
        case Entry.SETTINGS:
            return Showcase(_cards(entry), "A change takes effect at once.")


def portraits_of(record: Record) -> list[Subject]:
    """A person is shown by their leader, and an AI by its face."""
    setup = record.setup
    faces = enumerate(faces_of(setup.players))
    return [setup.decks[seat].leader if seat in setup.people else face for seat, face in faces]


def _cards(entry: Entry) -> list[Subject]:
    return [standard_cards().cards[name] for name in CARDS[entry]]
