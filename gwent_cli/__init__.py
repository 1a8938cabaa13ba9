"""Gwent, as played in The Witcher 3: an engine, agents to play it, and a table in the terminal."""

TYPE_CHECKING = False  # importing typing would delay the command's handler of Ctrl-C
if TYPE_CHECKING:
    from gwent_cli.ai.agent import Agent
    from gwent_cli.ai.decision import Candidate, Decision
    from gwent_cli.ai.registry import make_agent
    from gwent_cli.cards.card import Card
    from gwent_cli.cards.deck import Deck
    from gwent_cli.cards.library import load_deck
    from gwent_cli.engine import Game, Move, View, load_cards
    from gwent_cli.errors import GwentError
    from gwent_cli.records.loading import load_record

__all__ = [
    "Agent",
    "Candidate",
    "Card",
    "Decision",
    "Deck",
    "Game",
    "GwentError",
    "Move",
    "View",
    "load_cards",
    "load_deck",
    "load_record",
    "make_agent",
]

# Imported on first use, so that `gwent --help` does not wait for the engine.
_MODULES = {
    "Agent": "ai.agent",
    "Candidate": "ai.decision",
    "Card": "cards.card",
    "Decision": "ai.decision",
    "Deck": "cards.deck",
    "Game": "engine",
    "GwentError": "errors",
    "Move": "engine",
    "View": "engine",
    "load_cards": "engine",
    "load_deck": "cards.library",
    "load_record": "records.loading",
    "make_agent": "ai.registry",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    import pkgutil

    return pkgutil.resolve_name(f"{__name__}.{_MODULES[name]}:{name}")


def __dir__() -> list[str]:
    return __all__
