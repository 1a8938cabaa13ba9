"""A session at the table: a match that people play or watch, and any rematches."""

import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Self

from msgspec import structs

from gwent_cli.ai.ladder.resentment import REMEMBERED
from gwent_cli.ai.ladder.roster import FILE_NAME
from gwent_cli.ai.registry import find_opponent, is_bot, source_file
from gwent_cli.ai.seating import check_agent, seated
from gwent_cli.ai.source_file import SourceFile
from gwent_cli.ai.specs import Spec, resolve_spec_path
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.career.base_session import BaseSession
from gwent_cli.career.branches import is_untried, taken_back
from gwent_cli.career.matchup import Matchup, is_ladder_match, rematch
from gwent_cli.career.profile import add_result, readable_profile
from gwent_cli.career.progress import outcome_of
from gwent_cli.career.results import result_of
from gwent_cli.career.saves import Autosave
from gwent_cli.career.seeds import random_seed
from gwent_cli.career.stakes import CHOSEN_DECK, COPY, HINTED, PLAYED_ON, RATED, stakes_of, with_stakes
from gwent_cli.coach.opposition import Opposition, opposition_of
from gwent_cli.engine import SEATS
from gwent_cli.errors import GwentError
from gwent_cli.flow.ai_controller import AIController
from gwent_cli.flow.controller import Controller
from gwent_cli.flow.game_flow import Seating
from gwent_cli.flow.human_controller import HumanController
from gwent_cli.records.playback import play_back
from gwent_cli.records.reader import Record, parse_record
from gwent_cli.records.setup import Player, Setup
from gwent_cli.records.updates import Update
from gwent_cli.records.writer import amended_header, header_line
from gwent_cli.workers.programs import stop_programs


class Session(BaseSession):
    """It seats the players, saves each move and updates the profile."""

    def __init__(
        self,
        start: Setup | Record,
        *,
        copy: Path | None = None,
        coin: int | None = None,
        path: Path | None = None,
        move_time: float | None = None,
        may_run: bool = False,
    ) -> None:
        """`start` is a new match or one to resume. `copy` gets its record; `coin` fixes who wins the toss.

        `path` is a new match's place among the saves, if that had to be known beforehand. `may_run` says that
        the player has agreed to the commands in a resumed match's record.
        """
        self._resumed = start if isinstance(start, Record) else None
        self._setup = start.setup if isinstance(start, Record) else start
        if self._resumed and self._resumed.is_over:
            raise GwentError("is a finished match. To see it again, use: gwent replay", self._resumed.path)
        if self._resumed and self._setup.commands and not may_run:
            raise GwentError(
                "starts a program. To see which, give it to: gwent play --resume", self._resumed.path
            )
        self.people = self._setup.people
        self.seats = self.people or list(SEATS)  # whose cards may be shown; an onlooker sees both hands
        if self.people or self._resumed:  # the agents of a simulation have been checked
            for seat in set(SEATS) - set(self.people):
                check_agent(*self._source_of(seat), self._setup.about.folder)
        self.games = 0
        self._copy, self._coin, self._move_time = copy, coin, move_time
        self._agents = ExitStack()
        self._concluded = self._is_dealt = False
        self._save = Autosave(self._resumed, copy, among_saves=bool(self.people), path=path)
        self._settle_stakes()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._setup.about.stakes == PLAYED_ON and is_untried(self._record_so_far()):
            self._save.discard()
        self._save.close()
        self._agents.close()
        stop_programs()

    def run(self) -> None:
        try:
            super().run()
        except GwentError as error:
            if not self.people:
                raise
            kept = "The match is saved, and nothing" if self._save.is_saved else "Nothing"
            raise GwentError(f"{error} {kept} is rated.") from error
        self.conclude_if_over()

    def concede(self, seat: int) -> None:
        super().concede(seat)
        self.conclude_if_over()

    @property
    def players(self) -> tuple[Player, Player]:
        return self._setup.players

    @property
    def is_saved(self) -> bool:
        return self._save.is_saved

    @property
    def path(self) -> Path:
        return self._save.path

    @property
    def notices(self) -> list[str]:
        return self._save.notices

    @property
    def campaign(self) -> str:
        return self._setup.about.campaign

    @property
    def is_tutorial(self) -> bool:
        return self._setup.about.tutorial

    @property
    def offers_rematch(self) -> bool:
        return bool(self.people) and not self._setup.about.campaign and self.stakes != PLAYED_ON

    @property
    def stakes(self) -> str:
        return stakes_of(self._setup)

    @property
    def ladder_match_ahead(self) -> Setup | None:
        """A ladder match that is not dealt yet, whose decks are to be shown first."""
        is_ahead = not (self._is_dealt or self._resumed) and is_ladder_match(self._setup)
        return self._setup if is_ahead else None

    @property
    def next_opponent(self) -> str | None:
        if not self.outcome or self.outcome.beat_champion:
            return None
        # The nine cannot play with a set that replaces the standard cards.
        has_cards = standard_cards().cards.keys() <= self._setup.decks[0].card_set.cards.keys()
        return self.outcome.next_up if has_cards else None

    def challenge_next_opponent(self) -> None:
        """Set up an even match with the same deck. It begins when the session is opened again."""
        assert self.next_opponent
        deck, seed = self._setup.decks[self.people[0]], random_seed()
        matchup = Matchup(opponent=self.next_opponent)
        self._move_on(matchup.setup_with(deck, seed, allow_illegal=True, seed_is_known=False))
        self.people = self.seats = self._setup.people

    def opposition(self, seat: int) -> Opposition:
        return opposition_of(self._setup, seat)

    def note_hint(self) -> None:
        """It is in the record before the hint is given, so that no way of leaving can lose it."""
        about, move = self._setup.about, len(self._save.lines) - 1
        if move not in about.hinted:
            self._amend(replace(self._setup, about=structs.replace(about, hinted=(*about.hinted, move))))

    @property
    def allows_takeback(self) -> bool:
        return bool(self.people) and not self._setup.about.campaign and self.stakes not in (RATED, HINTED)

    def take_back(self, seat: int) -> bool:
        if not (self.allows_takeback and (branch := taken_back(self._record_so_far(), seat))):
            return False
        self._save.close()
        self._agents.close()
        self._move_on(branch.setup, branch)
        return True

    def earlier_updates(self) -> list[Update]:
        return list(play_back(self._resumed, self.seats)) if self._resumed else []

    def record(self) -> Record:
        """The finished match's record, from memory, so it is there even when nothing could be saved."""
        assert self.is_over, "a record shows both hands"
        return self._record_so_far()

    def conclude_if_over(self) -> None:
        """Close the save and update the profile, once for each finished match."""
        if self._concluded or not self.is_over:
            return
        self._concluded = True
        self._save.close()
        self._agents.close()
        if self.people and (result := result_of(self.record(), time.time())):
            try:
                profile = add_result(result)
                self._save.notices += filter(None, [profile.notice])
                self.outcome = outcome_of(result, profile.results)
            except GwentError as error:
                if self._save.is_saved:  # or else the player has heard about the folder already
                    self._save.notices.append(f"This result is not in your profile yet. {error}")

    def _record_so_far(self) -> Record:
        return parse_record("".join(self._save.lines), self._save.path)

    def _seat_players(self) -> Seating:
        if self._is_dealt:
            self.conclude_if_over()
            self._move_on(rematch(self._setup))
        self.games += 1
        self._is_dealt, self._concluded = True, False
        if self._resumed:
            game = self._resumed.game.copy()
        else:
            if len(self.people) == 1:
                self._note_opponent(1 - self.people[0])
            game = self._setup.new_game(coin=0 if self.is_tutorial else self._coin)
            self._save.write(header_line(self._setup, game))
        return Seating(
            game,
            [self._controller(seat) for seat in SEATS],
            self._save.write,
            moves=len(self._resumed.steps) if self._resumed else 0,
        )

    def _move_on(self, setup: Setup, resumed: Record | None = None) -> None:
        self._setup, self._resumed, self._coin = setup, resumed, None
        self._is_dealt, self.outcome = False, None
        copy = self._copy and self._copy.with_stem(f"{self._copy.stem}-{self.games + 1}")
        self._save = Autosave(resumed, copy, among_saves=bool(self.people))
        self._settle_stakes()

    def _settle_stakes(self) -> None:
        """A match that comes without stakes, as from the first release, was not made even."""
        setup = self._setup if self._setup.about.stakes else with_stakes(self._setup, CHOSEN_DECK)
        if setup.about.stakes == RATED and self._save.is_from_copy:
            setup = with_stakes(setup, COPY)
        if setup is not self._setup:
            self._amend(setup)

    def _amend(self, setup: Setup) -> None:
        """Take a changed `about`, and write it to the record if that has been begun."""
        self._setup = setup
        if self._save.lines:
            self._save.replace_header(amended_header(self._save.lines[0], setup.players, setup.about))

    def _note_opponent(self, seat: int) -> None:
        """Add to the setup what a resumed match needs to meet the same opponent, whatever has changed."""
        (spec, file), about = self._source_of(seat), self._setup.about
        profile = readable_profile()
        self._save.notices += filter(None, [profile.notice])
        if find_opponent(spec, file):
            about = structs.replace(
                about, opponents=file.source if file else "", habits=profile.habits[-REMEMBERED:]
            )
        named = Spec.parse(spec).named_file
        if (named and not Path(named).is_absolute()) or (self._setup.commands and not about.folder):
            about = structs.replace(about, folder=str(Path.cwd()))
        self._setup = replace(self._setup, about=about)

    def _source_of(self, seat: int) -> tuple[str, SourceFile | None]:
        """An AI's spec, and the user's file behind it."""
        about = self._setup.about
        spec = resolve_spec_path(about.folder, self._setup.players[seat].agent)
        if about.opponents and not is_bot(spec):  # text from a record must never be run as a bot's code
            return spec, SourceFile(FILE_NAME, about.opponents)
        return spec, source_file(spec)

    def _controller(self, seat: int) -> Controller:
        if seat in self.people:
            return HumanController(seat)
        (spec, file), seed = self._source_of(seat), self._setup.players[seat].seed
        about = self._setup.about
        agent = seated(
            spec,
            file,
            seed,
            habits=about.habits or (),
            move_time=self._move_time,
            folder=about.folder,
            lazily=True,
        )
        opponent = find_opponent(spec, file) if self.people else None
        return AIController(
            seat,
            self._agents.enter_context(agent),
            self._flow.display,
            past=self._resumed.past_of(seat) if self._resumed else (),
            delay=opponent.delay if opponent else None,
        )
