"""What a game's dealt hands have been printed as, which the next game needs to know of the box."""

from pathlib import Path

from staff.election.setup.ways import Printed
from staff.journal import store

PRINTED_SETTING = "printed"


def printed_as(game: Path) -> set[Printed]:
    with store.opened(game) as file:
        return set(file.setting(PRINTED_SETTING, []))


def note_printed(game: Path, what: Printed) -> None:
    if what not in printed_as(game):
        with store.opened(game, write=True) as file:
            file.set_setting(PRINTED_SETTING, sorted({*file.setting(PRINTED_SETTING, []), what}))
