"""Commands typed in Japanese: `/退出 3` is `/leave 3`."""

from functools import cache

from staff.core.parsing import fold, loose
from staff.locale import catalogue


@cache
def _english_for() -> dict[str, str]:
    return {loose(word["ja"]): word["en"] for word in catalogue("typed_words").values()}


def in_english(typed: str) -> str:
    """Folded, whether it is known or not."""
    return fold(typed) if typed.isascii() else _english_for().get(loose(typed), fold(typed))


def in_japanese(command: str) -> str | None:
    words = [catalogue("typed_words").get(word.replace("-", "_")) for word in command.split()]
    return " ".join(word["ja"] for word in words if word) if all(words) else None
