"""Warnings about a typed position that no game could have led to."""

from collections.abc import Iterator

from gwent_cli.cards.card import ROWS
from gwent_cli.engine import LIVES, View


def position_warnings(view: View) -> Iterator[str]:
    if view.me.lives + view.opponent.lives > 2 * LIVES + 1 - view.round:
        yield (
            f"lives of {view.me.lives} and {view.opponent.lives} are too many for round {view.round}, "
            "since each round costs one"
        )
    for seat, player in ((view.seat, view.me), (1 - view.seat, view.opponent)):
        left = LIVES - sum(scores[seat] < scores[1 - seat] for scores in view.round_scores)
        if player.lives > left:
            yield f"seat {seat} has more lives than its losses in round_scores leave it"
        for row in ROWS:
            for card in dict.fromkeys(player.row(row)):
                if card.is_unit and row not in card.rows:
                    yield f"{card.name} lies in seat {seat}'s {row} row, where it cannot be played"
