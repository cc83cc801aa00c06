"""What the page for joining is told. It has names, so it is only for those whom the door admits."""

from staff.election.board.show import Show
from staff.election.paperless import seating
from staff.election.rules.player import Player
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
        "vacant": [_listed(player) for player in vacant],
        "seated": [_listed(each) for each in show.party.people.values() if not (each.bot or each.number in free)],
    }


def _listed(player: Player) -> dict[str, object]:
    return {**person_data(player), "reading": player.reading}
