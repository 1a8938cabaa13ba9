"""`gwent advise`: what to play in a position."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from gwent_cli.cli import options
from gwent_cli.cli.parsing import whole_number
from gwent_cli.errors import GwentError

if TYPE_CHECKING:
    from gwent_cli.coach.advice import Question
    from gwent_cli.ui.advice import Answer

app = typer.Typer()

EXAMPLES: Final = """\b
Examples:
  gwent advise position.json --agent veteran
  gwent advise games/game-0007-lost.jsonl --move 12 --agent classic --agent master"""

PANEL: Final = ("classic", "veteran", "master")
WIDEST: Final = 100


@app.command(epilog=EXAMPLES)
def advise(
    position: Annotated[
        Path, typer.Argument(metavar="FILE", help="A position, as a JSON file, or with --move a record.")
    ],
    move: Annotated[
        int | None,
        typer.Option(metavar="N", parser=whole_number(1), help="A record's move, by its number in the log."),
    ] = None,
    agent: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SPEC",
            help="The agent to ask. May repeat.",
            show_default="master; for a record, classic and veteran too",
        ),
    ] = None,
    seed: Annotated[
        int, typer.Option("--seed", metavar="N", parser=whole_number(), help=options.SEED_HELP)
    ] = 0,
    move_time: options.MoveTime = None,
    cards: options.Cards = None,
    as_json: options.Json = False,
) -> None:
    """Ask what to play in a position, or at a move of a record.

    For a game outside this program, the opponent's hand and either deck may be given as counts.
    """
    from gwent_cli.ai.registry import respelt
    from gwent_cli.coach.advice import ask, recorded_question

    move_time = options.positive(move_time, "--move-time")
    if move and cards:
        raise typer.BadParameter("a record holds its own cards, so --move takes no --cards.")
    question = recorded_question(position, move) if move else _typed_question(position, cards or [])
    specs = [respelt(spec) for spec in agent or (PANEL if move else ["master"])]
    answers = [(spec, ask(spec, question, seed, move_time)) for spec in specs]
    if as_json:
        _print_json(question, answers, move)
    else:
        _print(question, answers)


def _typed_question(path: Path, cards: list[Path]) -> "Question":
    from gwent_cli.cards.card import UNKNOWN
    from gwent_cli.coach.advice import Question
    from gwent_cli.engine import load_cards, read_position
    from gwent_cli.notes import note
    from gwent_cli.ui.words.position_warnings import position_warnings

    if path.suffix == ".jsonl" and _is_record(path):
        raise GwentError("is a record. Say which of its moves to advise on, as in --move 12.", path)
    game = read_position(path, load_cards(*cards))
    if game.is_over:
        raise GwentError("the game is over, so there is nothing to advise.", path)
    view = game.view(game.to_move)
    if UNKNOWN in view.me.hand:
        raise GwentError(f"seat {view.seat} is to move, so its hand must list its cards.", path)
    for warning in position_warnings(view):
        note(f"{warning}. The advice takes that as given.", path)
    return Question(view)


def _is_record(path: Path) -> bool:
    from gwent_cli.records.reader import read_record

    try:
        return bool(read_record(path))
    except GwentError:
        return False


def _print_json(question: "Question", answers: list["Answer"], move: int | None) -> None:
    from gwent_cli.ai.stored_decision import store_decision
    from gwent_cli.formats import to_values

    advice = [{"agent": spec, **to_values(store_decision(decision))} for spec, decision in answers]
    values = {"seat": question.view.seat, **advice[-1], "advice": advice}
    if move:
        values |= {"number": move, "played": question.played and str(question.played.move)}
    print(json.dumps(values))


def _print(question: "Question", answers: list["Answer"]) -> None:
    from gwent_cli.ui.advice import side_by_side
    from gwent_cli.ui.console import console
    from gwent_cli.ui.log.board import board_lines
    from gwent_cli.ui.log.decision import decision_lines
    from gwent_cli.ui.tables import literal, show
    from gwent_cli.ui.words.moves import move_name
    from gwent_cli.ui.words.phrases import names_of

    view, width = question.view, console().width
    if question.players:
        names = names_of(question.players)
        show(literal(f"Round {view.round}, {names[view.seat]} to move", "bold"), "")
        show(*board_lines(view, names, min(width, WIDEST)), "")
    if question.played:
        answers = [("As played", question.played), *answers]
    if answers[1:]:
        show(*side_by_side(view, answers, width))
        return
    ((_, decision),) = answers
    headline = literal(move_name(decision.move, view.card_set), "bold") + literal(
        f"  ({decision.move})", "dim"
    )
    show(headline, *decision_lines(decision, view.card_set, width))
