"""Saved campaigns: a file for each, under `campaigns` in the data folder."""

import json
import os
from itertools import chain, count
from pathlib import Path
from typing import Final

from gwent_cli.cards.names import plain
from gwent_cli.cards.saving import file_stem
from gwent_cli.career.campaign.progress import FORMAT, Progress
from gwent_cli.files import home, latest_first, write_atomically
from gwent_cli.formats import read_json, to_values

FIRST_NAME: Final = "My campaign"
LONGEST_NAME: Final = 30
MOST_BYTES: Final = 20_000_000


def campaigns_folder() -> Path:
    return home() / "campaigns"


def campaign_path(name: str) -> Path:
    """Case, accents and punctuation make no difference."""
    return campaigns_folder() / f"{file_stem(name)}.json"


def saved_campaigns() -> list[Path]:
    """The one played last first."""
    return latest_first(campaigns_folder(), "*.json")


def fault_in_new_name(name: str) -> str | None:
    if not plain(name) or not name.isprintable():
        return "A campaign's name needs a letter or a digit, and only signs that can be shown."
    if len(name) > LONGEST_NAME:
        return f"A campaign's name can have at most {LONGEST_NAME} letters."
    return "Another campaign has that name." if os.path.lexists(campaign_path(name)) else None


def free_campaign_name() -> str:
    names = chain([FIRST_NAME], (f"{FIRST_NAME} {number}" for number in count(2)))
    return next(name for name in names if not os.path.lexists(campaign_path(name)))


def read_progress(path: Path) -> Progress:
    return read_json(path, Progress, version=FORMAT, limit=MOST_BYTES, name="campaign")


def write_progress(path: Path, progress: Progress) -> None:
    """A line for each key."""
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in to_values(progress).items())
    write_atomically(path, "{" + ",\n ".join(lines) + "}\n")
