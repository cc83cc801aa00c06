"""The Japanese keeps to the rulebook's words, lets no English through, and can be typed."""

import re
from pathlib import Path

import pytest

from staff.console.commands import as_typed_here
from staff.election.cards.notation import make_card
from staff.election.decks import built_in_deck
from staff.election.rules import entries as e
from staff.locale import catalogue
from staff.locale.typed_words import in_english, in_japanese
from tests.support import games
from tests.support.processes import FIXTURES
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
    pages = [page for page in (ROOT / "README.ja.md", *ROOT.glob("docs/ja/*.md")) if page != GLOSSARY]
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


def english_in(text):
    """All but commands, flags, keys, file names and the few names that Japanese spells so."""
    typed = r"`[^`]*`|--[\w-]+|(?<![\w/])/[a-z-]+|[\w/.-]+\.(staff|csv|xlsx|json|html|pdf|backups)[\w/.-]*|^staff:"
    names = {"Enter", "Esc", "Tab", "Ctrl", "PgUp", "PgDn", "CSV", "QR"}
    return set(re.findall("[A-Za-z]{2,}", re.sub(typed, "", text, flags=re.MULTILINE | re.ASCII))) - names


@pytest.mark.parametrize("seed", range(3))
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
        assert as_typed_here(f"`staff {command.name}`").startswith("`staff") == command.keeps_running, command.name
