"""Damage a sample of each format, read it, and use what is accepted: python -m benchmarks.fuzz [READER ...]

A case must succeed or raise a `GwentError`, within two seconds of CPU time. Exits with 1 if one does not.
The first input of each kind of fault is kept in a temporary folder. It needs Linux or macOS, for the timer.
"""

import argparse
import io
import json
import logging
import os
import re
import signal
import sys
import tempfile
import time
import tomllib
import traceback
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import typer
from msgspec import Struct

from gwent_cli import Deck, Game, GwentError, View, load_cards, load_deck, make_agent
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
from tests.damage import damaged

SAMPLES = Path(__file__).parents[1] / "tests" / "samples"
MOST_SECONDS = 2
GWENT = typer.main.get_command(family())
STARTER = load_deck("starter")

NUMBERS: list[Any] = [
    0,
    1,
    2,
    -1,
    99,
    1000,
    10**6,
    2**63,
    10**30,
    10**400,
    0.5,
    -0.5,
    1e308,
    float("inf"),
    float("nan"),
]
TEXTS = [
    "",
    " ",
    "nobody",
    "unknown",
    "decoy",
    "cow",
    "king_bran",
    "~x9",
    "²",
    "\0",
    "\ud800",
    "x" * 5000,
]
JUNK: list[Any] = [*NUMBERS, *TEXTS, None, True, [], {}, [[]], [0, 0], {"nobody": 1}]
TOKENS = [*map(str, NUMBERS), *TEXTS, "9" * 5000, *"\"'()[]{}<>,;:=|#&*-\\\t\n"]
ARRAYS = [np.array(values) for values in (1, [], "text", ["a", "b"], [-1, -10], [np.nan, np.inf], [1j, 1j])]


# Damage


def damage_bytes(data: bytes, rng: Random) -> bytes:
    start = rng.randrange(len(data) + 1)
    end = rng.choice([start, start + 1, start + 8, len(data)])
    return data[:start] + rng.randbytes(rng.choice([0, 1, 1, 4])) + data[end:]


def damage_lines(text: str, rng: Random) -> str:
    lines = text.split("\n")
    line = lines.pop(rng.randrange(len(lines)))
    place = rng.randrange(len(lines) + 1)
    lines[place:place] = [line] * rng.choice([0, 1, 2, 30])
    return "\n".join(lines)


def damage_tokens(text: str, rng: Random) -> str:
    """One word or sign becomes junk, another of the text, or a long run of itself."""
    if not (tokens := list(re.finditer(r"\w+|[^\w\n]", text))):
        return text
    token = rng.choice(tokens)
    new = rng.choice([rng.choice(TOKENS), rng.choice(tokens)[0], token[0] * rng.choice([0, 2, 400, 5000])])
    return text[: token.start()] + new + text[token.end() :]


def damage_values(values: Any, rng: Random) -> Any:
    """One part is dropped or replaced, or an optional key is added, with junk or a value from elsewhere."""
    parts = list(parts_of(values))
    others = [part for part in parts if not isinstance(part, dict | list)]
    junk = rng.choice(rng.choice([JUNK, NUMBERS, others]))
    table = rng.choice([part for part in parts if isinstance(part, dict)])
    optional = {
        key for keys in declared_keys() if table and table.keys() < keys for key in keys - table.keys()
    }
    if optional and rng.random() < 0.4:
        table[rng.choice(sorted(optional))] = rng.choice([junk, junk, [junk], [junk, junk]])
        return values
    return damaged(values, junk, rng)


def parts_of(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from parts_of(part)


@cache
def declared_keys(base: type[Struct] = Struct) -> list[set[str]]:
    """The fields of each struct that has been imported."""
    return [
        set(base.__struct_fields__),
        *(keys for kind in base.__subclasses__() for keys in declared_keys(kind)),
    ]


def as_toml(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{json.dumps(key)} = {as_toml(part)}' for key, part in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    return repr(value) if isinstance(value, float) else json.dumps(value)


def damage_structure(text: str, suffix: str, rng: Random) -> str:
    if suffix == ".json":
        return json.dumps(damage_values(json.loads(text), rng), indent=1)
    if suffix == ".jsonl":
        lines = text.splitlines()
        place = rng.choice([0, rng.randrange(len(lines))])
        lines[place] = json.dumps(damage_values(json.loads(lines[place]), rng))
        return "\n".join(lines) + "\n"
    if suffix == ".toml":
        return "\n".join(f"{k} = {as_toml(v)}" for k, v in damage_values(tomllib.loads(text), rng).items())
    return damage_tokens(damage_tokens(text, rng), rng)


def damage_archive(data: bytes, rng: Random) -> bytes:
    arrays, archive = dict(np.load(io.BytesIO(data))), io.BytesIO()
    name = rng.choice(list(arrays))
    arrays[name] = rng.choice(
        [*ARRAYS, arrays[name].T, np.full(arrays[name].shape, rng.choice(NUMBERS[-3:]))]
    )
    np.savez(archive, **arrays)
    return archive.getvalue()


def damage(data: bytes, suffix: str, rng: Random) -> bytes:
    if suffix == ".npz":
        return damage_archive(data, rng) if rng.random() < 0.1 else damage_bytes(data, rng)
    text = data.decode()
    match rng.choice(["bytes", "lines", "tokens", "tokens", "structure", "structure", "structure"]):
        case "bytes":
            return damage_bytes(data, rng)
        case "lines":
            text = damage_lines(text, rng)
        case "tokens":
            text = damage_tokens(text, rng)
        case _:
            text = damage_structure(text, suffix, rng)
    return text.encode(errors="backslashreplace")


# Use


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


# The cases


class TooSlowError(BaseException):
    """No `except Exception` in a reader can swallow it."""


def too_slow(*_: object) -> None:
    raise TooSlowError


def described(fault: BaseException) -> str:
    frames = traceback.extract_tb(fault.__traceback__)
    frame = next((frame for frame in frames[::-1] if "gwent_cli" in frame.filename), frames[-1])
    return f"{type(fault).__name__} at {frame.filename.rpartition('gwent_cli/')[2]}:{frame.lineno}"


def outcome(reader: Reader, name: str, data: bytes) -> str:
    """One case in a data folder of its own: "accepted", "refused", or the fault and where it arose."""
    with tempfile.TemporaryDirectory() as home, chdir(home):
        os.environ.update(HOME=home, GWENT_HOME=home)
        path = Path(home, name)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
        try:
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                reader.use(path)
        except (Exception, TooSlowError) as error:
            if not isinstance(error, GwentError):
                return described(error)
            return described(error.__cause__) if error.__cause__ else "refused"  # as from `reporting_bugs`
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    return "accepted"


def fuzz(key: str, cases: int, seed: int) -> Counter[str]:
    sample, _, name = reader = READERS[key]
    data = sample.read_bytes() if isinstance(sample, Path) else sample.encode()
    name = name or (sample.name if isinstance(sample, Path) else "line.txt")
    if (whole := outcome(reader, name, data)) != "accepted":
        sys.exit(f"{key}: the undamaged sample gives: {whole}")
    outcomes: Counter[str] = Counter()
    for case in range(cases):
        spoilt = damage(data, Path(name).suffix, Random(f"{seed} {key} {case}"))
        result = outcome(reader, name, spoilt)
        if result not in ("accepted", "refused", *outcomes):
            kept = Path(faults_folder(), f"{key}-{case}{Path(name).suffix}")
            kept.write_bytes(spoilt)
            print(f"{kept}: {result}", file=sys.stderr)
        outcomes[result] += 1
    return outcomes


@cache
def faults_folder() -> str:
    return tempfile.mkdtemp(prefix="gwent-fuzz-")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("readers", nargs="*", metavar="READER", help=f"some of: {', '.join(READERS)}")
    parser.add_argument("--cases", type=int, default=2_000, help="for each reader")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if unknown := set(options.readers) - READERS.keys():
        parser.error(f"there is no reader {min(unknown)}")
    signal.signal(signal.SIGPROF, too_slow)
    logging.disable()  # the readers' notes
    warnings.simplefilter("error", RuntimeWarning)  # numpy's, of a NaN or an overflow
    print("| Reader | Accepted | Refused | Faults | CPU seconds |\n|---|--:|--:|--:|--:|")
    all_faults = 0
    for key in options.readers or READERS:
        began, outcomes = time.process_time(), fuzz(key, options.cases, options.seed)
        accepted, refused = outcomes["accepted"], outcomes["refused"]
        all_faults += (faults := options.cases - accepted - refused)
        print(f"| `{key}` | {accepted:,} | {refused:,} | {faults:,} | {time.process_time() - began:.0f} |")
    return all_faults


if __name__ == "__main__":
    sys.exit(1 if main() else 0)
