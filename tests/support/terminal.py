"""The program on a real pseudo-terminal of 80 by 24, read through a terminal emulator."""

import re
from contextlib import suppress

import pexpect
import pyte

from tests.support.processes import STAFF, environment, until

ENTER, TAB, ESCAPE, UP, DOWN = "\r", "\t", "\x1b", "\x1b[A", "\x1b[B"
UNDO, REDO, BOARD, QUIT, CLEAR = "\x1a", "\x19", "\x0f", "\x11", "\x15"
ACCEPT, CLAIMS = "\x01", "\x12"


class Terminal:
    def __init__(self, staff, *arguments, **env):
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        env = environment(TERM="xterm", PROMPT_TOOLKIT_NO_CPR="1", **env)
        self.child = pexpect.spawn(
            STAFF[0], [*STAFF[1:], *map(str, arguments)], cwd=staff.folder, env=env, dimensions=(24, 80)
        )
        self.child.delaybeforesend = None

    @property
    def text(self):
        with suppress(pexpect.TIMEOUT, pexpect.EOF):
            while True:
                self.stream.feed(self.child.read_nonblocking(65536, timeout=0))
        rows = ("".join(self.screen.buffer[y][x].data for x in range(80)).rstrip() for y in range(24))
        return "\n".join(rows)

    def type(self, *keys):
        self.child.send("".join(keys).encode())
        return self

    def shows(self, *phrases):
        """Wait until all are on the screen, wherever its lines break."""

        def squeezed(text):
            return re.sub(r"\s+", "", text)

        try:
            until(lambda: all(squeezed(phrase) in squeezed(self.text) for phrase in phrases))
        except AssertionError:
            raise AssertionError(f"{phrases} not in:\n{self.text}") from None
        return self

    def exit_code(self):
        until(lambda: self.text is not None and not self.child.isalive())
        return self.child.exitstatus
