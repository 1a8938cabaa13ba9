"""`gwent deck analyse` and `compare`: what simulation says of a deck."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Final

import typer

from gwent_cli.cli import completion
from gwent_cli.cli.deck_output import DeckName, FieldDecks
from gwent_cli.cli.options import Agent, Cards, Jobs, Json, Seed, seed_or_random
from gwent_cli.cli.parsing import whole_number

if TYPE_CHECKING:
    from gwent_cli.cards.card_set import CardSet
    from gwent_cli.deckbuilding.field import Field

app = typer.Typer()

GAMES: Final = whole_number(2, 10_000_000)


@app.command(epilog="Example: gwent deck analyse monsters --agent veteran --leaders")
def analyse(
    deck: DeckName,
    field: FieldDecks = None,
    agent: Agent = "classic",
    games: Annotated[
        int,
        typer.Option(
            metavar="N", parser=GAMES, help="Games with the deck as it is. Twice as many have a card cut."
        ),
    ] = 4_500,
    leaders: Annotated[bool, typer.Option("--leaders", help="Try the faction's other leaders too.")] = False,
    seed: Seed = None,
    jobs: Jobs = None,
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """Find which cards carry a deck, and which hurt it.

    One agent plays both sides.
    """
    from gwent_cli.cards.library import load_deck
    from gwent_cli.deckbuilding.analysis import analyse_deck, games_in_all
    from gwent_cli.engine import load_cards
    from gwent_cli.ui.console import console
    from gwent_cli.ui.decks.findings import analysis_report, analysis_values
    from gwent_cli.ui.tables import show

    studied = load_deck(deck, cards=(card_set := load_cards(*cards or ())))
    with _field(field, card_set, agent, seed, jobs, games_in_all(studied, games, leaders=leaders)) as rivals:
        analysis = analyse_deck(studied, rivals, games, leaders=leaders)
    if as_json:
        print(json.dumps(analysis_values(analysis, rivals)))
    else:
        show(*analysis_report(analysis, rivals, console().width))


@app.command(epilog="Example: gwent deck compare starter northern_realms --field monsters")
def compare(
    a: Annotated[
        str,
        typer.Argument(metavar="A", autocompletion=completion.decks, help="A deck's name, or a deck file."),
    ],
    b: Annotated[str, typer.Argument(metavar="B", autocompletion=completion.decks, help="Another.")],
    field: FieldDecks = None,
    agent: Agent = "classic",
    games: Annotated[int, typer.Option(metavar="N", parser=GAMES, help="Games with each deck.")] = 4_000,
    seed: Seed = None,
    jobs: Jobs = None,
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """Measure which of two decks does better against a field.

    Both meet the same hands, and one agent plays both sides.
    """
    from gwent_cli.cards.library import load_deck
    from gwent_cli.deckbuilding.comparison import compare_decks
    from gwent_cli.engine import load_cards
    from gwent_cli.ui.decks.findings import comparison_report, comparison_values
    from gwent_cli.ui.tables import show

    card_set = load_cards(*cards or ())
    first, second = decks = [load_deck(name, cards=card_set) for name in (a, b)]
    with _field(field, card_set, agent, seed, jobs, 2 * games) as rivals:
        comparison = compare_decks(first, second, rivals, range(games))
    if as_json:
        print(json.dumps(comparison_values(decks, comparison, rivals)))
    else:
        names = [a, b] if first.name == second.name else [first.name, second.name]
        show(*comparison_report(names, comparison, rivals))


@contextmanager
def _field(
    names: list[str] | None, cards: "CardSet", agent: str, seed: int | None, jobs: int | None, games: int
) -> Iterator["Field"]:
    from gwent_cli.ai.registry import respelt
    from gwent_cli.arena.plan import check_agents
    from gwent_cli.cli.run_options import load_decks
    from gwent_cli.deckbuilding.field import Field
    from gwent_cli.ui.progress import progress_bar
    from gwent_cli.workers.pool import Pool

    rivals, agent = list(dict.fromkeys(load_decks(names, cards))), respelt(agent)
    check_agents([agent])
    with Pool(jobs) as pool, progress_bar(games, "games") as update:
        yield Field(rivals, agent, seed_or_random(seed), pool, update)
