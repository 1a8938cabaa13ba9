"""CSV for other programs. Users' text stays text."""

import csv
import io
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from gwent_cli.errors import GwentError
from gwent_cli.files import replacing
from gwent_cli.records.reader import Record
from gwent_cli.records.tidy_tables import TABLES
from gwent_cli.ui.printing import printable


def as_cell(value: object) -> object:
    """With an apostrophe before text that a spreadsheet would run as a formula."""
    if not isinstance(value, str):
        return value
    return printable(f"'{value}" if value.lstrip().startswith(tuple("=+-@")) else value, keep_lines=True)


def export_tables(records: Iterable[Record], folder: Path, *, force: bool) -> Counter[str]:
    """Returns each table's number of rows. The files take their places only once all is written."""
    paths, rows = {name: folder / f"{name}.csv" for name in TABLES}, Counter(dict.fromkeys(TABLES, 0))
    headers = {name: _csv([("game", *columns)]) for name, (columns, _) in TABLES.items()}
    for name, path in paths.items():
        if not force:
            _check_ours(path, headers[name])
    with ExitStack() as stack:
        files = {name: stack.enter_context(replacing(path)) for name, path in paths.items()}
        for name, file in files.items():
            file.write(headers[name])
        for game, record in enumerate(records, 1):
            for name, (_, rows_of) in TABLES.items():
                new = [(game, *map(as_cell, row)) for row in rows_of(record)]
                files[name].write(_csv(new))
                rows[name] += len(new)
    return rows


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    """All text is quoted, since some readers decide from the first rows whether any is."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode()


def _check_ours(path: Path, header: bytes) -> None:
    with suppress(OSError), path.open("rb") as file:
        if file.read(len(header)) != header:
            raise GwentError("is not a table of an earlier export. To replace it, add --force.", path)
