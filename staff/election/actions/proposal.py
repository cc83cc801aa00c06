"""An amendment worked out against the file, for the scribe to see before it is recorded."""

from collections.abc import Iterator

from msgspec import Struct

from staff.core.text import Refusal, Text
from staff.election.actions.differences import differences, overturned_terms, uneven_turns
from staff.election.amend.answers import Answers, Unanswered
from staff.election.amend.rebase import InTheWay, amended
from staff.election.amend.rows import Rows
from staff.election.rules.entries import Count, Entry, OpenTerm
from staff.election.rules.state import Game
from staff.election.views.narration import describe, describe_all
from staff.journal.history import History


class Proposal(Struct, frozen=True):
    replaces: Rows
    lines: list[object]
    warnings: list[Text]
    # Whether it changes the winners of a term whose pledges have been enacted.
    overturns: bool
    game: Game


def propose(history: History[Entry], game: Game, correction: Rows, answers: Answers) -> Proposal:
    rows = history.in_force()
    try:
        replaces, corrected = amended(game, rows, correction, answers)
    except InTheWay as obstacle:
        what, cause = describe(obstacle.entry, game), obstacle.cause
        text = Text("amend.in_the_way", row=obstacle.row, what=what, cause=cause.text)
        if isinstance(cause, Unanswered):
            raise Unanswered(cause.need, text, Text("amend.entry", row=obstacle.row, what=what)) from None
        raise Refusal.of(text) from None
    if not replaces:
        raise Refusal("amend.no_change")
    lines = [*_what_is_entered(rows, correction, replaces, game, answers), *differences(game, corrected)]
    numbered = {row if row in rows else history.revision + 1: entries for row, entries in replaces.items()}
    return Proposal(numbered, lines, uneven_turns(game, corrected), bool(overturned_terms(game, corrected)), corrected)


def _what_is_entered(rows: Rows, correction: Rows, replaces: Rows, game: Game, answers: Answers) -> Iterator[Text]:
    old = [entry for row in correction for entry in rows.get(row, ())]
    new = [(row, entry) for row, entries in correction.items() for entry in entries if entry not in old]
    # What the scribe named comes first, or is the line-up. The count's own change is among the differences.
    named: list[Entry] = [entry for _, entry in new if isinstance(entry, OpenTerm)]
    named = named or [entry for row, entry in new if row == new[0][0] and not isinstance(entry, Count)]
    if named:
        yield Text("amend.becomes", what=describe_all(named, game))
    standing = [entry for entries in replaces.values() for entry in entries]
    for row, entries in replaces.items():
        if answers.strike_others or (row in correction and not new):
            kinds = {type(entry) for entry in entries} if row not in correction or new else set()
            if gone := [each for each in rows.get(row, ()) if type(each) not in kinds and each not in standing]:
                yield Text("amend.strikes", row=row, what=describe_all(gone, game))
