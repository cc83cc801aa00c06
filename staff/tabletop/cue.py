"""How far the boards are in playing the latest entry, such as a scoring, part by part. It is beside the journal."""

import time
from pathlib import Path
from typing import Any, TypedDict

from staff.journal import store
from staff.journal.store import Store
from staff.tabletop.game_file import TableFile

_SETTING = "cue"


class Cue(TypedDict):
    """A board shows `part` until `since`, and from then on goes through the later ones by the clock."""

    row: int
    part: int
    since: float


def cue_in(file: Store, game_file: TableFile[Any, Any]) -> Cue | None:
    """None after a correction, which replays no animation."""
    latest = game_file.history.records[-1]
    if latest.kind != "entry" or not game_file.is_played_in_parts(latest.entries):
        return None
    stored: Cue | None = file.setting(_SETTING)
    return stored if stored and stored["row"] == latest.id else Cue(row=latest.id, part=0, since=latest.at.timestamp())


def set_cue(game: Path, row: int, part: int, hold_seconds: float = 0) -> None:
    """It does nothing once there is a later row."""
    with store.opened(game, write=True) as file:
        if file.setting("revision") == row:
            file.set_setting(_SETTING, Cue(row=row, part=part, since=time.time() + hold_seconds))
