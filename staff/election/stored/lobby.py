"""The way into a paperless game: joining, waiting for the host, and giving a seat up. Each refuses before it writes."""

import hashlib
from typing import NamedTuple

from staff.core.parsing import as_integer, loose, shortened, tidy
from staff.core.text import Refusal, Text
from staff.election.ledger import Writing
from staff.election.party import posts as p
from staff.election.party.state import Party
from staff.election.rules.attendance import check_name
from staff.election.rules.entries import Entry, SetPresence
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.schedule import changes
from staff.election.stored.passes import pass_for
from staff.journal.ledger import Written

MOST_WAITING = 100


class Seated(NamedTuple):
    player: int
    path: str


def phone_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def is_waiting(party: Party, phone: str) -> bool:
    return phone in party.mail.knocks and not party.game.in_lobby and party.game.phase not in ("tally", "finished")


def join(writing: Writing, secret: str, name: str = "", player: int | None = None) -> Seated | None:
    """None while a latecomer waits for the host. A phone may ask as often as it likes."""
    party, phone = writing.party, phone_of(secret)
    mail, game = party.mail, party.game
    if mail.seat_of_phone.get(phone) not in party.player_in:
        if phone in mail.turned_away:
            raise Refusal("party.turned_away")
        if is_waiting(party, phone):
            return None
        knock = _knock(party, phone, name, player)
        if not (game.in_lobby or _was_released(party, knock)):
            if len(mail.knocks) >= MOST_WAITING:
                raise Refusal("party.queue_full", most=MOST_WAITING)
            writing.post(knock)
            return None
        admit(writing, knock)
    seat = mail.seat_of_phone[phone]
    return Seated(writing.party.player_in[seat], pass_for(writing.file, seat).path)


def _was_released(party: Party, knock: p.Knocked) -> bool:
    """The host has opened that seat on purpose, so nobody need be asked again."""
    return party.seats.get(knock.player or 0) in party.mail.released


def _knock(party: Party, phone: str, name: str, player: int | None) -> p.Knocked:
    knock = p.Knocked(phone, tidy(name) if player is None else _vacant(party, player).name, player)
    if not _was_released(party, knock):
        if party.game.phase in ("tally", "finished"):
            raise Refusal("party.game_over")
        if not party.mail.lobby_is_open:
            raise Refusal("party.lobby_closed")
    if not knock.name or as_integer(knock.name) is not None:
        raise Refusal("party.not_a_name")
    check_name(knock.name, "")
    return knock


def _vacant(party: Party, number: int) -> Player:
    player = party.game.players.get(number)
    if player is None:
        raise Refusal("party.not_on_the_roster")
    if player not in party.vacant():
        raise Refusal("party.seat_taken", player=player)
    return player


def admit(writing: Writing, knock: p.Knocked) -> Written[Game, Entry] | None:
    """None if they were in the game already, and only their phone is new."""
    game = writing.party.game
    if knock.player is None:
        number, entries = game.next_number, changes.join(game, knock.name)
    else:
        player = _vacant(writing.party, knock.player)
        is_in = (player.checked_in and player.remains) or game.phase in ("tally", "finished")
        number, entries = player.number, [] if is_in else changes.check_in(game, [player.number])
    written = writing.enter(entries) if entries else None
    seat = writing.party.seats[number]
    pass_for(writing.file, seat)
    writing.post(p.Arrived(knock.phone, seat))
    return written


def waiting_as(party: Party, name: str) -> list[p.Knocked]:
    return [knock for knock in party.mail.knocks.values() if loose(knock.name) == loose(name)]


def find_knock(party: Party, typed: str) -> p.Knocked:
    """The first of that name, or of the one name that starts so."""
    knocks = party.mail.knocks.values()
    found = waiting_as(party, typed) or [knock for knock in knocks if loose(knock.name).startswith(loose(typed))]
    if not knocks:
        raise Refusal("party.nobody_waits")
    if len({loose(knock.name) for knock in found}) != 1:
        raise Refusal("party.not_waiting", typed=shortened(typed), names=[knock.name for knock in knocks])
    return found[0]


def set_lobby(writing: Writing, is_open: bool) -> Text:
    if writing.party.mail.lobby_is_open != is_open:
        writing.post(p.SetLobby(is_open))
    return Text("party.lobby_now_open" if is_open else "party.lobby_now_closed")


def check_release(party: Party, number: int) -> Player:
    player = party.game.player(number)
    if player.bot or player.presence == "left":
        raise Refusal("party.cannot_release", player=player)
    return player


def release(writing: Writing, number: int) -> Text:
    """Their link stops working, and their name is back on the list. In the lobby they are out until it is picked."""
    party = writing.party
    player = check_release(party, number)
    if party.game.in_lobby and player.remains and player.checked_in:
        writing.enter([SetPresence((number,), "no_show")])
    pass_for(writing.file, party.seats[number], renew=True)
    writing.post(p.Released(party.seats[number]))
    return Text("party.released", player=player)
