"""A download on a laptop, and a double click on its launcher."""

import shutil
import signal
import sys
import sysconfig
from pathlib import Path

import pexpect
import pytest

from tests.support.processes import PATIENCE_SECONDS, environment

ROOT = Path(__file__).parent.parent.parent
FOR_WINDOWS = ("start-windows.cmd", "scripts/staff.cmd")
FOR_UNIX = ("start-mac.command", "scripts/staff")
SETTING_UP = ("scripts/venv.sh", "scripts/install.py", "scripts/no-python.txt", "pyproject.toml", "constraints.txt")
# In place of the real one, which tests/test_install.py runs.
PIP = """
import os, sys
open("pip.log", "a").write(" ".join(sys.argv[1:]) + "\\n")
sys.exit("no network" if "OFFLINE" in os.environ else 0)
"""


@pytest.fixture
def download(tmp_path):
    folder = tmp_path / "投票 staff (1)"
    (folder / "scripts").mkdir(parents=True)
    for name in (*FOR_WINDOWS, *FOR_UNIX, *SETTING_UP, ".gitattributes"):
        shutil.copy(ROOT / name, folder / name)
    return folder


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


def double_click(folder, env, *flags):
    """Finder starts it in the home folder."""
    options = {"cwd": env["HOME"], "env": {**env, "TERM": "xterm"}, "timeout": PATIENCE_SECONDS, "encoding": "utf-8"}
    # A shell ignores Ctrl-C for what it starts in the background, nohup a closed window, and children inherit that.
    options["preexec_fn"] = lambda: [signal.signal(each, signal.SIG_DFL) for each in (signal.SIGINT, signal.SIGHUP)]
    return pexpect.spawn("bash", [str(folder / "start-mac.command"), *flags], dimensions=(24, 200), **options)


def closes_on_enter(window):
    window.expect("Press Enter to close")
    assert window.isalive()
    window.sendline()
    window.expect(pexpect.EOF)
    return window.wait()
