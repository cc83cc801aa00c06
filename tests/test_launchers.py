"""The files that start the program from a download. scripts/laptops runs the Windows ones."""

import io
import os
import re
import signal
import subprocess
import sys
import zipfile

import psutil
import pytest

from tests.support.launching import FOR_UNIX, FOR_WINDOWS, ROOT, closes_on_enter, double_click
from tests.support.organiser import SHARED, Page, answers
from tests.support.processes import environment, until


def git(*arguments, cwd):
    who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=0"]
    return subprocess.run(["git", *who, *arguments], cwd=cwd, check=True, capture_output=True).stdout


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


def test_with_no_python_the_window_stays_and_says_what_to_install(download, laptop):
    with double_click(download, laptop) as window:
        window.expect("(?s)or uv.*docs/install.md")
        assert closes_on_enter(window) == 1


def test_a_double_click_opens_the_organisers_page_and_a_second_reaches_the_same(download, with_uv, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "bin" / "browser"
    browser.write_text(f'#!/usr/bin/env bash\necho "$1" >>"{opened}"\n')
    browser.chmod(0o755)
    env = with_uv | {"BROWSER": str(browser)}
    with double_click(download, env) as window:
        window.expect("(?s)Keep this window open.*開いたまま")
        page = Page(window.before)
        assert page.ask("/api/folder")["folder"] == str(download / "games")
        until(opened.exists)
        with double_click(download, env) as second:
            second.expect("running already")
            assert closes_on_enter(second) == 0
        assert opened.read_text().split() == [page.url + page.path] * 2
        window.sendintr()
        until(lambda: not answers(page.url + page.path))


@pytest.mark.long
def test_closing_the_window_stops_the_page_and_its_boards(download, with_uv):
    with double_click(download, with_uv, "--no-browser", "--address", SHARED) as window:
        window.expect("開いたまま")
        page = Page(window.before)
        urls = (page.url + page.path, page.start(page.create())["board"])
        assert all(map(answers, urls))
        started = psutil.Process(window.pid).children(recursive=True)
        window.ptyproc.fileobj.close()
        until(lambda: not any(map(answers, urls)))
        until(lambda: all(map(has_ended, started)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.long
def test_a_server_under_nohup_outlasts_its_window(staff):
    staff("new", "--players", "12")
    command = ["nohup", sys.executable, "-m", "staff", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=staff.folder, env=environment(), stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            assert answers(url)
            server.send_signal(signal.SIGHUP)
            assert answers(url) and answers(url)
        finally:
            server.terminate()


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
