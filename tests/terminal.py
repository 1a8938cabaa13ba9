"""The real command in a pseudo-terminal, seen through a terminal emulator."""

import os
import sys
import termios
import time

import pexpect
import pyte

GWENT = [sys.executable, "-m", "gwent_cli"]
PATIENCE = 60  # seconds; only a failing test waits so long
LOOKS = ("NO_COLOR", "COLORFGBG", "COLORTERM", "COLUMNS", "LINES", "LC_ALL", "LC_CTYPE", "PYTHONUTF8")


class Terminal:
    def __init__(self, command, size=(80, 24), **variables):
        env = {name: value for name, value in os.environ.items() if name not in LOOKS}
        env |= {"TERM": "xterm-256color", "LANG": "C.UTF-8", **variables}
        self.screen, self.raw = pyte.Screen(*size), b""
        self._stream = pyte.ByteStream(self.screen)
        self.child = pexpect.spawn(command[0], command[1:], env=env, dimensions=size[::-1])
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def footer(self):
        return self.screen.display[-1]

    def send(self, keys):
        self.child.send(keys)
        return self

    def read(self, seconds):
        """Whether anything came."""
        try:
            data = self.child.read_nonblocking(1 << 16, seconds)
        except pexpect.TIMEOUT:
            return False
        self.raw += data
        self._stream.feed(data)
        return True

    def until(self, wanted):
        """Wait for words on the screen, or for a function to hold."""
        deadline = time.monotonic() + PATIENCE
        while not (wanted() if callable(wanted) else wanted in self.text):
            assert time.monotonic() < deadline, f"waited for {wanted!r}:\n{self.text}"
            self.read(0.05)
        while self.read(0.02):
            pass
        return self

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.child.setwinsize(height, width)
        return self

    def finish(self):
        """The exit code."""
        self.child.expect(pexpect.EOF, PATIENCE)
        self.raw += self.child.before
        self.child.wait()
        return self.child.exitstatus

    @property
    def is_restored(self):
        """Echo, whole lines, the cursor, the main screen and no mouse reports."""
        modes = termios.tcgetattr(self.child.child_fd)[3]
        undone = [(b"?1049h", b"?1049l"), (b"?25l", b"?25h"), (b"?1000h", b"?1000l")]
        return (
            modes & termios.ECHO
            and modes & termios.ICANON
            and all(self.raw.rfind(taken) < self.raw.rfind(back) for taken, back in undone)
        )
