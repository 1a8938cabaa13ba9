"""`gwent tournament`: everyone against everyone."""

from typing import Annotated, Final

import typer

from gwent_cli.cli import completion, options, run_options
from gwent_cli.cli.parsing import whole_number

app = typer.Typer()

EXAMPLES: Final = """\b
Examples:
  gwent tournament classic aggressive random --games 500
  gwent tournament veteran@monsters veteran@nilfgaard classic@skellige
  gwent tournament classic --deck monsters --deck nilfgaard --deck skellige"""

MOST_ENTRANTS: Final = 100


@app.command(epilog=EXAMPLES)
def tournament(
    context: typer.Context,
    specs: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="SPEC", autocompletion=completion.agents, help="The agents.", show_default="classic"
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", parser=whole_number(), help="Games between each two entrants.")
    ] = 200,
    seed: options.Seed = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(
            metavar="DECK",
            autocompletion=completion.decks,
            help="A deck to play. May repeat.",
            show_default="each faction's",
        ),
    ] = None,
    cards: options.Cards = None,
    move_time: options.MoveTime = None,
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
    SPEC@DECK enters an agent with a deck of its own.
    """
    from gwent_cli.arena.pairing import Entrant
    from gwent_cli.arena.plan import RunPlan, check_agents, distinct
    from gwent_cli.cli import running
    from gwent_cli.engine import load_cards

    flags = run_options.RunFlags(jobs, scheduler, False, as_json, csv, summary).checked()
    if resume:
        running.resume(run_options.run_to_resume(context, specs or []), "tournament", flags)
        return
    card_set, specs = load_cards(*cards or ()), specs or ["classic"]
    field = [run_options.entrant_of(spec, card_set) for spec in specs]
    if deck and all(entrant.deck for entrant in field):
        raise typer.BadParameter("every entrant has a deck, so nobody is left to play --deck.")
    decks = [] if all(entrant.deck for entrant in field) else run_options.load_decks(deck, card_set)
    if len(field) > 1:
        names = distinct(
            [
                one.agent + ("@" + spec.rpartition("@")[2] if one.deck else "")
                for one, spec in zip(field, specs, strict=True)
            ]
        )
        entrants = [entrant._replace(name=name) for entrant, name in zip(field, names, strict=True)]
    else:
        entrants, decks = [Entrant(field[0].agent, own, own.name) for own in dict.fromkeys(decks)], []
    if not 2 <= len(entrants) <= MOST_ENTRANTS:
        raise typer.BadParameter(f"a tournament needs from 2 to {MOST_ENTRANTS} agents, or different decks.")
    plan = RunPlan(
        "tournament",
        entrants,
        decks,
        games=run_options.even_games(games),
        seed=options.seed_or_random(seed),
        move_time=options.positive(move_time, "--move-time"),
        record=record,
        files=check_agents([entrant.agent for entrant in field]),
    )
    running.start(plan, flags)
