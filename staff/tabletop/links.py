"""The private links to a table: the host's, for a tablet in the middle, and one for each seat."""

from collections.abc import Collection
from pathlib import Path

from staff.journal import store
from staff.journal.codes import ROOM_CODE_SETTING
from staff.journal.keys import back_up_keys, new_key, stored_key
from staff.journal.store import Store

_HOST_SETTING, _SEATS_SETTING = "host_key", "passes"
SECRETS = (_HOST_SETTING, _SEATS_SETTING, ROOM_CODE_SETTING)
# A key's holder is a seat, counted from 1, or this.
HOST = 0


def host_path(game: Path, renew: bool = False) -> str:
    return f"/host?key={stored_key(game, _HOST_SETTING, renew)}"


def seat_paths(game: Path, seats: int, renew: Collection[int] = ()) -> dict[int, str]:
    """By seat, counted from 1. Those in `renew` get a new link, and their old one stops working."""
    numbers = range(1, seats + 1)
    with store.opened(game) as file:
        keys = file.setting(_SEATS_SETTING)
    if renew or not keys:
        with store.opened(game, write=True) as file:
            kept = {seat: key for seat, key in file.setting(_SEATS_SETTING, {}).items() if int(seat) not in renew}
            keys = {str(seat): new_key() for seat in numbers} | kept
            file.set_secret(_SEATS_SETTING, keys)
        back_up_keys(game)
    return {seat: f"/me?key={keys[str(seat)]}" for seat in numbers}


def key_holders(file: Store) -> dict[str, int]:
    holders = {key: int(seat) for seat, key in file.setting(_SEATS_SETTING, {}).items()}
    return holders | ({key: HOST} if (key := file.setting(_HOST_SETTING)) else {})
