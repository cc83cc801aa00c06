"""The ways in to the private pages. The secrets are made on first use, and have nothing to do with the seed."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from staff.election.game_file import ElectionFile
from staff.election.ledger import seats
from staff.election.party.posts import Arrived
from staff.election.party.seating import digest
from staff.journal import store
from staff.journal.codes import new_code, printed, read_code
from staff.journal.keys import back_up_keys, new_key, stored_key
from staff.journal.store import SECRETS, Store

# A staff role is known by the setting that holds its key.
MC, COUNTER, HOST, PASSES_SETTING = SECRETS[:4]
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
    return {seat: Pass(*secret) for seat, secret in file.setting(PASSES_SETTING, {}).items()}


def key_of(file: Store, seat: str) -> str | None:
    secret = file.setting(PASSES_SETTING, {}).get(seat)
    return Pass(*secret).key if secret else None


def player_passes(game_file: ElectionFile, renew: Collection[int] = ()) -> dict[int, Pass]:
    """A pass for every player. Those in `renew` get a new one, and their old link and code stop working."""
    with store.opened(game_file.path) as file:
        game_file.ledger.catch_up(file)
        seated, passes = seats(game_file.history), stored_passes(file)
    if renew or set(seated.values()) - passes.keys():
        with store.opened(game_file.path, write=True) as file:
            passes = stored_passes(file)
            _name_old_passes(game_file, file, {seated[player] for player in renew})
            for player, seat in seated.items():
                if player in renew or seat not in passes:
                    passes[seat] = _new_pass(passes.values())
            file.set_setting(PASSES_SETTING, passes)
        back_up_keys(game_file.path)
    return {player: passes[seat] for player, seat in seated.items()}


def _name_old_passes(game_file: ElectionFile, file: Store, renewed: Collection[str]) -> None:
    """An arrival in format 2 does not say which pass it was given, so it would count for the new one too."""
    game_file.ledger.catch_up(file)
    if party := game_file.ledger.party:
        mail = party.mail
        vague = {phone: seat for phone, seat in mail.seat_of_phone.items() if not mail.key_given[phone]}
        named = [
            Arrived(phone, seat, digest(key_of(file, seat) or "")) for phone, seat in vague.items() if seat in renewed
        ]
        game_file.ledger.post(file, named)


def pass_for(file: Store, seat: str, renew: bool = False) -> Pass:
    """In a transaction that writes. It is made if the seat has none."""
    passes = file.setting(PASSES_SETTING, {})
    if renew or seat not in passes:
        passes = {**passes, seat: _new_pass(passes.values())}
        file.set_setting(PASSES_SETTING, passes)
    return Pass(*passes[seat])


def _new_pass(others: Iterable[Sequence[str]]) -> Pass:
    taken = {code for _, code in others}
    while (code := new_code()) in taken:
        continue
    return Pass(new_key(), code)


def staff_key(game_file: ElectionFile, setting: str, renew: bool) -> str:
    return stored_key(game_file.path, setting, renew)


def count_path(game_file: ElectionFile, renew: bool = False) -> str:
    return f"/count?key={staff_key(game_file, COUNTER, renew)}"


def host_path(game_file: ElectionFile, renew: bool = False) -> str:
    return f"/host?key={staff_key(game_file, HOST, renew)}"


class Keyring:
    """Whose each key and code is, at one moment. `secrets` are the settings that `SECRETS` names."""

    def __init__(self, secrets: Mapping[str, Any], seated: Mapping[int, str]) -> None:
        stored = secrets.get(PASSES_SETTING) or {}
        passes = {player: Pass(*stored[seat]) for player, seat in seated.items() if seat in stored}
        self._holders: dict[str, Holder] = {secrets[role]: role for role in (MC, COUNTER, HOST) if secrets.get(role)}
        self._holders |= {each.key: player for player, each in passes.items()}
        self._by_code = {each.code: each for each in passes.values()}

    def holder(self, key: object) -> Holder:
        return self._holders.get(key) if isinstance(key, str) else None

    def pass_with(self, typed_code: str) -> Pass | None:
        return self._by_code.get(read_code(typed_code))
