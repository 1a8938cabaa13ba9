"""`gwent stats`: the player's results, rating and habits."""

import json
from typing import Annotated

import typer

from gwent_cli.cli import options

app = typer.Typer()


@app.command(epilog="Example: gwent stats --json")
def stats(
    reset_habits: Annotated[
        bool, typer.Option("--reset-habits", help="Make the opponents forget your habits. Results stay.")
    ] = False,
    reset: Annotated[
        bool, typer.Option("--reset", help="Start a new profile. The old one is kept beside it.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Show your results, your rating and your habits."""
    from gwent_cli.career.profile import forget_habits, load_profile, reset_profile
    from gwent_cli.ui.ladder.stats import show_stats, stats_values
    from gwent_cli.ui.printing import printable, tell

    if reset + reset_habits + as_json > 1:
        raise typer.BadParameter("give only one of --reset, --reset-habits and --json.")
    if reset:
        kept = reset_profile()
        print(
            printable(
                f"You start afresh. The old profile is kept as {kept}" if kept else "There is no profile yet."
            )
        )
        return
    profile = forget_habits() if reset_habits else load_profile()
    if profile.notice:
        tell(profile.notice)
    if reset_habits:
        print("Your habits are forgotten.")
    elif as_json:
        print(json.dumps(stats_values(profile)))
    else:
        show_stats(profile)
