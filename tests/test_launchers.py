"""The files that start the program from a download. scripts/laptops runs the Windows ones."""

import io
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pexpect
import pytest

from tests.support.processes import PATIENCE_SECONDS, environment, until

ROOT = Path(__file__).parent.parent
FOR_WINDOWS = ("start-windows.cmd", "scripts/staff.cmd")
FOR_UNIX = ("start-mac.command", "scripts/staff")
SETTING_UP = ("scripts/venv.sh", "scripts/install.py", "scripts/no-python.txt", "pyproject.toml", "constraints.txt")
# In place of the real one, which tests/test_install.py runs.
PIP = """
import os, sys
open("pip.log", "a").write(" ".join(sys.argv[1:]) + "\\n")
sys.exit("no network" if "OFFLINE" in os.environ else 0)
"""


def git(*arguments, cwd):
    who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=0"]
    return subprocess.run(["git", *who, *arguments], cwd=cwd, check=True, capture_output=True).stdout


@pytest.fixture
def download(tmp_path):
    folder = tmp_path / "投票 staff (1)"
    (folder / "scripts").mkdir(parents=True)
    for name in (*FOR_WINDOWS, *FOR_UNIX, *SETTING_UP, ".gitattributes"):
        shutil.copy(ROOT / name, folder / name)
    return folder


@pytest.mark.parametrize("autocrlf", ["true", "input", "false"])
def test_line_endings_and_execute_bits_survive_git(download, autocrlf):
    for step in (["init"], ["config", "core.autocrlf", autocrlf], ["add", "."], ["commit", "--message", "All"]):
        git(*step, cwd=download)
    git("clone", "--config", f"core.autocrlf={autocrlf}", ".", "clone", cwd=download)
    archive = zipfile.ZipFile(io.BytesIO(git("archive", "--format=zip", "HEAD", cwd=download)))
    for read in (archive.read, lambda name: (download / "clone" / name).read_bytes()):
        assert all(read(name).isascii() and not re.search(rb"(?<!\r)\n", read(name)) for name in FOR_WINDOWS)
        assert all(b"\r" not in read(name) for name in (*FOR_UNIX, "scripts/venv.sh"))
    for name in FOR_UNIX:
        assert os.access(download / "clone" / name, os.X_OK) and archive.getinfo(name).external_attr >> 16 & 0o111


@pytest.fixture
def laptop(tmp_path):
    """The environment of one with no Python on its path."""
    (tmp_path / "bin").mkdir()
    for program in ("bash", "cat", "dirname", "mkdir"):
        (tmp_path / "bin" / program).symlink_to(shutil.which(program))
    return environment(PATH=str(tmp_path / "bin"), HOME=str(tmp_path), PYTHON="", PROMPT_TOOLKIT_NO_CPR="1")


@pytest.fixture
def with_uv(laptop, tmp_path):
    """A stand-in, where uv's installer puts it. Its environment borrows the libraries of this one."""
    (tmp_path / "fake" / "pip").mkdir(parents=True)
    (tmp_path / "fake" / "pip" / "__init__.py").touch()
    (tmp_path / "fake" / "pip" / "__main__.py").write_text(PIP)
    uv = tmp_path / ".local" / "bin" / "uv"
    uv.parent.mkdir(parents=True)
    uv.write_text(f"""#!/usr/bin/env bash
        '{sys.executable}' -m venv --clear --without-pip "${{@: -1}}"
        cd "${{@: -1}}"/lib/*/site-packages
        echo '{tmp_path / "fake"}' >borrowed.pth
        echo 'import site; site.addsitedir("{sysconfig.get_path("purelib")}")' >>borrowed.pth
    """)
    uv.chmod(0o755)
    return laptop


def double_click(folder, env):
    """Finder starts it in the home folder."""
    options = {"cwd": env["HOME"], "env": {**env, "TERM": "xterm"}, "timeout": PATIENCE_SECONDS, "encoding": "utf-8"}
    return pexpect.spawn("bash", [str(folder / "start-mac.command")], dimensions=(24, 200), **options)


def closes_on_enter(window):
    window.expect("Press Enter to close")
    assert window.isalive()
    window.sendline()
    window.expect(pexpect.EOF)
    return window.wait()


def test_with_no_python_the_window_stays_and_says_what_to_install(download, laptop):
    with double_click(download, laptop) as window:
        window.expect("(?s)or uv.*docs/install.md")
        assert closes_on_enter(window) == 1


def test_a_double_click_opens_the_console_and_says_where_the_game_is(download, with_uv):
    game = download / "games" / "game.staff"
    with double_click(download, with_uv) as window:
        window.expect("English")
        window.send("1\r12\r1\r\r")
        until(game.exists)
        window.send("\x11")
        window.expect_exact(f"saved in {game}")
        assert closes_on_enter(window) == 0


@pytest.mark.long
def test_it_installs_again_only_after_a_failure_a_change_or_a_move(download, with_uv):
    def start(folder, **env):
        done = subprocess.run([folder / "scripts" / "staff", "--version"], env=with_uv | env, capture_output=True)
        return done.returncode, len((folder / "pip.log").read_text().splitlines())

    assert start(download, OFFLINE="1") == (1, 1)
    assert start(download) == start(download, OFFLINE="1") == (0, 2)
    (download / "constraints.txt").write_text("# newer\n")
    assert start(download) == (0, 3)
    moved = download.rename(download.with_name("moved"))
    assert start(moved) == (0, 4)
    # As when the folder comes from another laptop.
    (moved / ".venv" / "bin" / "python").unlink()
    assert start(moved) == (0, 5)


def test_on_a_mac_uv_is_kept_from_the_python3_that_only_offers_developer_tools(tmp_path):
    for name, script in (("uv", 'echo "$@"'), ("uname", 'echo "$SYSTEM"')):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    for system in ("Darwin", "Linux"):
        env = {"PATH": f"{tmp_path}:/usr/bin:/bin", "SYSTEM": system}
        done = subprocess.run(
            ["bash", "-uc", "source scripts/venv.sh; make_venv"], cwd=ROOT, env=env, capture_output=True
        )
        assert (done.returncode, b"--managed-python" in done.stderr) == (0, system == "Darwin")
