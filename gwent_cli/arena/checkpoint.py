"""A run on disk, so that it can be resumed: its plan and its totals, in one small file."""

import json
import secrets
import shutil
from contextlib import suppress
from dataclasses import asdict, astuple
from datetime import datetime
from pathlib import Path
from typing import Any, Final

from gwent_cli.ai.bot_files import BotFile
from gwent_cli.arena.pairing import Entrant
from gwent_cli.arena.plan import Command, RunPlan
from gwent_cli.arena.run import KeptForfeit, Loss, Run
from gwent_cli.arena.tactics import RuleKey, RuleStats, TacticStats
from gwent_cli.arena.tally import AgentTotals, Score, Tally
from gwent_cli.cards.stored import dump_cards, dump_deck, restore_deck
from gwent_cli.engine import restore_checked_cards
from gwent_cli.errors import GwentError
from gwent_cli.files import expect, home, parse_json, read_text, write_atomically

FORMAT: Final = 1
NAME: Final = "run.json"
MOST_BYTES: Final = 200_000_000
FINISHED_RUNS_KEPT: Final = 50


def runs_folder() -> Path:
    return home().absolute() / "runs"


def new_folder() -> Path:
    """It is made when the run first saves."""
    return runs_folder() / f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"


def name_of(run: Run) -> str:
    """What `find` takes."""
    return run.folder.name if run.folder.parent == runs_folder() else str(run.folder)


def save(run: Run) -> None:
    values = {
        "format": FORMAT,
        "finished": run.is_over,
        "plan": _dump_plan(run.plan),
        "prefix": run.prefix,
        "forfeits": run.forfeits,
        "losses": run.losses,
        "worst": run.worst,
        "tallies": [_dump_tally(tally) for tally in run.tallies],
    }
    write_atomically(run.folder / NAME, json.dumps(values) + "\n")


def find(name: str | None, command: Command) -> Path:
    """A run's file, from its name or path. Without either, this command's latest unfinished run."""
    if name is None:
        runs = [(path, values) for path, values in _stored() if not values["finished"]]
        if latest := next((path for path, values in runs if values["plan"]["command"] == command), None):
            return latest
        raise GwentError(f"there is no unfinished run of gwent {command}, other than any that is damaged.")
    for path in (runs_folder() / name / NAME, Path(name, NAME), Path(name)):
        with suppress(OSError):
            if path.is_file():
                return path
    raise GwentError(f"there is no run {name!r} in {runs_folder()}.")


def load(path: Path) -> Run:
    values = parse_json(read_text(path, limit=MOST_BYTES), path)
    if not isinstance(values, dict) or not {"format", "plan"} <= values.keys():
        raise GwentError("is not a stored run.", path)
    if values["format"] != FORMAT:
        raise GwentError(f"has run format {values['format']!r}; this version reads format {FORMAT}.", path)
    try:
        return _run(values, path.absolute().parent)
    except GwentError as error:
        raise error if error.file else GwentError(f"is damaged: {error.cause}", path) from None
    except KeyError as error:
        raise GwentError(f"is damaged: {error} is missing.", path) from None
    except (TypeError, ValueError, AttributeError) as error:
        raise GwentError(f"is damaged: {error}.", path) from None


def prune() -> None:
    """Delete the oldest finished runs. An unfinished one stays until it is resumed."""
    finished = [path.parent for path, values in _stored() if values["finished"]]
    for folder in finished[FINISHED_RUNS_KEPT:]:
        shutil.rmtree(folder, ignore_errors=True)


def _stored() -> list[tuple[Path, dict[str, Any]]]:
    """The runs that this version can read, the last saved first."""
    found = []
    for path in runs_folder().glob(f"*/{NAME}"):
        with suppress(OSError, ValueError, LookupError, TypeError):
            values = json.loads(path.read_bytes())
            if values["format"] == FORMAT and "finished" in values and values["plan"]["command"]:
                found.append((path.stat().st_mtime_ns, path, values))
    return [(path, values) for _, path, values in sorted(found, key=lambda run: run[:2], reverse=True)]


def _dump_plan(plan: RunPlan) -> dict[str, Any]:
    decks = [*plan.decks, *(entrant.deck for entrant in plan.entrants if entrant.deck)]
    return {
        "command": plan.command,
        "entrants": [
            {"agent": agent, "deck": deck and dump_deck(deck), "name": name}
            for agent, deck, name in plan.entrants
        ],
        "decks": [dump_deck(deck) for deck in plan.decks],
        "cards": dump_cards(decks[0].card_set),
        "games": plan.games,
        "seed": plan.seed,
        "move_time": plan.move_time,
        "margin": plan.margin,
        "record": plan.record and str(plan.record.absolute()),
        "files": {spec: {"path": file.path, "sha256": file.digest} for spec, file in plan.files.items()},
    }


def _dump_tally(tally: Tally) -> dict[str, Any]:
    return {
        "overall": asdict(tally.overall),
        "by_deck": {name: asdict(score) for name, score in tally.by_deck.items()},
        "by_opener": [asdict(score) for score in tally.by_opener],
        "sides": [
            vars(side) | {"tactics": [[*key, *astuple(use)] for key, use in side.tactics.uses.items()]}
            for side in tally.sides
        ],
        "rounds": tally.rounds,
        "turns": tally.turns,
    }


def _run(values: dict[str, Any], folder: Path) -> Run:
    plan = _plan(values["plan"])
    tallies = [_tally(tally) for tally in values["tallies"]]
    if len(tallies) != len(plan.matchups) or not tallies:
        raise GwentError("its totals do not fit its entrants.")
    forfeits = [
        KeptForfeit(_count(game), _count(entrant) % len(plan.entrants), str(why), str(record))
        for game, entrant, why, record in values["forfeits"]
    ]
    prefix = Path(values["prefix"]).name
    losses = [_count(game) for game in values["losses"]]
    worst = Loss(*map(_count, values["worst"])) if values.get("worst") else None
    return Run(plan, folder, tallies, prefix, forfeits, losses, worst)


def _plan(values: dict[str, Any]) -> RunPlan:
    cards = restore_checked_cards(values["cards"])
    entrants = [
        Entrant(
            str(one["agent"]), restore_deck(one["deck"], cards) if one["deck"] else None, str(one["name"])
        )
        for one in values["entrants"]
    ]
    decks = [restore_deck(deck, cards) for deck in values["decks"]]
    if not decks and not all(entrant.deck for entrant in entrants):
        raise GwentError("an entrant has no deck.")
    return RunPlan(
        "tournament" if values["command"] == "tournament" else "simulate",
        entrants,
        decks,
        _count(values["games"]),
        expect(values["seed"], int, "the seed"),
        float(values["move_time"]) if values["move_time"] else None,
        float(values["margin"]) if values["margin"] else None,
        Path(values["record"]) if values["record"] else None,
        {spec: _unchanged(**file) for spec, file in values["files"].items()},
    )


def _unchanged(path: str, sha256: str) -> BotFile:
    file = BotFile.read(Path(path))
    if file.digest != sha256:
        raise GwentError("has changed since the run began, so resuming would mix two bots' games.", path)
    return file


def _tally(values: dict[str, Any]) -> Tally:
    (a_opened, b_opened), (a, b) = map(_score, values["by_opener"]), map(_conduct, values["sides"])
    by_deck = {name: _score(score) for name, score in values["by_deck"].items()}
    rounds, turns = _count(values["rounds"]), _count(values["turns"])
    return Tally(_score(values["overall"]), by_deck, (a_opened, b_opened), (a, b), rounds, turns)


def _score(values: dict[str, Any]) -> Score:
    if len(pairs := [_count(count) for count in values["pairs"]]) != 5:
        raise GwentError("a score must count five kinds of pair.")
    return Score(_count(values["wins"]), _count(values["draws"]), _count(values["losses"]), pairs)


def _conduct(values: dict[str, Any]) -> AgentTotals:
    uses = {
        RuleKey(str(tactic), str(rule), _count(round_)): RuleStats(*map(_count, counts))
        for tactic, rule, round_, *counts in values["tactics"]
    }
    seconds, slowest = float(values["seconds"]), float(values["slowest"])
    return AgentTotals(
        _count(values["moves"]), seconds, slowest, _count(values["forfeits"]), TacticStats(uses)
    )


def _count(value: object) -> int:
    if (number := expect(value, int, "a count")) < 0:
        raise GwentError("a count cannot be negative.")
    return number
