"""Finding the card or leader that a typed name means."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache

from gwent_cli.cards.card import AnyCard, Leader
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.factions import may_join
from gwent_cli.cards.names import plain
from gwent_cli.cards.other_names import other_names
from gwent_cli.errors import GwentError, near_words
from gwent_cli.grammar import joined

LISTED_CANDIDATES = 12
NO_ROACH = "Roach, a bonus card of the game's version 4, is not in this card set"
OWN_CARD_HINT = " If it is your own, give its file to --cards."


class Index:
    """Cards by their whole names, and by the words in them."""

    def __init__(self) -> None:
        self.by_name: dict[str, list[AnyCard]] = defaultdict(list)
        self.by_word: dict[str, list[AnyCard]] = defaultdict(list)

    def add(self, card: AnyCard, names: Iterable[str], words: Iterable[str]) -> None:
        for name in set(map(squashed, names)) - {""}:
            self.by_name[name].append(card)
        for word in dict.fromkeys(words):
            self.by_word[word].append(card)

    def matching(self, words: list[str]) -> list[AnyCard]:
        """What has these words for its name or, failing that, all of them in its name."""
        if found := self.by_name.get("".join(words)):
            return found
        if any(times > 1 and len(word) > 3 for word, times in Counter(words).items()):
            return []  # `Ghoul Ghoul` is two cards
        return shared([self.by_word.get(word, []) for word in words])


class Lookup:
    def __init__(self, definitions: list[AnyCard], what: str) -> None:
        self.definitions, self.what = definitions, what
        self.printed = Index()
        self.nearest = lru_cache(maxsize=1024)(self._nearest)
        for card in definitions:
            self.printed.add(card, (card.name, card.id), words_of(card))

    @cached_property
    def spoken(self) -> Index:
        """With the other names too, and every word in the singular."""
        index = Index()
        for card in self.definitions:
            names = [singular(name) for name in (card.name, *other_names(card.id))]
            index.add(card, names, " ".join([*names, *words_of(card)]).split())
        return index

    def exact(self, typed: str) -> list[AnyCard]:
        """What has this printed name or id."""
        found = self.printed.by_name.get(squashed(typed), [])
        return [card for card in found if card.id == typed] or found

    def candidates(self, typed: str, faction: str | None = None) -> list[AnyCard]:
        """What the name may mean. Printed names come before other names, and whole ones before parts."""
        if found := self.exact(typed):
            return [card for card in found if faction and may_join(card.faction, faction)] or found
        found = self.printed.matching(plain(typed).split()) or self.spoken.matching(singular(typed).split())
        return [card for card in found if isinstance(card, Leader) or card.copies] or found

    def is_name(self, typed: str) -> bool:
        """Whether it leaves no doubt which name is meant."""
        return bool(self.exact(typed)) or len(self.candidates(typed)) == 1

    def is_whole_name(self, typed: str) -> bool:
        """Whether it is a name that a card goes by, as `Geralt` and `Yen` are and `Blue Stripes` is not."""
        return any(
            squashed(typed) in map(squashed, (card.name, card.id, card.short_name, *other_names(card.id)))
            for card in self.candidates(typed)
        )

    def find(self, typed: str, faction: str | None = None) -> AnyCard:
        found = self.candidates(typed, faction)
        if len(found) == 1:
            return found[0]
        if found:
            distinct = len({card.name for card in found}) == len(found)
            names = [card.name if distinct else card.id for card in found[:LISTED_CANDIDATES]]
            if len(found) > LISTED_CANDIDATES:
                names.append("others")
            raise GwentError(f"{typed[:60]!r} could be {joined(names, 'or')}.")
        if plain(typed) == "roach":
            raise GwentError(f"{NO_ROACH}. Leave it out, or give that version's card file to --cards.")
        hint = self.did_you_mean(typed) or OWN_CARD_HINT
        raise GwentError(f"there is no {self.what} {typed[:60]!r}.{hint}")

    def did_you_mean(self, typed: str) -> str:
        near = [card.name for card in self.nearest(typed)]
        return f" Did you mean {joined(near[:3], 'or')}?" if near else ""

    def _nearest(self, typed: str) -> list[AnyCard]:
        """What the name may be a mistyping of, as a whole or word by word: `Gerlat` is Geralt of Rivia."""
        index, words = self.spoken, singular(typed[:60]).split()
        by_word = shared([self._near_word(word) for word in words])
        if by_word and len(words) > 1:
            return list(dict.fromkeys(by_word))
        whole = (card for name in near_words("".join(words), index.by_name) for card in index.by_name[name])
        return list(dict.fromkeys([*by_word, *whole]))

    def _near_word(self, typed: str) -> list[AnyCard]:
        known = self.spoken.by_word
        begun = [word for word in known if word == typed or (len(typed) > 2 and word.startswith(typed))]
        return [card for word in begun or near_words(typed, known) for card in known[word]]


@lru_cache(maxsize=8)
def lookup(cards: CardSet) -> Lookup:
    return Lookup([*cards.cards.values(), *cards.leaders.values()], "card")


@lru_cache(maxsize=8)
def leader_lookup(cards: CardSet) -> Lookup:
    return Lookup(list(cards.leaders.values()), "leader")


def find_leader(typed: str, cards: CardSet) -> Leader:
    return cards.leader(leader_lookup(cards).find(typed).id)


def shared(lists: list[list[AnyCard]]) -> list[AnyCard]:
    first, *others = lists or [[]]
    common = set(first).intersection(*others)
    return [card for card in first if card in common]


def words_of(card: AnyCard) -> list[str]:
    return [*plain(card.name).split(), squashed(card.short_name)]


def squashed(name: str) -> str:
    return plain(name).replace(" ", "")


def singular(name: str) -> str:
    """The name in plain words, without plural endings: `Harpies` gives `harpy`."""
    return re.sub(r"(?<=\w{3})(?:(ies)|(?<!s)s)\b", lambda ending: "y" if ending[1] else "", plain(name))
