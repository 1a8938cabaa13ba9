"""A saved campaign while it is being played: each change goes to its file before it counts.

A match is written into the campaign before the deal, and settled from its record in one more write. So after
a kill at any moment the match is yet to begin, under way, finished or settled, and each of those can go on.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, Self

from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.stored import restore_deck
from gwent_cli.cards.strength import deck_strength
from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.definition import Difficulty
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.loading import load_journey
from gwent_cli.career.campaign.progress import OpenMatch, Progress
from gwent_cli.career.campaign.reader import parse_campaign, read_source, shipped_campaign
from gwent_cli.career.campaign.rival_decks import rival_deck
from gwent_cli.career.campaign.saves import campaign_path, fault_in_new_name, read_progress, write_progress
from gwent_cli.career.names import YOU
from gwent_cli.career.saves import games_folder, new_save_path
from gwent_cli.career.session import Session
from gwent_cli.claims import Claim
from gwent_cli.engine import derive_seed, match_score
from gwent_cli.errors import GwentError, UnreadableError
from gwent_cli.records.reader import Record, read_record
from gwent_cli.records.setup import HUMAN, Player, ResumeInfo, Setup, StoredPersona

Arguments = ParamSpec("Arguments")

SEAT = 0  # the player's


class Playthrough:
    """Only one window has a campaign at a time."""

    def __init__(self, path: Path, new: Journey | None = None) -> None:
        """Open the campaign in this file, or begin it with a `new` journey."""
        self.path = path
        self._claim = Claim(path, "is being played in another window.")
        try:
            if new and os.path.lexists(path):
                raise GwentError("holds a campaign already. Choose another name.", path)
            if new:
                write_progress(path, new.progress)
            self.journey = stored = new or load_journey(path)
            self.change(settled)
            self.settled_on_opening = self.journey is not stored  # so the player has yet to hear of it
        except BaseException:
            self.close()
            raise

    @classmethod
    def begin(cls, name: str, difficulty: Difficulty, seed: int, file: Path | None = None) -> Self:
        """`file` is a fan's campaign, in place of ours."""
        if fault := fault_in_new_name(name):
            raise GwentError(fault)
        source = read_source(file) if file else ""
        campaign = parse_campaign(source, file) if file else shipped_campaign()
        progress = Progress(
            name=name, difficulty=difficulty, seed=seed, crowns=campaign.crowns, source=source
        )
        return cls(campaign_path(name), rules.begin(campaign, progress))

    @classmethod
    def waiting_for(cls, record: Record) -> Self | None:
        """The campaign whose open match this is, if there is one."""
        name = record.setup.about.campaign
        match = read_progress(path).match if name and (path := campaign_path(name)).exists() else None
        return cls(path) if match and record_path(match) == record.path else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._claim.release()

    def change(
        self,
        rule: Callable[Concatenate[Journey, Arguments], Journey],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> None:
        """Apply one of the `rules`. If the file cannot be written, nothing has happened."""
        journey = rule(self.journey, *arguments, **options)
        if journey.progress != self.journey.progress:
            write_progress(self.path, journey.progress)
            self.journey = journey

    def sit_down(self, player: str, wager: int) -> None:
        self.change(rules.sit_down, player, wager, new_save_path().stem)

    def session(self) -> Session | None:
        """For the open match, from where it stopped. None if `gwent play --resume` has finished it meanwhile.

        If its record is gone or damaged, the same cards are dealt again.
        """
        self.change(settled)
        if not (match := self.journey.progress.match):
            return None
        path = record_path(match)
        try:
            start = read_record(path) if os.path.lexists(path) else _setup(self.journey, match)
        except UnreadableError:
            raise
        except GwentError as error:
            self.change(rules.move_record, (path := new_save_path()).stem)
            session = Session(_setup(self.journey, match), path=path)
            session.notices.append(f"The match begins again, since its record is damaged. {error}")
            return session
        return Session(start, path=path)

    def finish(self, session: Session) -> None:
        """Settle the session's match, if it is over."""
        if session.games and session.is_over:
            self.change(settled, session.record())


def settled(journey: Journey, record: Record | None = None) -> Journey:
    """With the open match settled, if its record shows that it has ended."""
    if match := journey.progress.match:
        with suppress(GwentError):  # a missing or damaged record is dealt with when the match goes on
            record = record or read_record(record_path(match))
        if record and record.is_over:
            return rules.settle(journey, match_score(record.winner, SEAT))
    return journey


def record_path(match: OpenMatch) -> Path:
    return games_folder() / f"{match.record}.jsonl"


def _setup(journey: Journey, match: OpenMatch) -> Setup:
    progress, rival = journey.progress, journey.campaign.players[match.player]
    seed = derive_seed(progress.seed, "match", len(progress.played))
    deck = restore_deck(match.deck, standard_cards())
    theirs = rival_deck(journey.campaign, match.player, progress.difficulty, deck_strength(deck)).deck
    agent = rival.agent_on(progress.difficulty)
    on_losing = rival.on_losing if journey.has_prize(match.player) else ""  # it speaks of the prize
    persona = StoredPersona(
        rival.portrait or match.player, rival.greeting, rival.on_winning, on_losing, rival.picture
    )
    players = Player(YOU, HUMAN), Player(rival.name, agent, derive_seed(seed, "agent", 1), persona)
    return Setup(players, (deck, theirs), seed, ResumeInfo(campaign=progress.name))
