"""Each reader with its sample, and a little use of whatever it accepts."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import typer

from gwent_cli import Deck, Game, View, load_cards, load_deck, make_agent
from gwent_cli.ai.bots.protocol import read_answer
from gwent_cli.ai.ladder.roster import user_opponents, user_opponents_file
from gwent_cli.ai.master.network import load_network
from gwent_cli.ai.registry import is_bot
from gwent_cli.arena import checkpoint
from gwent_cli.cards.deck_writer import deck_text
from gwent_cli.cards.legality import problems
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.campaign.rules import settle
from gwent_cli.career.drafts import read_draft
from gwent_cli.career.hosting.room import Room
from gwent_cli.career.hosting.stored import read_room
from gwent_cli.career.preferences import Preferences
from gwent_cli.career.puzzles.progress import load_progress
from gwent_cli.cli.family import family
from gwent_cli.deckbuilding.tuning import Checkpoint, TuningJob
from gwent_cli.engine import explain, read_position
from gwent_cli.files import read_text, shipped
from gwent_cli.records.playback import play_back
from gwent_cli.records.reader import read_record
from gwent_cli.records.tidy_tables import TABLES
from gwent_cli.records.writer import move_line
from gwent_cli.training.learner import Learner
from gwent_cli.ui.art.album import album
from gwent_cli.ui.campaign.status import status_lines
from gwent_cli.ui.log.decision import decision_lines
from tests.campaign import caught_up, guided

SAMPLES = Path(__file__).parents[2] / "tests" / "samples"
GWENT = typer.main.get_command(family())
STARTER = load_deck("starter")


def gwent(*arguments: object) -> None:
    GWENT.main([str(argument) for argument in arguments], standalone_mode=False)


def line_in(path: Path) -> str:
    return read_text(path, limit=10**6).strip()


@cache
def sample_view() -> View:
    return read_position(SAMPLES / "position_1.json", load_cards()).view(0)


def play_out(game: Game) -> None:
    rng = Random(0)
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))


def let_move(spec: str) -> None:
    agent = make_agent(spec, seed=0)
    if not is_bot(spec):  # no program is ever run
        agent.choose(sample_view())


def use_deck(deck: Deck) -> None:
    problems(deck), deck_text(deck)
    play_out(Game.new(deck, deck, seed=0))


def deck(path: Path) -> None:
    use_deck(load_deck(path))


def cards(path: Path) -> None:
    card_set = load_cards(path)
    added = tuple(card for card in card_set.cards.values() if load_cards().cards.get(card.id) is not card)
    list(map(explain, added))
    use_deck(replace(STARTER, cards=STARTER.cards[:6] + added * 2, card_set=card_set))


def effect(path: Path) -> None:
    text = (SAMPLES / "cards_1.xml").read_text(encoding="utf-8")
    text = text.replace("Give(Copy(OWN_BOARD &amp; PLAIN))", f"<![CDATA[{line_in(path)}]]>")
    path.write_text(text, encoding="utf-8")
    cards(path)


def position(path: Path) -> None:
    game = read_position(path, load_cards())
    gwent("advise", path, "--agent", "classic", "--json")
    play_out(game.view(game.to_move).sample(seed=0))


def record(path: Path) -> None:
    match = read_record(path)
    list(play_back(match))
    for _, rows in TABLES.values():
        list(rows(match))
    gwent("log", path, "--brief", "--round", 1)
    play_out(match.game)


def answer(path: Path) -> None:
    decision = read_answer(path.read_bytes(), sample_view())
    move_line(read_position(SAMPLES / "position_1.json", load_cards()), decision)
    decision_lines(decision, load_cards(), 80)


def agents(path: Path) -> None:
    path.with_name("samples").symlink_to(SAMPLES)
    for spec in line_in(path).split("\n"):
        make_agent(spec, seed=0)  # which only looks for an exec: bot's program


def use_campaign(playthrough: Playthrough) -> None:
    with playthrough:
        start = playthrough.journey
        status_lines(start)
        start.rival_deck(next(iter(start.campaign.players)))
        if start.progress.match:
            start = settle(start, score=1)
        guided(caught_up(start), until=lambda now: len(now.progress.played) > len(start.progress.played) + 2)


def opponents(_: Path) -> None:
    for name in user_opponents(user_opponents_file()):
        let_move(name)


def ghost(path: Path) -> None:
    let_move(f"ghost:of={path}")
    gwent("ghost", "list")


def profile(_: Path) -> None:
    gwent("stats")
    gwent("stats", "--json")


def puzzle_progress(_: Path) -> None:
    progress = load_progress()
    progress.streak(date(2026, 12, 30)), progress.next_puzzle()


def hosted_table(path: Path) -> None:
    with Room(path, read_room(path)) as room:  # a room knows no network
        room.view(0), room.view(1)


def run(path: Path) -> None:
    stored = checkpoint.load(path)
    # It plays nothing that would run a program, write outside the scratch folder, or take long.
    if not (stored.plan.commands or stored.plan.record) and stored.plan.games <= 8:
        gwent(stored.plan.command, "--resume", path, "--jobs", 1, "--summary")


def tuning(path: Path) -> None:
    job = TuningJob(STARTER, [STARTER], "random", games=40)
    job.checkpoint_path().parent.mkdir()
    path.rename(job.checkpoint_path())
    Checkpoint.open(job, 0, any_seed=True)


def weights(path: Path) -> None:
    load_network.cache_clear()
    let_move(f"master:effort=0,weights={path}")


class Reader(NamedTuple):
    sample: Path | str  # a file, or the text itself
    use: Callable[[Path], object]
    path: str = ""  # in the data folder, if the reader looks for it there or goes by its suffix


EFFECT = (
    "Give(Copy(Choose(OWN_BOARD & PLAIN - Has('spy'))) * 2, OWN), Summon(Random(OWN_DECK | OWN_HAND)) * 2"
)
ANSWER = """{"move": "play thaler", "reason": "A spy.", "facts": {"lead": -3}, "line": ["pass"],
"replies": [0], "candidates": [{"move": "pass", "figures": {"win_chance": 0.4}}], "skipped": ["bluff"],
"dice": [{"rule": "bluff", "chance": 0.2, "rolled": 0.7}]}"""
SPECS = """classic:tactic=SPY,repaired=true
master:effort=0,weights=~/samples/weights_1.npz
ghost:of=~/samples/ghost_1.json
exec:sh 'my bot.sh'"""
TYPED_DECK = """My spies
Faction: "Northern Realms"
Leader - Foltest: The Siegemaster
== Units ==
- [x] 2x Catapult (tight bond)  # siege
Spies: Thaler and Dijkstra
Ves, 1; Ballista, 2
| Card | Qty | Notes |
|---|---|---|
| Decoy | 2 | for spies |"""
GAME_DECKS = """<redxml><gwint_decks>
<deck_collection name="Smith">
<deck difficulty="3" leaderCard="king_bran" specialCard="olaf">
<card name="gwint_card_cerys"/>
<card name="decoy"/>
</deck>
<dynamicCards><card name="scorch" difficulty="5"/></dynamicCards>
</deck_collection>
</gwint_decks></redxml>"""
READERS = {
    "deck_text": Reader(SAMPLES / "deck_1.txt", deck),
    "deck_csv": Reader(SAMPLES / "deck_1.csv", deck),
    "deck_typed": Reader(TYPED_DECK, deck),
    "deck_json": Reader(SAMPLES / "deck_1.json", deck),
    "deck_code": Reader(SAMPLES / "deck_code_1.txt", deck),
    "deck_xml": Reader(GAME_DECKS, deck),
    "cards": Reader(SAMPLES / "cards_1.xml", cards),
    "picture": Reader(SAMPLES / "cards_1_with_picture.xml", cards),
    "picture_file": Reader(
        shipped("pictures") / "traders.toml", lambda path: album(f"{path.with_suffix('')}")
    ),
    "effect": Reader(EFFECT, effect),
    "position": Reader(SAMPLES / "position_1.json", position),
    "move": Reader("play decoy siege on ballista", lambda path: sample_view().preview(line_in(path))),
    "agent": Reader(SPECS, agents),
    "dials": Reader("pim:mistakes=0.5,style=miser,delay=1", lambda path: let_move(line_in(path))),
    "record": Reader(SAMPLES / "record_1_with_cards.jsonl", record),
    "bot_answer": Reader(ANSWER, answer, "answer.json"),
    "campaign": Reader(
        SAMPLES / "campaign_1.toml", lambda path: use_campaign(Playthrough.begin("Ciri", "normal", 0, path))
    ),
    "campaign_save": Reader(SAMPLES / "campaign_save_1.json", lambda path: use_campaign(Playthrough(path))),
    "opponents": Reader(SAMPLES / "opponents_1.toml", opponents, "opponents.toml"),
    "ghost": Reader(SAMPLES / "ghost_1.json", ghost, "ghosts/me.json"),
    "profile": Reader(SAMPLES / "profile_1.json", profile, "profile.json"),
    "preferences": Reader(
        SAMPLES / "preferences_1.json", lambda _: load_deck(Preferences.load().deck), "preferences.json"
    ),
    "puzzles": Reader(SAMPLES / "puzzle_progress_1.json", puzzle_progress, "puzzles.json"),
    "hosted_table": Reader(SAMPLES / "hosting_1.json", hosted_table),
    "run": Reader(SAMPLES / "run_1.json", run),
    "tuning": Reader(SAMPLES / "tuning_1.json", tuning),
    "draft": Reader(SAMPLES / "draft_1.json", lambda path: use_deck(read_draft(path, load_cards()).deck)),
    "weights": Reader(SAMPLES / "weights_1.npz", weights),
    "checkpoint": Reader(SAMPLES / "checkpoint_1.npz", Learner.from_checkpoint),
}
