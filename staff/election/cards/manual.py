"""Cards whose consequences staff enter as rulings: `manual`, `lasting manual`."""

from staff.core.text import Phrase
from staff.election.cards.base import CardSpec, Effect
from staff.election.cards.words import Words

_WITHOUT_TEXT = Phrase("As written on the card", "カードの記載どおり")


class Manual(Effect, frozen=True):
    manual = True

    def wording(self, spec: CardSpec) -> Phrase:
        return Phrase(spec.text, spec.text) if spec.text else _WITHOUT_TEXT


class LastingManual(Manual, frozen=True):
    lasting = True


def parse(words: Words) -> Effect | None:
    if words.take("lasting"):
        words.one_of("manual")
        return LastingManual()
    return Manual() if words.take("manual") else None
