"""`gwent opponents`: the ladder."""

import json

import typer

from gwent_cli.cli import options

app = typer.Typer()


@app.command(epilog="Example: gwent opponents --json")
def opponents(as_json: options.Json = False) -> None:
    """List the ladder of opponents, weakest first.

    Shows each one's measured rating, your record, and who to play next. Every id is an agent spec.
    Your own opponents go in opponents.toml in the data folder.
    """
    from gwent_cli.ai.ladder.roster import user_opponents, user_opponents_file
    from gwent_cli.career.profile import readable_profile
    from gwent_cli.career.progress import rating_history, rungs
    from gwent_cli.ui.ladder.listing import ladder_values, show_ladder
    from gwent_cli.ui.printing import tell

    own, profile = list(user_opponents(user_opponents_file()).values()), readable_profile()
    if profile.notice:
        tell(profile.notice)
    if as_json:
        print(json.dumps(ladder_values(rungs(profile, own))))
    else:
        history = rating_history(profile.results)
        show_ladder(rungs(profile, own), history[-1][1] if history else None)
