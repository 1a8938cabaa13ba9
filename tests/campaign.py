"""Campaigns for tests: a small one, and quick ways through any."""

from pathlib import Path

from gwent_cli import make_agent
from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.guide import next_step
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.campaign.progress import Progress
from gwent_cli.career.campaign.reader import parse_campaign
from gwent_cli.flow.display import Display
from gwent_cli.flow.human_controller import Intent

INNS = Path(__file__).with_name("samples") / "campaign_1.toml"
INNS_TEXT = INNS.read_text(encoding="utf-8")
RECORD = "2026-01-01-000000-abcdef"


def begun(campaign=None, difficulty="normal", seed=1):
    campaign = campaign or parse_campaign(INNS_TEXT, INNS)
    return rules.begin(
        campaign, Progress(name="Test", difficulty=difficulty, seed=seed, crowns=campaign.crowns)
    )


def opened(name="Inns", file=INNS):
    playthrough = Playthrough.begin(name, "normal", 1, file)
    playthrough.change(caught_up)
    return playthrough


def played(journey, player, score=1, wager=0):
    if tournament := journey.campaign.tournament_of(player):
        journey = rules.enter(journey, tournament)
    return rules.settle(rules.sit_down(journey, player, wager, RECORD), score)


def caught_up(journey):
    """With the first card on offer taken, and all the news seen."""
    if journey.progress.offer:
        journey = rules.choose(journey, journey.progress.offer.cards[0])
    while journey.progress.news:
        journey = rules.acknowledge(journey)
    return journey


def beating(journey, *players):
    for player in players:
        journey = caught_up(played(journey, player))
    return journey


def guided(journey, until=lambda journey: False, score=lambda: 1):
    """Do as the guide says, until there is nothing left to do."""
    for _ in range(5_000):
        action, place, subject = next_step(journey)
        if action == "rest" or until(journey):
            return journey
        if action == "buy":
            wares = [ware for ware in journey.stock(place) if ware.price <= journey.progress.crowns]
            journey = rules.buy(journey, max(wares, key=lambda ware: journey.improves_deck(ware.card)))
        else:
            player = journey.next_in(subject) if action == "enter" else subject
            journey = played(journey, player, score(), journey.most_wager(player))
        journey = caught_up(journey)
    raise AssertionError("the guide goes round in circles")


def play_moves(session, most=1_000):
    """As `veteran` would, in the person's seat."""
    agent = make_agent("veteran", seed=1)
    session.open(Display())
    session.run()
    for _ in range(most):
        if human := session.asking:
            human.send(agent.choose(human.view).move)
            human.send(Intent.SELECT)
            session.run()
