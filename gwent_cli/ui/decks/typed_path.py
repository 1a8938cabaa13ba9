"""A file's path as it is typed, pasted or dropped into a prompt."""

import os
from contextlib import suppress
from pathlib import Path

from gwent_cli.files import expand_user


def typed_path(typed: str) -> Path:
    """A terminal quotes a dropped file's path, or puts a backslash before its spaces."""
    bare = typed[1:-1] if len(typed) > 1 and typed[0] == typed[-1] and typed[0] in "'\"" else typed
    paths = [expand_user(one) for one in (typed, bare, typed.replace("\\ ", " "))]
    return next(filter(os.path.lexists, paths), paths[1])


def completed(typed: str) -> str:
    """Lengthened as far as the folders and XML files that it may mean agree."""
    start = typed.replace(os.sep, "/").rpartition("/")[2]
    folder, names = typed.removesuffix(start), []
    with suppress(OSError), os.scandir(typed_path(folder)) as entries:
        for entry in entries:
            if entry.name.startswith(start) and (start or not entry.name.startswith(".")):
                if entry.is_dir():
                    names.append(entry.name + os.sep)
                elif entry.name.lower().endswith(".xml"):
                    names.append(entry.name)
    return folder + (os.path.commonprefix(names) or start)  # noqa: RUF071 (letter by letter is meant)
