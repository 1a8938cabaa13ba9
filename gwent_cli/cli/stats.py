"""`gwent stats`: the player's results, rating and habits."""

import sys
from typing import Annotated, Final

import typer

from gwent_cli.cli import options

HELP: Final = "Show your results by opponent and deck, your rating over time, and your habits."
EXAMPLE: Final = "Example: gwent stats --reset-habits"


def stats(
    reset_habits: Annotated[
        bool, typer.Option("--reset-habits", help="Make the opponents forget your habits. Results stay.")
    ] = False,
    reset: Annotated[
        bool, typer.Option("--reset", help="Start a new profile. The old one is kept beside it.")
    ] = False,
    json: options.Json = False,
) -> None:
    from json import dumps

    from gwent_cli.flow.profile import forget_habits, load_profile, reset_profile
    from gwent_cli.ui.ladder.stats import show_stats, stats_values
    from gwent_cli.ui.printing import harmless

    if reset + reset_habits + json > 1:
        raise typer.BadParameter("give only one of --reset, --reset-habits and --json.")
    if reset:
        kept = reset_profile()
        print(
            harmless(f"You start afresh. The old profile is kept as {kept}")
            if kept
            else "There is no profile yet."
        )
        return
    profile = forget_habits() if reset_habits else load_profile()
    if profile.notice:
        print(profile.notice, file=sys.stderr)
    if reset_habits:
        print("Your habits are forgotten.")
    elif json:
        print(dumps(stats_values(profile), indent=2))
    else:
        show_stats(profile)
