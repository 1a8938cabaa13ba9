"""Measure drafted decks and the limits on files: python benchmarks/decks.py matched|counter|limits [DECK...]

Each exits with 1 if it misses its target.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from gwent_cli import Deck, GwentError, load_cards, load_deck
from gwent_cli.arena.games import play_games
from gwent_cli.arena.pairing import Entrant, pair
from gwent_cli.arena.statistics import Z_95
from gwent_cli.cards import limits
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.cards.legality import problems
from gwent_cli.cards.library import known_decks
from gwent_cli.cards.strength import deck_strength
from gwent_cli.deckbuilding.counter import counter_deck
from gwent_cli.deckbuilding.matched import matched_deck
from gwent_cli.workers.pool import Pool

SEED = 2024
PAIRS = 2_000


def matched(decks: list[Deck]) -> bool:
    misses = []
    for rival in decks or [load_deck(name) for name in known_decks() if name != "prologue"]:
        for faction in FACTIONS:
            for seed in range(50):
                deck = matched_deck(rival, Random(seed), faction=faction)
                misses.append(1.0 if problems(deck) else abs(deck_strength(deck) / deck_strength(rival) - 1))
    near = statistics.fmean(miss <= 0.08 for miss in misses)
    print(f"{near:.1%} of {len(misses):,} decks are legal and within 8%; the worst is {max(misses):.1%} off.")
    return near >= 0.95


def counter(decks: list[Deck]) -> bool:
    """Every pair of games has new decks of one faction, and all three kinds get the same rival and seed."""
    rivals, rng = decks or [load_deck(faction) for faction in FACTIONS], Random(SEED)
    games: dict[str, list] = {"counter": [], "random, as strong": [], "counter to another deck": []}
    for number in range(PAIRS):
        rival = rivals[number % len(rivals)]
        ours = counter_deck(rival, rng).deck
        other = rng.choice([deck for deck in rivals if deck is not rival] or rivals)
        kinds = (
            ours,
            matched_deck(ours, rng, faction=ours.faction),
            counter_deck(other, rng, faction=ours.faction).deck,
        )
        for played, deck in zip(games.values(), kinds, strict=True):
            played += pair(Entrant("classic", deck), Entrant("classic", rival), None, SEED, number)
    scores = {}
    with Pool() as pool:
        for kind, played in games.items():
            outcomes = play_games(pool, played)
            scores[kind] = [50 * (one.score + two.score) for one, two in zip(outcomes, outcomes, strict=True)]
            leads = [ours - theirs for ours, theirs in zip(scores["counter"], scores[kind], strict=True)]
            margin = Z_95 * statistics.stdev(leads) / PAIRS**0.5
            score, lead = statistics.fmean(scores[kind]), statistics.fmean(leads)
            print(f"{kind}: {score:.1f}%, behind by {lead:.1f} ± {margin:.1f}")
    return statistics.fmean(scores["counter"]) - statistics.fmean(scores["random, as strong"]) >= 5


def refusals(_: list[Deck]) -> bool:
    unit = (
        '<card id="c{}"><type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags></card>'
    )
    files = {
        "huge.xml": " " * 50_000_000,
        "doctype.xml": "<!-- -->" * 240_000 + '<!DOCTYPE r [<!ENTITY a "b">]><r/>',
        "tiny_cards.xml": "<redxml>" + "<card/>" * 280_000 + "</redxml>",
        "too_many.xml": "<redxml>" + "".join(map(unit.format, range(limits.CARDS_IN_A_SET))) + "</redxml>",
        "links.xml": '<card id="nekker"><summonFlags>' + '<card id="a"/>' * 140_000 + "</summonFlags></card>",
        "nested.xml": '<card id="ves"><effect>' + "Copy(" * 300 + ")" * 300 + "</effect></card>",
        "huge.txt": "Ves\n" * 10_000_000,
        "count.txt": "King Bran\n" + "9" * 400 + " Ves",
        "many.txt": "King Bran\n" + "Geralt\n" * 4_900,
        "typos.txt": "Gerlat of Rivendell\n" * 4_900,
    }
    slowest = 0.0
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            path = Path(folder, name)
            path.write_text(text)
            began = time.process_time()
            try:
                (load_cards if name.endswith(".xml") else load_deck)(path)
            except GwentError as error:
                seconds = time.process_time() - began
                print(f"{name}: {seconds:.2f} s, {error.cause[:70]}")
                slowest = max(slowest, seconds)
            else:
                print(f"{name} was not refused")
                return False
    return slowest < 1


if __name__ == "__main__":
    measures = {"matched": matched, "counter": counter, "limits": refusals}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("decks", nargs="*", type=load_deck)
    options = parser.parse_args()
    sys.exit(0 if measures[options.measure](options.decks) else 1)
