"""The way into a paperless game: joining, waiting for the host, and giving a seat up. Each refuses before it writes."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from staff.core.parsing import as_integer, loose, shortened, tidy
from staff.core.text import Refusal, Text
from staff.election.paperless import posts as p
from staff.election.paperless import seating
from staff.election.paperless.ledger import Writing
from staff.election.paperless.passes import key_of, pass_for
from staff.election.paperless.seating import digest
from staff.election.paperless.state import Party
from staff.election.rules import referee
from staff.election.rules.attendance import check_name
from staff.election.rules.entries import Entry, Rename, SetPresence
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.schedule import changes
from staff.election.teams import forming
from staff.election.teams.entries import RenameMember
from staff.election.teams.state import Member, TeamGame, in_teams, members_of, player_for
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
    writing: Writing,
    secret: str,
    name: str = "",
    player: int | None = None,
    back: bool = False,
    check: bool = False,
    team: int | None = None,
) -> Seated | None:
    """None while the phone waits for the host. It may ask as often as it likes.

    With `back` it asks for the seat of `player`, whoever has it. With `check`, a name that is in use is refused.
    In a team game `player` is a member's number, and `team` is the one that they are sitting with.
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
    knock = _request(party, phone, player) if back else _knock(party, phone, tidy(name), player, team)
    if knock.seat or not (party.game.in_lobby or _was_released(party, knock)):
        _check_queue(party, knock)
        writing.post(knock)
        return None
    admit(writing, knock, by_player=party.game.in_lobby)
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
    if seat is None or not _is_taken_up(party, seat):
        return None
    if party.mail.key_given[phone] not in ("", digest(key_of(writing.file, seat) or "")):
        return None
    return Seated(player_for(party.person_in[seat]), pass_for(writing.file, seat).path)


def _is_taken_up(party: Party, seat: str) -> bool:
    return seat in party.person_in and seating.is_seated(party.person_in[seat])


def is_waiting(party: Party, phone: str) -> bool:
    return phone in party.mail.knocks and seating.is_waiting(party, party.mail.knocks[phone])


def is_known(party: Party, phone: str) -> bool:
    return is_waiting(party, phone) or _is_taken_up(party, party.mail.seat_of_phone.get(phone, ""))


def _was_released(party: Party, knock: p.Knocked) -> bool:
    """The host has opened that seat on purpose, so nobody need be asked again."""
    return party.own_seats.get(knock.player or 0) in party.mail.released


def _request(party: Party, phone: str, number: int | None) -> p.Knocked:
    player = party.people.get(number or 0)
    if player is None or player.bot:
        raise Refusal("party.not_on_the_roster")
    return p.Knocked(phone, player.name, player.number, party.own_seats[player.number])


def _knock(party: Party, phone: str, name: str, player: int | None, team: int | None) -> p.Knocked:
    _check_not_shut_out(party, phone, name, player)
    knock = p.Knocked(phone, name if player is None else _vacant(party, player).name, player)
    if not _was_released(party, knock):
        if seating.is_over(party):
            raise Refusal("party.game_over")
        if not party.mail.lobby_is_open:
            raise Refusal("party.lobby_closed")
    _check_name(knock.name)
    return knock if team is None else sent_to(party, knock, team)


def sent_to(party: Party, knock: p.Knocked, team: int) -> p.Knocked:
    """Refuses a team that could not take them."""
    knock = replace(knock, team=team)
    referee.enter(party.game, *_placing(party, knock))
    return knock


def _check_not_shut_out(party: Party, phone: str, name: str, number: int | None) -> None:
    """Repeating itself gets a phone neither the seat that it lost nor a second one. It can join as someone else."""
    for seat in party.mail.seats_had.get(phone, ()):
        if had := party.person_in.get(seat):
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
    player = party.people.get(number)
    if player is None or player.bot:
        raise Refusal("party.not_on_the_roster")
    if player not in party.vacant():
        raise MayBeTheirs("party.seat_taken", player=player).among([player])
    return player


def _asker(party: Party, knock: p.Knocked) -> Player | None:
    """None for someone new."""
    return None if knock.player is None else seating.asked_for(party, knock) or _vacant(party, knock.player)


def _placing(party: Party, knock: p.Knocked, by_player: bool = False) -> list[Entry]:
    game, asker = in_teams(party.game), _asker(party, knock)
    person = game.member(asker.number) if asker else forming.newcomer(game, knock.name)
    return forming.placing(game, person, knock.team, by_player)


def admit(writing: Writing, knock: p.Knocked, by_player: bool = False) -> Written[Game, Entry] | None:
    """None if they were in the game already, and only their phone is new. The pass is one that nobody has had."""
    party, written = writing.party, None
    asker = _asker(party, knock)
    if isinstance(party.game, TeamGame):
        # The team that they asked for may have filled up while they waited.
        has_room = knock.team in [team.number for team in forming.teams_with_room(party.game)]
        entries = _placing(party, knock if has_room else replace(knock, team=None), by_player)
        if referee.enter(party.game, *entries) != party.game:
            written = writing.enter(entries)
    elif asker:
        written = _bring_in(writing, asker)
    else:
        written = writing.enter(changes.join(party.game, knock.name))
    seat = writing.party.own_seats[asker.number if asker else max(writing.party.people)]
    writing.post(p.Arrived(knock.phone, seat, digest(pass_for(writing.file, seat, renew=True).key)))
    return written


def _bring_in(writing: Writing, player: Player) -> Written[Game, Entry] | None:
    game = writing.party.game
    if (player.checked_in and player.remains) or seating.is_over(writing.party):
        return None
    if player.presence == "left":
        return writing.enter(changes.set_presence(game, [player.number], "here"))
    return writing.enter(changes.check_in(game, [player.number]))


def is_taken_by_its_link(party: Party, seat: str) -> bool:
    """Whether opening this seat's link should do what picking its name would do without the host."""
    if (person := party.person_in.get(seat)) is None:
        team = party.game.players.get(party.player_in.get(seat, 0))
        return bool(party.game.in_lobby and team and team.remains and not team.checked_in)
    return (party.game.in_lobby or seat in party.mail.released) and person in party.vacant()


def arrive_by_link(writing: Writing, seat: str, key: str) -> None:
    """Whoever was handed a link is in once they open it, and nobody else can then pick their name."""
    party = writing.party
    if not (is_taken_by_its_link(party, seat) and key_of(writing.file, seat) == key):
        return
    person = party.person_in.get(seat) or party.game.player(party.player_in[seat])
    if not isinstance(person, Member):
        _bring_in(writing, person)
    elif not (person.checked_in and person.remains):
        writing.enter(forming.placing(in_teams(party.game), person, by_player=party.game.in_lobby))
    writing.post(p.Arrived(digest(key), seat, digest(key)))


def rename(writing: Writing, number: int, typed: str, member: int | None = None) -> str:
    """By the player themselves. With `member` it is that person's own name, and not their team's."""
    game, name = writing.party.game, tidy(typed)
    named = game.player(number) if member is None else in_teams(game).member(member)
    if name != named.name:
        if not (game.in_lobby and named.remains):
            raise Refusal("door.name_is_fixed")
        _check_name(name)
        kind, reading = (
            Rename if member is None else RenameMember,
            named.reading if loose(name) == loose(named.name) else "",
        )
        writing.enter([kind(named.number, name, reading, by_player=True)])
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
    """Their link stops working, and their name is back on the list. In the lobby they are out until it is picked.

    For a team, this goes for each of its members.
    """
    party = writing.party
    player = check_release(party, number)
    if party.game.in_lobby and player.remains and player.checked_in and not isinstance(party.game, TeamGame):
        writing.enter([SetPresence((number,), "no_show")])
    members = (party.own_seats[each.number] for each in members_of(party.game, number))
    for seat in (party.seats[number], *members):
        pass_for(writing.file, seat, renew=True)
        writing.post(p.Released(seat))
    return Text("lobby.released" if isinstance(party.game, TeamGame) else "party.released", player=player)
