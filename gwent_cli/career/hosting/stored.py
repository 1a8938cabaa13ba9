"""What is kept of a room, under `hosting` in the data folder, so that it can be opened again."""

import secrets
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.stored import StoredDeck, store_deck
from gwent_cli.career.names import seat_names
from gwent_cli.career.preferences import PACES
from gwent_cli.career.saves import SaveName, new_save_path
from gwent_cli.claims import is_claimed
from gwent_cli.errors import GwentError
from gwent_cli.files import describe, home, latest_first, read_text
from gwent_cli.formats import FormatError, Seat, errors_in_json, one_of, read_json

FORMAT: Final = 1
INVITATION_BYTES: Final = 10
MOST_BYTES: Final = 10_000_000

Invitation = Annotated[
    str,
    Meta(pattern=rf"\A[0-9a-f]{{{2 * INVITATION_BYTES}}}\Z", description="an invitation of gwent's making"),
]


class Look(Struct, frozen=True, omit_defaults=True):
    """How a player wants the table drawn."""

    colours: Literal["auto", "full", "256", "16"] = "auto"
    theme: Literal["dark", "light"] = "dark"
    motion: bool = True
    speed: Annotated[str, one_of("speed", PACES)] = "normal"


class StoredSeat(Struct, omit_defaults=True):
    deck: StoredDeck
    invitation: Invitation | None = None  # the host's own seat has none
    name: str | None = None  # until one has been asked for
    look: Look = Look()


class Finished(Struct):
    match: SaveName
    winner: Seat | None


class StoredRoom(Struct, kw_only=True):
    format: int = FORMAT
    address: Annotated[str, Meta(pattern=r"\A[0-9a-f]*[.:][0-9a-f.:]*(%\w+)?\Z", description="an IP address")]
    port: Annotated[int, Meta(ge=0, le=65_535)]
    seats: tuple[StoredSeat, StoredSeat]
    clock: Annotated[int, Meta(ge=0, le=3_600)] = 0  # seconds for a decision; 0 is no limit
    match: SaveName | None = None  # the unfinished one
    finished: list[Finished] = []

    @property
    def names(self) -> tuple[str, str]:
        first, second = (seat.name or "" for seat in self.seats)
        return seat_names(first, second)

    @property
    def is_away(self) -> bool:
        return all(seat.invitation for seat in self.seats)

    @property
    def has_had_a_guest(self) -> bool:
        return any(seat.invitation and seat.name is not None for seat in self.seats)


def hosting_folder() -> Path:
    return home() / "hosting"


def make_private_folder() -> Path:
    """It holds the host key, the invitations and both hands of an unfinished match."""
    folder = hosting_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        folder.chmod(0o700)
    except OSError as error:
        raise GwentError(f"cannot be written: {describe(error)}.", folder) from None
    return folder


def unfinished_path(match: str) -> Path:
    """It is not among the saves yet, where the menu would offer it as a match at one keyboard."""
    return hosting_folder() / f"{match}.jsonl"


def new_room(address: str, port: int, decks: tuple[Deck, Deck], *, is_away: bool) -> tuple[Path, StoredRoom]:
    """It takes the place of any room that no guest came to."""
    for path in _closed_rooms():
        with suppress(GwentError, OSError):
            if not read_room(path).has_had_a_guest:
                path.unlink()
    first, second = (StoredSeat(store_deck(deck), secrets.token_hex(INVITATION_BYTES)) for deck in decks)
    if not is_away:
        first.invitation = None
    seats = first, second
    return hosting_folder() / f"{new_save_path().stem}.json", StoredRoom(
        address=address, port=port, seats=seats
    )


def last_room() -> tuple[Path, StoredRoom] | None:
    """The one to resume. A room that no guest came to does not hide the unfinished match before it."""
    if not (paths := _closed_rooms()):
        return None
    latest = read_room(paths[0])
    if not latest.has_had_a_guest and paths[1:] and (earlier := read_room(paths[1])).match:
        return paths[1], earlier
    return paths[0], latest


def read_room(path: Path) -> StoredRoom:
    stored = read_json(path, StoredRoom, version=FORMAT, limit=MOST_BYTES, name="hosting")
    try:
        ip_address(stored.address)  # the pattern knows only which signs an address has
    except ValueError:
        with errors_in_json(read_text(path, limit=MOST_BYTES), path):
            raise FormatError("should be an IP address.", ("address",)) from None
    return stored


def _closed_rooms() -> list[Path]:
    return [path for path in latest_first(hosting_folder(), "*.json") if not is_claimed(path)]
