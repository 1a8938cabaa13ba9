"""`gwent tournament`: everyone against everyone."""

from typing import Annotated, Final

import typer

from gwent_cli.cli import options, runs

HELP: Final = """Play a round robin, and rate the field.

Two or more agents compete with each other in mirror matches. With a single agent, the decks compete."""
EXAMPLE: Final = """\b
Examples:
  gwent tournament classic aggressive random --games 500
  gwent tournament classic --deck monsters --deck nilfgaard --deck skellige"""

MOST_ENTRANTS: Final = 100


def tournament(
    context: typer.Context,
    specs: Annotated[
        list[str] | None, typer.Argument(metavar="SPEC...", help="The agents.", show_default="classic")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="Games between each two entrants.")] = 200,
    seed: options.Seed = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(metavar="D", help="A deck to play. May repeat.", show_default="each faction's"),
    ] = None,
    cards: options.Cards = None,
    move_time: runs.MoveTime = None,
    record: runs.RecordFolder = None,
    resume: runs.Resume = False,
    jobs: options.Jobs = None,
    scheduler: runs.Scheduler = None,
    summary: runs.Summary = False,
    json: options.Json = False,
    csv: runs.Csv = False,
) -> None:
    from gwent_cli.arena.pairing import Entrant
    from gwent_cli.arena.plan import Plan, admit, distinct
    from gwent_cli.cli import running
    from gwent_cli.engine.card_files import load_cards

    manner = runs.Manner(jobs, scheduler, False, json, csv, summary).checked()
    if resume:
        running.resume(runs.run_to_resume(context, specs or []), "tournament", manner)
        return
    specs = specs or ["classic"]
    decks = runs.load_decks(deck, load_cards(*cards or ()))
    if len(specs) > 1:
        entrants = [Entrant(spec, None, name) for spec, name in zip(specs, distinct(specs), strict=True)]
    else:
        entrants, decks = [Entrant(specs[0], own, own.name) for own in dict.fromkeys(decks)], []
    if not 2 <= len(entrants) <= MOST_ENTRANTS:
        raise typer.BadParameter(f"a tournament needs from 2 to {MOST_ENTRANTS} agents, or different decks.")
    plan = Plan(
        "tournament",
        entrants,
        decks,
        games=runs.even_games(games),
        seed=options.seed_or_random(seed),
        move_time=runs.positive(move_time, "--move-time"),
        record=record,
        files=admit(specs),
    )
    running.start(plan, manner)
