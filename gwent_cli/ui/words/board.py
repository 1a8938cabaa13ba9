"""The table in sentences, for plain mode."""

from gwent_cli.cards.card import ROWS, UNKNOWN
from gwent_cli.engine import PlayerView, View
from gwent_cli.ui.words.phrases import Names, listed


def hands_in_words(view: View) -> list[str]:
    known = [card for card in view.opponent.hand if card is not UNKNOWN]
    lines = []
    if view.me.hand:
        lines.append(f"Your hand: {listed(view.me.hand)}.")
    if known:
        lines.append(f"Seen in their hand: {listed(known)}.")
    return lines


def board_in_words(view: View, names: Names) -> list[str]:
    weather = f" Weather: {listed(view.weather)}." if view.weather else ""
    past = "".join(
        f" Round {number} ended {scores[view.seat]} to {scores[1 - view.seat]}."
        for number, scores in enumerate(view.round_scores, 1)
    )
    return [f"Round {view.round}.{past}{weather}", *_side(view.opponent, names), *_side(view.me, names)]


def _side(side: PlayerView, names: Names) -> list[str]:
    lines = [
        f"{names[side.seat]}: score {side.score}, lives {side.lives}, hand {len(side.hand)}, "
        f"deck {len(side.deck)}, graveyard {len(side.graveyard)}, "
        f"leader {side.leader_status}{', passed' if side.passed else ''}."
    ]
    for row in ROWS:
        cards = [
            f"{card.name} {strength}{' (hero)' if card.kind == 'hero' else ''}"
            for card, strength in zip(side.row(row), side.strengths(row), strict=True)
        ]
        if cards := cards + [special.name for special in [side.special(row)] if special]:
            lines.append(f"  {row.title()} {sum(side.strengths(row))}: {', '.join(cards)}.")
    return lines
