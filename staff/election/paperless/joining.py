"""The way into a paperless game: joining, waiting for the host, and giving a seat up. Each refuses before it writes."""

from collections.abc import Sequence
from typing import NamedTuple

from staff.core.parsing import as_integer, loose, shortened, tidy
from staff.core.text import Refusal, Text
from staff.election.paperless import posts as p
from staff.election.paperless import seating
from staff.election.paperless.ledger import Writing
from staff.election.paperless.passes import key_of, pass_for
from staff.election.paperless.seating import digest
from staff.election.paperless.state import Party
from staff.election.rules.attendance import check_name
from staff.election.rules.entries import Entry, Rename, SetPresence
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.schedule import changes
from staff.journal.ledger import Written

MOST_WAITING = 100
MOST_ASKING_FOR_A_SEAT = 3


class Seated(NamedTuple):
    player: int
    path: str


class MayBeTheirs(Refusal):
    """The phone may ask the host for one of `seats` instead."""

    seats: Sequence[Player] = ()

    def among(self, seats: Sequence[Player]) -> "MayBeTheirs":
        self.seats = seats
        return self


def join(
    writing: Writing, secret: str, name: str = "", player: int | None = None, back: bool = False, check: bool = False
) -> Seated | None:
    """None while the phone waits for the host. It may ask as often as it likes.

    With `back` it asks for the seat of `player`, whoever has it. With `check`, a name that is in use is refused.
    """
    party, phone = writing.party, digest(secret)
    if seated := _seat_of(writing, phone):
        return seated
    if phone in party.mail.turned_away:
        raise Refusal("party.turned_away")
    if is_waiting(party, phone):
        return None
    if check and player is None and (found := seating.namesakes(party, tidy(name))):
        raise MayBeTheirs("door.name_in_use", players=found).among(found)
    knock = _request(party, phone, player) if back else _knock(party, phone, tidy(name), player)
    if knock.seat or not (party.game.in_lobby or _was_released(party, knock)):
        _check_queue(party, knock)
        writing.post(knock)
        return None
    admit(writing, knock)
    return _seat_of(writing, phone)


def withdraw(writing: Writing, secret: str) -> Seated | None:
    """The seat, if the host has given it already."""
    phone = digest(secret)
    if phone in writing.party.mail.knocks:
        writing.post(p.TurnedAway(phone))
    return _seat_of(writing, phone)


def _seat_of(writing: Writing, phone: str) -> Seated | None:
    """Only for as long as the seat has the very pass that this phone was given."""
    party = writing.party
    seat = party.mail.seat_of_phone.get(phone)
    if seat is None or seat not in party.player_in:
        return None
    if party.mail.key_given[phone] not in ("", digest(key_of(writing.file, seat) or "")):
        return None
    return Seated(party.player_in[seat], pass_for(writing.file, seat).path)


def is_waiting(party: Party, phone: str) -> bool:
    return phone in party.mail.knocks and seating.is_waiting(party, party.mail.knocks[phone])


def is_known(party: Party, phone: str) -> bool:
    return is_waiting(party, phone) or party.mail.seat_of_phone.get(phone) in party.player_in


def _was_released(party: Party, knock: p.Knocked) -> bool:
    """The host has opened that seat on purpose, so nobody need be asked again."""
    return party.seats.get(knock.player or 0) in party.mail.released


def _request(party: Party, phone: str, number: int | None) -> p.Knocked:
    player = party.game.players.get(number or 0)
    if player is None or player.bot:
        raise Refusal("party.not_on_the_roster")
    return p.Knocked(phone, player.name, player.number, party.seats[player.number])


def _knock(party: Party, phone: str, name: str, player: int | None) -> p.Knocked:
    _check_not_shut_out(party, phone, name, player)
    knock = p.Knocked(phone, name if player is None else _vacant(party, player).name, player)
    if not _was_released(party, knock):
        if seating.is_over(party):
            raise Refusal("party.game_over")
        if not party.mail.lobby_is_open:
            raise Refusal("party.lobby_closed")
    _check_name(knock.name)
    return knock


def _check_not_shut_out(party: Party, phone: str, name: str, number: int | None) -> None:
    """Repeating itself gets a phone neither the seat that it lost nor a second one. It can join as someone else."""
    for seat in party.mail.seats_had.get(phone, ()):
        if had := party.game.players.get(party.player_in.get(seat, 0)):
            is_repeat = loose(name) in ("", loose(had.name)) if number is None else number == had.number
            if is_repeat:
                raise MayBeTheirs("door.shut_out", player=had).among([had])


def _check_name(name: str) -> None:
    if as_integer(name) is not None:
        raise Refusal("party.not_a_name")
    check_name(name, "")


def _check_queue(party: Party, knock: p.Knocked) -> None:
    """Each seat has a queue of its own, since a whole room may ask at once."""
    most = MOST_ASKING_FOR_A_SEAT if knock.seat else MOST_WAITING
    if sum(other.seat == knock.seat for other in party.mail.knocks.values()) >= most:
        raise Refusal("party.queue_full", most=most)


def _vacant(party: Party, number: int) -> Player:
    player = party.game.players.get(number)
    if player is None or player.bot:
        raise Refusal("party.not_on_the_roster")
    if player not in party.vacant():
        raise MayBeTheirs("party.seat_taken", player=player).among([player])
    return player


def admit(writing: Writing, knock: p.Knocked) -> Written[Game, Entry] | None:
    """None if they were in the game already, and only their phone is new. The pass is one that nobody has had."""
    party = writing.party
    if knock.player is None:
        number = party.game.next_number
        written: Written[Game, Entry] | None = writing.enter(changes.join(party.game, knock.name))
    else:
        player = seating.asked_for(party, knock) or _vacant(party, knock.player)
        number, written = player.number, _bring_in(writing, player)
    seat = writing.party.seats[number]
    writing.post(p.Arrived(knock.phone, seat, digest(pass_for(writing.file, seat, renew=True).key)))
    return written


def _bring_in(writing: Writing, player: Player) -> Written[Game, Entry] | None:
    game = writing.party.game
    if (player.checked_in and player.remains) or seating.is_over(writing.party):
        return None
    if player.presence == "left":
        return writing.enter(changes.set_presence(game, [player.number], "here"))
    return writing.enter(changes.check_in(game, [player.number]))


def is_taken_by_its_link(party: Party, number: int) -> bool:
    """Whether opening this player's link should do what picking their name would do without the host."""
    is_free = party.game.in_lobby or party.seats.get(number) in party.mail.released
    return is_free and party.game.players.get(number) in party.vacant()


def arrive_by_link(writing: Writing, number: int, key: str) -> None:
    """Whoever was handed a link is in once they open it, and nobody else can then pick their name."""
    party = writing.party
    if is_taken_by_its_link(party, number) and key_of(writing.file, seat := party.seats[number]) == key:
        _bring_in(writing, party.game.player(number))
        writing.post(p.Arrived(digest(key), seat, digest(key)))


def give_back(writing: Writing, requests: Sequence[p.Knocked]) -> Text:
    """Those of them that can still be granted together."""
    party = writing.party
    granted = [knock for knock in seating.plain_requests(party) if knock in requests]
    if not granted:
        raise Refusal("door.no_plain_requests")
    for knock in granted:
        admit(writing, knock)
    return Text("door.given_back", players=[seating.asked_for(party, knock) for knock in granted])


def rename(writing: Writing, number: int, typed: str) -> str:
    """By the player themselves."""
    game, name = writing.party.game, tidy(typed)
    player = game.player(number)
    if name != player.name:
        if not (game.in_lobby and player.remains):
            raise Refusal("door.name_is_fixed")
        _check_name(name)
        writing.enter(
            [Rename(number, name, player.reading if loose(name) == loose(player.name) else "", by_player=True)]
        )
    return name


def waiting_as(party: Party, name: str) -> list[p.Knocked]:
    """The latecomers of that name."""
    return [knock for knock in seating.waiting(party) if not knock.seat and loose(knock.name) == loose(name)]


def find_knock(party: Party, typed: str) -> p.Knocked:
    """By its ticket, its name, or the start of its name. Of latecomers who share a name, it is the first."""
    knocks, wanted = seating.waiting(party), loose(typed)
    if not knocks:
        raise Refusal("party.nobody_waits")
    found = (
        [knock for knock in knocks if seating.ticket(knock.phone) == as_integer(typed)]
        or [knock for knock in knocks if loose(knock.name) == wanted]
        or [knock for knock in knocks if loose(knock.name).startswith(wanted)]
    )
    if len({loose(knock.name) for knock in found}) != 1:
        raise Refusal("party.not_waiting", typed=shortened(typed), names=[knock.name for knock in knocks])
    if len(found) > 1 and any(knock.seat for knock in found):
        tickets = [seating.ticket(knock.phone) for knock in found]
        raise Refusal("door.which_request", name=found[0].name, tickets=tickets, ticket=tickets[0])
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
