"""Scripts that cannot be set letter by letter: their letters join or stack, or run from right to left."""

import re
import unicodedata
from itertools import groupby
from typing import TypeAlias

import uharfbuzz  # type: ignore[import-untyped]
from fontTools.pens.transformPen import TransformPen  # type: ignore[import-untyped]

Font: TypeAlias = uharfbuzz.Font

# Hebrew to Burmese, and their ready-made forms.
SCRIPTS = "\u0590-\u109f\ufb1d-\ufdff\ufe70-\ufefc"
_NEEDED = re.compile(f"[{SCRIPTS}\u200c\u200d]")


def is_needed(text: str) -> bool:
    return bool(_NEEDED.search(text))


def is_right_to_left(paragraph: str) -> bool:
    """Its first letter decides."""
    kinds = map(unicodedata.bidirectional, paragraph)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def from_the_left(line: str, right_to_left: bool) -> list[tuple[str, bool]]:
    """The line's stretches of one direction, each in reading order, with whether it runs backwards."""
    if not right_to_left and not is_needed(line):
        return [(line, False)]
    # Slow to import, and most kits need none.
    from fpdf.bidi import BidiParagraph
    from fpdf.enums import TextDirection

    paragraph = BidiParagraph(line, TextDirection.RTL if right_to_left else TextDirection.LTR, preserve_bn_chars=True)
    stretches = []
    for level, group in groupby(paragraph.get_reordered_characters(), lambda each: each.embedding_level):
        text = "".join(each.character for each in group)
        stretches.append((text[::-1], True) if level % 2 else (text, False))
    return stretches


def font_from(file: bytes, bold: bool) -> Font:
    """The weight matters only to a variable font."""
    font = uharfbuzz.Font(uharfbuzz.Face(file))
    font.set_variations({"wght": 700 if bold else 400})
    return font


def _shaped(font: Font, text: str, direction: str) -> uharfbuzz.Buffer:
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = direction
    uharfbuzz.shape(font, buffer)
    return buffer


def advance(font: Font, text: str, direction: str) -> float:
    """The width once shaped, as a share of the type size."""
    return float(sum(place.x_advance for place in _shaped(font, text, direction).glyph_positions) / font.face.upem)


def trace(font: Font, text: str, direction: str, pen: object, x: float, y: float, em: float) -> None:
    """Draws the shaped glyphs' outlines with a fontTools pen, from the left end of the baseline."""
    buffer, scale = _shaped(font, text, direction), em / font.face.upem
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        origin = x + place.x_offset * scale, y - place.y_offset * scale
        font.draw_glyph_with_pen(glyph.codepoint, TransformPen(pen, (scale, 0, 0, -scale, *origin)))
        x += place.x_advance * scale
