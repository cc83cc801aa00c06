"""What the page for joining is told. It has names, so it is only for those whom the door admits."""

from staff.election.board.show import Show
from staff.election.paperless import seating
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.teams.state import LARGEST_TEAM, Member, TeamGame, members_of
from staff.election.views.data import person_data


def way_in_data(show: Show, game_id: str) -> dict[str, object]:
    assert show.party, "the game is paperless"
    game, vacant = show.game, show.party.vacant()
    free = {each.number for each in vacant}
    return {
        "game": game_id,
        "title": game.title,
        "language": game.setup.language,
        "theme": show.settings.theme,
        "is_open": show.party.mail.lobby_is_open,
        "started": not game.in_lobby,
        "over": seating.is_over(show.party),
        "vacant": [listed(player) for player in vacant],
        "seated": [listed(each) for each in show.party.people.values() if not (each.bot or each.number in free)],
        "teams": _teams(game),
    }


def listed(person: Player) -> dict[str, object]:
    """A member's number is for asking with. The page shows their team's, which is 0 if they are in none."""
    team = {"team": person.team if person.remains else 0} if isinstance(person, Member) else {}
    return {**person_data(person), "reading": person.reading, **team}


def _teams(game: Game) -> list[dict[str, object]] | None:
    if not isinstance(game, TeamGame):
        return None
    sizes = ((team, len(members_of(game, team.number))) for team in game.remaining if not team.bot)
    return [{**person_data(team), "size": size, "is_full": size >= LARGEST_TEAM} for team, size in sizes]
