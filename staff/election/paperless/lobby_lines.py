"""Who is in a paperless game and who is at its door, in words for staff."""

from collections.abc import Collection, Iterator

from staff.core.text import Text
from staff.election.paperless import seating
from staff.election.paperless.posts import Knocked
from staff.election.paperless.state import Party
from staff.election.rules.player import Player
from staff.election.setup.lobby_plans import plan_at_the_start
from staff.election.teams.state import Member, TeamGame, members_of
from staff.election.views.members import names_of
from staff.election.views.narration import some_of
from staff.election.views.plans import length_now, sentences, teams_would_save

_NAMES_SHOWN = 40


def lobby_lines(party: Party, online: Collection[int] | None, members_online: Collection[int] = ()) -> Iterator[Text]:
    """`online` are the players whose page is open, if a server is there to say."""
    game = party.game
    yield Text("party.lobby_now_open" if party.mail.lobby_is_open else "party.lobby_now_closed")
    yield from _teams(party, game, online, members_online) if isinstance(game, TeamGame) else _players(party, online)
    yield from waiting_lines(party)
    if game.in_lobby:
        yield length_now(game)
        yield from teams_would_save(game, "plans.start_with_teams") if plan_at_the_start(game) else [Text("plans.hint")]


def _teams(
    party: Party, game: TeamGame, online: Collection[int] | None, members_online: Collection[int]
) -> Iterator[Text]:
    own_phones, team_phones = seating.members_with_a_phone(party), seating.with_a_phone(party)

    def state(member: Member) -> str:
        if member.number in members_online or (online is None and member.number in own_phones):
            return "here"
        return "phone_gone" if member.number in own_phones else "no_phone" if member.checked_in else "not_come"

    def line(team: Player) -> Text:
        groups: dict[str, list[Member]] = {key: [] for key in ("here", "phone_gone", "no_phone", "not_come")}
        for member in members_of(game, team.number):
            groups[state(member)].append(member)
        parts = [
            Text(f"lobby.{key}", names=names_of(members, "lobby.unnamed")) for key, members in groups.items() if members
        ]
        return Text("lobby.team", team=team, members=sentences(parts))

    teams = [team for team in game.remaining if not team.bot]
    yield from (line(team) for team in teams if members_of(game, team.number))
    in_touch = team_phones if online is None else online
    for key, players in (
        ("lobby.bots", [team for team in game.remaining if team.bot]),
        ("lobby.empty", [team for team in teams if not (team.checked_in or members_of(game, team.number))]),
        ("lobby.out_of_touch", [team for team in teams if team.checked_in and team.number not in in_touch]),
        ("door.lobby_removed", [team for team in game.players.values() if game.in_lobby and not team.remains]),
    ):
        if players:
            yield Text(key, players=players)
    if out := [member.name for member in game.members.values() if member.is_named and not member.remains]:
        yield Text("lobby.in_no_team", names=out)


def _players(party: Party, online: Collection[int] | None) -> Iterator[Text]:
    game, vacant = party.game, party.vacant()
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
        yield Text("lobby.has_namesake" if isinstance(party.game, TeamGame) else "door.has_namesake", players=found)
