"""A decision in plain mode: how it is put, and what each answer means. Nothing here prints or reads."""

from typing import Final

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.lookup import lookup
from gwent_cli.cards.names import plain
from gwent_cli.career.names import YOU
from gwent_cli.engine import Move, View
from gwent_cli.errors import GwentError
from gwent_cli.ui.plain.typed_move import typed_move
from gwent_cli.ui.words.board import board_in_words, hands_in_words
from gwent_cli.ui.words.manual import chapters
from gwent_cli.ui.words.phrases import Names, listed, summary, text_of
from gwent_cli.ui.words.previews import preview_text

YOUR_MOVE: Final = "Your move (a number, a move, or help):"


def introductions(view: View, names: Names) -> list[str]:
    leaders = {name: view.player(seat).leader for seat, name in enumerate(names)}
    return [f"{name}: {faction_name(one.faction)}, led by {one.name}." for name, one in leaders.items()]


def decision_in_words(view: View, names: Names, question: str) -> list[str]:
    """The board, the hand, the question, and each move with its number and its result."""
    lines = [
        "",
        *(board_in_words(view, names) if view.question == "turn" else []),
        *hands_in_words(view),
        question,
    ]
    for number, move in enumerate(view.legal_moves(), 1):
        result = text_of(preview_text(view, move, names)) if move.verb != "redraw" else ""
        lines.append(f"{number}. {move}: {result}" if result else f"{number}. {move}")
    return lines


def answered_move(answer: str, view: View) -> Move:
    """By its number in the list, or written out."""
    moves = view.legal_moves()
    if not answer.removesuffix(".").isdecimal():
        return typed_move(answer, view)
    if not 1 <= (number := int(answer.removesuffix("."))) <= len(moves):
        raise GwentError(f"there is no move {answer[:20]}. Choose from 1 to {len(moves)}.")
    return moves[number - 1]


def reply(word: str, view: View, names: Names, commands: str) -> list[str] | None:
    """The answer to a question about the table. None for anything else."""
    match word.split():
        case [] | ["help" | "?"]:
            return [
                "Type a move's number, or the move, with any name of the card. It is made at once.",
                f"Or: {commands}.",
            ]
        case ["board"]:
            return board_in_words(view, names)
        case ["hand"]:
            return [text_of(summary(card)) for card in view.me.hand] or ["Your hand is empty."]
        case ["deck"]:
            return [f"Your deck, sorted: {listed(view.me.deck) or 'nothing'}."]
        case ["graveyard" | "graveyards"]:
            return [
                f"{_graveyard_of(names[side.seat])}: {listed(side.graveyard) or 'nothing'}."
                for side in (view.me, view.opponent)
            ]
        case ["rules"]:
            return [f"{name}: {text}" for chapter in chapters().values() for name, text in chapter.items()]
        case ["card", *name] if name:
            return _cards_named(" ".join(name), view)
    return None


def _graveyard_of(name: str) -> str:
    return "Your graveyard" if name == YOU else f"Graveyard of {name}"


def _cards_named(name: str, view: View) -> list[str]:
    cards = view.card_set
    known: list[Card | Leader] = [*cards.cards.values(), *cards.leaders.values()]
    begun = [card for card in known if f" {plain(name)}" in f" {plain(card.name)} {plain(card.id)}"]
    if found := begun or lookup(cards).candidates(name):
        return [text_of(summary(card)) for card in found[:10]]
    return [f"There is no such card.{lookup(cards).did_you_mean(name)}"]
