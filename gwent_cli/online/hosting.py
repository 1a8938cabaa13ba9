"""Opening a room to the network."""

from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

from gwent_cli.cards.deck import Deck
from gwent_cli.cards.stored import store_deck
from gwent_cli.career.hosting.decks import shipped_decks, usual_deck
from gwent_cli.career.hosting.room import Room
from gwent_cli.career.hosting.stored import StoredRoom, last_room, new_room
from gwent_cli.career.preferences import Preferences
from gwent_cli.errors import GwentError
from gwent_cli.online.addresses import ANY_PORT, EVERY_ADDRESS, USUAL_PORT, addresses_behind, listen
from gwent_cli.online.host_key import host_key
from gwent_cli.online.server import serving
from gwent_cli.ui.hosting.invitation import Invitation


class Request(NamedTuple):
    """What is not given is as usual, or for a resumed room as it was."""

    resumes: bool = False
    is_away: bool = False
    address: str | None = None
    port: int | None = None
    deck: Deck | None = None  # the host's. If the host is away, both guests start out with it


class Hosted(NamedTuple):
    room: Room
    invitations: list[Invitation]


@contextmanager
def hosting(request: Request) -> Iterator[Hosted]:
    """It listens only within this block."""
    resumed = _room_to_resume(request) if request.resumes else None
    address = request.address or (resumed[1].address if resumed else EVERY_ADDRESS)
    key = host_key()
    with listen(address, _ports(request.port, resumed[1].port if resumed else None)) as listener:
        port = listener.getsockname()[1]
        path, stored = resumed or new_room(address, port, _first_decks(request), is_away=request.is_away)
        with Room(path, stored) as room:
            with room.changing():
                stored.address, stored.port = address, port
                for seat in stored.seats:
                    if request.deck and (stored.is_away or not seat.invitation):
                        seat.deck = store_deck(request.deck)
            with serving(room, listener, key):
                yield Hosted(room, _invitations(stored, key.get_fingerprint()))


def _room_to_resume(request: Request) -> tuple[Path, StoredRoom]:
    if not (found := last_room()):
        raise GwentError("there is no table to resume, or it is open already. For a new one: gwent host")
    if request.is_away and not found[1].is_away:
        raise GwentError("you have a seat at the table to resume, so leave out --away.")
    return found


def _ports(wanted: int | None, earlier: int | None) -> list[int]:
    """To try in turn. A resumed room keeps its port if it can, since the guests' lines name it."""
    if wanted is None:
        return [earlier] if earlier else [USUAL_PORT, ANY_PORT]
    return [earlier, ANY_PORT] if earlier and wanted == ANY_PORT else [wanted]


def _first_decks(request: Request) -> tuple[Deck, Deck]:
    guests = shipped_decks()[0]
    return guests if request.is_away else usual_deck(Preferences.load().deck), guests


def _invitations(stored: StoredRoom, fingerprint: str) -> list[Invitation]:
    addresses, listening = addresses_behind(stored.address), ip_address(stored.address)
    where = f"every address of this machine ({listening})" if listening.is_unspecified else str(listening)
    is_local = ip_address(addresses[0]).is_loopback
    return [
        Invitation(
            seat.invitation, stored.port, addresses, f"{where}, port {stored.port}", fingerprint, is_local
        )
        for seat in stored.seats
        if seat.invitation
    ]
