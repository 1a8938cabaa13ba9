"""`gwent advise`: what to play in a position."""

import json
from pathlib import Path
from typing import Annotated

import typer

from gwent_cli.cli import options
from gwent_cli.cli.parsing import whole_number
from gwent_cli.errors import GwentError

app = typer.Typer()


@app.command(epilog="Example: gwent advise position.json --agent veteran")
def advise(
    position: Annotated[Path, typer.Argument(metavar="POSITION", help="A position, as a JSON file.")],
    agent: options.Agent = "master",
    seed: Annotated[
        int, typer.Option("--seed", metavar="N", parser=whole_number(), help=options.SEED_HELP)
    ] = 0,
    cards: options.Cards = None,
    as_json: options.Json = False,
) -> None:
    """Ask what to play in a position.

    For a game outside this program, the opponent's hand and either deck may be given as counts.
    """
    from gwent_cli.ai.stored_decision import store_decision
    from gwent_cli.cards.card import UNKNOWN
    from gwent_cli.coach.advice import ask
    from gwent_cli.engine import load_cards, read_position
    from gwent_cli.formats import to_values
    from gwent_cli.notes import note
    from gwent_cli.ui.console import console
    from gwent_cli.ui.log.decision import decision_lines
    from gwent_cli.ui.tables import literal, show
    from gwent_cli.ui.words.moves import move_name
    from gwent_cli.ui.words.position_warnings import position_warnings

    card_set = load_cards(*cards or ())
    game = read_position(position, card_set)
    if game.is_over:
        raise GwentError("the game is over, so there is nothing to advise.", position)
    view = game.view(game.to_move)
    if UNKNOWN in view.me.hand:
        raise GwentError(f"seat {view.seat} is to move, so its hand must list its cards.", position)
    for warning in position_warnings(view):
        note(f"{warning}. The advice takes that as given.", position)
    decision = ask(agent, view, seed)
    if as_json:
        print(json.dumps({"seat": view.seat, **to_values(store_decision(decision))}))
        return
    headline = literal(move_name(decision.move, card_set), "bold") + literal(f"  ({decision.move})", "dim")
    show(headline, *decision_lines(decision, card_set, console().width))
