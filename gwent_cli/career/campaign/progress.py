"""How far a player has come in a campaign, as it is stored."""

from collections import Counter
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from gwent_cli.cards.stored import StoredDeck
from gwent_cli.career.campaign.definition import Difficulty
from gwent_cli.career.saves import SaveName
from gwent_cli.formats import Count

FORMAT: Final = 1


class OpenMatch(Struct, frozen=True):
    """The wager has left the purse, and only the end of this match brings it back."""

    player: str
    wager: Count
    deck: StoredDeck
    record: SaveName
    is_penniless: bool = False


class Played(Struct, frozen=True):
    player: str
    score: int | float
    crowns: int  # won, or lost


class Offer(Struct, frozen=True):
    pool: str
    cards: Annotated[list[str], Meta(min_length=1, description="a list of one or more cards")]


class News(Struct, frozen=True):
    """What the player has gained, and has yet to be shown."""

    kind: Literal["card", "place", "tournament"]
    id: str
    source: str = ""  # of a card, in words


class Progress(Struct, frozen=True, kw_only=True):
    format: Literal[1] = FORMAT
    name: str
    difficulty: Difficulty
    seed: int
    crowns: Count
    cards: dict[str, Annotated[int, Meta(ge=1, le=100_000)]] = {}  # leaders too
    faction: str = ""  # of the deck in use
    decks: dict[str, StoredDeck] = {}  # by faction
    places: list[str] = []  # those that have been reached
    played: list[Played] = []
    bought: dict[str, list[str]] = {}  # by seller
    drawn: dict[str, list[str]] = {}  # by pool
    rounds: dict[str, Count] = {}  # by tournament whose fee is paid: the rounds won since last entering
    match: OpenMatch | None = None
    offer: Offer | None = None
    news: list[News] = []
    source: str = ""  # the text of a fan's campaign, so that the save needs no other file

    @property
    def beaten(self) -> list[str]:
        return list(dict.fromkeys(match.player for match in self.played if match.score == 1))

    @property
    def owned(self) -> list[str]:
        """An id for each copy."""
        return list(Counter(self.cards).elements())
