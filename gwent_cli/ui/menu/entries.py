"""What the menu offers, whether it is drawn or listed."""

from collections.abc import Callable
from enum import Enum
from functools import cached_property

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.library import read_deck
from gwent_cli.career.matchup import name_of
from gwent_cli.career.own_cards import own_cards
from gwent_cli.career.preferences import Preferences
from gwent_cli.career.profile import readable_profile
from gwent_cli.career.progress import beaten, champion, rating_history, score_of, suggestion
from gwent_cli.career.saves import is_practice, saved_records, unfinished_records
from gwent_cli.errors import GwentError
from gwent_cli.ui import controls
from gwent_cli.ui.ladder.listing import wins_and_losses_text
from gwent_cli.ui.terminal.running import AnyScreen
from gwent_cli.ui.words.phrases import names_of

# Opens a table for a friend over ssh, on a screen or else line by line. It is told whether to resume one.
Host = Callable[[AnyScreen | None, bool], object]


class Entry(Enum):
    """A way to play has a number. A letter means what it does on other screens, as R does for playing on."""

    CONTINUE = controls.AGAIN.cap, "Continue"
    CAMPAIGN = "0", "Campaign"
    QUICK_MATCH = "1", "Quick match"
    LADDER = "2", "The ladder"
    CHOOSER = "3", "Choose deck and opponent"
    FRIEND = "4", "Play a friend"
    TUTORIAL = "5", "Tutorial"
    PUZZLES = "6", "Puzzles"
    GHOSTS = "7", "Play a ghost"
    DECKS = controls.DECK.cap, "Decks"
    GALLERY = controls.ALL_CARDS.cap, "Card gallery"
    PAST_MATCHES = controls.WATCH.cap, "Past matches"
    STATISTICS = controls.DETAILS.cap, "Statistics"
    SETTINGS = controls.OPTIONS.cap, "Settings"

    def __init__(self, key: str, label: str) -> None:
        self.key, self.label = key, label


class PlayerSummary:
    """Where the player stands as the menu opens: their deck, their results and any unfinished match."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.profile = readable_profile()
        self.unfinished = next(unfinished_records(), None)
        self.next_up = suggestion(self.profile.results)
        self.entries = [entry for entry in Entry if self.unfinished or entry is not Entry.CONTINUE]

    @cached_property
    def deck(self) -> Deck | None:
        """None if it cannot be read. Why is told when a match is started with it."""
        try:
            return read_deck(self.preferences.deck, own_cards()).deck()
        except GwentError:
            return None

    @cached_property
    def _saves(self) -> int:
        return len(saved_records())

    @property
    def is_newcomer(self) -> bool:
        return not (self.unfinished or self.profile.results or self._saves or Preferences.load().lessons_won)

    def note(self, entry: Entry) -> str:
        """What an entry leads to, in a line."""
        match entry:
            case Entry.CONTINUE:
                assert self.unfinished
                setup = self.unfinished.setup
                own, other = names_of(setup.players)[:: -1 if setup.people == [1] else 1]
                stage = "Practice, round" if is_practice(self.unfinished.path) else "Round"
                who = f", {own}" if len(setup.people) > 1 else ""
                return f"{stage} {self.unfinished.last_view.round}{who} against {other}"
            case Entry.CAMPAIGN:
                return "From the starter deck to High Stakes"
            case Entry.QUICK_MATCH:
                return f"{self._deck_name()} against {name_of(self.next_up)}"
            case Entry.LADDER:
                if champion() in beaten(self.profile.results):
                    return "You are the champion. Anyone will give you a game"
                return f"Nine opponents to beat. Next up: {name_of(self.next_up)}"
            case Entry.CHOOSER:
                return "Any faction, against any opponent"
            case Entry.FRIEND:
                return "At one keyboard, or on another machine"
            case Entry.TUTORIAL:
                return "New to Gwent? Learn it by playing"
            case Entry.PUZZLES:
                from gwent_cli.ui.puzzles.choices import todays_line

                return todays_line()
            case Entry.GHOSTS:
                return "An opponent that plays like you"
            case Entry.DECKS:
                return f"Your deck is {self._deck_name()}"
            case Entry.GALLERY:
                return "Every card and leader, faction by faction"
            case Entry.PAST_MATCHES:
                return f"{self._saves:,} to look back on" if self._saves else "None yet"
            case Entry.STATISTICS:
                history = rating_history(self.profile.results)
                record = wins_and_losses_text(score_of(self.profile.results)) or "No results yet"
                return f"Rating {history[-1][1]} · {record}" if history else record
            case Entry.SETTINGS:
                return "Theme, pictures, motion, speed and name"

    def _deck_name(self) -> str:
        return self.deck.name if self.deck else self.preferences.deck
