"""An amendment worked out against the file, for the scribe to see before it is recorded."""

from msgspec import Struct

from staff.election.entries import Count, Entry
from staff.election.replay import Answers, InTheWay, Rows, amended
from staff.election.state import Game
from staff.journal.history import History
from staff.text import Refusal, Text
from staff.views.differences import differences, overturned_terms
from staff.views.narration import describe, describe_all


class Proposal(Struct, frozen=True):
    replaces: Rows
    lines: list[object]
    # Whether it changes the winners of a term whose pledges have been enacted.
    overturns: bool
    game: Game


def propose(history: History[Entry], game: Game, correction: Rows, answers: Answers) -> Proposal:
    rows = history.in_force()
    try:
        replaces, corrected = amended(game, rows, correction, answers)
    except InTheWay as obstacle:
        what = describe(obstacle.entry, game)
        raise Refusal("amend.in_the_way", row=obstacle.row, what=what, cause=obstacle.cause.text) from None
    if not replaces:
        raise Refusal("amend.no_change")
    # The first row is the one that the scribe named; the count's own change is among the differences.
    row = min(correction)
    new = [entry for entry in correction[row] if entry not in rows[row] and not isinstance(entry, Count)]
    told = [Text("amend.becomes", what=describe_all(new, game))] if new else []
    if not correction[row]:
        told.append(Text("amend.strikes", row=row, what=describe_all(rows[row], game)))
    return Proposal(
        replaces, [*told, *differences(game, corrected)], bool(overturned_terms(game, corrected)), corrected
    )
