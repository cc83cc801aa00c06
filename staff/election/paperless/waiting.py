"""Whom a paperless game is waiting for. The guide, the board, the script and the phones all take it from here."""

from typing import NamedTuple

from staff.election.paperless.progress import people_yet_to_vote
from staff.election.paperless.questions import still_wanted
from staff.election.paperless.state import Party
from staff.election.rules.player import Player


class Waiting(NamedTuple):
    """The `kind` of the most pressing question. With no `players`, the next move is the host's."""

    kind: str | None
    players: list[Player]


def waiting_for(party: Party) -> Waiting:
    """Nothing waits for a bot, a trade, a latecomer, or a shared final rank, which may stand."""
    game = party.game
    if game.finished:
        return Waiting(None, [])
    if voters := people_yet_to_vote(party):
        return Waiting("ballot", list(game.people(voters)))
    questions = list(still_wanted(party, {each.subject: each for each in party.questions}).values())
    if questions[0].kind == "janken":
        return Waiting("janken", list(game.people(game.terms[-1].deciding_tie)))
    # After a count by hands, a winner's cards are for the host to enter.
    theirs = (each for each in questions if each.player_may_answer or party.campaigning)
    asked = game.people(dict.fromkeys(each.player for each in theirs if each.player))
    return Waiting(questions[0].kind, [player for player in asked if player.presence == "here" and not player.bot])
