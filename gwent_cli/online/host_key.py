"""The key by which a guest's ssh knows this host again."""

from typing import Final

import asyncssh

from gwent_cli.career.hosting.stored import make_private_folder
from gwent_cli.errors import GwentError
from gwent_cli.files import locked, read_bytes, write_atomically

MOST_BYTES: Final = 100_000


def host_key() -> asyncssh.SSHKey:
    """It is made the first time."""
    path = make_private_folder() / "host_key"
    with locked(path):
        if not path.exists():
            write_atomically(
                path, asyncssh.generate_private_key("ssh-ed25519").export_private_key(), private=True
            )
    try:
        return asyncssh.import_private_key(read_bytes(path, limit=MOST_BYTES))
    except ValueError:
        cause = "is not a host key. Delete it for a new one; earlier guests' ssh will then warn of it."
        raise GwentError(cause, path) from None
