"""`gwent deck generate`, `counter` and `tune`: decks that the program makes."""

from random import Random
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gwent_cli.cli import completion
from gwent_cli.cli.deck_output import DeckName, Destination, Faction, FieldDecks, Force, Output, Save
from gwent_cli.cli.options import Agent, Cards, Jobs, Json, Seed, seed_or_random
from gwent_cli.cli.parsing import whole_number

if TYPE_CHECKING:
    from gwent_cli.cards.card_set import CardSet
    from gwent_cli.deckbuilding.tuning import Checkpoint, Owned, Tuned, TuningJob

app = typer.Typer()


@app.command(epilog="Example: gwent deck generate --match starter --faction monsters")
def generate(
    match: Annotated[
        str | None,
        typer.Option(
            "--match",
            metavar="DECK",
            autocompletion=completion.decks,
            help="Come close to this deck's strength.",
        ),
    ] = None,
    faction: Faction = None,
    seed: Seed = None,
    save: Save = None,
    output: Output = None,
    force: Force = False,
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """Make a random legal deck."""
    from gwent_cli.cards.factions import find_faction
    from gwent_cli.cards.library import load_deck
    from gwent_cli.cards.random_decks import random_deck
    from gwent_cli.cards.strength import deck_strength
    from gwent_cli.deckbuilding.matched import matched_deck
    from gwent_cli.engine import load_cards
    from gwent_cli.ui.decks.wording import summary

    card_set, seed = load_cards(*cards or ()), seed_or_random(seed)
    faction = None if faction is None else find_faction(faction, card_set)
    destination = Destination(save, output, force, cards)
    if match is None:
        deck, against = random_deck(card_set, Random(seed), faction=faction), ""
    else:
        rival = load_deck(match, cards=card_set)
        deck = matched_deck(rival, Random(seed), faction=faction)
        against = f", against the {deck_strength(rival)} of {rival.name}"
    destination.deliver(deck, [f"{summary(deck)}{against}. Seed {seed}."], {"seed": seed}, as_json=as_json)


@app.command(epilog="Example: gwent deck counter monsters --faction nilfgaard")
def counter(
    deck: DeckName,
    faction: Faction = None,
    seed: Seed = None,
    save: Save = None,
    output: Output = None,
    force: Force = False,
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """Draft a deck to beat this one, and say why."""
    from gwent_cli.cards.factions import find_faction
    from gwent_cli.cards.library import load_deck
    from gwent_cli.deckbuilding.counter import counter_deck
    from gwent_cli.engine import load_cards
    from gwent_cli.ui.decks.wording import summary

    card_set, seed = load_cards(*cards or ()), seed_or_random(seed)
    faction = None if faction is None else find_faction(faction, card_set)
    destination = Destination(save, output, force, cards)
    drafted, reasons = counter_deck(load_deck(deck, cards=card_set), Random(seed), faction=faction)
    notes = [*reasons, f"{summary(drafted)}. Seed {seed}."]
    destination.deliver(drafted, notes, {"seed": seed, "reasons": reasons}, as_json=as_json)


@app.command(epilog="Example: gwent deck tune starter --owned my_cards.txt --save better")
def tune(
    deck: DeckName,
    field: FieldDecks = None,
    owned: Annotated[
        str | None, typer.Option("--owned", metavar="FILE", help="Add only cards and leaders from this list.")
    ] = None,
    agent: Agent = "classic",
    games: Annotated[
        int,
        typer.Option(
            "--games", metavar="N", parser=whole_number(40, 10_000_000), help="Games to play, in all."
        ),
    ] = 12_000,
    seed: Seed = None,
    jobs: Jobs = None,
    save: Save = None,
    output: Output = None,
    force: Force = False,
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """Improve a deck by simulation.

    One agent plays both sides. A stopped run goes on when you give the same command again.
    """
    from gwent_cli.ai.registry import respelt
    from gwent_cli.arena.plan import check_agents
    from gwent_cli.cards.library import faction_decks, load_deck
    from gwent_cli.deckbuilding.tuning import Checkpoint, TuningJob
    from gwent_cli.engine import load_cards
    from gwent_cli.ui.decks.tuning_report import tuning_json, tuning_notes

    card_set = load_cards(*cards or ())
    start, agent = load_deck(deck, cards=card_set), respelt(agent)
    rivals = [load_deck(rival, cards=card_set) for rival in field] if field else faction_decks(card_set)
    job = TuningJob(start, rivals, agent, games, None if owned is None else _read_owned(owned, card_set))
    job = job.as_it_was_begun()
    check_agents([agent])
    destination = Destination(save, output, force, cards)
    checkpoint = Checkpoint.open(job, seed_or_random(seed), any_seed=seed is None)
    tuned = _run_tuner(job, checkpoint, jobs)
    facts: dict[str, Any] = {"seed": checkpoint.seed} | tuning_json(job.deck, tuned)
    destination.deliver(tuned.deck, tuning_notes(job, tuned, checkpoint.seed), facts, as_json=as_json)


def _read_owned(name: str, cards: "CardSet") -> "Owned":
    from gwent_cli.cards.library import read_deck
    from gwent_cli.cards.reading import raise_all
    from gwent_cli.deckbuilding.tuning import Owned

    reading = read_deck(name, cards, collection=True)
    reading.tell_notes()
    raise_all(reading.faults)
    return Owned(reading.top + reading.cards, list(reading.leaders))


def _run_tuner(job: "TuningJob", checkpoint: "Checkpoint", jobs: int | None) -> "Tuned":
    from gwent_cli.deckbuilding.tuning import Tuner
    from gwent_cli.ui.printing import tell
    from gwent_cli.ui.progress import progress_bar
    from gwent_cli.workers.pool import Pool

    if checkpoint.parts:
        tell("Going on from where this run was stopped.")
    try:
        with Pool(jobs) as pool, progress_bar(job.total_games, "games") as update:
            return Tuner(job, pool, checkpoint, update).run()
    except KeyboardInterrupt:
        tell("Stopped. The same command goes on from here.")
        raise
