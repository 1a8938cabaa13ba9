"""What the campaign says of the road, its players and their prizes, on the full screen and in plain mode."""

from collections.abc import Sequence
from typing import Final

from msgspec import structs

from gwent_cli.cards.factions import faction_name
from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.definition import card_or_leader
from gwent_cli.career.campaign.guide import NextStep, goal, next_step
from gwent_cli.career.campaign.journey import Journey, Requirement
from gwent_cli.career.campaign.rival_decks import RivalDeck
from gwent_cli.career.campaign.sources import collected
from gwent_cli.grammar import counted, joined, within
from gwent_cli.ui.words.phrases import Line, listed

PENNILESS: Final = f"You have nothing to stake. If you win, the onlookers give you {rules.TIP} crowns."


def title(journey: Journey) -> str:
    return f"{journey.progress.name}: {journey.campaign.name}, on {journey.progress.difficulty}."


def standing(journey: Journey) -> Line:
    owned, copies = collected(journey)
    return [(counted(journey.progress.crowns, "crown"), "accent"), (f" · {owned} of {copies} cards", "")]


def step_text(journey: Journey) -> str:
    """A player who would rather not buy is told the way on as well."""
    step, otherwise = next_step(journey), next_step(journey, shopping=False)
    if step == otherwise or otherwise.action == "buy":
        return _step_text(journey, step)
    then = otherwise._replace(place="") if otherwise.place == step.place else otherwise
    return f"{_step_text(journey, step)}, then {_step_text(journey, then)}"


def _step_text(journey: Journey, step: NextStep) -> str:
    campaign, (action, place, subject) = journey.campaign, step
    where = f" in {within(campaign.places[place].name)}" if place else ""
    match action:
        case "resume":
            return f"finish your match with {within(campaign.players[subject].name)}"
        case "buy":
            return f"shop{where}"
        case "enter":
            verb = "go on with" if journey.progress.rounds.get(subject) else "enter"
            return f"{verb} {within(campaign.tournaments[subject].name)}"
        case "play":
            purpose = "" if journey.has_prize(subject) else ", for crowns"
            return f"play {within(campaign.players[subject].name)}{where}{purpose}"
        case "rest":
            return "nothing. Every card is yours, and every table knows it"


def goal_line(journey: Journey) -> Line:
    """What is being played towards, and what it still takes."""
    if not (aim := goal(journey)):
        return [("Every tournament is won. The album shows what is left to find.", "muted")]
    tables = journey.campaign.places if aim.kind == "place" else journey.campaign.tournaments
    name = within(tables[aim.id].name)
    if not (rest := wanting(journey, aim.requirements)):
        return [("Goal: ", "muted"), (f"win {name}.", "")]
    return [(f"To {'reach' if aim.kind == 'place' else 'enter'} {name}: ", "muted"), (f"{rest}.", "")]


def requirement_text(journey: Journey, part: Requirement) -> str:
    campaign, (kind, subject, has, needed) = journey.campaign, part
    so_far = "" if part.is_met else f" ({has:,} so far)"
    match kind:
        case "wins":
            return f"beat {counted(needed, 'player')} in {within(campaign.places[subject].name)}{so_far}"
        case "won":
            return f"win {within(campaign.tournaments[subject].name)}"
        case "points":
            return f"collect {counted(needed, 'point')} of {'new' if subject else 'rare'} cards{so_far}"
        case "faction":
            return f"field a {faction_name(subject)} deck"
        case "fee":
            return f"pay {counted(needed, 'crown')}{so_far}"


def wanting(journey: Journey, parts: Sequence[Requirement]) -> str:
    return joined([requirement_text(journey, part) for part in parts if not part.is_met], "and")


def requirement_lines(journey: Journey, parts: Sequence[Requirement]) -> list[Line]:
    return [
        [("✓ ", "good") if part.is_met else ("✗ ", "bad"), (requirement_text(journey, part), "")]
        for part in parts
    ]


def tournament_state(journey: Journey, key: str) -> str:
    return "won" if journey.has_won(key) else "open" if journey.may_enter(key) else "not yet"


def winnings(journey: Journey, player: str) -> list[str]:
    """What a win would bring, besides the wager."""
    rival, found = journey.campaign.players[player], list[str]()
    if player not in journey.beaten:
        found += [card_or_leader(card).name for card in rival.prize]
        for quest in journey.campaign.quests.values():
            if set(quest.beat) - journey.beaten == {player}:
                found += [card_or_leader(card).name for card in quest.prize]
    if journey.offers_choice(player):
        choices = min(rules.CHOICES, len(set(journey.left_in(rival.pool))))
        found.append(f"your pick of {choices} cards" if choices > 1 else "a card")
    if rival.purse and player not in journey.beaten:
        found.append(counted(rival.purse, "crown"))
    return found


def winnings_line(journey: Journey, player: str) -> Line:
    if found := winnings(journey, player):
        return [("A win brings ", ""), (joined(found, "and"), "good"), (".", "")]
    if player not in journey.beaten:
        return [("A win takes you a step further.", "muted")]
    if journey.campaign.tournament_of(player):
        return [("You have won this round before.", "muted")]
    return [("Beaten already, but good for a wager.", "muted")]


def quest_lines(journey: Journey, player: str) -> list[Line]:
    """The unfinished quests that this player is a part of."""
    lines: list[Line] = []
    for quest in journey.campaign.quests.values():
        if player in quest.beat and not journey.beaten.issuperset(quest.beat):
            done = len(journey.beaten.intersection(quest.beat))
            prize = joined([card_or_leader(card).name for card in quest.prize], "and")
            lines.append(
                [(f"{quest.name}: ", "accent"), (f"{done} of {len(quest.beat)} beaten, for {prize}.", "")]
            )
    return lines


def record_against(journey: Journey, player: str) -> str:
    scores = [match.score for match in journey.progress.played if match.player == player]
    counts = ((scores.count(1), "won"), (scores.count(0.5), "drawn"), (scores.count(0), "lost"))
    return ", ".join(f"{word} {count}" for count, word in counts if count)


def last_result(journey: Journey) -> Line:
    campaign, (player, score, crowns) = journey.campaign, structs.astuple(journey.progress.played[-1])
    name, tournament = within(campaign.players[player].name), campaign.tournament_of(player)
    if score == 1:
        return [(f"You beat {name}" + (f", and gain {counted(crowns, 'crown')}." if crowns else "."), "good")]
    if score:
        return [
            (
                f"You drew with {name}. "
                + ("The round is played again." if tournament else "No crowns change hands."),
                "",
            )
        ]
    if tournament:
        rivals = (key for place in journey.progress.places for key in campaign.players_at(place))
        advice = ", or win more cards first" if any(map(journey.has_prize, rivals)) else ""
        return [(f"You lost to {name}. ", "bad"), (f"You can enter again for nothing{advice}.", "")]
    return [(f"You lost {counted(-crowns, 'crown')} to {name}." if crowns else f"You lost to {name}.", "bad")]


def deck_secrets(theirs: RivalDeck) -> list[Line]:
    """What the original would not have told: the cards that are always dealt, and the extras."""
    lines: list[Line] = []
    if theirs.deck.top:
        lines.append([("Always in their hand: ", "muted"), (f"{listed(theirs.deck.top)}.", "")])
    if theirs.extras:
        lines.append([("Added for a deck as strong as yours: ", "muted"), (f"{listed(theirs.extras)}.", "")])
    if theirs.waiting:
        first = theirs.waiting[0][0]
        cards = listed(card for strength, card in theirs.waiting if strength == first)
        lines.append([(f"Added once your deck's strength is {first}: ", "muted"), (f"{cards}.", "")])
    return lines


def arrival(journey: Journey, key: str) -> tuple[str, list[Line]]:
    """A title, and what goes under it."""
    place = journey.campaign.places[key]
    lines: list[Line] = [[(place.about, "italic")]] if place.about else []
    if place.gift:
        lines.append([(f"You are given {counted(len(place.gift), 'card')}.", "good")])
    if key == journey.progress.places[0]:
        final = within(journey.campaign.tournaments[journey.campaign.final].name)
        lines.append([(f"Win cards, buy others, and go on until you have won {final}.", "strong")])
        return f"You set out from {within(place.name)}", lines
    return f"The way to {within(place.name)} is open", [
        *lines,
        *([] if place.detour else [goal_line(journey)]),
    ]


def victory(journey: Journey, key: str) -> list[Line]:
    tournament, played = journey.campaign.tournaments[key], journey.progress.played
    wins = sum(match.score == 1 for match in played)
    figures = f"Matches played: {len(played):,}, of which you won {wins:,}. "
    return [
        [(f"You have won {within(tournament.name)}.", "strong")],
        *([[(tournament.victory, "italic")]] if tournament.victory else []),
        [(figures, "muted"), *standing(journey)],
    ]
