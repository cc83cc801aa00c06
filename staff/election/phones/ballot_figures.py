"""When a voter is told what each candidate is worth to them. At other times they listen, and work it out."""

from staff.election.board.show import Show
from staff.election.rules.state import Game
from staff.election.teams.state import members_of


def is_lesson(show: Show) -> bool:
    """Whether the figures are there for this term only."""
    return show.settings.advice == "auto" and show.game.term_number == 1 and not _has_one_person(show.game)


def shows_figures(show: Show) -> bool:
    """Once a term has its winners, nothing is left to vote on."""
    game, advice = show.game, show.settings.advice
    if advice != "auto":
        return advice == "on"
    return game.term_number == 1 or game.phase == "elected" or _has_one_person(game)


def _has_one_person(game: Game) -> bool:
    """Bots make no speeches to listen to. A team that has no member listed is still played by someone."""
    return sum(len(members_of(game, each.number)) or 1 for each in game.remaining if not each.bot) == 1
