"""The kit's typefaces: which one has a character, how wide it is, and small copies to embed."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO
from itertools import groupby
from typing import Literal

import pylopdf_fonts_jp
import pylopdf_fonts_th
import pymupdf_fonts  # type: ignore[import-untyped]
from fontTools import ttLib  # type: ignore[import-untyped]

from staff.core.text import Text
from staff.formats.pdf import shaping

Face = Literal[
    "regular", "bold", "ltr", "ltr_bold", "rtl", "rtl_bold", "thai", "thai_bold", "japanese", "chinese", "korean"
]

STAND_IN = "□"
# Set by HarfBuzz, in this direction. The first four are FiraGO again.
SHAPED: dict[Face, str] = {
    "ltr": "ltr",
    "ltr_bold": "ltr",
    "rtl": "rtl",
    "rtl_bold": "rtl",
    "thai": "ltr",
    "thai_bold": "ltr",
}
WITHOUT_BOLD: tuple[Face, ...] = ("japanese", "chinese", "korean")
# The packages of the extra `fonts`, and the characters for which one might be missed.
_OPTIONAL: dict[Face, tuple[str, str]] = {
    "chinese": ("pylopdf_fonts_zh_cn", "[\u3400-\u9fff]"),
    "korean": ("pylopdf_fonts_ko", "[\u1100-\u11ff\u3130-\u318f\uac00-\ud7a3]"),
}
# These only adjust their neighbours. A joiner matters after a letter that joins.
_SILENT = re.compile(f"[\u200e\u200f\ufe00-\ufe0f\U000e0000-\U000e01ef]|(?<![{shaping.SCRIPTS}])[\u200c\u200d]")
_JAMO = re.compile("[\u1100-\u11ff]+")
_HAN_OR_NOT = re.compile("[\u3400-\u9fff][\u3400-\u9fff ]*|[^\u3400-\u9fff]+")


@cache
def _file(face: Face) -> bytes:
    """Empty for an optional face that is not installed."""
    if face in _OPTIONAL:
        package = _OPTIONAL[face][0]
        return bytes(import_module(package).sans_path().read_bytes()) if find_spec(package) else b""
    if face == "japanese":
        return pylopdf_fonts_jp.sans_path().read_bytes()
    if face in ("thai", "thai_bold"):
        return pylopdf_fonts_th.sans_path().read_bytes()
    return bytes(pymupdf_fonts.myfont("figbo" if face.endswith("bold") else "figo"))


@cache
def _shaper(face: Face) -> shaping.Font:
    return shaping.font_from(_file(face), face.endswith("bold"))


@cache
def _advances(face: Face) -> dict[str, float]:
    """The width of each character, as a share of the type size."""
    if not _file(face):
        return {}
    font = ttLib.TTFont(BytesIO(_file(face)), lazy=True)
    metrics, em = font["hmtx"].metrics, font["head"].unitsPerEm
    return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


@cache
def _face(character: str, bold: bool, backwards: bool = False) -> Face | None:
    if unicodedata.category(character) == "Co":
        return None
    # FiraGO has Thai too, but drops some tone marks onto the baseline.
    if "\u0e01" <= character <= "\u0e5b" and character in _advances("thai"):
        return "thai_bold" if bold else "thai"
    if character not in _advances("bold" if bold else "regular"):
        return next((face for face in WITHOUT_BOLD if character in _advances(face)), None)
    if backwards:
        return "rtl_bold" if bold else "rtl"
    if shaping.is_needed(character):
        return "ltr_bold" if bold else "ltr"
    return "bold" if bold else "regular"


def _spelled(text: str) -> str:
    """A Mac may store a Hangul syllable as its separate letters."""
    return _JAMO.sub(lambda letters: unicodedata.normalize("NFC", letters[0]), _SILENT.sub("", text))


def with_stand_ins(text: str) -> str:
    """The text as it will be printed."""
    return "".join(each if each == "\n" or _face(each, False) else STAND_IN for each in _spelled(text))


def lacks_glyphs(text: str) -> bool:
    return with_stand_ins(text) != _spelled(text)


def font_advice(text: str) -> Iterator[Text]:
    """How to install the optional faces, if one of them would print more of the text."""
    lacking = "".join(each for each in set(text) if not _face(each, False))
    wanted = [
        package for face, (package, script) in _OPTIONAL.items() if re.search(script, lacking) and not _file(face)
    ]
    if wanted:
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        yield Text("kit.get_fonts", python=python, packages=" ".join(wanted).replace("_", "-"))


def _faces(text: str, bold: bool, backwards: bool) -> Iterator[Face]:
    """One simplified character shows that those beside it are Chinese too, and should have Chinese forms."""
    for stretch in _HAN_OR_NOT.findall(text):
        faces = [_face(character, bold, backwards) or "regular" for character in stretch]
        is_chinese = "chinese" in faces
        for character, face in zip(stretch, faces, strict=True):
            yield "chinese" if is_chinese and face == "japanese" and character in _advances("chinese") else face


@lru_cache(maxsize=50_000)
def runs(text: str, bold: bool, right_to_left: bool = False) -> tuple[tuple[Face, str, float], ...]:
    """The stretches of a line that share a face, from the left, each with its width."""
    found = []
    for part, backwards in shaping.from_the_left(text, right_to_left):
        stretches = []
        for face, group in groupby(zip(_faces(part, bold, backwards), part, strict=True), lambda pair: pair[0]):
            stretch = "".join(character for _, character in group)
            stretches.append((face, stretch, advance(face, stretch)))
        found += stretches[::-1] if backwards else stretches
    return tuple(found)


def advance(face: Face, stretch: str) -> float:
    if face in SHAPED:
        return shaping.advance(_shaper(face), stretch, SHAPED[face])
    advances = _advances(face)
    return sum(advances[character] for character in stretch)


def trace(face: Face, stretch: str, pen: object, x: float, y: float, em: float) -> None:
    """For a face in `SHAPED`."""
    shaping.trace(_shaper(face), stretch, SHAPED[face], pen, x, y, em)


def width(text: str, bold: bool) -> float:
    return sum(each for _, _, each in runs(text, bold))


def cut_down(face: Face, characters: Iterable[str]) -> bytes:
    """A font of just these characters. Each PDF reads its fonts afresh, and a whole one is slow to read."""
    from fontTools import subset  # slow to import, and a refusal needs none

    font = ttLib.TTFont(BytesIO(_file(face)), lazy=True, recalcTimestamp=False, recalcBBoxes=False)
    options = subset.Options(notdef_outline=True, hinting=False, layout_features=[])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    font.save(small := BytesIO())
    return small.getvalue()
