"""Drawings become PDF files."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from fpdf import FPDF
from fpdf.drawing import PathPen
from fpdf.enums import PathPaintRule

from staff.formats.pdf import fonts
from staff.formats.pdf.drawing import Document, Drawing, Placed, Rectangle, Run, Shape, UpsideDown
from staff.formats.pdf.lines import POINT
from staff.formats.pdf.shapes import Ink

# With a fixed date, the same game gives the same bytes.
_DATE = datetime(2000, 1, 1, tzinfo=UTC)
# A face with no bold has its outlines stroked by this share of the size.
_EMBOLDENING = 0.045
# Below this size, a stroke would clog the kanji.
_SMALLEST_EMBOLDENED = 11


def rendered(documents: Sequence[Document]) -> list[bytes]:
    with TemporaryDirectory() as folder:
        files = {}
        for face, characters in _characters(page for document in documents for page in document.pages).items():
            files[face] = Path(folder, f"{face}.otf")
            files[face].write_bytes(fonts.cut_down(face, characters))
        return [_Writer(files).written(document) for document in documents]


def _characters(pages: Iterable[Drawing]) -> dict[fonts.Face, set[str]]:
    used: dict[fonts.Face, set[str]] = defaultdict(set)
    waiting = list(pages)
    seen = set(waiting)
    while waiting:
        for mark in waiting.pop().marks:
            if isinstance(mark, Run):
                used[mark.face].update(mark.text)
            elif isinstance(mark, Placed | UpsideDown) and mark.drawing not in seen:
                seen.add(mark.drawing)
                waiting.append(mark.drawing)
    return used


class _Writer:
    """Tells fpdf2 of a font or an ink only when it changes, which is most of its time on a long file."""

    def __init__(self, font_files: Mapping[fonts.Face, Path]) -> None:
        self.pdf, self.font_files = FPDF(unit="mm"), font_files
        self.font: tuple[str, float] | None = None
        self.fill: Ink | None = None
        self.ink: Ink | None = None

    def written(self, document: Document) -> bytes:
        self.pdf.set_title(document.title)
        self.pdf.set_creator("staff paper kit")
        self.pdf.set_creation_date(_DATE)
        self.pdf.set_lang(document.pages[0].language)
        for page in document.pages:
            self.pdf.add_page(format=(page.box.width, page.box.height))
            self._drawing(0, 0, page)
        return bytes(self.pdf.output())

    def _drawing(self, left: float, top: float, drawing: Drawing) -> None:
        for x, y, mark in drawing.flattened(left, top):
            if isinstance(mark, Run):
                self._run(x, y, mark)
            elif isinstance(mark, UpsideDown):
                self._upside_down(x + mark.x, y + mark.y, mark.drawing)
            else:
                self._shape(x, y, mark)

    def _upside_down(self, x: float, y: float, drawing: Drawing) -> None:
        with self.pdf.rotation(180, x + drawing.box.width / 2, y + drawing.box.height / 2):
            self._drawing(x, y, drawing)
        # The end of the rotation has put back the font and inks from before it.
        self.font = self.fill = self.ink = None

    def _run(self, x: float, y: float, run: Run) -> None:
        if self.font != (run.face, run.size):
            if run.face not in self.pdf.fonts:
                self.pdf.add_font(run.face, fname=self.font_files[run.face])
            self.pdf.set_font(run.face, size=run.size)
            self.font = run.face, run.size
        self._fill_with(run.ink)
        if run.face in fonts.SHAPED:
            self._shaped(x + run.x, y + run.y, run)
        elif run.bold and run.face in fonts.WITHOUT_BOLD and run.size >= _SMALLEST_EMBOLDENED:
            self._stroke_with(run.ink, run.size * POINT * _EMBOLDENING)
            with self.pdf.local_context(text_mode="FILL_STROKE"):
                self.pdf.text(x + run.x, y + run.y, run.text)
        else:
            self.pdf.text(x + run.x, y + run.y, run.text)

    def _shaped(self, x: float, y: float, run: Run) -> None:
        """As outlines, since fpdf2's own shaping unjoins Arabic at a vowel mark. Unseen text makes them searchable."""
        em, backwards = run.size * POINT, fonts.SHAPED[run.face] == "rtl"
        with self.pdf.new_path() as path:
            path.style.paint_rule = PathPaintRule.FILL_NONZERO
            path.style.fill_color = "#" + bytes(run.ink).hex()
            fonts.trace(run.face, run.text, PathPen(path, None), x, y, em)
        if unshaped := self.pdf.get_string_width(run.text):
            stretching = 100 * fonts.advance(run.face, run.text) * em / unshaped
            with self.pdf.local_context(text_mode="INVISIBLE", font_stretching=stretching):
                self.pdf.text(x, y, run.text[::-1] if backwards else run.text)

    def _shape(self, x: float, y: float, shape: Shape | Rectangle) -> None:
        if shape.fill:
            self._fill_with(shape.fill)
        if shape.pen:
            self._stroke_with(shape.ink, shape.pen)
        style = ("D" if shape.pen else "") + ("F" if shape.fill else "")
        if isinstance(shape, Rectangle):
            self.pdf.rect(x + shape.box.x, y + shape.box.y, shape.box.width, shape.box.height, style)
        elif len(points := [(x + across, y + down) for across, down in shape.points]) == 2:
            self.pdf.line(*points[0], *points[1])
        else:
            self.pdf.polygon(points, style=style)

    def _fill_with(self, ink: Ink) -> None:
        if ink != self.fill:
            self.pdf.set_fill_color(*ink)
            self.pdf.set_text_color(*ink)
            self.fill = ink

    def _stroke_with(self, ink: Ink, pen: float) -> None:
        self.pdf.set_line_width(pen)
        if ink != self.ink:
            self.pdf.set_draw_color(*ink)
            self.ink = ink
