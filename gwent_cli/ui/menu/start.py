"""The start menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Final

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.legality import problems
from gwent_cli.cards.library import known_decks
from gwent_cli.career.matchup import Matchup
from gwent_cli.career.names import MOST_LETTERS, NAMELESS, fault_in_name
from gwent_cli.career.own_cards import own_cards
from gwent_cli.career.preferences import Preferences, next_speed
from gwent_cli.errors import GwentError
from gwent_cli.records.reader import Record
from gwent_cli.records.setup import HUMAN
from gwent_cli.ui import controls
from gwent_cli.ui.menu.banner import banner_height, draw_banner
from gwent_cli.ui.menu.entries import Entry, PlayerSummary
from gwent_cli.ui.menu.showcase import showcase
from gwent_cli.ui.portraits import draw_lineup
from gwent_cli.ui.terminal.canvas import Action, Box, Canvas
from gwent_cli.ui.terminal.dialogs import Dialog, error_dialog
from gwent_cli.ui.terminal.lists import cursor_keys, draw_entry
from gwent_cli.ui.terminal.page import ENTER, Binding, Page
from gwent_cli.ui.terminal.text_prompt import TextPrompt

if TYPE_CHECKING:
    from gwent_cli.career.campaign.playthrough import Playthrough
    from gwent_cli.career.session import Session
    from gwent_cli.ui.menu.friend_page import Way

LIST_WIDTH: Final = 33
LARGEST: Final = (142, 28)  # of the list and the showcase together


class Menu(Page):
    """Done once there is a session, a campaign, hosting or the tutorial to go to, or the player leaves."""

    def __init__(
        self,
        preferences: Preferences,
        new_seed: Callable[[], int],
        restyle: Callable[[Preferences], object] = lambda preferences: None,
        wake: Action = lambda: None,
    ) -> None:
        """`restyle` and `wake` are the screen's."""
        self.preferences, self.summary = preferences, PlayerSummary(preferences)
        self._new_seed, self._restyle, self._wake = new_seed, restyle, wake
        if notice := self.summary.profile.notice:
            self.overlay = Dialog("Your profile", [[(notice, "")]])
        self.cursor = 0
        self.session: Session | None = None
        self.playthrough: Playthrough | None = None
        self.hosting: Way | None = None
        self.wants_tutorial = False

    @property
    def has_chosen(self) -> bool:
        return bool(self.session or self.playthrough or self.hosting or self.wants_tutorial)

    def bindings(self) -> list[Binding]:
        entries = self.summary.entries
        return [
            *cursor_keys(self._point, self.cursor, len(entries)),
            Binding(ENTER, partial(self._open, entries[self.cursor]), "Enter", "select"),
            *(Binding((entry.key, entry.key.lower()), partial(self._open, entry)) for entry in entries),
            controls.SPEED.to(self._change_speed, f"speed: {self.preferences.speed}"),
            controls.HELP.to(self._show_rules, "rules"),
            controls.QUIT.to(self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        banner, name = canvas.body._replace(height=banner_height(canvas)), self.preferences.name
        draw_banner(canvas, banner, f"A round of Gwent, {name}?" if name else "The Witcher 3's card game")
        area = canvas.body.below(banner.height)
        area = area.centred(min(LARGEST[0], area.width * 3 // 4 + 20), LARGEST[1])
        self._draw_entries(canvas, area._replace(width=LIST_WIDTH).inset(1))
        entry = self.summary.entries[self.cursor]
        subjects, remark, versus = showcase(entry, self.summary)
        inside = canvas.panel(area._replace(x=area.x + LIST_WIDTH, width=area.width - LIST_WIDTH))
        caption = [[(self.summary.note(entry), "strong")], [(remark, "muted")]]
        draw_lineup(canvas, inside, subjects, caption, versus=versus, usual_lines=3)

    def _draw_entries(self, canvas: Canvas, box: Box) -> None:
        """Each has its own line, whether or not those above it are offered."""
        places, spacing = list(Entry), 2 if box.height >= 2 * len(Entry) + 2 else 1
        box = box.centred(box.width, spacing * len(places) + 1)
        for number, entry in enumerate(self.summary.entries):
            place, is_chosen = places.index(entry), number == self.cursor
            line = box.line(spacing * place + (place >= places.index(Entry.DECKS)))
            spans = [(f"{entry.key}  ", "accent"), (entry.label, "strong")]
            if entry is Entry.TUTORIAL and self.summary.is_newcomer:
                spans.append(("  ◄ new here?", "good"))
            draw_entry(canvas, line, spans, is_chosen=is_chosen, ground="table")
            canvas.on_click(line, partial(self._open, entry))
            canvas.on_hover(line, partial(self._point, number))

    def _point(self, cursor: int) -> None:
        self.cursor = cursor % len(self.summary.entries)

    def _open(self, entry: Entry) -> None:
        self.cursor = self.summary.entries.index(entry)
        match entry:
            case Entry.CONTINUE:
                assert self.summary.unfinished
                self._sit_down(self.summary.unfinished)
            case Entry.QUICK_MATCH:
                self._sit_down(Matchup(self.preferences.deck))
            case Entry.TUTORIAL:
                self.wants_tutorial = self.done = True
            case _:
                self.overlay = self._page_of(entry)

    def _page_of(self, entry: Entry) -> Page:
        """A page is imported when it is opened, which keeps the first frame quick."""
        preferences, summary = self.preferences, self.summary
        match entry:
            case Entry.CAMPAIGN:
                from gwent_cli.ui.campaign.saves_page import SavesPage

                return SavesPage(self._set_out, self._new_seed)
            case Entry.LADDER:
                from gwent_cli.ui.ladder.page import LadderPage

                return LadderPage(summary.profile, self._challenge, preferences.name)
            case Entry.CHOOSER:
                from gwent_cli.ui.menu.chooser import Chooser

                last = Matchup(preferences.deck, preferences.opponent, preferences.opponent_deck)
                return Chooser(last, summary.profile, self._play_chosen)
            case Entry.FRIEND:
                from gwent_cli.ui.menu.friend_page import FriendPage

                return FriendPage(preferences, self._meet_friend)
            case Entry.PUZZLES:
                from gwent_cli.ui.puzzles.page import PuzzlesPage

                return PuzzlesPage(preferences.speed, self._wake)
            case Entry.GHOSTS:
                from gwent_cli.ui.menu.ghosts_page import GhostsPage

                return GhostsPage(preferences.name, self._challenge, self._wake)
            case Entry.DECKS:
                from gwent_cli.ui.decks.page import DecksPage

                return DecksPage(preferences.deck, self._adopt)
            case Entry.GALLERY:
                from gwent_cli.ui.menu.gallery import GalleryPage

                return GalleryPage(own_cards(), summary.deck.faction if summary.deck else "")
            case Entry.PAST_MATCHES:
                from gwent_cli.ui.menu.past_matches import PastMatches

                return PastMatches(self._sit_down, self._wake)
            case Entry.STATISTICS:
                from gwent_cli.ui.ladder.stats_page import StatsPage

                return StatsPage(summary.profile, preferences.name)
            case _:
                from gwent_cli.ui.menu.settings import SettingsPage

                return SettingsPage(preferences, self._restyle)

    def _adopt(self, deck: Deck, path: Path) -> None:
        """A deck that was just saved or chosen is the one to play next, if it may be played."""
        if not problems(deck):
            self.preferences.deck = path.stem if known_decks().get(path.stem) == path else str(path)
            self.preferences.save()
            self.summary.deck = deck

    def _challenge(self, opponent: str) -> None:
        self._sit_down(Matchup(self.preferences.deck, opponent))

    def _meet_friend(self, way: "Way") -> None:
        from gwent_cli.ui.menu.chooser import Chooser

        if way == "keyboard":
            matchup = Matchup(self.preferences.deck, HUMAN)
            self.overlay = Chooser(matchup, self.summary.profile, self._play_chosen)
        else:
            self.hosting, self.done = way, True

    def _play_chosen(self, matchup: Matchup) -> None:
        if matchup.opponent == HUMAN and not matchup.names:
            self._ask_names(matchup)
            return
        self._sit_down(matchup)
        if self.session:
            matchup.remember(self.preferences)

    def _ask_names(self, matchup: Matchup, first: str | None = None) -> None:
        """The first player's, then the second's, and then the match begins."""

        def accept(name: str) -> None:
            if first is None:
                self._ask_names(matchup, name)
            else:
                self._play_chosen(replace(matchup, names=(first, name)))

        seat = int(first is not None)
        self.top().overlay = TextPrompt(
            ("First player's name", "Second player's name")[seat],
            (self.preferences.name, self.preferences.friend)[seat],
            accept,
            limit=MOST_LETTERS,
            check=partial(fault_in_name, taken="" if first is None else first or NAMELESS[0]),
            hint=f"Leave it empty to be {NAMELESS[seat]}.",
        )

    def _set_out(self, playthrough: "Playthrough") -> None:
        self.playthrough, self.done = playthrough, True

    def _sit_down(self, match: Matchup | Record, *, may_run: bool = False) -> None:
        from gwent_cli.career.session import Session

        if isinstance(match, Record) and not may_run and (commands := match.setup.commands):
            from gwent_cli.ui.table.consent_dialog import dialog_before_running

            agree = partial(self._sit_down, match, may_run=True)
            self.top().overlay = dialog_before_running(commands, match.setup.about.folder, agree)
            return
        try:
            if isinstance(match, Record) and match.setup.about.campaign:
                from gwent_cli.career.campaign.playthrough import Playthrough

                if playthrough := Playthrough.waiting_for(match):
                    self._set_out(playthrough)
                    return
            start = match if isinstance(match, Record) else match.setup(own_cards(), self._new_seed())
            self.session, self.done = Session(start, may_run=may_run), True
        except GwentError as error:
            self.top().overlay = error_dialog(error)

    def _show_rules(self) -> None:
        from gwent_cli.ui.table.how_to_play import how_to_play

        self.show(how_to_play(controls.PLAYING))

    def _change_speed(self) -> None:
        self.preferences.speed = next_speed(self.preferences.speed)
        self.preferences.save()
