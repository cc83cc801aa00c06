"""An effect as a stream of words, for the families' parsers."""

import re
from collections.abc import Iterable

from staff.core.colours import COLOUR_NAMES, Colour
from staff.core.parsing import fold, shortened
from staff.core.text import Phrase, Refusal, Text
from staff.election.cards.japanese import in_english, in_japanese
from staff.election.cards.targets import EXTREMES, Relative, Target

LARGEST_AMOUNT = 9_999

_SPELLINGS = str.maketrans(
    {"×": "x", "÷": "/", "*": "x", "、": ",", ";": ",", "≥": ">=", "≤": "<=", "≧": ">=", "≦": "<="}
)
# A colour may touch the multiplication sign, as in `赤x2`.
_WORD = re.compile(r"[0-9]+(?:\.[0-9]+)?|[<>]=|x(?=\s*[-+]?[0-9])|[^\W\d_]+?(?=x\s*[-+]?[0-9]|[\W\d_]|$)|\S")


def quoted(words: Iterable[str]) -> Phrase:
    """Words of the notation, listed as each language types them."""
    english = [*words]
    japanese = dict.fromkeys(map(in_japanese, english))
    return Phrase(", ".join(f"`{word}`" for word in english), "、".join(f"`{word}`" for word in japanese))


class Words:
    """A cursor over an effect's words. Whatever does not fit is refused, naming the word."""

    def __init__(self, notation: str) -> None:
        typed = fold(notation).translate(_SPELLINGS)
        english = in_english(typed)
        self._words, self._is_japanese = _WORD.findall(english), english != typed
        self._position = 0

    def colours_named(self) -> tuple[Colour, ...]:
        return tuple(dict.fromkeys(COLOUR_NAMES[word] for word in self._words if word in COLOUR_NAMES))

    def names_an_extreme(self) -> bool:
        return any(extreme.name.lower() in self._words for extreme in EXTREMES)

    def has(self, word: str) -> bool:
        return word in self._words

    def peek(self) -> str:
        return self._words[self._position] if self._position < len(self._words) else ""

    def take(self, *expected: str) -> bool:
        """Step over these words if they all come next."""
        end = self._position + len(expected)
        found = tuple(self._words[self._position : end]) == expected
        if found:
            self._position = end
        return found

    def one_of(self, *expected: str) -> str:
        for word in expected:
            if self.take(word):
                return word
        raise self.unexpected(Text("notation.one_of", words=quoted(expected)))

    def expect(self, *expected: str) -> None:
        for word in expected:
            self.one_of(word)

    def is_target(self) -> bool:
        return self.peek() in COLOUR_NAMES or self.peek().upper() in Relative.__members__

    def target(self, *allowed: Relative) -> Target:
        """A colour, or one of these words for colours."""
        for relative in allowed:
            if self.take(relative.name.lower()):
                return relative
        if self.peek() not in COLOUR_NAMES:
            raise self.unexpected(Text("notation.a_target", words=quoted(each.name.lower() for each in allowed)))
        return self.colour()

    def colour(self) -> Colour:
        word = self.peek()
        if word not in COLOUR_NAMES:
            raise self.unexpected(Text("notation.a_colour"))
        self._position += 1
        return COLOUR_NAMES[word]

    def count(self, least: int = 0) -> int:
        word = self.peek()
        if not re.fullmatch("[0-9]{1,9}", word) or not least <= int(word) <= LARGEST_AMOUNT:
            raise self.unexpected(Text("notation.a_number", least=least, most=LARGEST_AMOUNT))
        self._position += 1
        return int(word)

    def amount(self) -> int:
        """A number with an optional sign."""
        if self.take("-"):
            return -self.count()
        self.take("+")
        return self.count()

    def end(self) -> None:
        if self.peek():
            raise self.unexpected(Text("notation.the_end"))

    def unexpected(self, wanted: Text) -> Refusal:
        if not self.peek():
            return Refusal("notation.ends_early", wanted=wanted)
        word = in_japanese(self.peek()) if self._is_japanese else self.peek()
        return Refusal("notation.unexpected", word=shortened(word), wanted=wanted)
