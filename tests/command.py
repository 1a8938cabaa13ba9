"""Running `gwent` from a test."""

import json
from pathlib import Path

from typer.testing import CliRunner

from gwent_cli.cli.family import family

BOTS = Path(__file__).with_name("bots.py")


def gwent(*arguments, typing=None):
    """In this process. A `GwentError` comes out as itself."""
    return CliRunner().invoke(
        family(), [str(argument) for argument in arguments], typing, catch_exceptions=False
    )


def numbers(text):
    """A run's JSON without its timing, which is all that may differ between two runs."""
    values = json.loads(text)
    del values["timing"]
    return values


def simulate(*arguments, games=10, seed=1, jobs=1):
    result = gwent("simulate", *arguments, "--games", games, "--seed", seed, "--jobs", jobs, "--json")
    assert result.exit_code == 0, result.output
    return numbers(result.stdout)
