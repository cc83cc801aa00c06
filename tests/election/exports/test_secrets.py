"""The seed before the finish, and the scores while they are frozen."""

import io
import json
import re
import zipfile

import pytest
from openpyxl import load_workbook

from tests.support import party, phones
from tests.support.commands import done
from tests.support.marks import first_is_quick
from tests.support.terminal import ENTER


def text_of(path):
    if path.suffix != ".xlsx":
        return path.read_text("utf-8")
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist())


@first_is_quick("new", ["new --players 12", "new --paperless --bots 10", "woberg new Ann Bo"])
def test_a_seed_that_the_tool_picks_is_long_told_once_and_taken_back(staff, serve, new):
    seed = re.search(r"seed (\d+)", staff(*new.split()))[1]
    assert int(seed).bit_length() > 64
    assert f"seed {seed}" in staff("--game", "again.staff", *new.split(), "--seed", seed)
    assert staff.json("--game", "again.staff", "status") == staff.json("status")

    shown = [staff(*line.split()) for line in ("log", "log --json", "log --lang ja", "status --json", "check")]
    for suffix in ("csv", "json") if "woberg" in new else ("csv", "json", "xlsx", "html"):
        staff("export", f"r.{suffix}")
        shown.append(text_of(staff.folder / f"r.{suffix}"))
    server, host = serve(), phones.key_of(staff.json("links")["host"])
    shown += [phones.call(server, route, key=host).text for route in ("/api/state", "/api/questions", "/host")]
    for namespace in ("/", "/table" if "woberg" in new else "/host"):
        with phones.listening(server, namespace=namespace, auth={"key": host}) as (_, heard):
            shown.append(str(heard))
    assert [each for each in shown if seed[:15] in each] == []


def test_the_log_has_the_seed_only_while_the_game_is_finished(staff):
    party.started(staff, seed=2**64 + 1)
    party.play(staff)
    assert str(2**64 + 1) in done(staff, "end --yes", "finish", "log")
    assert str(2**64 + 1) not in done(staff, "undo", "log")


def test_what_is_not_a_seed_is_refused(staff):
    for typed in ("9" * 41, "1e30"):
        assert "is not a seed" in staff.refuses("new", "--players", 12, "--seed", typed, code=2)


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "json", "html"])
def test_an_export_says_that_it_holds_hidden_scores_only_while_they_are_frozen(staff, suffix):
    staff.create()
    staff.play()
    path = staff.folder / f"r.{suffix}"
    for action, is_frozen in (("freeze", True), ("unfreeze", False)):
        assert ("hidden scores" in done(staff, f"board {action}", f"export {path.name}")) == is_frozen
        assert ("hidden scores" in text_of(path)) == (is_frozen and suffix != "csv")
        if suffix == "json":
            assert json.loads(text_of(path))["frozen"] == is_frozen
        if suffix == "xlsx":
            assert load_workbook(path).active.title == "Results"


def test_a_finished_game_is_frozen_until_the_podium_if_it_has_a_board(staff, serve):
    party.started(staff)
    party.play(staff)
    assert "hidden scores" not in done(staff, "end --yes", "finish", "export r.csv")
    serve()
    piped = staff.run("export", "-")
    assert ("hidden scores" in piped.stderr, "hidden" in piped.stdout) == (True, False)
    assert "hidden scores" not in done(staff, "board unfreeze", "export r.csv")


def test_the_console_and_the_hosts_download_say_so_too(staff, serve, terminal):
    party.started(staff)
    party.play(staff)
    done(staff, "end --yes", "finish")
    download = phones.call(serve(), "/api/results.csv", key=phones.key_of(staff.json("links")["host"]))
    assert download.headers["Hidden-Scores"] == "yes"
    terminal("run").shows("save the results").type(ENTER).shows("Wrote the final results", "holds the hidden scores")
