"""What has been gained in a campaign, told line by line."""

from contextlib import suppress

from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.definition import card_or_leader
from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.campaign.progress import News
from gwent_cli.ui.campaign import words
from gwent_cli.ui.campaign.card_advice import taking_line
from gwent_cli.ui.plain.lines import say
from gwent_cli.ui.plain.questions import BackError, ask_key, list_choices
from gwent_cli.ui.words.phrases import Line, summary, text_of

ANSWERS = {"Y": True, "YES": True, "D": True, "N": False, "NO": False}


def say_lines(*lines: Line) -> None:
    say(*(text_of(line).removeprefix("▲ ") for line in lines if line))


def tell_news(playthrough: Playthrough) -> str:
    """Returns the last place that was reached, if one was."""
    place = ""
    while offer := playthrough.journey.progress.offer:
        labels = [(card_label(playthrough.journey, card), card) for card in offer.cards]
        with suppress(BackError):  # there is no way round the choice but to quit
            choices = list_choices("Take one. The others may be offered again.", labels)
            playthrough.change(rules.choose, ask_key(f"A number from 1 to {len(choices)}:", choices))
    while news := next(iter(playthrough.journey.progress.news), None):
        say("")
        if news.kind == "card":
            _show_card(playthrough, news)
        elif news.kind == "place":
            title, caption = words.arrival(playthrough.journey, place := news.id)
            say_lines([(f"{title}.", "")], *caption)
        else:
            say_lines(*words.victory(playthrough.journey, news.id))
        playthrough.change(rules.acknowledge)
    return place


def card_label(journey: Journey, card: str) -> str:
    advice = " Good for your deck." if journey.improves_deck(card) else ""
    return f"{text_of(summary(card_or_leader(card))).rstrip('.')}.{advice}"


def _show_card(playthrough: Playthrough, news: News) -> None:
    say(f"{news.source}: {text_of(summary(card_or_leader(news.id)))}")
    say_lines(taking_line(playthrough.journey, news.id))
    with suppress(BackError):
        if rules.deck_taking(playthrough.journey, news.id) and ask_key("Put it in? (yes or no)", ANSWERS):
            playthrough.change(rules.put_in_deck, news.id)
