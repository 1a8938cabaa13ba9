"""Many records, as a command is given them: by name, by folder or by pattern."""

import glob
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from gwent_cli.errors import GwentError, UnreadableError
from gwent_cli.notes import note
from gwent_cli.records.reader import Record, read_record


class RecordFiles:
    """The records that some paths name. Each is read when it is needed, so there may be any number."""

    def __init__(self, named: Sequence[Path]) -> None:
        self._named = set(named)
        self.paths = list(dict.fromkeys(path for one in named for path in _expanded(one)))

    def __len__(self) -> int:
        return len(self.paths)

    def __iter__(self) -> Iterator[Record]:
        """The records that can be read. It is an error if there is none."""
        is_any_read = False
        for index in range(len(self)):
            if record := self.read(index):
                is_any_read = True
                yield record
        if not is_any_read:
            raise GwentError(f"none of the {len(self):,} records could be read.")

    def read(self, index: int) -> Record | None:
        """Among several, a damaged record is skipped with a note."""
        path = self.paths[index]
        try:
            return read_record(path)
        except GwentError as error:
            if len(self) == 1 or (path in self._named and isinstance(error, UnreadableError)):
                raise
            note(f"{error.cause} This record is skipped.", path, error.line)
            return None


def _expanded(path: Path) -> list[Path]:
    """The records in a folder, or those that match a pattern, which some shells do not expand."""
    if os.path.isdir(path):  # noqa: PTH112 (Path raises for a name that is too long)
        if found := sorted(path.glob("*.jsonl")):
            return found
        raise GwentError("holds no records (*.jsonl).", path)
    matches = [] if os.path.lexists(path) else glob.glob(str(path))  # noqa: PTH207 (the pattern may be absolute)
    return sorted(map(Path, matches)) or [path]
