"""The kit's typefaces: which one has a character, how wide it is, and small copies to embed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from typing import Literal

import pylopdf_fonts_jp
import pymupdf_fonts  # type: ignore[import-untyped]
from fontTools import ttLib  # type: ignore[import-untyped]

Face = Literal["regular", "bold", "japanese"]

STAND_IN = "□"
_LATIN = {"regular": "figo", "bold": "figbo"}
# Joiners and variation selectors only adjust their neighbours.
_SILENT = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef]")
# Hebrew to Burmese, and their ready-made forms: set letter by letter, these would come out wrong.
_NEEDS_SHAPING = re.compile("[\u0590-\u109f\ufb1d-\ufdff\ufe70-\ufeff]")


@cache
def _file(face: Face) -> bytes:
    return bytes(pymupdf_fonts.myfont(_LATIN[face])) if face in _LATIN else pylopdf_fonts_jp.sans_path().read_bytes()


@cache
def _advances(face: Face) -> dict[str, float]:
    """The width of each character, as a share of the type size."""
    font = ttLib.TTFont(BytesIO(_file(face)), lazy=True)
    metrics, em = font["hmtx"].metrics, font["head"].unitsPerEm
    return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


@cache
def _face(character: str, bold: bool) -> Face | None:
    if _NEEDS_SHAPING.match(character) or unicodedata.category(character) == "Co":
        return None
    faces: tuple[Face, ...] = ("bold" if bold else "regular", "japanese")
    return next((face for face in faces if character in _advances(face)), None)


def with_stand_ins(text: str) -> str:
    """The text as it will be printed."""
    return "".join(each if each == "\n" or _face(each, False) else STAND_IN for each in _SILENT.sub("", text))


def lacks_glyphs(text: str) -> bool:
    return with_stand_ins(text) != _SILENT.sub("", text)


@lru_cache(maxsize=50_000)
def runs(text: str, bold: bool) -> tuple[tuple[Face, str, float], ...]:
    """The stretches of a line that share a face, each with its width."""
    found = []
    for face, characters in groupby(text, lambda character: _face(character, bold) or "regular"):
        stretch, advances = "".join(characters), _advances(face)
        found.append((face, stretch, sum(advances[character] for character in stretch)))
    return tuple(found)


def width(text: str, bold: bool) -> float:
    return sum(advance for _, _, advance in runs(text, bold))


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
