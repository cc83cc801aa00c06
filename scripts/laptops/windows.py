"""An organiser's evening on Windows, from a folder that has just been unzipped."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import openpyxl
import pypdfium2

from scripts.laptops.organiser import play_every_way
from scripts.laptops.wine import Window, Windows, new_windows
from tests.support import hosting, party, phones
from tests.support.organiser import SHARED, Page, answers
from tests.support.processes import FIXTURES, Staff, until
from tests.support.scribe import an_evening, as_command, as_keys
from tests.support.terminal import BOARD, ENTER, QUIT

ROOT = Path(__file__).parent.parent.parent
# As a second download is named, by someone who works in Japanese.
_FOLDER = "投票 staff (1)"
_STAFF = r"..\scripts\staff.cmd"
_SECONDS_TO_INSTALL = 900


class Laptop:
    def __init__(self, windows: Windows, pictures: Path) -> None:
        self.windows, self.pictures, self.folder = windows, pictures, windows.drive / _FOLDER
        self.games = self.folder / "games"
        listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(listed, cwd=ROOT, text=True).split("\0")[:-1]:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, self.folder / name)

    def staff(self, *arguments: str, page: str = "cp932", code: int = 0) -> bytes:
        done = self.windows.run("cmd", "/c", _STAFF, *arguments, cwd=self.games, page=page)
        assert done.returncode == code and b"Traceback" not in done.stderr, done.stderr.decode(page, "replace")
        return done.stdout

    @contextmanager
    def double_click(self) -> Iterator[Window]:
        """Its games are shared on loopback only."""
        flags = ("--no-browser", "--address", SHARED)
        with self.windows.window("cmd", "/c", r".\start-windows.cmd", *flags, cwd=self.folder) as window:
            yield window

    @contextmanager
    def console(self) -> Iterator[Window]:
        with self.windows.window("cmd", "/c", _STAFF, "run", cwd=self.games) as window:
            yield window

    def game(self, name: str = "game") -> Staff:
        """A copy, to be read from this side: Wine's locks and Linux's need not see each other."""
        copy = Staff(self.windows.folder)
        shutil.copy(self.games / f"{name}.staff", copy.path)
        return copy


def without_python(laptop: Laptop) -> None:
    with laptop.double_click() as window:
        assert window.shows("staff needs Python 3.11", "...").child.isalive()
        assert window.type(ENTER).exit_code() == 1


def first_start(laptop: Laptop) -> None:
    """It installs, and opens the organiser's page. A second double click finds the first."""
    python = _named("WINDOWS_PYTHON")
    # The second is where conda keeps the libraries that its Python needs.
    laptop.windows.path = [python.parent, python.parent / "Library" / "bin"]
    with laptop.double_click() as window:
        organiser = Page(window.shows("Ctrl-C", "開いたまま", seconds=_SECONDS_TO_INSTALL).text)
        with laptop.double_click() as second:
            assert second.shows(organiser.key, "running already", "...").type(ENTER).exit_code() == 0
        play_every_way(organiser, laptop.pictures)
        boards = [organiser.ask("/api/game", game=name)["ways"]["board"] for name in organiser.games]
        window.type("\x03")
        until(lambda: window.text and not any(map(answers, [organiser.url + organiser.path, *boards])))
        assert "Traceback" not in window.text


def in_the_console(laptop: Laptop) -> None:
    """With a roster dragged in, and a name whose first character arrives in halves."""
    roster = shutil.copy(FIXTURES / "roster-ja.csv", laptop.windows.drive / "名簿　最新 (2).csv")
    with laptop.console() as window:
        window.shows("1 English").type("2", ENTER).shows("game.staff")
        _enter(window, "3", f'"C:\\{roster.name}" --seed 3', "1", "")
        _enter(window.shows("開始前"), "/rename 7 𠮷田")
        until(lambda: window.text and laptop.game().game.players[7].name == "𠮷田")
        assert window.type(QUIT).exit_code() == 0


def with_uv(laptop: Laptop) -> None:
    """In a second copy, with uv where its installer leaves it."""
    home = next(each for each in (laptop.windows.drive / "users").iterdir() if each.name != "Public")
    (home / ".local" / "bin").mkdir(parents=True)
    shutil.copy(_named("WINDOWS_UV"), home / ".local" / "bin" / "uv.exe")
    other = shutil.copytree(laptop.folder, home / "staff", ignore=shutil.ignore_patterns(".venv", "games"))
    done = laptop.windows.run("cmd", "/c", r"scripts\staff.cmd", "--version", cwd=other)
    assert done.stdout.startswith(b"staff "), done.stderr
    assert "uv = " in (other / ".venv" / "pyvenv.cfg").read_text("utf-8")


def redirecting(laptop: Laptop) -> None:
    for page in ("cp1252", "cp932"):
        laptop.windows.run("cmd", "/c", f"{_STAFF} players >{page}.txt", cwd=laptop.games, page=page)
        assert "𠮷田" in (laptop.games / f"{page}.txt").read_text("utf-8")
        assert json.loads(laptop.staff("players", "--json", page=page).decode(page))["players"][6]["name"] == "𠮷田"
    assert "𠮷田" in laptop.staff("players", page="cp1252").decode("utf-8")
    assert "青木" in laptop.staff("players").decode("cp932")
    laptop.staff("count", "1", code=1)


def a_whole_game(laptop: Laptop) -> None:
    """The first entries by commands and the rest in the console, with the board following. Linux must agree."""
    on_linux = Staff(laptop.windows.folder / "linux")
    on_linux.folder.mkdir()
    shutil.copy(laptop.games / "game.staff", on_linux.path)
    entries = an_evening(on_linux.game, seed=1)
    for command in filter(None, map(as_command, entries)):
        on_linux(*command.split())
    for entry in entries[:6]:
        laptop.staff(*as_command(entry).split())
    (laptop.windows.drive / "USB stick").mkdir()
    with laptop.console() as window:
        _enter(window.shows("最後の記録"), '/backup --to "C:\\USB stick\\"')
        server = _server_in(window.shows("USB stick").type(BOARD))
        with phones.listening(server) as (_, heard):
            for entry in entries[6:]:
                before = heard[-1]["revision"]
                _enter(window, as_keys(entry))
                until(lambda before=before: window.text and heard[-1]["revision"] > before)
        window.shows("ゲーム終了").type(QUIT).shows("保存済み")
        assert window.exit_code() == 0
    until(lambda: not _answers(server))
    assert json.loads(laptop.staff("standings", "--json")) == on_linux.json("standings")
    assert laptop.staff("export", "-") == on_linux("export", "-", encoding=None)


def exporting(laptop: Laptop) -> None:
    for suffix in ("csv", "json", "html"):
        laptop.staff("export", f"結果.{suffix}")
        assert "𠮷田" in (laptop.games / f"結果.{suffix}").read_text("utf-8")
    laptop.staff("export", r"~\results.xlsx")
    (workbook,) = laptop.windows.drive.glob("users/*/results.xlsx")
    assert any("𠮷田" in row for row in openpyxl.load_workbook(workbook).worksheets[0].values)


def restoring(laptop: Laptop) -> None:
    standings = laptop.staff("standings", "--json")
    (laptop.games / "game.staff").write_bytes(b"lost")
    laptop.staff("check", code=1)
    laptop.staff("restore", r"C:\USB stick")
    assert laptop.staff("standings", "--json") == standings


def printing(laptop: Laptop) -> None:
    """Arabic and Thai names go through the shaping library."""
    (laptop.games / "names.txt").write_text("\n".join(["𠮷田", "محمد", "สมชาย", *(f"P{n}" for n in range(9))]), "utf-8")
    laptop.staff("--game", "kit.staff", "new", "--roster", "names.txt", "--lang", "ja")
    laptop.staff("--game", "kit.staff", "print", "kit")
    for game in ("woberg", "bus"):
        laptop.staff("--game", f"{game}.staff", game, "new", "Ann", "Bo", "Cy")
        laptop.staff("--game", f"{game}.staff", game, "print", game)
        laptop.staff(game, "demo")
    for folder in ("kit", "woberg", "bus"):
        documents = [pypdfium2.PdfDocument(each) for each in (laptop.games / folder).glob("*.pdf")]
        assert documents and all(map(len, documents))
    (badges,) = (laptop.games / "kit").glob("*badges.pdf")
    pypdfium2.PdfDocument(badges)[0].render(1.5).to_pil().save(laptop.pictures / "windows-badges.png")


def a_party(laptop: Laptop) -> None:
    """Twenty phones join, pledge and vote through a term, each with its socket open."""
    command = ("cmd", "/c", _STAFF, "--game", "party.staff", "party", "--no-browser", "--port", "0", "--seed", "1")
    with laptop.windows.window(*command, cwd=laptop.games) as window, ExitStack() as sockets:
        server = _server_in(window.shows("Ctrl-C"))
        host, people = hosting.Client(laptop.game("party"), server), [party.Phone(server) for _ in range(20)]
        for number, phone in enumerate(people):
            assert phone.join(name=f"𠮷田{number}")[0] == 200
        transports = ["websocket"] * 19 + ["polling"]
        heard = [
            sockets.enter_context(phones.listening(server, transport, "/me", {"key": phone.key}))[1]
            for phone, transport in zip(people, transports, strict=True)
        ]
        laptop.staff("--game", "party.staff", "start")
        laptop.staff("--game", "party.staff", "term", "open")
        candidates = laptop.game("party").game.terms[0].candidates
        for phone in people:
            assert phone.player not in candidates or phone.pledge()[0] == 200
        assert host.answer(host.question("open_vote"))[0] == 200
        voters = [phone for phone in people if phone.player not in candidates]
        for number, phone in enumerate(voters):
            assert phone.vote(candidates[number % 3 == 0])[0] == 200
        assert host.answer(host.question("close_vote"))[0] == 200
        assert [*laptop.game("party").game.terms[0].votes.values()] == [10, 5, 0, 0, 0]
        until(lambda: all(each[-1]["phase"] == "elected" for each in heard))
        window.type("\x03")
        until(lambda: window.text and not _answers(server))
        assert "Traceback" not in window.text


def adapters(laptop: Laptop) -> None:
    """What `--lan` chooses from. Nothing is served on them."""
    script = "from staff_server.addresses import lan_addresses; import sys; print(lan_addresses(), sys.version)"
    done = laptop.windows.run(r".venv\Scripts\python.exe", "-P", "-c", script, cwd=laptop.folder)
    assert done.returncode == 0, done.stderr
    print(" ", done.stdout.decode("cp932").strip())


STEPS = (
    without_python,
    first_start,
    in_the_console,
    redirecting,
    a_whole_game,
    exporting,
    restoring,
    printing,
    a_party,
    adapters,
)


def play_on_windows(scratch: Path, pictures: Path) -> None:
    for variable in ("WINDOWS_PYTHON", "WINDOWS_UV"):
        _named(variable)
    with new_windows(scratch) as windows:
        laptop = Laptop(windows, pictures)
        for step in (*STEPS, with_uv):
            step(laptop)
            print(f"windows: {step.__name__}", flush=True)


def _named(variable: str) -> Path:
    path = Path(os.environ.get(variable, ""))
    return path if path.is_file() else sys.exit(f"Name a Windows program in {variable}: see docs/install.md.")


def _enter(window: Window, *lines: str) -> None:
    window.type(*(line + ENTER for line in lines))


def _server_in(window: Window) -> SimpleNamespace:
    found = until(lambda: re.search(r"http://127\.0\.0\.1:(\d+)/", window.text))
    return SimpleNamespace(url=found[0][:-1], port=int(found[1]))


def _answers(server: SimpleNamespace) -> bool:
    try:
        return phones.call(server, "/api/state").status == 200
    except OSError:
        return False
