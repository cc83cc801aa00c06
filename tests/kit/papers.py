"""Games to print, and the PDF files read back by another library."""

import re

import pypdfium2

from staff.election import entries as e
from staff.election import rules
from staff.election.cards.base import CardSpec
from staff.kit import parts, pdf
from staff.kit.order import PAPERS, Order, PhonePass
from staff.locale import say
from tests.support import games

MM = 72 / 25.4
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
    CardSpec("11", "red +2, white -2", 30, title="Robin Hood", title_ja="ねずみ小僧"),
    CardSpec("84", "at end: if blue = 0 then +15", 20, "blue reward", "No More Blues", "", "青色申告", "青の報奨"),
    CardSpec("7", "proposer cash +10", 27, title="Expenses", title_ja="政務活動費"),
    CardSpec("2", "each term: backers draw 1", 2),
    CardSpec("W" * 12, "lasting manual", 1, "Topic " * 13 + "Xx", "A very long title " * 4 + "for card", LONG_ENGLISH),
    CardSpec("J400", "lasting manual", 1, "話題" * 40, "とても長い題名、" * 10, LONG_JAPANESE),
    CardSpec("106", "red +1, yellow +2, green +3, blue -1, white -2, pink -9999", 1, title="Rainbow Coalition"),
)


def awkward_game(language="en", dealt=True, **house):
    return games.new(20, names=NAMES, deck=DECK, dealt=dealt, language=language, **house)


def after_a_term(game):
    """Players 1 and 2 win, off the schedule, and leave red at 14 and white at 6."""
    return games.played(game, ("11", "84"), ("7", "11"))


def joined(game, name):
    return rules.enter(game, e.Join(e.Entrant(max(game.players) + 1, name)))


def order_for(game, paper="a4"):
    passes = {number: PhonePass(f"CDF {number:03}") for number in game.players}
    return Order(game, game.setup.language, PAPERS[paper], passes)


def printed(order, *wanted):
    wanted = wanted or parts.PARTS
    return dict(zip(wanted, map(Pdf, pdf.rendered(parts.documents(order, wanted))), strict=True))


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
