"""Choosing a saved campaign or beginning one, line by line."""

from collections.abc import Callable
from pathlib import Path

from gwent_cli.career.campaign.definition import DIFFICULTIES, Difficulty
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.campaign.saves import free_campaign_name, saved_campaigns
from gwent_cli.ui.campaign.status import line_for
from gwent_cli.ui.plain.questions import choose


def choose_campaign(new_seed: Callable[[], int]) -> Playthrough:
    choices: list[tuple[str, Path | Difficulty]] = [
        (": ".join(line_for(path)), path) for path in saved_campaigns()
    ]
    choices += [(f"New, on {difficulty}: {about}", difficulty) for difficulty, about in DIFFICULTIES.items()]
    chosen = choose("Campaigns:", choices)
    if isinstance(chosen, Path):
        return Playthrough(chosen)
    return Playthrough.begin(free_campaign_name(), chosen, new_seed())
