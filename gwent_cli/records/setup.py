"""What a match starts from: who plays, with which decks, and on which seed."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Annotated, Final

from msgspec import UNSET, Meta, Struct, UnsetType

from gwent_cli.ai.ladder.habits import MatchHabits
from gwent_cli.ai.specs import Spec, commands_of
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.pictures import STORED_FORM
from gwent_cli.engine import MOST_PICKS, Chance, Game
from gwent_cli.formats import Count

HUMAN: Final = "human"

Rating = Annotated[int, Meta(ge=-9_999, le=9_999)]


class StoredPersona(Struct, frozen=True, omit_defaults=True):
    """The face and words of a campaign's player, whom an agent only plays for."""

    portrait: str = ""
    greeting: str = ""
    on_winning: str = ""
    on_losing: str = ""
    pixels: Annotated[str, Meta(pattern=rf"\A(?:{STORED_FORM})?\Z", description="a picture")] = ""


class Player(Struct, frozen=True):
    name: str
    agent: str  # a spec, or HUMAN
    seed: int = 0
    persona: StoredPersona | UnsetType = UNSET


class ResumeInfo(Struct, frozen=True, omit_defaults=True):
    """What a resumed match needs in order to go on as it began."""

    tutorial: bool = False
    opponents: str | None = None  # the text of the user's file, if the opponent is from it
    habits: list[MatchHabits] | None = None  # the player's, as the opponent had heard of them
    folder: str = ""  # where a relative path in the opponent's spec starts, and where its program runs
    campaign: str = ""  # the name of the campaign that it is played in
    stakes: str = ""  # "rated", or why it is not; see career/stakes.py. The first release wrote none
    opponent_rating: Rating | None = None  # of a rated match, as it was then
    hinted: tuple[Count, ...] = ()  # the moves that a hint was asked for, counting both seats' from 0
    inherited: Count = 0  # the first moves, which it has from the record that it was played on from


@dataclass(frozen=True)
class Setup:
    players: tuple[Player, Player]
    decks: tuple[Deck, Deck]
    seed: int
    about: ResumeInfo = field(default_factory=ResumeInfo)
    started: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))
    most_picks: int | None = MOST_PICKS  # a record that names no limit was played without one

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.agent == HUMAN]

    @property
    def commands(self) -> list[str]:
        """The programs that its players are."""
        return commands_of(player.agent for player in self.players)

    @property
    def programs(self) -> list[str]:
        """Those commands, and the files of the players that are Python bots."""
        return [*self.commands, *filter(None, (Spec.parse(player.agent).path for player in self.players))]

    def new_game(self, coin: int | None = None) -> Game:
        """Before its first phase. `coin` fixes which seat wins the opening toss, if there is one."""
        return Game.unstarted(*self.decks, Chance(self.seed, coin=coin), self.most_picks)
