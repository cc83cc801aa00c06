"""One idea for a card, and the cards that it gives when the colours are rotated."""

from collections.abc import Iterator

from msgspec import Struct

from staff.core.colours import Colour
from staff.core.text import Phrase
from staff.election.cards.base import CardSpec

NO_TOPIC = Phrase("", "")


class Idea(Struct, frozen=True):
    """In `effect`, `{0}` is the card's own colour and `{1}` to `{5}` are those after it, going round.

    A title is one for all, with `{colour}`, or one for each colour with ` / ` between.
    """

    first_id: int
    effect: str
    # Copies of each of its cards, relative to the other ideas.
    share: float
    title: str
    title_ja: str
    topic: Phrase = NO_TOPIC
    # After this many rotations the effect repeats itself.
    period: int = len(Colour)

    @property
    def rotations(self) -> int:
        return self.period if "{0}" in self.effect else 1

    def cards(self, copies: int) -> Iterator[CardSpec]:
        for colour in list(Colour)[: self.rotations]:
            effect = self.effect.format(*(Colour((colour + step) % len(Colour)).key for step in range(len(Colour))))
            title, title_ja = (_for(colour, titles) for titles in (self.title, self.title_ja))
            topic = self.topic.fill(colour=colour)
            yield CardSpec(
                str(self.first_id + colour),
                effect,
                copies,
                topic=topic.en,
                title=title.format(colour=colour.key.capitalize()),
                title_ja=title_ja.format(colour=colour.worded("ja")),
                topic_ja=topic.ja,
            )


def _for(colour: Colour, titles: str) -> str:
    each = titles.split(" / ")
    return each[colour % len(each)]
