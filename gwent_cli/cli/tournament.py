"""`gwent tournament`: everyone against everyone."""

from typing import Annotated, Final

import typer

from gwent_cli.cli import options, run_options
from gwent_cli.cli.parsing import whole_number

app = typer.Typer()

EXAMPLES: Final = """\b
Examples:
  gwent tournament classic aggressive random --games 500
  gwent tournament classic --deck monsters --deck nilfgaard --deck skellige"""

MOST_ENTRANTS: Final = 100


@app.command(epilog=EXAMPLES)
def tournament(
    context: typer.Context,
    specs: Annotated[
        list[str] | None, typer.Argument(metavar="SPEC", help="The agents.", show_default="classic")
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", parser=whole_number(), help="Games between each two entrants.")
    ] = 200,
    seed: options.Seed = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(metavar="DECK", help="A deck to play. May repeat.", show_default="each faction's"),
    ] = None,
    cards: options.Cards = None,
    move_time: run_options.MoveTime = None,
    record: run_options.RecordFolder = None,
    resume: run_options.Resume = False,
    jobs: options.Jobs = None,
    scheduler: run_options.Scheduler = None,
    summary: options.Summary = False,
    as_json: options.Json = False,
    csv: run_options.Csv = False,
) -> None:
    """Play a round robin, and rate the field.

    Two or more agents compete with each other in mirror matches. With a single agent, the decks compete.
    """
    from gwent_cli.ai.registry import respelt
    from gwent_cli.arena.pairing import Entrant
    from gwent_cli.arena.plan import RunPlan, check_agents, distinct
    from gwent_cli.cli import running
    from gwent_cli.engine import load_cards

    flags = run_options.RunFlags(jobs, scheduler, False, as_json, csv, summary).checked()
    if resume:
        running.resume(run_options.run_to_resume(context, specs or []), "tournament", flags)
        return
    specs = [respelt(spec) for spec in specs or ["classic"]]
    decks = run_options.load_decks(deck, load_cards(*cards or ()))
    if len(specs) > 1:
        entrants = [Entrant(spec, None, name) for spec, name in zip(specs, distinct(specs), strict=True)]
    else:
        entrants, decks = [Entrant(specs[0], own, own.name) for own in dict.fromkeys(decks)], []
    if not 2 <= len(entrants) <= MOST_ENTRANTS:
        raise typer.BadParameter(f"a tournament needs from 2 to {MOST_ENTRANTS} agents, or different decks.")
    plan = RunPlan(
        "tournament",
        entrants,
        decks,
        games=run_options.even_games(games),
        seed=options.seed_or_random(seed),
        move_time=run_options.positive(move_time, "--move-time"),
        record=record,
        files=check_agents(specs),
    )
    running.start(plan, flags)
