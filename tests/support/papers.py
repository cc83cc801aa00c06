"""Games to print, and the PDF files read back by another library."""

import ctypes
import re
from functools import cache
from itertools import combinations

import pypdfium2
import pypdfium2.raw as pdfium

from staff.election.cards.base import CardSpec
from staff.election.printing import parts
from staff.election.printing.order import Order, PhonePass
from staff.formats.pdf import rendering
from staff.formats.pdf.drawing import Box
from staff.formats.pdf.paper import PAPERS
from staff.formats.pdf.shapes import BLACK, TINT
from staff.locale import say
from tests.support import games

MM = 72 / 25.4
FIRST_SLIP = Box(0, 0, 105, 63)
NAMES = [
    "Łukasz Żółć",
    "青木 結菜",
    "Wolfeschlegelsteinhausen " * 3 + "Smith",
    "寿限無、寿限無「五劫の擦り切れ」海砂利水魚の水行末。" * 3 + "長助",
    "W" * 80,
    "Player 6",
    "Ирина Σοφία Nguyễn",
    "Min 민준 🎉",
    *(f"Guest{letter}" for letter in "ABCDEFGHIJKL"),
]
LONG_ENGLISH = ("Whoever proposes this must sing, and everyone who applauds is paid handsomely. " * 6)[:400]
LONG_JAPANESE = ("提案者は「歌」を歌い、拍手をした人は、全員が現金を受け取る。" * 14)[:400]
DECK = (
    CardSpec("11", "red +2, white -2", 9, title="Robin Hood", title_ja="ねずみ小僧"),
    CardSpec("84", "at end: if blue = 0 then +15", 4, "blue reward", "No More Blues", "", "青色申告", "青の報奨"),
    CardSpec(
        "7",
        "proposer cash +10",
        5,
        "",
        "Expenses",
        "",
        "政務活動費",
        "",
        "All within the rules.",
        "領収書はありません。",
    ),
    CardSpec("2", "each term: backers draw 1", 2),
    CardSpec("W" * 12, "lasting manual", 1, "Topic " * 13 + "Xx", "A very long title " * 4 + "for card", LONG_ENGLISH),
    CardSpec(
        "J400", "lasting manual", 1, "話題" * 40, "とても長い題名、" * 10, LONG_JAPANESE, flavour=LONG_ENGLISH[:200]
    ),
    CardSpec("106", "red +1, yellow +2, green +3, blue -1, white -2, pink -9999", 1, title="Rainbow Coalition"),
)


def awkward_game(language):
    return games.new(20, names=NAMES, deck=DECK, dealt=True, language=language)


def after_a_term(game):
    """Players 1 and 2 win, off the schedule, and leave red at 14 and white at 6."""
    return games.played(game, ("11", "84"), ("7", "11"))


@cache
def whole_kit(language):
    """The awkward game after a term, and its files: English on A4, Japanese on Letter."""
    game = after_a_term(awkward_game(language))
    return game, printed(order_for(game, {"en": "a4", "ja": "letter"}[language]))


def order_for(game, paper="a4", **options):
    passes = {number: PhonePass(f"CDF {number:03}") for number in game.players}
    return Order(game.setup.language, PAPERS[paper], game, passes, **options)


def printed(order, *wanted):
    wanted = wanted or parts.parts_of(order)
    return dict(zip(wanted, map(Pdf, rendering.rendered(parts.documents(order, wanted))), strict=True))


def in_folder(staff, name="kit"):
    return {path.name: Pdf(path.read_bytes()) for path in sorted((staff.folder / name).iterdir())}


def squeezed(thing, language="en"):
    """Without white space, which depends on where lines break."""
    return "".join(say(thing, language).split())


class Pdf:
    def __init__(self, content):
        self.content = content
        self.pages = list(pypdfium2.PdfDocument(content))
        self.texts = [page.get_textpage() for page in self.pages]
        # Pdfium reports a hyphen at the end of a line as a non-character.
        self.text = "".join(self._plain(text.get_text_range()) for text in self.texts)

    @staticmethod
    def _plain(text):
        return "".join(re.sub("[\x02\ufffe]", "-", text).split())

    def within(self, page, left, top, width, height):
        """The text in a rectangle, given in millimetres from the top left corner."""
        foot = self.pages[page].get_height()
        edges = left * MM, foot - (top + height) * MM, (left + width) * MM, foot - top * MM
        return self._plain(self.texts[page].get_text_bounded(*edges))

    def pieces(self, across, down):
        """The text of each piece that is not blank, once the sheets are cut."""
        width, height = (side / MM - 24 for side in self.pages[0].get_size())
        width, height = width / across, height / down
        cut = (
            self.within(page, 12 + column * width, 12 + row * height, width, height)
            for page in range(len(self.pages))
            for row in range(down)
            for column in range(across)
        )
        return [text for text in cut if text]

    def _box(self, page, thing):
        left, bottom, right, top = (edge / MM for edge in thing.get_bounds())
        return Box(left, self.pages[page].get_height() / MM - top, right - left, top - bottom)

    def page_text(self, page):
        return self._plain(self.texts[page].get_text_range())

    def upside_down(self, page):
        """The text that is turned to face the room."""
        texts = self.pages[page].get_objects([pdfium.FPDF_PAGEOBJ_TEXT], textpage=self.texts[page])
        return self._plain("".join(each.extract() for each in texts if each.get_matrix().a < 0))

    def text_boxes(self, page):
        return [self._box(page, each) for each in self.pages[page].get_objects([pdfium.FPDF_PAGEOBJ_TEXT])]

    def filled(self, page, ink):
        """Where the shapes are that are filled with this ink."""
        for shape in self.pages[page].get_objects([pdfium.FPDF_PAGEOBJ_PATH]):
            mode, stroked, colour = ctypes.c_int(), ctypes.c_int(), [ctypes.c_uint() for _ in range(4)]
            pdfium.FPDFPath_GetDrawMode(shape, mode, stroked)
            pdfium.FPDFPageObj_GetFillColor(shape, *colour)
            if mode.value and tuple(part.value for part in colour[:3]) == ink:
                yield self._box(page, shape)

    def shaded_numbers(self, page):
        return [int(re.search(r"\d+", self.within(page, *box.inset(1)))[0]) for box in self.filled(page, TINT)]

    def qr_code(self, side, page=0, area=FIRST_SLIP):
        """The squares in that area, from a picture, with their light border of two."""
        bars = [box for box in self.filled(page, BLACK) if area.y < box.y < area.bottom and box.right < area.right]
        left, top = min(bar.x for bar in bars), min(bar.y for bar in bars)
        step = (max(bar.right for bar in bars) - left) / (side - 4)
        picture = self.pages[page].render(scale=8 / MM, grayscale=True).to_pil().convert("L")
        middles = [(index - 1.5) * step for index in range(side)]
        return [[picture.getpixel((8 * (left + x), 8 * (top + y))) < 128 for x in middles] for y in middles]


def overlapping(boxes):
    """The pairs of texts that run into each other."""
    return [
        (first, second)
        for first, second in combinations(boxes, 2)
        if min(first.right, second.right) - max(first.x, second.x) >= 0.4
        and min(first.bottom, second.bottom) - max(first.y, second.y) >= 0.1
    ]
