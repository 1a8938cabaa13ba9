"""Finding the card or leader that a typed name means."""

import difflib
from collections import defaultdict
from functools import lru_cache

from gwent_cli.cards.card import Card, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.factions import may_join
from gwent_cli.cards.names import plain
from gwent_cli.errors import GwentError
from gwent_cli.grammar import joined

Named = Card | Leader

LISTED_CANDIDATES = 12
SLIP = 0.75  # how alike two names are when one is a mistyping of the other


class Lookup:
    def __init__(self, definitions: list[Named], what: str) -> None:
        self.what = what
        self.by_name: dict[str, list[Named]] = defaultdict(list)
        self.by_word: dict[str, list[Named]] = defaultdict(list)
        for card in definitions:
            for name in {squashed(card.name), squashed(card.id)} - {""}:
                self.by_name[name].append(card)
            for word in dict.fromkeys(f"{plain(card.name)} {squashed(card.short_name)}".split()):
                self.by_word[word].append(card)

    def exact(self, typed: str) -> list[Named]:
        found = self.by_name.get(squashed(typed), [])
        return [card for card in found if card.id == typed] or found

    def candidates(self, typed: str, faction: str | None = None) -> list[Named]:
        """What has this whole name or, failing that, all of these words in its name."""
        if found := self.exact(typed):
            return [card for card in found if faction and may_join(card.faction, faction)] or found
        first, *others = [self.by_word.get(word, []) for word in plain(typed).split() or [""]]
        shared = set(first).intersection(*others)
        found = [card for card in first if card in shared]
        return [card for card in found if isinstance(card, Leader) or card.copies] or found

    def find(self, typed: str, faction: str | None = None) -> Named:
        found = self.candidates(typed, faction)
        if len(found) == 1:
            return found[0]
        if found:
            distinct = len({card.name for card in found}) == len(found)
            names = [card.name if distinct else card.id for card in found[:LISTED_CANDIDATES]]
            if len(found) > LISTED_CANDIDATES:
                names.append("others")
            raise GwentError(f"{typed[:60]!r} could be {joined(names, 'or')}.")
        hint = self.did_you_mean(typed, cutoff=0.6) or " If it is your own, give its file to --cards."
        raise GwentError(f"there is no {self.what} {typed[:60]!r}.{hint}")

    def did_you_mean(self, typed: str, *, cutoff: float = SLIP) -> str:
        near = [card.name for card in self.nearest(typed, cutoff=cutoff)]
        return f" Did you mean {joined(near[:3], 'or')}?" if near else ""

    def nearest(self, typed: str, *, cutoff: float = SLIP) -> list[Named]:
        """The likeliest first, by whole names and by single words, so that `Gerlat` finds Geralt of Rivia."""
        wanted = squashed(typed)[:60]
        close = difflib.get_close_matches(wanted, [*self.by_name, *self.by_word], n=4, cutoff=cutoff)
        begun = [word for word in self.by_word if len(wanted) > 2 and word.startswith(wanted)]
        best = likeness(wanted, close[0]) if close else 0
        close = [key for key in close if likeness(wanted, key) > best - 0.1]
        found = (card for key in begun + close for card in self.by_name.get(key) or self.by_word[key])
        return list(dict.fromkeys(found))


@lru_cache(maxsize=8)
def lookup(cards: CardSet) -> Lookup:
    return Lookup([*cards.cards.values(), *cards.leaders.values()], "card")


def find_leader(typed: str, cards: CardSet) -> Leader:
    return cards.leader(Lookup(list(cards.leaders.values()), "leader").find(typed).id)


def likeness(typed: str, name: str) -> float:
    return difflib.SequenceMatcher(None, name, typed).ratio()


def squashed(name: str) -> str:
    return plain(name).replace(" ", "")
