"""The manual's commands work, and its links lead somewhere."""

import csv
import re
import shlex
import shutil
from pathlib import Path

import openpyxl
import pytest

from staff.cli.dispatch import dispatch
from staff.console.commands import Transcript
from staff.console.words import split_words
from staff.core.text import snake_case
from staff.election.cards.base import CardSpec
from staff.election.cards.japanese import _WORDS
from staff.election.cards.japanese import in_english as notation_in_english
from staff.election.cards.notation import parse_effect
from staff.election.decks import built_in_deck
from staff.election.game_file import ElectionFile
from staff.election.paperless import joining as door
from staff.election.rules import entries as e
from staff.election.rules.referee import ENTRY_TYPES
from staff.election.setup import lobby
from staff.election.teams.entries import PlaceMember
from staff.locale import catalogue
from staff.locale.typed_words import in_english
from tests.support import party, teams
from tests.support.games import ENVELOPE
from tests.support.marks import first_is_quick
from tests.support.phones import claim
from tests.support.processes import FIXTURES
from tests.support.program import COMMANDS, TABLE_GAMES, session
from tests.support.terminal import QUIT

ROOT = Path(__file__).parent.parent
PAGES = {
    page.relative_to(ROOT).as_posix(): page.read_text("utf-8")
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"))
}
BLOCK = re.compile(r"```sh\n(.*?)```", re.DOTALL)


def words_of(line):
    return shlex.split(line, comments=True)


def tables(page):
    """Each as its heading row and then its other rows."""
    for table in re.findall(r"(?:^\|.*\n)+", PAGES[page], re.MULTILINE):
        heading, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
        yield [heading, *rows]


def rows_under(page, *heading):
    rows = [row for first, *rest in tables(page) if tuple(first[: len(heading)]) == heading for row in rest]
    assert rows, heading
    return rows


def save_workbook(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


def give_the_readers_files(folder):
    shutil.copy(FIXTURES / "roster.csv", folder / "signup.csv")
    names = (FIXTURES / "roster-ja.csv").read_text("utf-8-sig").splitlines()[:13]
    save_workbook(folder / "名簿.xlsx", csv.reader(names))
    save_workbook(folder / "追加.xlsx", next(table for table in tables("docs/ja/deck.md") if table[0][0] == "番号"))


@first_is_quick("page", [page for page, text in PAGES.items() if BLOCK.search(text)])
def test_a_pages_blocks_run_in_order_in_an_empty_folder(staff, terminal, page):
    give_the_readers_files(staff.folder)
    for program, *arguments in filter(None, map(words_of, "".join(BLOCK.findall(PAGES[page])).splitlines())):
        if program == "scripts/test":
            continue
        assert program in ("staff", "scripts/staff")
        # Servers stay on loopback.
        arguments = [each for each in arguments if each != "--lan"]
        if page == "docs/ja/organiser.md" and arguments[0] == "new":
            # Its reader picks one way to play, and so makes only one of these games.
            staff.path.unlink(missing_ok=True)
        if "run" in arguments:
            assert terminal(*arguments).shows("^Z").type(QUIT).exit_code() == 0
        elif "party" in arguments:
            terminal("--game", f"{len(arguments)}.staff", *arguments, "--port", 0).shows("Ctrl-C")
        elif "serve" in arguments or "--serve" in arguments:
            terminal(*arguments, "--port", 0).shows("http://127.0.0.1")
        else:
            staff(*arguments)


def test_the_japanese_readme_has_the_same_commands_and_links():
    def commands(page):
        lines = "".join(BLOCK.findall(PAGES[page])).replace("--lang ja", "").splitlines()
        links = re.findall(r"\]\((docs/[^)]*\.md)", PAGES[page].replace("docs/ja/", "docs/"))
        return list(map(words_of, lines)), [link for link in links if "glossary" not in link]

    assert commands("README.ja.md") == commands("README.md")


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page]):
        file = (ROOT / page).parent / target if target else ROOT / page
        assert file.is_file(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], target


@pytest.mark.parametrize("name", ["organiser", "scribe", "mc", "deck"])
def test_a_page_and_its_japanese_one_link_to_each_other_at_the_top(name):
    assert f"[日本語](ja/{name}.md)" in PAGES[f"docs/{name}.md"].splitlines()[:3]
    assert f"[English](../{name}.md)" in PAGES[f"docs/ja/{name}.md"].splitlines()[:3]


@pytest.mark.parametrize(("page", "heading"), [("docs/deck.md", "Effect"), ("docs/ja/deck.md", "効果")])
def test_every_effect_on_a_deck_page_parses(page, heading):
    effects = [effect for row in rows_under(page, heading) for effect in re.findall("`(.*?)`", row[0])]
    assert len({parse_effect(effect) for effect in effects}) == len(effects) > 30


def test_the_japanese_word_list_is_true_and_whole():
    (_, *rows) = rows_under("docs/ja/deck.md", "種類", "言葉")
    listed = {ja: en for row in rows for ja, en in zip(row[1].split("、"), row[2].split("、"), strict=True)}
    assert {ja: notation_in_english(ja).strip(" :") for ja in listed} == listed
    assert set(listed.values()) == set(_WORDS) - {""}


def test_the_scribes_japanese_commands_are_the_english_ones_beside_them():
    for _, typed, english in rows_under("docs/ja/scribe.md", "こんなとき", "入力", "英語では"):
        commands = [" ".join(map(in_english, each.split())) for each in re.findall("`/(.*?)`", typed)]
        names = {name for name in COMMANDS for command in commands if f"{command} ".startswith(f"{name} ")}
        assert names == set(english.split("、")) - {""}, typed


def test_the_labels_that_the_japanese_mcs_page_quotes_are_on_the_screen():
    areas = ("pages", "host_pages", "play_pages", "door_pages", "stage")
    shown = [re.sub(r"\{.*?\}", "", each["ja"]).strip(" :。件") for area in areas for each in catalogue(area).values()]
    quoted = set(re.findall("「(.*?)」", PAGES["docs/ja/mc.md"]))
    assert len(quoted) > 30
    assert {label for label in quoted if re.sub(r"\d+", "", label) not in shown} == set()


def test_the_format_page_names_every_entry_and_its_fields():
    for kind in ENTRY_TYPES:
        (row,) = [
            row
            for row in PAGES["docs/format.md"].split("## An election's")[1].splitlines()
            if f"`{snake_case(kind.__name__)}`" in row.split(" | ")[0] and row.startswith("|")
        ]
        assert all(f"`{field}`" in row for field in kind.__struct_fields__ if field != "reason"), row


def moments(staff):
    """An evening in which each of the examples comes up at some time."""
    staff.create(24, deck=(*built_in_deck(60), CardSpec("100", "manual")), dealt=True)
    yield staff.record(*(e.CheckIn((player,)) for player in range(8, 25)))
    staff.open(("8", "79"), ("84", "1"), candidates=(1, 2, 3, 6, 8))
    staff.count()
    yield staff.record(e.Enact(1, (2,)))
    yield staff.record(e.SetDeadline(60), e.OpenTerm(2, (7, 12, 4, 5, 10)))
    staff.record(e.Pledge(2, 7, ("7", "47")), e.Pledge(2, 12, ("11", "63")), e.Pledge(2, 4, ("1", "2")))
    yield staff.record(e.SetPresence((21, 22, 23, 24), "away"))
    yield staff.count(5, 5, 2, 2, 1)
    yield staff.record(e.Janken(2, (7, 12)), e.PickOption(2, "7", "79"))
    yield staff.record(e.Enact(2, (), (("7", "79"), ("47", "red"))))
    staff.open(("1", "100"), ("2", "2"), candidates=(1, 2, 3, 6, 8))
    staff.count()
    staff.record(e.Enact(3), e.Levy(2), e.CountChips(7, (4, 0, 3, 1, 3, 0)), e.Join(e.Entrant(25, "Late")))
    staff.record(e.Abolish("unworkable", "84"), e.Rename(1, "Ann"))
    claim(staff, 7, (4, 0, 3, 1, 3, 0))
    yield staff.game
    yield staff.record(e.OweChips((e.Handover(3, 1, ENVELOPE),)))
    staff.game_file.undo()
    staff.game_file.undo()
    yield staff.record(e.SetPresence((7,), "away"))
    yield staff.record(e.EndEarly(), *(e.CountChips(player, ENVELOPE) for player in range(1, 26)))
    yield staff.record(e.Finish())
    yield staff.game_file.undo()
    staff.path.unlink()
    yield None
    yield from paperless_moments(staff)


def paperless_moments(staff):
    staff.game_file = ElectionFile(staff.path)
    party.create(staff)
    yield party.seat(staff, "A", "Ben", *"CDEFGHIJKL")
    yield staff.game_file.enter(lobby.start)
    yield party.seat(staff, "Kai")
    with staff.game_file.ledger.writing() as writing:
        door.join(writing, "another browser", player=2, back=True)
    yield staff.game
    party.voting(staff, ("draw", "idle"), candidates=(12, 1, 2, 4, 5))
    staff.game_file.undo()
    yield staff.game
    yield staff.record(e.OpenVote(1))
    staff.game_file.undo()
    staff.game_file.undo()
    party.voting(staff, ("draw", "idle"), candidates=(1, 2, 4, 5, 6))
    yield staff.count(4, 3, 0, 0, 0)
    staff.path.unlink()
    staff.game_file = ElectionFile(staff.path)
    teams.on_paper(staff)
    yield staff.record(PlaceMember(61, "Kai", 1, is_new=True))


def examples():
    """Those in running text and tables, and in `--help`. A pattern, with capitals or brackets, is not one."""
    texts = (text for page, text in PAGES.items() if Path(page).stem not in TABLE_GAMES)
    quoted = {
        found for text in texts for found in re.findall(r"`(?:staff |/(?=[^\W\d]))([^`\n]+)`", BLOCK.sub("", text))
    }
    quoted |= {each.example.removeprefix("staff ") for each in COMMANDS.values() if each.part}
    lines = (split_words(re.sub(r"E:\\|/media/usb", "game.backups", each)) for each in sorted(quoted))
    return [
        line
        for line in lines
        if (line[0] in ("help", *(name.split()[0] for name in COMMANDS)) or re.match("--|[^ -~]", line[0]))
        and not re.search(r"\b[A-Z]{2,}\b|\bN\b|[\[|…]", " ".join(line))
    ]


# These are run by tests of their own: they keep running, take seconds, or change the user's shell.
ELSEWHERE = {"open", "run", "serve", "party", "demo", "rehearse", "print", "--install-completion"}
# Names of commands, as a sentence mentions them.
MENTIONS = [["new"], ["join"], ["names"], ["rule"], ["count"], ["backup", "--to"], ["--help", "--lang", "ja"]]


@pytest.mark.long
def test_every_example_works_at_some_moment_of_an_evening(staff, tmp_path, monkeypatch):
    monkeypatch.chdir(staff.folder)
    give_the_readers_files(staff.folder)
    waiting = [
        line for line in examples() if line[0] not in ELSEWHERE and line not in MENTIONS and line[0] not in TABLE_GAMES
    ]
    assert len(waiting) > 80
    said = {}
    for _ in moments(staff):
        saved = staff.path.read_bytes() if staff.path.exists() else None
        for line in sorted(waiting, key=lambda line: "check" in line):
            terminal = Transcript(["1"] * 3)
            if dispatch(session(staff.path, terminal), line) == 0:
                waiting.remove(line)
            said.setdefault(" ".join(line), []).append(terminal.lines and terminal.lines[-1].content)
            staff.path.write_bytes(saved) if saved else staff.path.unlink(missing_ok=True)
    assert {" ".join(line): set(said[" ".join(line)]) for line in waiting} == {}
