"""Takes a campaign to the full screen, or to plain lines where there is none."""

from contextlib import suppress

from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.ui.console import has_full_screen
from gwent_cli.ui.printing import command, tell


def play_campaign(playthrough: Playthrough, speed: str, *, plain: bool) -> None:
    try:
        with playthrough:
            if plain or not has_full_screen():
                from gwent_cli.ui.campaign.plain import PlainCampaign

                PlainCampaign(playthrough).run()
                return
            from gwent_cli.ui.campaign.full_screen import travel
            from gwent_cli.ui.terminal.screen import full_screen

            with full_screen() as screen:
                travel(screen, playthrough, speed)
    finally:
        tell_how_to_go_on(playthrough)


def tell_how_to_go_on(playthrough: Playthrough) -> None:
    progress = playthrough.journey.progress
    wager = ", with your wager on the table" if progress.match and progress.match.wager else ""
    with suppress(OSError):  # the terminal may be gone
        tell(f"The campaign is saved{wager}. To go on: {command('campaign', progress.name)}")
