"""The console that rich draws on."""

from rich.console import Console


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def console(*, stderr: bool = False) -> Console:
    """Results go to standard output, progress to standard error. Strings are never read as markup."""
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)
