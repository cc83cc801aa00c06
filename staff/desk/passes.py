"""Each player's way in to their own page. The secrets are made on first use, and have nothing to do with the seed."""

import secrets
from collections.abc import Collection, Iterable
from typing import NamedTuple

from staff.desk.desk import Desk
from staff.journal import store
from staff.journal.store import Store

PASSES_SETTING = "passes"
# No two of these look alike in print, and without vowels they spell nothing.
CODE_LETTERS = "34679CDFHJKMNPRTWX"
CODE_LENGTH = 6


class Pass(NamedTuple):
    """`key` is in the player's link. `code` is on their slip, to type in."""

    key: str
    code: str

    @property
    def path(self) -> str:
        return f"/me?key={self.key}"

    @property
    def printed_code(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"


def stored_passes(file: Store) -> dict[int, Pass]:
    return {int(player): Pass(*secret) for player, secret in file.setting(PASSES_SETTING, {}).items()}


def player_passes(desk: Desk, renew: Collection[int] = ()) -> dict[int, Pass]:
    """A pass for every player. Those in `renew` get a new one, and their old link and code stop working."""
    with store.opened(desk.path) as file:
        players, passes = desk.ledger.catch_up(file).players, stored_passes(file)
    if renew or players.keys() - passes.keys():
        with store.opened(desk.path, write=True) as file:
            passes = stored_passes(file)
            for player in [*(players.keys() - passes.keys()), *renew]:
                passes[player] = _new_pass(passes.values())
            file.set_setting(PASSES_SETTING, passes)
    return {player: passes[player] for player in players}


def _new_pass(others: Iterable[Pass]) -> Pass:
    taken = {other.code for other in others}
    while (code := "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))) in taken:
        continue
    return Pass(secrets.token_urlsafe(16), code)
