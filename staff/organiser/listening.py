"""Running a command's own function, and keeping what it would have told a terminal."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import field

from staff.cli.session import Session


class _Nobody:
    can_ask = wants_hints = False

    def write(self, text: str, tone: str) -> None:
        pass

    def ask(self, question: str, secret: bool = False) -> str:
        return ""

    def held(self, offer: Callable[[], Any]) -> Any:
        return offer()


NOBODY = _Nobody()


class Listening(Session[Any], frozen=True):
    lines: list[object] = field(default_factory=list)
    warnings: list[object] = field(default_factory=list)

    def show(self, things: Iterable[object], tone: str = "plain") -> None:
        (self.lines if tone == "plain" else self.warnings).extend(things)
