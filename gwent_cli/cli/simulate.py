"""`gwent simulate`: one agent against another."""

from typing import TYPE_CHECKING, Annotated, Final

import typer

from gwent_cli.cli import completion, options, run_options
from gwent_cli.cli.parsing import number, whole_number
from gwent_cli.cli.tracing import tracing_the_table

if TYPE_CHECKING:
    from gwent_cli.arena.plan import RunPlan

app = typer.Typer()

GAMES: Final = 1_000
SPRT_GAMES: Final = 100_000
MARGIN: Final = 20.0


@app.command(epilog="Example: gwent simulate classic aggressive --games 2000 --seed 1")
def simulate(
    context: typer.Context,
    a: Annotated[
        str | None,
        typer.Argument(
            metavar="A", autocompletion=completion.agents, help="An agent.", show_default="classic"
        ),
    ] = None,
    b: Annotated[
        str | None,
        typer.Argument(
            metavar="B", autocompletion=completion.agents, help="Its rival.", show_default="classic"
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            parser=whole_number(),
            help="Games to play, at most.",
            show_default="1,000; 100,000 with --sprt",
        ),
    ] = None,
    seed: options.Seed = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(
            metavar="DECK",
            autocompletion=completion.decks,
            help="A deck for both seats. May repeat.",
            show_default="each faction's",
        ),
    ] = None,
    deck_a: Annotated[
        str | None,
        typer.Option(metavar="DECK", autocompletion=completion.decks, help="A deck that A always plays."),
    ] = None,
    deck_b: Annotated[
        str | None,
        typer.Option(metavar="DECK", autocompletion=completion.decks, help="A deck that B always plays."),
    ] = None,
    cards: options.Cards = None,
    sprt: Annotated[bool, typer.Option("--sprt", help="Stop as soon as the answer is clear.")] = False,
    margin: Annotated[
        float | None,
        typer.Option(
            metavar="ELO",
            parser=number,
            help="The least difference that --sprt must find.",
            show_default="20",
        ),
    ] = None,
    move_time: options.MoveTime = None,
    record: run_options.RecordFolder = None,
    resume: run_options.Resume = False,
    jobs: options.Jobs = None,
    scheduler: run_options.Scheduler = None,
    summary: options.Summary = False,
    as_json: options.Json = False,
    csv: run_options.Csv = False,
    trace: options.Trace = False,
    watch: Annotated[bool, typer.Option("--watch", help="Show the games on the board, one by one.")] = False,
    speed: options.Speed = None,
) -> None:
    """Play agent A against agent B, and measure which is stronger.

    An agent is a name with options (classic:repaired=true), a class in your file (my_bot.py:MyBot) or a
    program ("exec:node bot.js").
    Games come in pairs on one deal. Ctrl-C prints the results so far, and the command that goes on.
    """
    from gwent_cli.arena.plan import RunPlan, check_agents
    from gwent_cli.cards.library import load_deck
    from gwent_cli.cli import running
    from gwent_cli.engine import load_cards

    flags = run_options.RunFlags(jobs, scheduler, trace, as_json, csv, summary).checked()
    if watch and (resume or sprt or record or move_time or as_json or csv or summary or jobs or scheduler):
        raise typer.BadParameter(
            "--watch measures nothing, so it takes only agents, decks, games and a seed."
        )
    if speed and not watch:
        raise typer.BadParameter("--speed needs --watch.")
    if resume:
        running.resume(
            run_options.run_to_resume(context, [name for name in (a, b) if name]), "simulate", flags
        )
        return
    if margin is not None and not sprt:
        raise typer.BadParameter("--margin needs --sprt.")
    card_set = load_cards(*cards or ())
    entrants = [run_options.entrant_of("classic" if spec is None else spec, card_set) for spec in (a, b)]
    for side, own in enumerate((deck_a, deck_b)):
        if own is not None and entrants[side].deck:
            raise typer.BadParameter(f"{'AB'[side]} has a deck after its @ already.")
        if own is not None:
            entrants[side] = entrants[side]._replace(deck=load_deck(own, cards=card_set))
    both_have_decks = all(entrant.deck for entrant in entrants)
    if deck and both_have_decks:
        raise typer.BadParameter("with --deck-a and --deck-b, nobody is left to play --deck.")
    plan = RunPlan(
        "simulate",
        entrants,
        decks=[] if both_have_decks else run_options.load_decks(deck, card_set),
        games=run_options.even_games((SPRT_GAMES if sprt else GAMES) if games is None else games),
        seed=options.seed_or_random(seed),
        move_time=options.positive(move_time, "--move-time"),
        margin=(options.positive(margin, "--margin", 1_000) or MARGIN) if sprt else None,
        record=record,
        files=check_agents([entrant.agent for entrant in entrants]),
    )
    if watch:
        _watch(plan, speed, trace=trace)
    else:
        running.start(plan, flags)


def _watch(plan: "RunPlan", speed: options.Pace | None, *, trace: bool) -> None:
    """Show on the board the games that the run would play."""
    from gwent_cli.career.session import Session
    from gwent_cli.ui import play as table

    sessions = (Session(pairing.setup(), coin=pairing.coin) for pairing in plan.pairings(0))
    with tracing_the_table(wanted=trace, plain=False):
        table.watch(sessions, options.chosen_speed(speed))
