"""The Japanese keeps to the rulebook's words, lets no English through, and can be typed."""

import re
from pathlib import Path

import openpyxl
import pytest

from staff.console.commands import as_typed_here
from staff.election.cards.notation import make_card
from staff.election.decks import built_in_deck
from staff.election.rules import entries as e
from staff.locale import catalogue
from staff.locale.typed_words import in_english, in_japanese
from tests.support import games, papers
from tests.support.japanese import english_in
from tests.support.marks import first_is_quick
from tests.support.processes import FIXTURES, until
from tests.support.program import COMMANDS
from tests.support.scribe import an_evening, as_command
from tests.support.terminal import ENTER

ROOT = Path(__file__).parents[2]
GLOSSARY = ROOT / "docs/ja/glossary.md"
ROWS = [[cell.strip() for cell in line.split("|")[1:-1]] for line in GLOSSARY.read_text("utf-8").splitlines()[6:]]
MESSAGES = {
    f"{path.stem}.{key}": message
    for path in (ROOT / "staff/locale").glob("*.toml")
    for key, message in catalogue(path.stem).items()
}
CARDS = [make_card(spec) for spec in (*built_in_deck(30), *games.DESIGNED)]


def test_no_word_that_the_glossary_rules_out_is_used():
    pages = [
        page
        for page in (ROOT / "README.ja.md", *ROOT.glob("docs/ja/*.md"), *ROOT.glob("static/*.html"))
        if page != GLOSSARY
    ]
    texts = {key: message["ja"] for key, message in MESSAGES.items()}
    texts |= {page.name: page.read_text("utf-8") for page in pages} | {card.id: card.wording.ja for card in CARDS}
    ruled_out = [word for row in ROWS for word in row[3].split("、") if word]
    assert len(ruled_out) > 15
    assert [(key, word) for key, text in texts.items() for word in ruled_out if word in text] == []


@pytest.mark.parametrize("english", ["instant", "lasting", "score sheet", "candidacy slip", "policy card", "topic"])
def test_where_the_english_has_a_term_the_japanese_has_the_glossarys(english):
    (japanese,) = [row[0] for row in ROWS if row[2] == english]
    prose = {key: re.sub(r"\{.*?\}|`.*?`", "", each["en"].lower()) for key, each in MESSAGES.items()}
    using = [key for key, text in prose.items() if re.search(rf"\b{english}s?\b", text)]
    assert using
    assert [key for key in using if japanese not in MESSAGES[key]["ja"]] == []


@first_is_quick("seed", range(3))
def test_a_whole_game_says_nothing_in_english(staff, seed):
    said = [staff("new", "--players", 12, "--seed", seed, "--lang", "ja", "--minutes", 90)]
    said += [staff("deck", "export", "deck.csv"), staff("deck", "check", "deck.csv"), staff("deck", "list")]
    for entry in an_evening(staff.game, seed):
        if isinstance(entry, e.Enact):
            said += [staff("status"), staff.run("enact", "--preview").stdout]
        said += [staff(*command.split()) for command in [as_command(entry)] if command]
    for command in ("log", "standings", "explain 1", "players", "schedule", "packing", "bank", "check", "undo", "redo"):
        said.append(staff(*command.split()))
    staff("export", "story.html")
    story = (staff.folder / "story.html").read_text("utf-8")
    said.append(re.sub(r"(?s)<(style|script).*?</\1>|<.*?>|&\w+;", " ", story))
    assert english_in("\n".join(said)) <= {"staff"}


def test_a_whole_paperless_game_and_its_refusals_say_nothing_in_english(staff):
    def refusals(*lines):
        return [staff.refuses(*line.split()) for line in lines]

    said = [staff("new", "--paperless", "--bots", 7, "--seed", 1, "--lang", "ja"), staff("参加", "青木")]
    said += [*refusals("スタート", "投票 開始", "印刷 kit", "参加許可"), staff("ロビー"), staff("スタート", "--fill")]
    said += refusals("スタート", "徴収 2", "解放 1", "終了", "退出 99", "裁定 価格 紫 3", "訂正 削除 999")
    while staff.game.upcoming:
        said += [staff("期", "開始"), staff("手札", "青木"), *refusals("投票 締切", "開票 1 2", "施行")]
        candidates = staff.game.terms[-1].candidates
        if 8 in candidates:
            # Cards that leave the winner nothing to choose.
            plain = re.findall(r"\[(\d+)\] (?!.*選)", staff("手札", 8))
            said += [*refusals("投票 開始", "公約 8 999 1"), staff("公約", 8, *plain[:2]), staff("投票", "開始")]
        else:
            said += [staff("投票", "開始"), staff("投票"), staff("代理投票", 8, candidates[0])]
        said += [staff("投票", "締切"), staff("状況"), staff("施行")]
    said += [staff("終了"), staff("順位"), staff("内訳", 8), staff("記録"), staff("書き出し", "results.xlsx")]
    results, *sheets = openpyxl.load_workbook(staff.folder / "results.xlsx")
    # The results have the CSV's columns, which are the same in both languages.
    said += [results.title, *(str(cell) for sheet in sheets for row in sheet.values for cell in row if cell)]
    assert english_in("\n".join(said)) == set()


def test_a_decks_faults_are_told_in_the_words_of_the_japanese_notation(staff):
    effects = ("あ", "赤を", "本人 赤", "赤+1 全員", "赤とあを入れ替え", "継続", "選挙: 当選4人", "毎期: 廃止")
    effects += ("毎期: 選んだ色+1", "終了時: 赤", "終了時: 紫が0枚なら+1", "終了時: 赤なら+1", "終了時: +5")
    rows = [
        "番号,効果,枚数",
        *(f"{n},{effect},1" for n, effect in enumerate(effects)),
        "99,廃止,たくさん",
        "9 9,廃止,1",
    ]
    (staff.folder / "deck.csv").write_text("\n".join(rows), "utf-8")
    result = staff.run("deck", "check", "deck.csv", "--lang", "ja")
    said = result.stdout + result.stderr
    assert f"誤りが{len(rows) - 1}件" in said
    assert english_in(said.replace("`", " ")) == set()


# The log ends with the commands that type it in, and the cards' wording is read above.
@pytest.mark.long
@pytest.mark.parametrize(
    "flags",
    [
        ("--only", "checklist,labels,slips,phones,ballots,scores,badges,rules,script,crib,packing"),
        ("--compact", "--only", "checklist,sheets"),
    ],
)
def test_the_printed_kit_has_english_only_where_it_is_typed_in_a_shell(staff, flags):
    staff("new", "--players", 10, "--hands", "dealt", "--lang", "ja")
    staff("print", "kit", *flags)
    kit = papers.in_folder(staff)
    # Capitals are phone codes.
    texts = (re.sub(r"「staff.*?」|Wi-Fi|Enter|Ctrl|Esc|[A-Z\d]{2,}(?![a-z])", " ", each.text) for each in kit.values())
    assert english_in("\n".join(texts)) == set()


def test_the_console_names_a_topic_and_a_colour_in_japanese(staff, terminal):
    staff("new", "--roster", FIXTURES / "roster-ja.csv", "--lang", "ja")
    staff.open(("71", "47"), ("72", "11"))
    staff("count", 3, 2, 1, 1, 0)
    console = terminal("run").shows("同じ分野「経済計画」")
    assert english_in(console.text) == set()
    assert "カード47の対象は赤" in staff("enact", "--choose", "47=赤")


def test_every_command_can_be_typed_in_japanese_and_no_word_means_two():
    words = catalogue("typed_words").values()
    assert all(in_english(word["ja"]) == word["en"] for word in words)
    names = [each.name if each.part else each.name.split()[1] for each in COMMANDS.values()]
    assert [name for name in names if not in_japanese(name)] == []


def test_commands_flags_and_values_in_japanese_do_what_the_english_do(staff, terminal):
    staff.create(language="ja")
    console = terminal("run").shows("^Z").type("/退出　３", ENTER).shows("が退出")
    console.type("・裁定 現金 --全員 5 --理由 退出", ENTER).shows("理由: 退出")
    assert (staff.game.players[3].presence, staff.game.players[4].cash) == ("left", 5)
    assert "効果音をオンに" in staff("ボード", "効果音", "オン")
    assert "/訂正 開票" in staff("ヘルプ", "訂正", "開票")


def test_the_console_advises_its_own_commands(staff, terminal):
    staff.create()
    staff.play(("draw", "idle"))
    staff.open()
    staff.count()
    assert "staff drew" not in terminal("run").shows("to enact").type(ENTER).shows("`/drew").text
    for command in COMMANDS.values():
        for_a_shell = command.keeps_running and command.name != "party"
        assert as_typed_here(f"`staff {command.name}`").startswith("`staff") == for_a_shell, command.name


def test_a_table_games_console_takes_its_own_commands_in_japanese(staff, terminal):
    staff("bus", "new", "Ann", "Bo", "--lang", "ja")
    terminal("run").shows("^Z").type("/パス", ENTER)
    until(lambda: "パス" in staff("log"))
