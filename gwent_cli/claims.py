"""Keeping two processes from working on one file."""

from contextlib import suppress
from pathlib import Path

from gwent_cli.errors import GwentError


class Claim:
    """A lock beside a file, until it is released or the process ends. A read-only folder needs none."""

    def __init__(self, path: Path, if_taken: str) -> None:
        """Take the lock. `if_taken` is the error's message if another process holds it."""
        from filelock import FileLock, Timeout

        self._lock = FileLock(path.with_suffix(".lock"), thread_local=False)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise GwentError(if_taken, path) from None
        except OSError:
            pass

    def release(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
            self._lock.release()


def is_claimed(path: Path) -> bool:
    try:
        if path.with_suffix(".lock").exists():
            Claim(path, "is taken.").release()
    except GwentError:
        return True
    return False
