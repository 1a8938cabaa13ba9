"""What `samples/public_surface.txt` lists is promised to users: lines may be added, and never removed.

To list what is offered today: python -m tests.test_public_surface
"""

import inspect
from pathlib import Path

import gwent_cli
from gwent_cli import (
    Agent,
    Candidate,
    Decision,
    Game,
    GwentError,
    Move,
    load_deck,
    load_record,
    make_agent,
    rl,
)
from gwent_cli.ai.ladder.opponent import Dials
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.ai.specs import AGENTS
from gwent_cli.cli.campaign import Level
from gwent_cli.cli.deck import Format
from gwent_cli.cli.options import Pace
from tests.command_tree import COMMANDS, options_of

PROMISED = Path(__file__).with_name("samples") / "public_surface.txt"
FOR_THE_FLOW = {"unstarted", "phase", "question", "step", "concede", "copy_at_next_decision"}
INTERNAL = {"interned", "flavour", "picture", "replies", "skipped", "dice", *dir(tuple), *dir(Exception)}


def calls(name, function):
    """The signature, and then without each last option in turn, since adding one breaks no caller."""
    parameters = [
        part.replace(annotation=part.empty, default=part.empty if part.default is part.empty else ...)
        for part in inspect.signature(function).parameters.values()
    ]
    forms = [f"{name}{inspect.Signature(parameters)}".replace("Ellipsis", "...")]
    while parameters and parameters.pop().default is ...:
        forms.append(f"{name}{inspect.Signature(parameters)}".replace("Ellipsis", "..."))
    return forms


def python():
    for name in gwent_cli.__all__:
        value = getattr(gwent_cli, name)
        is_called = inspect.isfunction(value) or value in (Agent, Candidate, Decision, Move)
        yield calls(name, value) if is_called else [name]
    deck = load_deck("starter")
    game = Game.new(deck, deck, seed=1)
    view, move = game.view(0), Move("pass")
    made = Agent(), Decision(move), Candidate(move, {}), GwentError("")
    for value in game, view, view.me, move, deck, deck.cards[0], deck.leader, *made:
        for attribute in dir(value):
            if not attribute.startswith("_") and attribute not in INTERNAL | (
                FOR_THE_FLOW if value is game else set()
            ):
                name, member = f"{type(value).__name__}.{attribute}", getattr(value, attribute)
                yield calls(name, member) if callable(member) else [name]


def records():
    """A record has more, which is for the package itself."""
    record = load_record(PROMISED.with_name("record_1.jsonl"))
    for value, names in (
        (record, "players decks is_over winner steps"),
        (record.steps[0], "seat view decision events game"),
        (record.players[0], "name agent"),
    ):
        yield from ([f"load_record: {name}"] for name in names.split() if hasattr(value, name))


def environments():
    for name in rl.__all__:
        value = getattr(rl, name)
        yield calls(f"rl.{name}", value) if callable(value) else [f"rl.{name}"]


def commands():
    for words, command in COMMANDS.items():
        yield [words]
        for option in options_of(command):
            yield from ([f"{words} {flag}"] for flag in option.opts)
    yield from ([f"--speed {pace}"] for pace in Pace)
    yield from ([f"--difficulty {level}"] for level in Level)
    yield from ([f"--format {form}"] for form in Format)


def agents():
    for name in AGENTS:
        options = inspect.signature(type(make_agent(name, seed=0))).parameters
        yield from ([f"agent {name}:{option}".removesuffix(":seed")] for option in options)
    yield from ([f"agent {name}"] for name in ladder())
    yield from ([f"dial {dial}"] for dial in Dials.__struct_fields__)


def offered():
    return [*python(), *records(), *environments(), *commands(), *agents()]


def test_nothing_promised_has_gone():
    still_there = {form for forms in offered() for form in forms}
    assert [line for line in PROMISED.read_text().splitlines() if line not in still_there] == []


def test_nothing_is_offered_by_accident():
    promised = set(PROMISED.read_text().splitlines())
    assert [forms[0] for forms in offered() if promised.isdisjoint(forms)] == []


def test_only_a_new_option_keeps_a_signature():
    (promised, *_), kept = calls("f", lambda a, *, b=1: 0), calls("f", lambda a, *, b=1, c=2: 0)
    assert promised in kept
    for broken in (lambda a: 0), (lambda a, *, b: 0), (lambda z, *, b=1: 0), (lambda a, *, b=1, c: 0):
        assert promised not in calls("f", broken)


if __name__ == "__main__":
    print(*(forms[0] for forms in offered()), sep="\n")
