"""Starting and printing the table games, by their own commands."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from staff.bus.cli.start import bus_new, bus_print
from staff.bus.cli.towns import TownFlags
from staff.bus.views.lookup import SEATING as BUS_SEATING
from staff.cli.kind import Games
from staff.core.text import Language
from staff.journal.neighbours import new_path
from staff.locale import say
from staff.organiser.evening import Created
from staff.organiser.listening import NOBODY, Listening
from staff.organiser.wording import Words
from staff.tabletop.seats import COLOURS, Seating, colour_name
from staff.woberg.cli.printing import woberg_print
from staff.woberg.cli.start import woberg_new
from staff.woberg.views.lookup import SEATING as WOBERG_SEATING


class TableGame(NamedTuple):
    seating: Seating
    new: Callable[..., None]
    print: Callable[..., None]


TABLE_GAMES = {
    "woberg": TableGame(WOBERG_SEATING, woberg_new.function, woberg_print.function),
    "bus": TableGame(BUS_SEATING, *(partial(each.function, town_flags=TownFlags()) for each in (bus_new, bus_print))),
}


class TableForm(Struct, frozen=True):
    kind: Literal["woberg", "bus"]
    language: Language
    # Someone who gives none is called by their colour.
    names: list[str]
    bots: int = 0


def create_table(form: TableForm, folder: Path, games: Games, words: Words) -> Created:
    game, path = TABLE_GAMES[form.kind], new_path(folder, form.kind)
    game.seating.head_count(str(len(form.names) + form.bots))
    names = [
        name.strip() or say(colour_name(each), form.language) for name, each in zip(form.names, COLOURS, strict=False)
    ]
    # On a command line a comma parts two names, and a number that stands alone is a head count.
    names = [*(re.sub("[,、]", " ", name) for name in names), ""]
    session = Listening(games.named(form.kind).file(path), NOBODY, form.language, games)
    game.new(session, names=names, bots=str(form.bots))
    return Created(path.name, words.lines(session.warnings))
