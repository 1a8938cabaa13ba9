"""Many games between all agents on generated decks, with the engine's invariants checked after every move."""

import random
import sys
import traceback
from collections import Counter
from functools import cache
from typing import Annotated

import typer

from gwent_cli import Deck, Game, load_cards, make_agent
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.cards.card import ROWS
from gwent_cli.cards.random_decks import random_deck
from gwent_cli.engine.state import State
from gwent_cli.workers.pool import Pool

CARDS = load_cards()
UNTURNED = {CARDS.card(card.links[0]): card for card in CARDS.cards.values() if "berserker" in card.abilities}
HORN = CARDS.card("commanders_horn")
# Seats in ten thousand: the slower an agent, the fewer.
SHARES = {
    "random": 7800,
    "classic": 1000,
    "classic:repaired=true": 500,
    "aggressive": 200,
    "veteran": 50,
    "master:effort=0": 30,
    "master": 1,
    **dict.fromkeys(ladder(), 1),
}


@cache
def decks() -> list[Deck]:
    rng = random.Random(0)
    return [random_deck(CARDS, rng, leader=leader) for leader in CARDS.leaders.values() for _ in range(100)]


def cards_in(state: State) -> list[int]:
    """Every card, but for what a leader's horn or an avenger adds. Berserkers count as unturned."""
    cards = [weather.card for weather in state.weather]
    for side in state.sides:
        cards += side.hand + side.deck + side.graveyard + side.close + side.ranged + side.siege
        cards += side.specials.values()
    for side in state.sides:
        if side.leader_used and side.ability.startswith("horn"):
            cards.remove(HORN)
    return sorted([id(UNTURNED.get(card, card)) for card in cards if card.id not in CARDS.vanishing])


def check_end(game: Game, state: State) -> None:
    assert not game.legal_moves()
    assert len(state.round_scores) in (2, 3)
    assert game.scores == state.round_scores[-1]
    for side in state.sides:
        assert all(row in card.rows or "decoy" in card.abilities for row in ROWS for card in side[row])
        assert not Counter(side.revealed) - Counter(side.hand)


def play(seed: int) -> tuple[list[str], str]:
    """The agents and leaders of one game, and what went wrong."""
    rng = random.Random(seed)
    specs, pair = rng.choices(list(SHARES), list(SHARES.values()), k=2), rng.choices(decks(), k=2)
    names = [*specs, *(deck.leader.id for deck in pair)]
    try:
        game = Game.new(*pair, seed=seed)
        agents = [make_agent(spec, seed=seed + seat) for seat, spec in enumerate(specs)]
        dealt = cards_in(game._state)
        for _ in range(300):
            game.play(agents[game.to_move].choose(game.view(game.to_move)).move)
            assert cards_in(game._state) == dealt, "a card was lost or duplicated"
            if game.is_over:
                check_end(game, game._state)
                return names, ""
        return names, f"game {seed} did not end"
    except Exception:
        return names, f"game {seed} of {names}:\n{traceback.format_exc()}"


def main(games: Annotated[int, typer.Option()] = 200_000, jobs: int | None = None) -> None:
    seats: Counter[str] = Counter()
    faults = 0
    with Pool(jobs) as pool:
        for names, fault in pool.map(play, range(games)):
            seats.update(names)
            if fault:
                faults += 1
                print(fault, file=sys.stderr)
    print(", ".join(f"{spec} {seats[spec]:,}" for spec in SHARES))
    fewest = min(seats[leader] for leader in CARDS.leaders)
    print(f"{games:,} games, each leader in {fewest:,} or more: {faults} faults")
    raise typer.Exit(bool(faults))


if __name__ == "__main__":
    typer.run(main)
