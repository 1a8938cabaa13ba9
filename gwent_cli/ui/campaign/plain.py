"""A campaign, line by line."""

from collections import Counter
from contextlib import suppress
from functools import partial

from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.guide import next_step, wares_in_order
from gwent_cli.career.campaign.journey import Journey, Ware
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.errors import GwentError
from gwent_cli.grammar import counted, sentence, within
from gwent_cli.ui.campaign import words
from gwent_cli.ui.campaign.attractions import Attraction, attractions
from gwent_cli.ui.campaign.bracket import bracket, round_name
from gwent_cli.ui.campaign.plain_album import show_album
from gwent_cli.ui.campaign.plain_editor import edit_deck
from gwent_cli.ui.campaign.plain_news import card_label, say_lines, tell_news
from gwent_cli.ui.decks.deck_sheet import deck_in_words
from gwent_cli.ui.plain.lines import say
from gwent_cli.ui.plain.match import PlainDisplay, play_on
from gwent_cli.ui.plain.questions import BackError, QuitError, ask_key, choose, list_choices
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.words.phrases import text_of


class PlainCampaign:
    def __init__(self, playthrough: Playthrough) -> None:
        self.playthrough = playthrough
        self.place = next_step(self.journey).place

    @property
    def journey(self) -> Journey:
        return self.playthrough.journey

    def run(self) -> None:
        """Until the player quits, or the input ends."""
        say(words.title(self.journey))
        if self.playthrough.settled_on_opening:
            say_lines(words.last_result(self.journey))
        with suppress(QuitError):
            while True:
                if self.journey.progress.match:
                    self._play()
                self.place = tell_news(self.playthrough) or self.place
                try:
                    self._ask_action()()
                except BackError:
                    pass
                except GwentError as error:
                    say(sentence(str(error)))

    def _ask_action(self) -> Action:
        journey, entries = self.journey, attractions(self.journey, self.place)
        title = f"{journey.campaign.places[self.place].name}. You have {text_of(words.standing(journey))}."
        say("")
        actions: dict[str, Action] = dict(
            list_choices(title, [(_label(one), partial(self._open, one)) for one in entries])
        )
        say_lines(words.goal_line(journey))
        say(f"Next: {words.step_text(journey)}.")
        commands: dict[str, Action] = {
            "NEXT": self._follow_guide,
            "MAP": self._travel,
            "DECK": partial(edit_deck, self.playthrough),
            "ALBUM": partial(show_album, journey),
        }
        initials = {word[0]: action for word, action in commands.items()}
        return ask_key("A number, next, map, deck, album or quit:", actions | commands | initials)

    def _follow_guide(self) -> None:
        self.place = next_step(self.journey).place
        for entry in attractions(self.journey, self.place):
            if entry.is_next:
                self._open(entry)

    def _travel(self) -> None:
        places = self.journey.campaign.places
        key = choose("The map:", [(_place_label(self.journey, key), key) for key in places])
        if key not in self.journey.progress.places:
            raise GwentError(f"you have not reached {within(places[key].name)} yet.")
        self.place = key

    def _open(self, entry: Attraction) -> None:
        match entry.action:
            case "buy":
                self._shop()
            case "enter":
                self._enter(entry.subject)
            case "play":
                self._challenge(entry.subject)

    def _shop(self) -> None:
        wares = Counter(wares_in_order(self.journey, self.place))
        if not wares:
            raise GwentError("you have bought all there was.")
        ware = choose(
            "For sale:", [(_ware_label(self.journey, ware, left), ware) for ware, left in wares.items()]
        )
        self.playthrough.change(rules.buy, ware)

    def _enter(self, key: str) -> None:
        journey, tournament = self.journey, self.journey.campaign.tournaments[key]
        number = journey.progress.rounds.get(key, 0)
        names = bracket(journey, key)[number]
        pairs = [f"{first} against {second}" for first, second in zip(names[::2], names[1::2], strict=True)]
        say(f"{tournament.name}. {tournament.about}".rstrip())
        say(f"{round_name(number, len(tournament.rounds))}: {'; '.join(pairs)}.")
        if key not in journey.progress.rounds:
            for part in journey.entry_requirements(key):
                verb = "You can" if part.is_met else "You have yet to"
                say(f"{verb} {words.requirement_text(journey, part)}.")
            if journey.may_enter(key) and tournament.fee:
                ask_key(
                    f"Pay {counted(tournament.fee, 'crown')} and enter? (yes, or back)",
                    dict.fromkeys(("Y", "YES")),
                )
        self.playthrough.change(rules.enter, key)
        self._challenge(journey.next_in(key))

    def _challenge(self, player: str) -> None:
        journey, rival = self.journey, self.journey.campaign.players[player]
        theirs, most = journey.rival_deck(player), journey.most_wager(player)
        say("", f"{rival.name}. {rival.character}".rstrip())
        say(
            *deck_in_words(journey.deck_against(player), "Your deck"),
            *deck_in_words(theirs.deck, "Their deck"),
        )
        say_lines(
            *words.deck_secrets(theirs),
            words.winnings_line(journey, player),
            *words.quest_lines(journey, player),
        )
        if not journey.progress.crowns:
            say(words.PENNILESS)
        wagers = {str(wager): wager for wager in range(most + 1)}
        if most:
            wager = ask_key(f"Your wager, from 0 to {most}, or back:", wagers)
        else:
            wager = ask_key("Play? (yes, or back)", wagers | {"Y": 0, "YES": 0})
        self.playthrough.sit_down(player, wager)

    def _play(self) -> None:
        assert self.journey.progress.match
        rival = self.journey.campaign.players[player := self.journey.progress.match.player]
        self.place, had_prize = self.journey.campaign.place_of(player), self.journey.has_prize(player)
        if session := self.playthrough.session():
            with session:
                say("", *([f"{rival.name}: “{rival.greeting}”"] if rival.greeting else []))
                play_on(PlainDisplay(session))
                self.playthrough.finish(session)
        if self.journey.progress.match:
            raise QuitError
        last_words: dict[float, str] = {1: rival.on_losing if had_prize else "", 0: rival.on_winning}
        if said := last_words.get(self.journey.progress.played[-1].score):
            say(f"{rival.name}: “{said}”")
        say_lines(words.last_result(self.journey))


def _label(entry: Attraction) -> str:
    note = "beaten" if entry.is_done and entry.action == "play" else entry.note
    return f"{entry.name}: {note}" if note else entry.name


def _place_label(journey: Journey, key: str) -> str:
    place, everyone = journey.campaign.places[key], journey.campaign.everyone_at(key)
    if key in journey.progress.places:
        return f"{place.name}: {len(journey.beaten.intersection(everyone))} of {len(everyone)} beaten"
    return f"{place.name}: first {words.wanting(journey, journey.requirements(place.needs))}"


def _ware_label(journey: Journey, ware: Ware, left: int) -> str:
    stock = f", {left} left" if left > 1 else ""
    return f"{counted(ware.price, 'crown')}{stock}: {card_label(journey, ware.card)}"
