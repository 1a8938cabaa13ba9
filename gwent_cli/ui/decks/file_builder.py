"""A deck file being edited: its name, its draft, and where it is saved."""

from dataclasses import replace
from pathlib import Path

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_names import DeckNames, default_name, mentions, same_name
from gwent_cli.cards.factions import playable_factions
from gwent_cli.cards.library import is_shipped
from gwent_cli.cards.saving import file_text, save_deck, saved_folder, saved_path
from gwent_cli.career.drafts import Draft, DraftFile
from gwent_cli.career.shelf import free_name
from gwent_cli.errors import GwentError
from gwent_cli.ui.decks.builder import Builder


class FileBuilder(Builder):
    def __init__(self, deck: Deck, source: Path | None) -> None:
        super().__init__(deck)
        self.saved = deck
        self.file = None if source is None or is_shipped(source) else source
        self.draft_file = DraftFile()
        self._kept: Draft | None = None
        self._chosen = {(deck.name, deck.faction)} if self.file else set()  # names, each for a faction

    def keep_draft(self) -> None:
        """Bring the draft on disk up to date. There is one only while there are changes to lose."""
        draft = Draft(self.deck, self.saved, self.file) if self.changed and self.deck.cards else None
        if draft != self._kept:
            self._kept = draft
            if draft:
                self.draft_file.keep(draft)
            else:
                self.draft_file.discard()

    def restore(self, draft_file: DraftFile, draft: Draft) -> None:
        draft_file.keep(draft)
        self.deck, self.saved, self.file = self._kept = draft
        self.draft_file, self.earlier = draft_file, [draft.saved]
        self._chosen = {(draft.saved.name, draft.saved.faction)} if draft.file else set()

    @property
    def changed(self) -> bool:
        return self.deck != self.saved

    def rename(self, name: str) -> None:
        self.become(replace(self.deck, name=name))
        self._chosen.add((name, self.deck.faction))

    @property
    def is_named(self) -> bool:
        """Whether the player chose its name, and chose it for the faction that it has now."""
        return (self.deck.name, self.deck.faction) in self._chosen

    @property
    def name_fits(self) -> bool:
        """Whether it has a name, and one that was not meant for another faction."""
        deck = self.deck
        named = {*self._chosen, (self.saved.name, self.saved.faction)}
        meant_for = {faction for name, faction in named if name == deck.name} or {
            faction for faction in playable_factions(deck.card_set) if mentions(deck.name, faction)
        }
        return bool(deck.name) and (deck.faction in meant_for or not meant_for)

    def refusal(self, name: str) -> str | None:
        """Why it cannot be saved under this name. The one that its file has is always allowed."""
        return None if self.file and name == self.saved.name else DeckNames(self.file).refusal(name)

    def suggested_name(self) -> str:
        if self.is_named and not self.refusal(self.deck.name):
            return self.deck.name
        return free_name(self.deck.name if self.name_fits else default_name(self.deck.faction))

    def target(self) -> Path:
        """The file that it came from. A saved deck under a new name is a new deck, and the old one stays."""
        renamed = self.deck.name != self.saved.name
        is_new = renamed and self.file and self.file.parent == saved_folder()
        if self.file and (not is_new or same_name(self.deck.name, self.saved.name)):
            return self.file
        return saved_path(self.deck.name)

    def would_lose_something(self) -> bool:
        """Whether the target holds anything but this deck as we last wrote it, such as comments."""
        target = self.target()
        try:
            return target != self.file or target.read_bytes() != file_text(self.saved, target).encode()
        except (OSError, GwentError):
            return True

    def save(self) -> Path:
        target = self.target()
        save_deck(self.deck, target, overwrite=True)
        self.file, self.saved = target, self.deck
        self.keep_draft()
        return target
