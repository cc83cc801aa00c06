"""The program on a real pseudo-terminal of 80 by 24, read through a terminal emulator."""

import os
import re
import signal
import termios
from contextlib import suppress

import pyte

from tests.support import warm
from tests.support.processes import environment, until

ENTER, TAB, ESCAPE, UP, DOWN = "\r", "\t", "\x1b", "\x1b[A", "\x1b[B"
PAGE_DOWN = "\x1b[6~"
UNDO, REDO, BOARD, QUIT, CLEAR = "\x1a", "\x19", "\x0f", "\x11", "\x15"
ACCEPT, CLAIMS = "\x01", "\x12"


class Child:
    """A process on a pseudo-terminal."""

    def __init__(self, arguments, folder, env):
        # Its own end is held open here too, so that nothing is lost before it starts or after it ends.
        self._ours, self._its = os.openpty()
        self.setwinsize(24, 80)
        os.set_blocking(self._ours, False)
        self.process = warm.Process(arguments, folder, env, os.ttyname(self._its))
        self.pid, self._unread, self._is_closed = self.process.pid, b"", False

    def fileno(self):
        return self._ours

    def setwinsize(self, rows, columns):
        termios.tcsetwinsize(self._ours, (rows, columns))

    def read(self):
        self._take_output()
        unread, self._unread = self._unread, b""
        return unread

    def _take_output(self):
        with suppress(OSError):
            while not self._is_closed and (more := os.read(self._ours, 65536)):
                self._unread += more

    def send(self, keys):
        def all_are_sent():
            nonlocal keys
            self._take_output()
            with suppress(BlockingIOError):
                keys = keys[os.write(self._ours, keys) :]
            return not keys

        until(all_are_sent)

    def sendintr(self):
        self.send(b"\x03")

    def kill(self, number):
        self.process.send_signal(number)

    def close(self):
        """It leads a group, which holds any server that it started."""
        if self._is_closed:
            return
        self.process.kill()
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)
        self.process.wait()
        self._is_closed = True
        os.close(self._ours)
        os.close(self._its)


class Terminal:
    def __init__(self, staff, *arguments, **env):
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.child = Child(arguments, staff.folder, environment(TERM="xterm", PROMPT_TOOLKIT_NO_CPR="1", **env))

    @property
    def text(self):
        self.stream.feed(self.child.read())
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
            until(lambda: all(map(squeezed(self.text).__contains__, map(squeezed, phrases))))
        except AssertionError:
            raise AssertionError(f"{phrases} not in:\n{self.text}") from None
        return self

    def exit_code(self):
        until(lambda: self.text is not None and self.child.process.poll() is not None)
        return self.child.process.poll()
