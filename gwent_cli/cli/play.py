"""`gwent play` and `gwent tutorial`: a seat at the table."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gwent_cli.cli import completion, options
from gwent_cli.cli.tracing import tracing_the_table
from gwent_cli.errors import GwentError
from gwent_cli.ui.printing import command

if TYPE_CHECKING:
    from gwent_cli.records.reader import Record

app = typer.Typer()


@app.command(epilog="Example: gwent play --deck monsters --opponent master")
def play(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="With --resume: the record to go on with.")
    ] = None,
    deck: Annotated[
        str | None,
        typer.Option(
            metavar="DECK",
            autocompletion=completion.decks,
            help="Your deck: a name, a file or a code.",
            show_default="northern_realms",
        ),
    ] = None,
    opponent: Annotated[
        str,
        typer.Option(
            metavar="SPEC",
            autocompletion=completion.opponents,
            help="An agent, an id from gwent opponents, suggested, or human for two people at one keyboard.",
        ),
    ] = "classic",
    opponent_deck: Annotated[
        str | None,
        typer.Option(
            metavar="DECK",
            autocompletion=completion.opponent_decks,
            help="A deck, even (the opponent's, brought to the level of yours), own (as it is), "
            "matched (random, of your deck's printed strength) or counter (made to beat it).",
            show_default="even, if the opponent has a rating; else own",
        ),
    ] = None,
    allow_illegal: Annotated[
        bool, typer.Option("--allow-illegal", help="Play your deck even if it breaks the limits.")
    ] = False,
    cards: options.Cards = None,
    seed: options.Seed = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with FILE, or the latest unfinished match.")
    ] = False,
    move: options.MoveNumber = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the record here too.")] = None,
    move_time: options.MoveTime = None,
    speed: options.Speed = None,
    plain: options.Plain = False,
    trace: options.Trace = False,
) -> None:
    """Play a match.

    It is saved after every move. After quitting or a crash, --resume goes on with the latest unfinished one.
    It is rated if their deck is even, yours is legal, and you choose no seed and take no hint.
    With --resume and --move, you play any record on from just before that move, and it stays as it is.
    """
    from gwent_cli.cards.factions import playable_factions
    from gwent_cli.career.matchup import Matchup
    from gwent_cli.career.session import Session
    from gwent_cli.engine import load_cards
    from gwent_cli.ui import play as table

    if file and not resume:
        raise typer.BadParameter("FILE goes with --resume. To choose a deck, use --deck.")
    if move and not resume:
        raise typer.BadParameter("--move goes with --resume.")
    move_time = options.positive(move_time, "--move-time")
    if resume:
        from gwent_cli.ui.consent import confirm_resuming

        options.refuse_when_resuming(context, "match", "deck", "opponent", "opponent_deck", "cards", "seed")
        unfinished = _played_on(file, move) if move else _unfinished(file)
        confirm_resuming(unfinished, is_strange=bool(file))
        session = Session(unfinished, copy=record, move_time=move_time, may_run=True)
    else:
        card_set = load_cards(*cards or ())  # a re-themed set has factions of its own
        matchup = Matchup(playable_factions(card_set)[0] if deck is None else deck, opponent, opponent_deck)
        setup = matchup.setup(
            card_set,
            options.seed_or_random(seed),
            allow_illegal=allow_illegal,
            seed_is_known=seed is not None,
        )
        session = Session(setup, copy=record, move_time=move_time)
    with tracing_the_table(wanted=trace, plain=plain):
        table.play(session, options.chosen_speed(speed), plain=plain)


@app.command(epilog="Example: gwent tutorial --speed slow")
def tutorial(
    seed: options.Seed = None,
    speed: options.Speed = None,
    plain: options.Plain = False,
    trace: options.Trace = False,
) -> None:
    """Learn the game in a few short positions and a practice match."""
    from gwent_cli.ui import play as table

    with tracing_the_table(wanted=trace, plain=plain):
        table.tutorial(options.seed_or_random(seed), options.chosen_speed(speed), plain=plain)


def _played_on(file: Path | None, move: int) -> "Record":
    from gwent_cli.career.branches import played_on
    from gwent_cli.career.saves import latest_record
    from gwent_cli.records.reader import read_record

    return played_on(read_record(file or latest_record()), move - 1)


def _unfinished(file: Path | None) -> "Record":
    from gwent_cli.career.saves import unfinished_records, unfinished_saves
    from gwent_cli.records.reader import read_record

    if not (path := file or next(unfinished_saves(), None)):
        raise GwentError("there is no unfinished match, unless in another window. Start one with: gwent play")
    try:
        return read_record(path)
    except GwentError as error:
        if file or not (earlier := next(unfinished_records(), None)):
            raise
        resuming = command("play", "--resume", earlier.path)
        raise GwentError(f"{error}\nTo go on with an earlier match: {resuming}") from None
