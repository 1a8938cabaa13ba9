"""Who sits at the table: a face, a greeting and a last word for each player."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from msgspec.structs import asdict

from gwent_cli.ai.registry import find_opponent
from gwent_cli.ai.specs import Spec
from gwent_cli.career.matchup import TEACHER
from gwent_cli.errors import GwentError
from gwent_cli.records.setup import HUMAN, Player
from gwent_cli.ui.art.album import Picture
from gwent_cli.ui.art.lookup import portrait


@dataclass(frozen=True)
class Persona:
    portrait: str
    greeting: str = ""
    on_winning: str = ""
    on_losing: str = ""  # or drawing
    pixels: str = ""  # a picture that the user has drawn

    @property
    def picture(self) -> Picture:
        return Picture(self.pixels) if self.pixels else portrait(self.portrait)


# The ladder's opponents, and the user's own, have their words in their files.
AGENTS: Final = (
    Persona(
        "classic",
        "The ale can wait. Mind the wet patch, and cut the deck.",
        "The house wins. Shall I put it on your slate?",
        "Fairly done. The next mug is on me, and only the next.",
    ),
    Persona(
        "veteran",
        "I have lost more rounds than you have played. Most of them on purpose.",
        "You spent your reserves too early. They all do.",
        "Outflanked. I would have followed you, in my day.",
    ),
    Persona(
        "master",
        "Take your time. I have already begun.",
        "There was a way. The review will show you where.",
        "Interesting. I had not thought that likely.",
    ),
    Persona(
        "aggressive",
        "Biggest card first. What else is there to know?",
        "Ha! Told you thinking was overrated.",
        "Who said there would be a second round?",
    ),
    Persona(
        "random",
        "I have a plan! No, wait, that was a sneeze.",
        "Did I win? Which card did that?",
        "Just as the dice foretold. Probably.",
    ),
)
GHOST: Final = Persona(
    "ghost",
    "I have watched every card. Shall I show you what I saw?",
    "Only what I was taught. Does it look familiar?",
    "Then I was a true likeness.",
)


def personas_of(players: Sequence[Player]) -> list[Persona]:
    return [_persona(player, seat) for seat, player in enumerate(players)]


def _persona(player: Player, seat: int) -> Persona:
    if player.agent == HUMAN:
        return Persona(f"player_{seat + 1}")
    if player.persona:
        return Persona(**asdict(player.persona))
    if player.name == TEACHER:
        return Persona("teacher")
    with suppress(GwentError):  # a record may name an opponent whose file has since gone wrong
        spec = Spec.parse(player.agent)
        if agent := next((one for one in AGENTS if spec.is_built_in and one.portrait == spec.name), None):
            return agent
        if spec.ghost:
            return GHOST
        if rival := find_opponent(player.agent):
            return Persona(rival.id, rival.greeting, rival.on_winning, rival.on_losing, rival.picture)
    return Persona("stranger")
