"""Making teams, and finding one for someone who comes later."""

import random
from collections.abc import Sequence

from staff.core.text import Language, Refusal, Text
from staff.election.rules.entries import Entrant, Entry, Join
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.teams.entries import FormTeams, Listed, PlaceMember
from staff.election.teams.state import FEWEST_TEAMS, LARGEST_TEAM, MOST_TEAMS, Member, TeamGame, members_of
from staff.locale import say


def check_teams(teams: int, people: int | None = None) -> None:
    if not FEWEST_TEAMS <= teams <= MOST_TEAMS:
        raise Refusal("teams.count", count=teams, least=FEWEST_TEAMS, most=MOST_TEAMS)
    if people is None or teams <= people <= teams * LARGEST_TEAM:
        return
    least, most = max(FEWEST_TEAMS, -(-people // LARGEST_TEAM)), min(MOST_TEAMS, people)
    if least > most:
        raise Refusal("teams.head_count", people=people, least=FEWEST_TEAMS, most=MOST_TEAMS * LARGEST_TEAM)
    raise Refusal("teams.sizes", people=people, teams=teams, largest=LARGEST_TEAM, least=least, most=most)


def named_team(number: int, language: Language) -> Entrant:
    names = say(Text("teams.party_names"), language).split("/")
    return Entrant(number, names[(number - 1) % len(names)])


def named_teams(count: int, language: Language) -> tuple[Entrant, ...]:
    return tuple(named_team(number, language) for number in range(1, count + 1))


def drawn(people: Sequence[Entrant | Player], teams: int, seed: int, have_come: bool = False) -> tuple[Listed, ...]:
    """In sizes that differ by at most one."""
    places = [place % teams + 1 for place in range(len(people))]
    random.Random(f"{seed} teams").shuffle(places)
    return tuple(
        Listed(each.number, each.name, team, each.reading, have_come) for each, team in zip(people, places, strict=True)
    )


def from_the_lobby(game: Game, teams: int) -> FormTeams:
    """Bots give up their seats. Whoever is not in gets a team if they come."""
    people = [each for each in game.players.values() if not each.bot]
    members = drawn([each for each in people if each.remains and each.checked_in], teams, game.setup.seed, True)
    absent = (
        Listed(each.number, each.name, 0, each.reading) for each in people if not (each.remains and each.checked_in)
    )
    return FormTeams((*members, *absent), named_teams(teams, game.setup.language))


def teams_with_room(game: Game) -> list[Player]:
    return [each for each in game.remaining if not each.bot and len(members_of(game, each.number)) < LARGEST_TEAM]


def smallest_team(game: Game) -> int | None:
    """Of those in the room, if any is."""
    teams = teams_with_room(game)
    team = min(teams, key=lambda each: (each.presence != "here", len(members_of(game, each.number))), default=None)
    return team.number if team else None


def placing(game: TeamGame, person: Member | Entrant, team: int | None = None, by_player: bool = False) -> list[Entry]:
    """Without `team`, a member keeps theirs if they can, and anyone else goes to the smallest."""
    is_new, opening = not isinstance(person, Member), list[Entry]()
    if team is None and isinstance(person, Member) and (own := game.players.get(person.team)) and own.remains:
        team = own.number if person.remains or own in teams_with_room(game) else None
    if team is None and (team := smallest_team(game)) is None:
        if not game.in_lobby or len(game.remaining) >= MOST_TEAMS:
            raise Refusal("teams.all_full", most=LARGEST_TEAM)
        team = game.next_number
        opening.append(Join(named_team(team, game.setup.language)))
    return [
        *opening,
        PlaceMember(person.number, person.name, team, person.reading if is_new else "", is_new, by_player),
    ]


def newcomer(game: TeamGame, name: str, reading: str = "") -> Entrant:
    return Entrant(max(game.members, default=0) + 1, name, reading)
