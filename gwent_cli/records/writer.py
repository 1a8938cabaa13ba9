"""Writing a record, a line at a time. Each line ends with its newline."""

import json
from collections.abc import Iterable

from msgspec.structs import asdict

from gwent_cli.ai.decision import Decision
from gwent_cli.ai.stored_decision import store_decision
from gwent_cli.cards.stored import store_cards, store_deck
from gwent_cli.engine import Game
from gwent_cli.formats import to_json, to_values
from gwent_cli.records.lines import FORMAT, ConcessionLine, Header, MoveLine, Result
from gwent_cli.records.setup import Player, ResumeInfo, Setup


def header_line(setup: Setup, game: Game) -> str:
    """The first line, for a game that has not started."""
    ahead, chance = game.copy_at_next_decision()
    header = Header(
        format=FORMAT,
        started=setup.started,
        seed=setup.seed,
        players=setup.players,
        decks=(store_deck(setup.decks[0]), store_deck(setup.decks[1])),
        cards=store_cards(game.view(0).card_set, setup.decks),
        about=setup.about,
        most_picks=setup.most_picks,
        chance=chance,
        result=_result(ahead),
    )
    return to_json(header) + "\n"


def amended_header(header: str, players: Iterable[Player], about: ResumeInfo) -> str:
    """A header line with these parts in place of its own, and all else as it was."""
    parts = {"players": list(map(to_values, players)), "about": to_values(about)}
    return json.dumps(json.loads(header) | parts, separators=(",", ":")) + "\n"


def move_line(game: Game, decision: Decision) -> str:
    """The line for a move that is about to be made."""
    ahead, chance = game.copy_at_next_decision(decision.move)
    return to_json(MoveLine(game.to_move, chance, _result(ahead), **asdict(store_decision(decision)))) + "\n"


def concession_line(game: Game, seat: int, why: str) -> str:
    """The last line, for a game that has just been given up."""
    return to_json(ConcessionLine(seat, why, _result(game))) + "\n"


def record_text(
    setup: Setup, coin: int | None, decisions: Iterable[Decision], forfeit: tuple[int, str] | None
) -> str:
    """The whole record of a game that was played without one. `forfeit` is a seat and the cause."""
    game = setup.new_game(coin)
    lines = [header_line(setup, game)]
    game, _ = game.copy_at_next_decision()
    for decision in decisions:
        lines.append(move_line(game, decision))
        game.play(decision.move)
    if forfeit:
        game.concede(forfeit[0])
        lines.append(concession_line(game, *forfeit))
    return "".join(lines)


def _result(game: Game) -> Result | None:
    return Result(game.winner, game.view(0).round_scores) if game.is_over else None
