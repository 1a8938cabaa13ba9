"""A deck that is being edited is kept after every change, under `drafts` in the data folder."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from gwent_cli.cards import limits
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.stored import StoredDeck, restore_deck, store_deck
from gwent_cli.claims import Claim, is_claimed
from gwent_cli.errors import GwentError
from gwent_cli.files import home, write_atomically
from gwent_cli.formats import read_json, to_json

FORMAT: Final = 1


class StoredDraft(Struct):
    format: Literal[1]
    deck: StoredDeck
    saved: StoredDeck  # as it was before the changes
    file: str  # that it came from; empty for a new deck


class Draft(NamedTuple):
    deck: Deck
    saved: Deck
    file: Path | None


class DraftFile:
    """Each editor has its own, so that two windows never overwrite each other's work."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or drafts_folder() / f"{secrets.token_hex(6)}.json"
        self._claim: Claim | None = None

    def keep(self, draft: Draft) -> None:
        self._claim = self._claim or Claim(self.path, "is open in another window.")
        file = str(draft.file.absolute()) if draft.file else ""
        write_atomically(
            self.path, to_json(StoredDraft(FORMAT, store_deck(draft.deck), store_deck(draft.saved), file))
        )

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        if self._claim:
            self._claim.release()
            self._claim = None


def drafts_folder() -> Path:
    return home() / "drafts"


def left_drafts(cards: CardSet) -> Iterator[tuple[DraftFile, Draft]]:
    """Those that no editor has open, the latest first. One that needs other cards waits for them."""
    with suppress(OSError):
        for path in sorted(drafts_folder().glob("*.json"), key=lambda path: -path.stat().st_mtime_ns):
            with suppress(GwentError):
                if not is_claimed(path):
                    yield DraftFile(path), read_draft(path, cards)


def read_draft(path: Path, cards: CardSet) -> Draft:
    stored = read_json(path, StoredDraft, version=FORMAT, limit=limits.DECK_FILE_BYTES, name="draft")
    deck, saved = (restore_deck(one, cards) for one in (stored.deck, stored.saved))
    return Draft(deck, saved, Path(stored.file) if stored.file else None)
