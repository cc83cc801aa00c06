"""Things to say, as facts. `staff.locale` words them in a language at the edge."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal, NamedTuple, Self, get_args

Language = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


def snake_case(name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", name).lower()


class Text:
    """A catalogue key with its facts: `Text("term.wrong_sum", total=14, voters=15)`."""

    def __init__(self, key: str, /, **facts: object) -> None:
        self.key = key
        self.facts = facts

    def __repr__(self) -> str:
        return f"Text({self.key!r}, {self.facts!r})"


class Phrase(NamedTuple):
    """Wording that is kept beside its rule instead of in a catalogue."""

    en: str
    ja: str

    def worded(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en

    def fill(self, **facts: object) -> "Phrase":
        """Fill the `{fields}` of both languages; a fact with wording of its own is put in the same language."""
        return Phrase(
            *(
                self.worded(language).format(**{name: _word(fact, language) for name, fact in facts.items()})
                for language in LANGUAGES
            )
        )

    def join(self, parts: Iterable["Phrase"]) -> "Phrase":
        english, japanese = zip(*parts, strict=True)
        return Phrase(self.en.join(english), self.ja.join(japanese))


def _word(fact: object, language: Language) -> object:
    return fact.worded(language) if hasattr(fact, "worded") else fact


class Refusal(Exception):
    """Why something cannot be done, and the next step. Nothing has changed."""

    exit_code = 1

    def __init__(self, key: str, /, **facts: object) -> None:
        super().__init__(key, facts)
        self.key = key
        self.facts = facts
        self.text = Text(key, **facts)

    @classmethod
    def of(cls, text: Text) -> Self:
        return cls(text.key, **text.facts)

    def __reduce__(self) -> tuple[Callable[[], "Refusal"], tuple[()]]:
        """So that one can come back from another process."""
        return partial(type(self), self.key, **self.facts), ()


class Misuse(Refusal):
    """A command line that makes no sense in any game."""

    exit_code = 2
