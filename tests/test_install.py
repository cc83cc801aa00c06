"""Installing as a user would. These tests need the package index; what they install then runs with no network."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.support.marks import first_is_quick
from tests.support.processes import environment

ROOT = Path(__file__).parent.parent
PACKAGED = ("staff", "server", "static")
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
NO_NETWORK = ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A copy of the checkout as it is now, committed or not."""
    copy = tmp_path / "source"
    for folder in PACKAGED:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / file, copy)
    return copy


def as_wheel(source):
    files = {
        path.relative_to(source).as_posix() for top in PACKAGED for path in (source / top).rglob("*") if path.is_file()
    }
    run(*PIP, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", source.parent, source)
    (wheel,) = source.parent.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name.removeprefix("staff_") for name in archive.namelist() if ".dist-info" not in name} == files
    return wheel


def as_git_url(source):
    git = [
        "git",
        "-C",
        source,
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=0",
    ]
    for step in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        run(*git, *step)
    return f"git+{source.as_uri()}"


@pytest.mark.long
@pytest.mark.parametrize("packaged", [as_wheel, as_git_url])
def test_an_installed_copy_runs_the_demo_the_board_and_the_kit_with_no_network(source, tmp_path, need, packaged):
    need(shutil.which("unshare") and subprocess.run([*NO_NETWORK, "true"]).returncode == 0, "A way to cut the network")
    python, event = tmp_path / "venv" / "bin" / "python", tmp_path / "event"
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    run(*PIP, "--python", python, "install", "--no-compile", packaged(source))
    shutil.rmtree(source)
    event.mkdir()

    script = shutil.copy(ROOT / "tests" / "support" / "installed.py", tmp_path)
    env = environment(PYTHONPATH="", PYTHONDONTWRITEBYTECODE="")
    seen = json.loads(run(*NO_NETWORK, python, script, cwd=event, env=env))
    assert (seen["interfaces"], seen["version"]) == (["lo"], f"staff {version('staff')}\n")
    assert "Final results" in seen["demo"]
    assert seen["board"] == [[200] * 4, ["immutable"], "finished"]
    written = {path.name: path.read_bytes()[:2] for path in event.rglob("*.*") if path.is_file()}
    kinds = {"09-rules.pdf": b"%P", "results.xlsx": b"PK", "demo-story.html": b"<!", "rehearsal.html": b"<!"}
    assert written.items() >= kinds.items()


@first_is_quick(
    ("typed", "offered"), [("pl", "plan players pledge"), ("amend co", "count"), ("enact --pre", "--preview")]
)
def test_bash_completes_commands_and_flags(tmp_path, typed, offered):
    script = f"""
        staff --install-completion >/dev/null
        source ~/.bash_completions/staff.sh
        COMP_WORDS=(staff {typed}) COMP_CWORD={len(typed.split())}
        _staff_completion staff
        echo "${{COMPREPLY[@]}}"
    """
    env = environment(HOME=str(tmp_path), PATH=f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    # Bash sorts them before it shows them.
    assert sorted(run("bash", "-c", script, env=env, cwd=tmp_path).split()) == offered.split()
