"""A user's file that an agent comes from: a bot's code, or their own opponents."""

import hashlib
from pathlib import Path
from typing import NamedTuple, Self

from gwent_cli.files import expand_user, read_text


class SourceFile(NamedTuple):
    """The text goes with the path, so that a worker on another machine makes the same agent."""

    path: str
    source: str

    @classmethod
    def read(cls, path: Path, *, limit: int = 10_000_000) -> Self:
        path = expand_user(path)
        return cls(str(path.absolute()), read_text(path, limit=limit))

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.source.encode(errors="replace")).hexdigest()
