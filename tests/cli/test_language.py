import ast
import json
import re
import string
from pathlib import Path

import pytest
from wcwidth import wcswidth

import staff as package
from staff.cli.app import parameters_of
from staff.cli.help import command_help
from staff.locale import catalogue, say
from staff.locale.layout import clip, wrap
from tests.support.processes import FIXTURES
from tests.support.program import COMMANDS

SOURCE = Path(package.__file__).parent
AREAS = sorted(path.stem for path in (SOURCE / "locale").glob("*.toml"))
JAPANESE = re.compile("[ぁ-ヶ一-龥]")


def fields(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def source_nodes(*kinds):
    files = [*SOURCE.rglob("*.py"), *(SOURCE.parent / "server").glob("*.py")]
    return [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8"))) if isinstance(node, kinds)]


@pytest.mark.parametrize("area", AREAS)
def test_every_message_is_in_both_languages_with_the_same_facts(area):
    for key, message in catalogue(area).items():
        assert set(message) == {"en", "ja"}, key
        assert fields(message["en"]) == fields(message["ja"]), key
        is_prose = re.search("[a-z]{3} [a-z]{3}", re.sub(r"\{.*?\}", "", message["en"]))
        assert JAPANESE.search(message["ja"]) or not is_prose, key


def test_every_key_in_the_source_exists_and_is_given_its_facts():
    nodes = source_nodes(ast.Constant, ast.Call)
    for node in (each for each in nodes if isinstance(each, ast.Constant)):
        area, _, key = str(node.value).partition(".")
        if area in AREAS and re.fullmatch("[a-z_]*[a-z]", key) and key not in ("staff", "html", "xlsx"):
            assert key in catalogue(area), node.value
    for call in (each for each in nodes if isinstance(each, ast.Call)):
        if getattr(call.func, "id", "") in ("Text", "Refusal", "Misuse", "Busy", "NotWritable") and isinstance(
            call.args[0], ast.Constant
        ):
            area, key = call.args[0].value.split(".")
            given = {keyword.arg for keyword in call.keywords}
            assert None in given or given == fields(catalogue(area)[key]["en"]), call.args[0].value


def test_every_command_has_help_and_is_in_the_manual():
    own_page = ("board", "woberg", "bus")
    pages = {name: (SOURCE.parent / "docs" / f"{name}.md").read_text("utf-8") for name in ("commands", *own_page)}
    for command in COMMANDS.values():
        assert command.example in say(list(command_help(command, parameters_of(None, command), "ja")), "ja")
        group, _, word = command.name.partition(" ")
        if group in own_page:
            assert re.search(rf"(`|staff {group} ){word}[ `\n]", pages[group]), command.name
        else:
            assert f"`{command.name}" in pages["commands"], command.name


def test_a_japanese_game_answers_in_japanese_with_columns_that_line_up(staff):
    assert "12人を読み込みました" in staff(
        "new", "--roster", FIXTURES / "roster-ja.csv", "--lang", "ja", "--chips", "dealt"
    )
    assert "番号で入力" in staff.refuses("explain", "金子")
    assert "指定してください" in staff.refuses("count", code=2)
    assert "挙手の数" in staff("count", "--help")
    rows = staff("standings").splitlines()[2:14]
    assert len({wcswidth(row[: row.index(" 100 ")]) for row in rows}) == 1
    assert "Before term 1" in staff("status", "--lang", "en")


def test_with_no_game_the_language_is_the_systems(staff):
    assert "ゲームがありません" in staff.refuses("status", env={"LANG": "ja_JP.UTF-8"})
    assert "To start" in staff()
    assert "staff amend strike" in staff("help", "amend")
    assert staff("--version").startswith("staff 0.")
    assert "はじめに" in staff("help", "all", env={"STAFF_LANG": "ja"})


def test_a_whole_line_may_be_typed_in_full_width(staff):
    staff.create()
    staff("ｔｅｒｍ", "ｏｐｅｎ", "１　２　３　４　５")
    staff("ｃｏｕｎｔ", "９　４　１　０　０", "－－ａｃｃｅｐｔ")
    assert staff.game.terms[0].votes == {1: 9, 2: 4, 3: 1, 4: 0, 5: 0}


def test_a_narrow_output_encoding_stops_nothing(staff):
    staff("new", "--roster", FIXTURES / "roster-ja.csv")
    narrow = {"env": {"PYTHONIOENCODING": "ascii"}, "encoding": "ascii"}
    assert "opened with" in staff("term", "open", **narrow)
    assert json.loads(staff("players", "--json", **narrow))["players"][0]["name"] == "青木 結菜"


def test_typed_text_cannot_steer_the_terminal(staff):
    staff.create()
    staff("rename", 1, "\x1b]0;title\x07\x1b[2JAda\x9b\r\n{name}")
    assert staff.game.players[1].name == "Ada {name}"
    assert "\x1b" not in staff.refuses("explain", "\x1b[2J\x1bzed") + staff("log")


@pytest.mark.parametrize(
    "text", ["有権者18人に対して19票で、1票多すぎます。" * 3, "word " * 30, "x" * 100, "ｱｲｳ👩‍👩‍👧é" * 9]
)
def test_wrapped_and_clipped_text_fits(text):
    lines = wrap(text, 21)
    assert max(map(wcswidth, [*lines, clip(text, 21)])) <= 21
    assert "".join("".join(lines).split()) == "".join(text.split())
