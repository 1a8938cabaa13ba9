"""Printed reports: plain tables in the sixteen colours that suit any background."""

from collections.abc import Container

from rich.console import RenderableType
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from gwent_cli.ui.console import console
from gwent_cli.ui.printing import printable
from gwent_cli.ui.terminal.glyphs import in_ascii, unicode_works

WHOLE_LINE = 100_000


def show(*parts: RenderableType, wrap: bool = True) -> None:
    """Print, in ASCII if the terminal needs it. A plain string is never wrapped, so it can be copied."""
    out = console()
    for part in parts:
        whole = out.options.update(no_wrap=True, overflow="ignore", width=WHOLE_LINE)
        segments = list(out.render(part, None if wrap and not isinstance(part, str) else whole))
        if not unicode_works():
            segments = [Segment(in_ascii(text), style, control) for text, style, control in segments]
        out.print(Segments(segments), end="", crop=False)


def literal(text: object, style: str = "") -> Text:
    """A user's text, with no markup read and control characters made visible."""
    return Text(printable(str(text)), style)


def table(*headers: str | Text, worded: Container[int] = ()) -> Table:
    """The first column names the row. The rest hold figures, but for those whose numbers are in `worded`."""
    sheet = Table(box=None, pad_edge=False, header_style="dim", show_header=any(headers))
    for number, header in enumerate(headers):
        if number == 0 or number in worded:
            sheet.add_column(header, overflow="fold")
        else:
            sheet.add_column(header, justify="right", no_wrap=True)
    return sheet
