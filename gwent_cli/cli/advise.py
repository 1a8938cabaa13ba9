"""`gwent advise`: what to play in a position."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from gwent_cli.cli import completion, options
from gwent_cli.cli.parsing import whole_number
from gwent_cli.errors import GwentError
from gwent_cli.files import STANDARD_INPUT

if TYPE_CHECKING:
    from gwent_cli.coach.advice import Question
    from gwent_cli.ui.advice import Answer

app = typer.Typer()

EXAMPLES: Final = """\b
Examples:
  gwent advise position.json --deck northern_realms
  gwent advise games/game-0007-lost.jsonl --move 12 --agent classic --agent master"""

PANEL: Final = ("classic", "veteran", "master")
WIDEST: Final = 100


@app.command(epilog=EXAMPLES)
def advise(
    position: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE",
            help="A position, as a JSON file, or with --move a record. - is standard input.",
            show_default="what is piped in",
        ),
    ] = None,
    deck: Annotated[
        str | None,
        typer.Option(
            metavar="DECK",
            autocompletion=completion.decks,
            help="Your deck: a name or a file. What is left of it is worked out.",
        ),
    ] = None,
    move: options.MoveNumber = None,
    agent: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SPEC",
            autocompletion=completion.agents,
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

    For a game outside this program, the opponent's hand and either deck may be given as counts. To ask about
    the redraw or a medic's pick, give the position "question": "redraw" or "question": "medic".
    """
    from gwent_cli.ai.registry import respelt
    from gwent_cli.coach.advice import ask, recorded_question

    move_time = options.positive(move_time, "--move-time")
    if move and (cards or deck):
        raise typer.BadParameter("a record holds its own cards, so --move takes no --cards and no --deck.")
    if position is None and sys.stdin.isatty():
        raise typer.BadParameter("give a FILE, or - to type the position here.")
    path = position if position and position != Path("-") else STANDARD_INPUT
    question = recorded_question(path, move) if move else _typed_question(path, cards or [], deck)
    specs = [respelt(spec) for spec in agent or (PANEL if move else ["master"])]
    answers = [(spec, ask(spec, question, seed, move_time)) for spec in specs]
    if as_json:
        _print_json(question, answers, move)
    else:
        _print(question, answers)


def _typed_question(path: Path, cards: list[Path], deck: str | None) -> "Question":
    from gwent_cli.cards.card import UNKNOWN
    from gwent_cli.cards.library import load_deck
    from gwent_cli.coach.advice import Question
    from gwent_cli.engine import load_cards, read_position
    from gwent_cli.notes import note
    from gwent_cli.ui.words.position_warnings import position_warnings

    if path.suffix == ".jsonl" and _is_record(path):
        raise GwentError("is a record. Say which of its moves to advise on, as in --move 12.", path)
    card_set = load_cards(*cards)
    game = read_position(path, card_set, load_deck(deck, cards=card_set) if deck else None)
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
    from gwent_cli.coach.advice import plan_behind
    from gwent_cli.formats import to_values

    view = question.view
    advice = [
        {"agent": spec, **to_values(store_decision(decision)), "plan": plan_behind(spec, view, decision)}
        for spec, decision in answers
    ]
    values = {"seat": view.seat, **advice[-1], "advice": advice, "view": view.to_dict()}
    if move:
        values |= {"number": move, "played": question.played and str(question.played.move)}
    print(json.dumps(values))


def _print(question: "Question", answers: list["Answer"]) -> None:
    from gwent_cli.coach.advice import plan_behind
    from gwent_cli.ui.advice import side_by_side
    from gwent_cli.ui.console import console
    from gwent_cli.ui.log.board import board_lines
    from gwent_cli.ui.log.decision import decision_lines
    from gwent_cli.ui.tables import literal, show
    from gwent_cli.ui.typed_table import typed_table
    from gwent_cli.ui.words.moves import move_name
    from gwent_cli.ui.words.phrases import names_of

    view, width = question.view, console().width
    if question.players:
        names = names_of(question.players)
        show(literal(f"Round {view.round}, {names[view.seat]} to move", "bold"), "")
        show(*board_lines(view, names, min(width, WIDEST)), "")
    answers = [
        (spec, replace(one, reason=plan_behind(spec, view, one) or one.reason)) for spec, one in answers
    ]
    if question.played:
        answers = [("As played", question.played), *answers]
    if answers[1:]:
        show(*side_by_side(view, answers, width))
    else:
        ((_, decision),) = answers
        name, notation = move_name(decision.move, view.card_set), f"  ({decision.move})"
        show(
            literal(name, "bold") + literal(notation, "dim"), *decision_lines(decision, view.card_set, width)
        )
    if not question.players:
        show("", *typed_table(view, min(width, WIDEST)))
