"""The start menu and its pages, line by line."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Final

from gwent_cli.ai.stored_ghost import readable_ghosts
from gwent_cli.cards.factions import faction_name
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.history import past_match
from gwent_cli.career.matchup import Matchup
from gwent_cli.career.names import NAMELESS, fault_in_name, tidied
from gwent_cli.career.own_cards import own_cards
from gwent_cli.career.preferences import Preferences
from gwent_cli.career.progress import rungs
from gwent_cli.career.puzzles.own import OwnAttempt, own_puzzles
from gwent_cli.career.puzzles.progress import load_progress
from gwent_cli.career.puzzles.proven import ProvenAttempt
from gwent_cli.career.saves import saved_records
from gwent_cli.career.session import Session
from gwent_cli.engine import SEATS
from gwent_cli.errors import GwentError
from gwent_cli.grammar import sentence
from gwent_cli.records.reader import Record, read_record
from gwent_cli.records.setup import HUMAN
from gwent_cli.ui.art.lookup import flavour_of
from gwent_cli.ui.campaign.plain_saves import choose_campaign
from gwent_cli.ui.campaign.start import play_campaign
from gwent_cli.ui.consent import confirm_resuming
from gwent_cli.ui.decks.shelves import shelves
from gwent_cli.ui.ghosts import LEARN, show_ghost
from gwent_cli.ui.ladder.stats import show_stats
from gwent_cli.ui.menu.entries import Entry, Host, PlayerSummary
from gwent_cli.ui.menu.friend_page import friendly_matches
from gwent_cli.ui.menu.options import MatchOption, columns, deck_options, ghost_option, legal, rung_option
from gwent_cli.ui.menu.past_matches import NONE_YET, outcome, rounds, when
from gwent_cli.ui.menu.settings import SETTINGS, change
from gwent_cli.ui.plain.lines import ask, say
from gwent_cli.ui.plain.questions import BackError, QuitError, ask_key, ask_number, choose, list_choices
from gwent_cli.ui.plain.replay import replay_plainly
from gwent_cli.ui.play import play, tutorial
from gwent_cli.ui.puzzles.choices import choices
from gwent_cli.ui.puzzles.plain import solve_plainly
from gwent_cli.ui.puzzles.words import NONE_OF_YOURS
from gwent_cli.ui.tables import show
from gwent_cli.ui.words.phrases import kind_of, names_of, summary, text_of

LATEST: Final = 20  # past matches in one list
NO_NAME: Final = "-"


class PlainMenu:
    def __init__(self, preferences: Preferences, new_seed: Callable[[], int], host: Host) -> None:
        self.preferences, self._new_seed, self._host = preferences, new_seed, host
        self.summary = PlayerSummary(preferences)

    def run(self) -> None:
        """Until the player quits, or has played."""
        say(*filter(None, [self.summary.profile.notice]))
        with suppress(QuitError):
            while not self._serve():
                say("")

    def _serve(self) -> bool:
        """Ask for an entry, and open it. Returns whether it led to a match, after which the menu ends."""
        try:
            entry = self._ask_entry()
            if entry is Entry.TUTORIAL:
                tutorial(self._new_seed(), self.preferences.speed, plain=True)
                return False
            session = self._open(entry)
        except BackError:
            return False
        except GwentError as error:
            say(sentence(str(error)))
            return False
        if isinstance(session, Playthrough):
            play_campaign(session, self.preferences.speed, plain=True)
        elif session:
            play(session, self.preferences.speed, plain=True)
        return bool(session)

    def _ask_entry(self) -> Entry:
        entries, name = {entry.key: entry for entry in self.summary.entries}, self.preferences.name
        say(f"{f'A round of Gwent, {name}?' if name else 'Gwent.'} For its commands, run: gwent --help")
        say(*(f"{key}. {entry.label}: {self.summary.note(entry)}" for key, entry in entries.items()))
        return ask_key("A number or a letter, or quit:", entries)

    def _open(self, entry: Entry) -> Session | Playthrough | None:
        match entry:
            case Entry.CONTINUE:
                assert self.summary.unfinished
                return _resumed(self.summary.unfinished)
            case Entry.CAMPAIGN:
                return choose_campaign(self._new_seed)
            case Entry.QUICK_MATCH:
                return self._session(Matchup(self.preferences.deck))
            case Entry.LADDER:
                options = map(rung_option, rungs(self.summary.profile))
                opponent = choose("The ladder:", [(f"{one.label}: {one.note}", one.value) for one in options])
                return self._session(Matchup(self.preferences.deck, opponent))
            case Entry.CHOOSER:
                return self._choose_match(is_friendly=False)
            case Entry.FRIEND:
                return self._meet_friend()
            case Entry.PAST_MATCHES:
                return _look_back()
            case Entry.GHOSTS:
                return self._session(Matchup(self.preferences.deck, _choose_ghost(self.preferences.name)))
            case Entry.PUZZLES:
                _choose_puzzle()
            case Entry.DECKS:
                self._choose_deck()
            case Entry.GALLERY:
                _browse_cards()
            case Entry.STATISTICS:
                show_stats(self.summary.profile)
            case Entry.SETTINGS:
                self._change_settings()
        return None

    def _session(self, matchup: Matchup) -> Session:
        return Session(matchup.setup(own_cards(), self._new_seed()))

    def _meet_friend(self) -> Session:
        offered = [(f"{one.label}: {one.note}", one.way) for one in friendly_matches(self.preferences)]
        if (way := choose("Play a friend:", offered)) == "keyboard":
            return self._choose_match(is_friendly=True)
        self._host(None, way == "resume")
        raise QuitError  # as after any match

    def _choose_match(self, *, is_friendly: bool) -> Session:
        yours, opponents, theirs = columns(self.summary.profile).items()
        deck, opponent = _pick(*yours).value, HUMAN if is_friendly else _pick(*opponents).value
        matchup = Matchup(deck, opponent, _pick(*theirs).value)
        if opponent == HUMAN:
            first = _ask_name("First player's name", self.preferences.name)
            second = _ask_name("Second player's name", self.preferences.friend, first or NAMELESS[0])
            matchup = replace(matchup, names=(first, second))
        session = self._session(matchup)
        matchup.remember(self.preferences)
        return session

    def _choose_deck(self) -> None:
        say("To build, change or import a deck, see: gwent deck --help")
        option = _pick("The deck to play with", legal(deck_options()))
        self.preferences.deck, self.summary.deck = option.value, option.deck
        self.preferences.save()

    def _change_settings(self) -> None:
        while True:
            setting = choose(
                "Settings:", [(f"{one.label}: {one.word(self.preferences)}", one) for one in SETTINGS]
            )
            if setting.choices:
                value = choose(f"{setting.label}. {setting.note}", list(setting.choices.items()))
            else:
                value = _ask_name(setting.label, self.preferences.name)
            say(*filter(None, [change(self.preferences, setting, value)]))


def _choose_puzzle() -> None:
    offered = [(f"{choice.label}: {choice.note}", choice.puzzle) for choice in choices(load_progress())]
    if puzzle := choose("Puzzles:", offered):
        solve_plainly(ProvenAttempt(puzzle))
    elif found := own_puzzles():
        solve_plainly(OwnAttempt(found))
    else:
        say(NONE_OF_YOURS)


def _choose_ghost(name: str) -> str:
    """Returns its spec."""
    from gwent_cli.career.ghosts import learn_own_ghost  # it brings numpy

    while True:
        ghosts = [ghost_option(path, ghost) for path, ghost in readable_ghosts().items()]
        offered = [(f"{ghost.label}: {ghost.note}", ghost.value) for ghost in ghosts]
        if spec := choose("Ghosts:", [*offered, (LEARN, "")]):
            return spec
        show_ghost(*learn_own_ghost(name))


def _browse_cards() -> None:
    cards = choose(
        "The cards of:", [(faction_name(name), shelf) for name, shelf in shelves(own_cards()).items()]
    )
    numbered = list_choices("Its cards:", [(f"{card.name}, {kind_of(card)}", card) for card in cards])
    while True:
        card = ask_number(numbered)
        say(*filter(None, (text_of(summary(card)), flavour_of(card))))


def _resumed(record: Record) -> Session | Playthrough:
    if playthrough := Playthrough.waiting_for(record):
        return playthrough
    confirm_resuming(record)
    return Session(record, may_run=True)


def _look_back() -> Session | Playthrough | None:
    """What goes on, if the player picks an unfinished match."""
    if not (paths := saved_records()):
        say(NONE_YET)
        return None
    record = read_record(_choose_save(paths))
    if not record.is_over:
        return _resumed(choose("It is unfinished:", [("Continue", record)]))
    uses: list[tuple[str, Callable[[Record], None]]] = [
        ("Read it move by move", replay_plainly),
        ("Review", _review),
    ]
    if len(record.setup.people) < len(SEATS):
        uses.append(("The AI's log", _print_log))
    while True:
        choose("This match:", uses)(record)


def _choose_save(paths: Sequence[Path]) -> Path:
    while True:
        choices: list[tuple[str, Path | None]] = [(_line_for(path), path) for path in paths[:LATEST]]
        if paths := paths[LATEST:]:
            choices.append(("Earlier matches", None))
        if path := choose("Past matches:", choices):
            return path


def _line_for(path: Path) -> str:
    if not (match := past_match(path)):
        return f"{path.stem}, damaged"
    return ", ".join(filter(None, (when(match), text_of(outcome(match)), rounds(match))))


def _review(record: Record) -> None:
    from gwent_cli.coach.review import review_moves  # it brings numpy
    from gwent_cli.ui.review import review_page

    if len(people := record.setup.people) == 1:
        seat = people[0]
    else:
        seat = choose("Whose moves?", list(zip(names_of(record.setup.players), SEATS, strict=True)))
    say("The coach is going through the moves.")
    show(review_page(record, seat, review_moves(record, seat, lambda judged: None)))


def _print_log(record: Record) -> None:
    from gwent_cli.ui.log.printout import Printout
    from gwent_cli.ui.log.reading import Filter

    Printout([record], Filter()).transcripts(brief=False, titled=False)


def _ask_name(question: str, usual: str, taken: str = "") -> str:
    keys = f"Enter keeps {usual}, {NO_NAME} is none" if usual else "Enter for none"
    while (answer := ask(f"{question} ({keys}):")) is not None:
        name = "" if answer == NO_NAME else tidied(answer) or usual
        if not (fault := fault_in_name(name, taken)):
            return name
        say(fault)
    raise QuitError


def _pick(title: str, options: Sequence[MatchOption]) -> MatchOption:
    return choose(f"{title}:", [(option.label, option) for option in options])
