"""Where the ink goes, and how lines break."""

import random
import re

import pypdfium2.raw as pdfium
import pytest
from msgspec.structs import replace
from PIL import ImageOps, ImageStat

from staff.core.text import LANGUAGES
from staff.election.printing import parts
from staff.formats.pdf import fonts, lines, rendering
from staff.formats.pdf.drawing import Box, Drawing, Run
from tests.support import games, papers
from tests.support.marks import first_is_quick
from tests.support.papers import MM

# Pieces across and down a sheet.
CUTS = {"cards": (3, 3), "labels": (2, 6), "slips": (2, 8), "phones": (2, 5), "ballots": (2, 2), "scores": (1, 2)}
BARE_EDGE = 6.5


@first_is_quick("language", LANGUAGES)
def test_every_page_has_ink_but_little_and_none_where_a_printer_leaves_it_bare(language):
    for part, file in papers.whole_kit(language)[1].items():
        for page in file.pages:
            size = tuple(round(side / MM) for side in page.get_size())
            assert size == {"en": (210, 297), "ja": (216, 279)}[language]
            ink = ImageOps.invert(page.render(scale=2 / MM, grayscale=True).to_pil().convert("L"))
            left, top, right, bottom = (edge / 2 for edge in ink.getbbox())
            assert min(left, top, size[0] - right, size[1] - bottom) >= BARE_EDGE - 0.5, part
            assert 0.004 < ImageStat.Stat(ink).mean[0] / 255 < 0.15, part


@first_is_quick("language", LANGUAGES)
def test_no_text_runs_into_other_text_or_comes_near_a_cut(language):
    for part, file in papers.whole_kit(language)[1].items():
        for page in range(len(file.pages)):
            boxes = file.text_boxes(page)
            assert papers.overlapping(boxes) == [], (part, page)
            width, height = (side / MM - 24 for side in file.pages[page].get_size())
            columns, rows = CUTS.get(part, (1, 1))
            above_footer = [box for box in boxes if box.y < height + 13.5]
            clear = 2.5 if part in CUTS else -0.5
            for box in above_footer:
                for start, length, step in ((box.x, box.width, width / columns), (box.y, box.height, height / rows)):
                    inside = (start - 12 - min(clear, 0)) % step + min(clear, 0)
                    assert clear <= inside <= step - length - clear, (part, page, box)


@first_is_quick("language", LANGUAGES)
def test_every_font_is_embedded_and_cut_down(language):
    for part, file in papers.whole_kit(language)[1].items():
        texts = [each for page in file.pages for each in page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT])]
        assert {pdfium.FPDFFont_GetIsEmbedded(pdfium.FPDFTextObj_GetFont(text)) for text in texts} == {1}, part
        assert len(file.content) < 300_000, part


@pytest.mark.long
def test_the_same_game_gives_the_same_bytes():
    orders = (papers.order_for(games.new(10)) for _ in range(2))
    first, second = (papers.printed(order, "slips")["slips"].content for order in orders)
    assert first == second


@first_is_quick(("terms", "per_sheet"), [(40, 2), (400, 1)])
def test_a_long_games_ballot_has_every_box_and_marks_the_right_ones(terms, per_sheet):
    lineups = tuple((1, 2, 3, 4) if term in (3, terms) else (5, 6, 7, 8) for term in range(1, terms + 1))
    game = replace(games.new(10), upcoming=lineups)
    document = parts.reprint(papers.order_for(game, "letter"), ["ballots"], game.people([1, 2, 3, 4]))
    file = papers.Pdf(rendering.rendered([document])[0])
    assert len(file.pages) == 4 // per_sheet
    assert "".join(map(str, range(1, terms + 1))) in file.text
    assert file.shaded_numbers(0) == [3, terms] * per_sheet


@pytest.mark.long
def test_a_term_with_a_crowd_on_stage_runs_over_pages_and_not_off_them():
    crowd = tuple(range(1, 61))
    order = papers.order_for(replace(games.new(60), upcoming=(crowd,)))
    for file in papers.printed(order, "script", "log").values():
        assert all(f"{number}P{number}" in file.text for number in crowd)
        assert max(box.bottom for page in range(len(file.pages)) for box in file.text_boxes(page)) < 297 - BARE_EDGE


@first_is_quick("align", "<^")
def test_any_text_fits_its_box_whole_and_no_line_starts_with_closing_punctuation(align):
    rng = random.Random(1)
    words = ["赤、", "価格を", "「公約」", "チップ。", "（法律）", "します」。", "red ", "+15 ", "W" * 30, "Żółć, "]
    for _ in range(40):
        text = "".join(rng.choices(words, k=rng.randint(1, 40)))
        box = Box(5, 5, rng.uniform(15, 90), rng.uniform(4, 40))
        drawing = Drawing("ja", 100, 100)
        drawing.text(box, text, 14, align, bold=rng.random() < 0.5)
        runs = [mark for mark in drawing.marks if isinstance(mark, Run)]
        assert "".join("".join(run.text for run in runs).split()) == "".join(text.split())
        rows = {}
        for run in runs:
            em = run.size * lines.POINT
            rows[run.y] = rows.get(run.y, "") + run.text
            assert box.x - 0.01 <= run.x <= box.right + 0.01 - fonts.width(run.text, run.bold) * em
            assert box.y + 0.8 * em <= run.y <= box.bottom
        assert not [row for row in rows.values() if re.search("^[、。」）]|[「（]$", row)]
