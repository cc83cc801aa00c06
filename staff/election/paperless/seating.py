"""Which phone has which seat, and who is waiting for one."""

import hashlib
from collections import Counter

from staff.core.parsing import loose
from staff.election.paperless.posts import Knocked
from staff.election.paperless.state import Party
from staff.election.rules.player import Player
from staff.election.teams.state import Member, player_for


def digest(secret: str) -> str:
    """Stands for a phone's id or a player's key, in a post."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def ticket(phone: str) -> int:
    """Shown on the waiting phone and to the host, who can then tell two requests in one name apart."""
    return 100 + int(digest(phone), 16) % 900


def is_over(party: Party) -> bool:
    return party.game.phase in ("tally", "finished")


def is_seated(person: Player) -> bool:
    """A player who is put out keeps their own page. A member who is removed has none."""
    return person.remains or not isinstance(person, Member)


def with_a_phone(party: Party) -> list[int]:
    """Of the players. One phone is enough for a team."""
    seats = party.mail.seat_of_phone.values()
    own = {player_for(person) for seat in seats if (person := party.person_in.get(seat)) and is_seated(person)}
    return sorted(own | {party.player_in[seat] for seat in seats if seat in party.player_in})


def members_with_a_phone(party: Party) -> list[int]:
    people = (party.person_in.get(seat) for seat in party.mail.seat_of_phone.values())
    return sorted({person.number for person in people if isinstance(person, Member)})


def namesakes(party: Party, name: str) -> list[Player]:
    wanted = loose(name)
    return [player for player in party.people.values() if not player.bot and loose(player.name) == wanted]


def asked_for(party: Party, knock: Knocked) -> Player | None:
    """Whose seat this asks to have back. None for a latecomer, or if that player's joining has been undone."""
    return party.person_in.get(knock.seat)


def is_waiting(party: Party, knock: Knocked) -> bool:
    """A seat can be asked for at any time, but a latecomer needs a game in play."""
    return knock.seat in party.person_in if knock.seat else not (party.game.in_lobby or is_over(party))


def waiting(party: Party) -> list[Knocked]:
    return [knock for knock in party.mail.knocks.values() if is_waiting(party, knock)]


def plain_requests(party: Party) -> list[Knocked]:
    """Those that can be granted all together: each is the only one for its seat, whose player is still in the game."""
    requests = [knock for knock in waiting(party) if knock.seat]
    rivals = Counter(knock.seat for knock in requests)
    return [each for each in requests if rivals[each.seat] == 1 and (own := asked_for(party, each)) and own.remains]
