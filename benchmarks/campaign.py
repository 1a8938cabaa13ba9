"""Play whole campaigns with veteran as the player, and print the tables of docs/measurements.md.

python benchmarks/campaign.py [--difficulty D ...] [--seeds 20] [--players GAMES] [--to-the-end] [--jobs N]

The player does what the game's guide says, buys what would improve the suggested deck, plays that deck, and
wagers the most. Fails unless on normal all finish, in a median of 40 to 70 matches, scoring 50% to 80% in
each place. --players also measures each player against the decks with which the campaigns reached them.
"""

import argparse
import os
import sys
import tempfile
from statistics import fmean, median
from typing import NamedTuple

from gwent_cli import Game, make_agent
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.stored import StoredDeck, restore_deck, store_deck
from gwent_cli.cards.strength import deck_strength
from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.definition import DIFFICULTIES, Difficulty
from gwent_cli.career.campaign.guide import good_buys, next_step
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.campaign.progress import Played
from gwent_cli.career.campaign.reader import shipped_campaign
from gwent_cli.career.campaign.rival_decks import rival_deck
from gwent_cli.career.campaign.sources import collected
from gwent_cli.engine import derive_seed, match_score
from gwent_cli.flow.display import Display
from gwent_cli.flow.human_controller import Intent
from gwent_cli.workers.pool import Pool

PLAYER = "veteran"
MOST_MATCHES = 1_000
MATCHES_WANTED, SCORE_WANTED = (40, 70), (0.5, 0.8)


class Run(NamedTuple):
    played: list[Played]
    is_finished: bool
    arrived_with: dict[str, StoredDeck]  # by place
    cards: int


def play_campaign(terms: tuple[Difficulty, int, bool]) -> Run:
    difficulty, seed, to_the_end = terms
    arrived_with: dict[str, StoredDeck] = {}
    with (
        tempfile.TemporaryDirectory() as os.environ["GWENT_HOME"],
        Playthrough.begin("A", difficulty, seed) as game,
    ):
        while (to_the_end or not game.journey.is_finished) and len(
            game.journey.progress.played
        ) < MOST_MATCHES:
            step = next_step(game.journey)
            if step.action == "rest":
                break
            if step.action == "buy":
                wares = good_buys(game.journey, step.place) or game.journey.stock(step.place)
                game.change(rules.buy, min(wares, key=lambda ware: ware.price))
            else:
                player = step.subject
                if step.action == "enter":
                    game.change(rules.enter, step.subject)
                    player = game.journey.next_in(step.subject)
                for place in game.journey.progress.places:
                    arrived_with.setdefault(place, store_deck(game.journey.deck))
                play_match(game, player, seed)
            take_winnings(game)
        journey = game.journey
    return Run(journey.progress.played, journey.is_finished, arrived_with, collected(journey)[0])


def play_match(game: Playthrough, player: str, seed: int) -> None:
    """In the person's seat, as the table would."""
    game.sit_down(player, game.journey.most_wager(player))
    agent = make_agent(PLAYER, seed=derive_seed(seed, "player", len(game.journey.progress.played)))
    session = game.session()
    assert session
    with session:
        session.open(Display())
        session.run()
        while human := session.asking:
            human.send(agent.choose(human.view).move)
            human.send(Intent.SELECT)
            session.run()
        game.finish(session)


def take_winnings(game: Playthrough) -> None:
    if offer := game.journey.progress.offer:
        points, journey = game.journey.campaign.points, game.journey
        best = max(offer.cards, key=lambda card: (journey.improves_deck(card), points.get(card, 0)))
        game.change(rules.choose, best)
    while game.journey.progress.news:
        game.change(rules.acknowledge)
    for faction in game.journey.factions:
        game.change(rules.keep_deck, game.journey.suggested_deck(faction))


def meet(terms: tuple[Difficulty, str, StoredDeck, int]) -> float:
    """The player's score in one match."""
    difficulty, player, stored, seed = terms
    campaign, deck = shipped_campaign(), restore_deck(stored, standard_cards())
    rival = campaign.players[player]
    game = Game.new(deck, rival_deck(campaign, player, difficulty, deck_strength(deck)).deck, seed=seed)
    agents = make_agent(PLAYER, seed=seed), make_agent(rival.agent_on(difficulty), seed=seed + 1)
    while not game.is_over:
        game.play(agents[game.to_move].choose(game.view(game.to_move)).move)
    return match_score(game.winner, 0)


def report(difficulty: Difficulty, runs: list[Run]) -> list[str]:
    """Print the table, and return what is out of bounds."""
    campaign, faults = shipped_campaign(), []
    final = campaign.tournaments[campaign.final].rounds
    finished = [run for run in runs if run.is_finished]
    reached = [[match.player for match in run.played].index(final[0]) for run in finished]
    won = [
        [(match.player, match.score) for match in run.played].index((final[-1], 1)) + 1 for run in finished
    ]
    print(f"\n{difficulty}: {len(finished)} of {len(runs)} finish.")
    if finished:
        print(f"Matches before High Stakes: {spread(reached)}. To win it: {spread(won)}.")
        matches, cards = [len(run.played) for run in runs], [run.cards for run in runs]
        print(f"Matches in all: {spread(matches)}. Cards: {spread(cards)}.")
    if len(finished) < len(runs) or not MATCHES_WANTED[0] <= median(won) <= MATCHES_WANTED[1]:
        faults.append("the number of matches")
    print("\n| Place | Matches | Score |\n|---|---|---|")
    for key, place in campaign.places.items():
        scores = [[one.score for one in run.played if campaign.place_of(one.player) == key] for run in runs]
        if everyones := [score for own in scores for score in own]:
            print(f"| {place.name} | {median(map(len, scores)):g} | {fmean(everyones):.0%} |")
            if not SCORE_WANTED[0] <= fmean(everyones) <= SCORE_WANTED[1]:
                faults.append(f"the score in {place.name}")
    return faults


def spread(values: list[int]) -> str:
    return f"median {median(values):g}, from {min(values)} to {max(values)}"


def report_players(pool: Pool, difficulty: Difficulty, runs: list[Run], games: int) -> None:
    campaign = shipped_campaign()
    for place in filter(campaign.players_at, campaign.places):
        if not (decks := [run.arrived_with[place] for run in runs if place in run.arrived_with]):
            continue
        print(f"\n{campaign.places[place].name}, in the file's order:")
        for player in campaign.players_at(place):
            matches = ((difficulty, player, decks[seed % len(decks)], seed) for seed in range(games))
            print(f"  {player:24}{fmean(pool.map(meet, matches)):.0%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--difficulty", nargs="+", choices=DIFFICULTIES, default=list(DIFFICULTIES))
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--players", type=int, metavar="GAMES", help="games against each player")
    parser.add_argument("--to-the-end", action="store_true", help="go on until every card is collected")
    parser.add_argument("--jobs", type=int)
    options, faults = parser.parse_args(), []
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    with Pool(options.jobs) as pool:
        for difficulty in options.difficulty:
            runs = list(pool.map(play_campaign, ((difficulty, seed, options.to_the_end) for seed in seeds)))
            found = report(difficulty, runs)
            faults += found if difficulty == "normal" and not options.to_the_end else []
            if options.players:
                report_players(pool, difficulty, runs, options.players)
    if faults:
        sys.exit(f"On normal, out of bounds: {', '.join(faults)}.")


if __name__ == "__main__":
    main()
