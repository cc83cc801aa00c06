"""The bar that moves while bots play."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

from staff.core.text import Language, Text
from staff.locale import say


@contextmanager
def bots_playing(games: int, language: Language) -> Iterator[Callable[[int], None]]:
    label, hidden = say(Text("rehearsal.playing"), language), not sys.stderr.isatty()
    with typer.progressbar(length=games, label=label, file=sys.stderr, hidden=hidden, show_pos=True) as bar:
        yield bar.update
