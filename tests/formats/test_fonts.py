"""Names in other scripts than Latin and Japanese, as they come out on paper."""

import re
import subprocess
import sys
import tomllib
import unicodedata
from pathlib import Path

import pypdfium2.raw as pdfium
import pytest
from PIL import ImageChops, ImageOps

from staff.formats.pdf import fonts, lines, rendering
from staff.formats.pdf.drawing import Document, Drawing
from tests.support import papers

NAMES = ["김민준", "张伟 刘晓东", "สมศักดิ์ น้ำผึ้ง", "محمد عبد الله", "שרה כהן", "प्रिया शर्मा"]


def printed(*texts):
    pages = [Drawing("en", 100, 30) for _ in texts]
    for page, text in zip(pages, texts, strict=True):
        page.text(page.box.inset(5), text, 36)
    return papers.Pdf(rendering.rendered([Document("Names", pages)])[0])


def ink(file, page):
    return ImageOps.invert(file.pages[page].render(scale=2, grayscale=True).to_pil().convert("L"))


def test_each_name_is_on_its_badge_with_no_warning(staff):
    staff.create(10, names=[*NAMES, *"ABCD"])
    assert "!" not in staff("print", "kit", "--only", "badges")
    text = papers.in_folder(staff)["08-badges.pdf"].text
    assert [word for name in NAMES for word in name.split() if word not in text] == []


def test_arabic_joins_and_runs_from_the_right():
    # Its letters' final, medial, medial and initial forms, from the left.
    forms = "\ufeaa\ufee4\ufea4\ufee3"
    page = Drawing("en", 100, 30)
    page.text(page.box.inset(5), "x", 36)
    page.marks = [page.marks[0]._replace(text=forms)]
    by_hand = papers.Pdf(rendering.rendered([Document("Forms", [page])])[0])
    shaped = printed("محمد", "مُحَمَّد")
    assert ImageChops.difference(ink(shaped, 0), ink(by_hand, 0)).point(lambda level: level > 200).getbbox() is None
    # Vowel marks take no room, and part no letters.
    assert ink(shaped, 1).getbbox()[2] == pytest.approx(ink(shaped, 0).getbbox()[2], abs=2)


@pytest.mark.parametrize(
    ("line", "right_to_left", "from_the_left"),
    [
        ("number 7 علي حسن, now", False, ["number 7 ", "علي حسن", ", now"]),
        ("ليلى (Leila) 2", True, ["2", ") ", "Leila", "ليلى ("]),
    ],
)
def test_a_mixed_line_is_ordered_as_it_is_read(line, right_to_left, from_the_left):
    assert [stretch for _, stretch, _ in fonts.runs(line, False, right_to_left)] == from_the_left


def test_a_thai_tone_mark_sits_over_its_letter_and_over_a_vowel():
    file = printed("ใหญ", "ใหญ่", "นำ", "น้ำ")
    for bare, marked in ((0, 1), (2, 3)):
        mark = ImageChops.difference(ink(file, bare), ink(file, marked)).point(lambda level: level > 100).getbbox()
        assert mark[3] < ink(file, bare).height * 0.42
        assert mark[0] > (ink(file, bare).getbbox()[2] - 25 if bare == 0 else 0)


def test_a_line_never_parts_a_mark_from_its_letter_or_a_korean_name_at_a_syllable():
    broken = lines.wrapped("เสน่ห์ศักดิ์" * 8, 12, 12)
    assert len(broken) > 5
    assert [line for line in broken if unicodedata.category(line[0]) == "Mn" or line.endswith("เ")] == []
    assert lines.wrapped("김민준 박서연", 22, 12) == ["김민준", "박서연"]


def test_a_chinese_name_is_all_in_one_face_and_a_japanese_one_stays_japanese():
    assert [face for face, _, _ in fonts.runs("王晓明", False)] == ["chinese"]
    assert [face for face, _, _ in fonts.runs("青木", False)] == ["japanese"]
    texts = printed("王晓明", "김민준").pages[1].get_objects([pdfium.FPDF_PAGEOBJ_TEXT])
    assert [pdfium.FPDFFont_GetIsEmbedded(pdfium.FPDFTextObj_GetFont(text)) for text in texts] == [1]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        (unicodedata.normalize("NFD", "민준"), "민준"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("Jo ❤️\u200d🔥", "Jo □□"),
        ("葛\U000e0100城 髙﨑", "葛城 髙﨑"),
        ("Łódź", "Łódź"),
    ],
)
def test_only_a_character_that_cannot_be_set_gets_a_stand_in(name, shown):
    assert fonts.with_stand_ins(name) == shown
    assert fonts.lacks_glyphs(name) == ("□" in shown)


def test_without_the_extra_the_warning_says_how_to_install_it(staff):
    staff.create(10, names=[*NAMES, *"ABCD"])
    program = "import sys; sys.modules.update(pylopdf_fonts_ko=None, pylopdf_fonts_zh_cn=None); "
    program += "from staff.__main__ import main; main()"
    command = [sys.executable, "-c", program, "print", "kit", "--only", "badges"]
    run = subprocess.run(command, cwd=staff.folder, capture_output=True, encoding="utf-8", check=True)
    told = run.stdout + run.stderr
    assert re.findall(r"staff rename (\d)", told) == ["1", "2"]
    python, packages = re.search("`(.*) -m pip install (.*)`", told).groups()
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    assert python.strip('"') == sys.executable
    assert sorted(packages.split()) == [each.split("==")[0] for each in project["optional-dependencies"]["fonts"]]
    assert "□□□" in papers.in_folder(staff)["08-badges.pdf"].text
