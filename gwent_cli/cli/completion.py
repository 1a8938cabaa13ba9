"""What a shell offers for a value. Where nothing fits, it goes on to the names of files."""

from collections.abc import Callable, Iterable


def decks(incomplete: str) -> list[str]:
    from gwent_cli.cards.library import known_decks

    return _beginning(incomplete, known_decks())


def opponent_decks(incomplete: str) -> list[str]:
    return [*_beginning(incomplete, ("even", "own", "matched", "counter")), *decks(incomplete)]


def factions(incomplete: str) -> list[str]:
    from gwent_cli.cards.factions import FACTIONS

    return _beginning(incomplete, FACTIONS)


def agents(incomplete: str) -> list[str]:
    from gwent_cli.ai.ladder.roster import ladder
    from gwent_cli.ai.specs import AGENTS

    return _beginning(incomplete, [*AGENTS, *ladder()])


def opponents(incomplete: str) -> list[str]:
    return [*agents(incomplete), *_beginning(incomplete, ("suggested", "human"))]


def campaigns(incomplete: str) -> list[str]:
    from gwent_cli.career.campaign.saves import saved_campaigns

    return _beginning(incomplete, (path.stem for path in saved_campaigns()))


def words(choices: Iterable[str]) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        return _beginning(incomplete, map(str, choices))

    return complete


def _beginning(incomplete: str, names: Iterable[str]) -> list[str]:
    return [name for name in names if name.startswith(incomplete)]
