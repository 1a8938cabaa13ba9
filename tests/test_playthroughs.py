"""Whole games as text, so that a change to the rules or to an agent shows up as a diff.

After a change that is meant, write them afresh with `python -m tests.test_playthroughs`.
"""

from pathlib import Path

import pytest

from gwent_cli import Game, load_deck, make_agent

FOLDER = Path(__file__).with_name("playthroughs")
GAMES = {
    "spies": (("classic", "northern_realms"), ("classic", "nilfgaard"), 3),
    "beasts": (("veteran", "skellige"), ("classic", "monsters"), 5),
}


def playthrough(first, second, seed):
    game = Game.new(load_deck(first[1]), load_deck(second[1]), seed=seed)
    agents = [make_agent(spec, seed=seed + seat) for seat, (spec, _) in enumerate((first, second))]
    lines = [f"Seat 0 is {' with '.join(first)}; seat 1 is {' with '.join(second)}; the seed is {seed}."]
    while not game.is_over:
        seat = game.to_move
        decision = agents[seat].choose(game.view(seat))
        events = game.play(decision.move)
        why = " ".join(filter(None, (decision.tactic, decision.rule)))
        lines.append(f"{seat}: {decision.move!s:<48}{game.scores[0]:>4} to {game.scores[1]:<4}{why}")
        lines += [
            f"     {told(event)}" for event in events if event.kind not in ("played", "leader", "passed")
        ]
    return "\n".join([*lines, f"Rounds: {game.view(0).round_scores}"]) + "\n"


def told(event):
    cards = ", ".join(card.id for card in event.cards)
    return " ".join(
        filter(None, (f"{event.kind} ({event.seat})", cards, event.cause and f"by {event.cause}"))
    )


@pytest.mark.parametrize("name", GAMES)
def test_the_game_goes_as_written(name):
    assert playthrough(*GAMES[name]) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for name, game in GAMES.items():
        (FOLDER / f"{name}.txt").write_text(playthrough(*game), encoding="utf-8")
