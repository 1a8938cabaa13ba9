"""`gwent cards`: the card set."""

import json
from typing import Annotated

import typer

from gwent_cli.cli.options import Cards, Json
from gwent_cli.errors import GwentError

app = typer.Typer()


@app.command("cards", epilog="Example: gwent cards nilfgaard spy")
def browse(
    query: Annotated[
        list[str] | None,
        typer.Argument(metavar="QUERY", help="Words of a name, faction, row or ability, or a power."),
    ] = None,
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """Browse and search the cards and leaders."""
    from gwent_cli.cards.lookup import lookup
    from gwent_cli.cards.search import search
    from gwent_cli.engine import load_cards
    from gwent_cli.ui.decks.listing import card_json, print_cards

    card_set, words = load_cards(*cards or ()), " ".join(query or ())
    found, leaders = search(words, card_set.cards.values()), search(words, card_set.leaders.values())
    if as_json:
        print(json.dumps([*map(card_json, found), *map(card_json, leaders)]))
    elif found or leaders:
        print_cards(found, leaders, card_set)
    else:
        raise GwentError(f"no card matches {words!r}.{lookup(card_set).did_you_mean(words)}")
