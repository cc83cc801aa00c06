"""Who goes on stage for a team."""

from collections import Counter

from staff.election.rules.state import Game
from staff.election.teams.state import Member, TeamGame, members_of


def turn_of(game: Game, team: int) -> int:
    """How often it has stood before its open candidacy, or else its next."""
    return sum(team in term.candidates for term in game.terms if term.enacted)


def speaker_for(game: Game, team: int, term: int | None = None) -> Member | None:
    """In that term, or else in its open or next candidacy: whoever has had fewest turns, unless another was sent."""
    if not (isinstance(game, TeamGame) and (members := members_of(game, team))):
        return None
    turn = turn_of(game, team) if term is None else sum(each < term for each in game.terms_of(team))
    turns = Counter[int]()
    for each in range(turn + 1):
        sent = [member for member in members if member.number == game.sent_up.get((team, each))]
        # Someone on the roster whom no phone has shown to be here may not be.
        due = min(members, key=lambda one: (turns[one.number], game.paperless and not one.checked_in))
        speaker = sent[0] if sent else due
        # Whoever would rather not has had their turn too, and is not asked again before the others.
        turns.update({due.number, speaker.number})
    return speaker
