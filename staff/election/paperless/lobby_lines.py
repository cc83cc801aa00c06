"""Who is in a paperless game and who is at its door, in words for staff."""

from collections.abc import Collection, Iterator

from staff.core.text import Text
from staff.election.paperless import seating
from staff.election.paperless.posts import Knocked
from staff.election.paperless.state import Party
from staff.election.views.narration import some_of

_NAMES_SHOWN = 40


def lobby_lines(party: Party, online: Collection[int] | None) -> Iterator[Text]:
    """`online` are those whose page is open, if a server is there to say."""
    game, vacant = party.game, party.vacant()
    yield Text("party.lobby_now_open" if party.mail.lobby_is_open else "party.lobby_now_closed")
    arrived = [player for player in game.remaining if player.checked_in]
    with_phone = seating.with_a_phone(party)
    away = [player for player in arrived if not player.bot and player.number not in (online or ())]
    removed = [each for each in game.players.values() if game.in_lobby and not each.remains and each not in vacant]
    for key, players in (
        ("party.lobby_in", arrived),
        ("party.lobby_expected", [*vacant, *(p for p in away if p.number not in with_phone and p not in vacant)]),
        ("door.lobby_gone", [player for player in away if online is not None and player.number in with_phone]),
        ("door.lobby_removed", removed),
    ):
        if players:
            yield Text(key, players=some_of(game, [player.number for player in players], _NAMES_SHOWN))
    yield from waiting_lines(party)


def waiting_lines(party: Party) -> Iterator[Text]:
    knocks = seating.waiting(party)
    if names := [knock.name for knock in knocks if not knock.seat]:
        yield Text("party.lobby_waiting", names=names)
    if back := [knock for knock in knocks if knock.seat]:
        listed = [
            Text("door.request", player=seating.asked_for(party, knock), ticket=seating.ticket(knock.phone))
            for knock in back
        ]
        yield Text("door.lobby_asking", requests=listed)


def doubts_about(party: Party, knock: Knocked) -> Iterator[Text]:
    """What the host should know before saying yes."""
    if player := seating.asked_for(party, knock):
        if any(other.seat == knock.seat and other != knock for other in party.mail.knocks.values()):
            yield Text("door.has_rivals")
        if not (player.remains or seating.is_over(party)):
            yield Text("door.was_removed")
    elif knock.player is None and (found := [each for each in seating.namesakes(party, knock.name) if each.remains]):
        yield Text("door.has_namesake", players=found)
