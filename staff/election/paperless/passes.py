"""The ways in to the private pages. The secrets are made on first use, and have nothing to do with the seed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from staff.election.teams.state import Member
from staff.journal.codes import ROOM_CODE_SETTING, new_code, printed, read_code
from staff.journal.keys import new_key
from staff.journal.store import Store

# A staff role is known by the setting that holds its key.
MC, COUNTER, HOST = "mc_key", "count_key", "host_key"
PASSES_SETTING = "passes"
SECRETS = (MC, COUNTER, HOST, PASSES_SETTING, ROOM_CODE_SETTING)
# A staff role, a player's number, or nobody.
Holder = str | int | None


class Pass(NamedTuple):
    """`key` is in the player's link. `code` is on their slip, to type in."""

    key: str
    code: str

    @property
    def path(self) -> str:
        return f"/me?key={self.key}"

    @property
    def printed_code(self) -> str:
        return printed(self.code)


def stored_passes(file: Store) -> dict[str, Pass]:
    """By seat."""
    return {seat: Pass(*secret) for seat, secret in file.secret(PASSES_SETTING, {}).items()}


def key_of(file: Store, seat: str) -> str | None:
    secret = file.secret(PASSES_SETTING, {}).get(seat)
    return Pass(*secret).key if secret else None


def pass_for(file: Store, seat: str, renew: bool = False) -> Pass:
    """In a transaction that writes. It is made if the seat has none."""
    passes = file.secret(PASSES_SETTING, {})
    if renew or seat not in passes:
        passes = {**passes, seat: new_pass(passes.values())}
        file.set_secret(PASSES_SETTING, passes)
    return Pass(*passes[seat])


def new_pass(others: Iterable[Sequence[str]]) -> Pass:
    taken = {code for _, code in others}
    while (code := new_code()) in taken:
        continue
    return Pass(new_key(), code)


class Keyring:
    """Whose each key and code is, at one moment. `secrets` are the settings that `SECRETS` names."""

    def __init__(self, secrets: Mapping[str, Any], seated: Mapping[int, str], members: Mapping[str, Member]) -> None:
        """`members` are by their own seats. A member's key is their team's for as long as they are in it."""
        stored = secrets.get(PASSES_SETTING) or {}
        players = {seat: player for player, seat in seated.items()}
        players |= {seat: member.team for seat, member in members.items() if member.remains}
        passes = {seat: Pass(*stored[seat]) for seat in players if seat in stored}
        self._holders: dict[str, Holder] = {secrets[role]: role for role in (MC, COUNTER, HOST) if secrets.get(role)}
        self._holders |= {each.key: players[seat] for seat, each in passes.items()}
        self._seats, self._members = {each.key: seat for seat, each in passes.items()}, members
        self._removed = {
            Pass(*stored[seat]).key for seat, member in members.items() if member.presence == "left" and seat in stored
        }
        self._by_code = {each.code: each for each in passes.values()}

    def seat(self, key: object) -> str:
        return self._seats.get(key, "") if isinstance(key, str) else ""

    def member(self, key: object) -> int | None:
        """None for a key that is a player's, or a whole team's."""
        return member.number if (member := self._members.get(self.seat(key))) else None

    def is_a_removed_members(self, key: str) -> bool:
        """It opens nothing, but its page can say why."""
        return key in self._removed

    def holder(self, key: object) -> Holder:
        return self._holders.get(key) if isinstance(key, str) else None

    def pass_with(self, typed_code: str) -> Pass | None:
        return self._by_code.get(read_code(typed_code))
