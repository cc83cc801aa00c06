"""The private links of players and staff, each made when it is first asked for."""

from collections.abc import Collection, Mapping

from staff.election.game_file import ElectionFile
from staff.election.paperless.ledger import spare_seat
from staff.election.paperless.passes import COUNTER, HOST, MC, PASSES_SETTING, Pass, key_of, new_pass, stored_passes
from staff.election.paperless.posts import Arrived
from staff.election.paperless.seating import digest
from staff.election.rules.spares import spares_left
from staff.election.teams.state import in_teams
from staff.journal import store
from staff.journal.keys import back_up_keys, stored_key
from staff.journal.store import Store


def player_passes(game_file: ElectionFile, renew: Collection[int] = ()) -> dict[int, Pass]:
    """A pass for every player. Those in `renew` get a new one, and their old link and code stop working."""
    game_file.read()
    return _passes(game_file, game_file.ledger.seats.players, renew)


def spare_passes(game_file: ElectionFile) -> dict[int, Pass]:
    """Each opens nothing until its sheet has been handed out."""
    return _passes(game_file, {each.player: spare_seat(each.player) for each in spares_left(game_file.read())}, ())


def member_pass(game_file: ElectionFile, member: int, renew: bool = False) -> Pass:
    in_teams(game_file.read()).member(member)
    return _passes(game_file, {member: game_file.ledger.seats.members[member]}, [member] if renew else [])[member]


def _passes(game_file: ElectionFile, seated: Mapping[int, str], renew: Collection[int]) -> dict[int, Pass]:
    with store.opened(game_file.path) as file:
        passes = stored_passes(file)
    if renew or set(seated.values()) - passes.keys():
        with store.opened(game_file.path, write=True) as file:
            passes = stored_passes(file)
            _name_old_passes(game_file, file, {seated[number] for number in renew})
            for number, seat in seated.items():
                if number in renew or seat not in passes:
                    passes[seat] = new_pass(passes.values())
            file.set_secret(PASSES_SETTING, passes)
        back_up_keys(game_file.path)
    return {number: passes[seat] for number, seat in seated.items()}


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


def count_path(game_file: ElectionFile, renew: bool = False) -> str:
    return f"/count?key={stored_key(game_file.path, COUNTER, renew)}"


def host_path(game_file: ElectionFile, renew: bool = False) -> str:
    return f"/host?key={stored_key(game_file.path, HOST, renew)}"


def mc_path(game_file: ElectionFile, renew: bool = False) -> str:
    return f"/mc?key={stored_key(game_file.path, MC, renew)}"
