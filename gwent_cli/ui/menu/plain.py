"""The start menu, line by line."""

from collections.abc import Callable
from typing import Final

from gwent_cli.career.matchup import OWN_DECK, Matchup
from gwent_cli.career.preferences import Preferences
from gwent_cli.career.profile import readable_profile
from gwent_cli.career.progress import rungs
from gwent_cli.career.session import Session
from gwent_cli.ui.menu.items import columns, menu_items, new_session, rung_option
from gwent_cli.ui.plain import ask, say

PLAIN_PAGES: Final = ("ladder", "chooser")  # the menu's pages that have a form without the full screen


def ask_for_session(preferences: Preferences, new_seed: Callable[[], int]) -> Session | None:
    profile = readable_profile()
    say(*filter(None, [profile.notice]))
    items = menu_items(preferences.matchup, profile, new_seed)
    offered = [item for item in items if callable(item.leads_to) or item.leads_to in PLAIN_PAGES]
    number = _ask_number(
        "Gwent. For its commands, run: gwent --help", [f"{item.label}: {item.note}" for item in offered]
    )
    if number is None:
        return None
    if callable(leads_to := offered[number].leads_to):
        return leads_to()
    if leads_to == "ladder":
        options = [rung_option(rung) for rung in rungs(profile)]
        if (number := _ask_number("The ladder:", [f"{one.label}: {one.note}" for one in options])) is None:
            return None
        return new_session(Matchup(preferences.matchup.deck, options[number].value, OWN_DECK), new_seed())
    values = []
    for title, options in columns(profile).items():
        if (number := _ask_number(f"{title}:", [option.label for option in options])) is None:
            return None
        values.append(options[number].value)
    preferences.matchup = Matchup(*values)
    preferences.save()
    return new_session(preferences.matchup, new_seed())


def _ask_number(title: str, labels: list[str]) -> int | None:
    numbers = [str(number) for number in range(1, len(labels) + 1)]
    say(title, *(f"{number}. {label}" for number, label in zip(numbers, labels, strict=True)))
    while (answer := ask(f"A number from 1 to {len(labels)}, or quit:")) not in (None, "q", "quit"):
        if answer in numbers:
            return numbers.index(answer)
    return None
