"""Plain mode, on a guest's terminal or pipe."""

from collections import deque

from gwent_cli.online.terminal import GuestTerminal
from gwent_cli.ui.plain.lines import LONGEST_ANSWER, spoken


class GuestLines:
    def __init__(self, terminal: GuestTerminal) -> None:
        self._terminal = terminal
        self._keys: deque[str] = deque()

    def is_attended(self) -> bool:
        """With a terminal, ssh leaves the echo and the line ends to us."""
        return self._terminal.kind is not None

    def say(self, *lines: str) -> None:
        self._terminal.write("".join(self._spoken(line) + self._line_end for line in lines))

    def show_prompt(self, prompt: str) -> None:
        self._terminal.write(self._spoken(prompt) + (" " if self.is_attended() else "\n"))

    def read_answer(self) -> str | None:
        """None at the end of the input."""
        line = ""
        while (key := self._next_key()) != "enter":
            if key is None or (key == "c-d" and not line):
                return line.strip() or None
            if key == "backspace" and line:
                line = line[:-1]
                self._echo("\b \b")
            elif key == "tab":
                self._keys.appendleft(" ")
            elif len(key) == 1 and key.isprintable() and len(line) < LONGEST_ANSWER:
                line += key
                self._echo(key)
        self._echo(self._line_end)
        return line.strip()

    @property
    def _line_end(self) -> str:
        return "\r\n" if self.is_attended() else "\n"

    def _spoken(self, line: str) -> str:
        return spoken(line, unicode=self._terminal.unicode_works)

    def _echo(self, text: str) -> None:
        if self.is_attended():
            self._terminal.write(text)

    def _next_key(self) -> str | None:
        try:
            while not self._keys:
                self._keys += (key for key in self._terminal.read(None) if isinstance(key, str))
        except EOFError:
            return None
        return self._keys.popleft()
