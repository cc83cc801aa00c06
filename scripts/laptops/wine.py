"""A new Windows under Wine, and programs run in it: with pipes, or in a console window."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pexpect
import pyte

from scripts.laptops.programs import program
from tests.support.processes import environment

_LOCALES = {"cp932": "ja_JP", "cp1252": "en_US"}
# The first start installs everything.
_PATIENCE_SECONDS = 900
_LEFT_OUT = (
    # They would offer downloads, or open things on this machine.
    *("mscoree", "mshtml", "winedbg.exe", "winemenubuilder.exe", "winebrowser.exe"),
    # Python hangs on the first. The second inherits a pipe of whatever starts it, and never closes it.
    *("wbemprox", "explorer.exe"),
)


def on_windows(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


class Window:
    """A console window, read through a terminal emulator."""

    def __init__(self, child: pexpect.spawn) -> None:
        self.child, self.screen = child, pyte.Screen(100, 40)
        self._stream = pyte.ByteStream(self.screen)

    @property
    def text(self) -> str:
        try:
            while True:
                self._stream.feed(self.child.read_nonblocking(65536, 0.05))
        except (pexpect.TIMEOUT, pexpect.EOF):
            rows = (self.screen.buffer[y] for y in range(self.screen.lines))
            return "\n".join("".join(row[x].data for x in range(self.screen.columns)).rstrip() for row in rows)

    def type(self, *keys: str) -> "Window":
        self.child.send("".join(keys).encode())
        return self

    def shows(self, *phrases: str, seconds: int = 60) -> "Window":
        """Wait until all are on the screen, wherever its lines break."""
        for _ in range(seconds * 20):
            is_open, text = self.child.isalive(), "".join(self.text.split())
            if all("".join(phrase.split()) in text for phrase in phrases):
                return self
            # Three dots end the prompt of `pause`, after which nothing more will come.
            if not is_open or text.endswith("..."):
                break
        raise AssertionError(f"{phrases} not in:\n{self.text}")

    def exit_code(self) -> int | None:
        self.child.expect(pexpect.EOF, timeout=60)
        return self.child.wait()


class Windows:
    def __init__(self, folder: Path) -> None:
        self.folder, self.drive = folder, folder / "prefix" / "drive_c"
        # Windows' own search path, after the system's folders.
        self.path: list[Path] = []

    def _environment(self, page: str) -> dict[str, str]:
        kept = {name: value for name, value in environment().items() if not name.startswith("PYTHON")}
        return kept | {
            "LC_ALL": f"{_LOCALES[page]}.UTF-8",
            "LOCPATH": str(self.folder),
            "TERM": "xterm",
            "WINEPREFIX": str(self.drive.parent),
            "WINEPATH": ";".join(map(on_windows, self.path)),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"{','.join(_LEFT_OUT)}=",
            "BROWSER": "",
        }

    def run(self, *command: str, cwd: Path, page: str = "cp932") -> subprocess.CompletedProcess[bytes]:
        options = {"cwd": cwd, "env": self._environment(page), "timeout": _PATIENCE_SECONDS}
        return subprocess.run([program("WINE", "wine"), *command], input=b"", capture_output=True, **options)

    @contextmanager
    def window(self, *command: str, cwd: Path, page: str = "cp932") -> Iterator[Window]:
        options = {"cwd": cwd, "env": self._environment(page), "dimensions": (40, 100)}
        with pexpect.spawn(program("WINE", "wine"), list(command), **options) as child:
            yield Window(child)

    def server(self, flag: str) -> None:
        """Of this Windows alone."""
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run([program("WINESERVER", "wineserver"), flag], env=self._environment("cp932"), **quiet)

    def boot(self) -> None:
        for locale in _LOCALES.values():
            subprocess.run(["localedef", "-i", locale, "-f", "UTF-8", self.folder / f"{locale}.UTF-8"], check=True)
        self.run("winecfg", "-v", "win10", cwd=self.folder).check_returncode()
        self._add_random_numbers()

    def _add_random_numbers(self) -> None:
        """Programs in Rust, such as uv and pydantic, import a library that Wine 8 lacks. An older one does its job."""
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        if library.exists():
            return
        (self.folder / "forward.def").write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        for step in (
            ["as", "-o", "empty.o", os.devnull],
            ["objcopy", "--output-target=pe-x86-64", "empty.o"],
            ["ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, "empty.o", "forward.def"],
        ):
            subprocess.run(step, cwd=self.folder, check=True)


@contextmanager
def new_windows(folder: Path) -> Iterator[Windows]:
    windows = Windows(folder)
    try:
        windows.boot()
        yield windows
    finally:
        windows.server("--kill")
        windows.server("--wait")
