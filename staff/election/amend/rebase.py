"""Replaying a corrected history under the full checks, carrying each later entry over to it."""

from collections.abc import Sequence
from functools import reduce

from staff.core.colours import as_said
from staff.core.text import Refusal, Text
from staff.election.amend.answers import Answers, NeedsStriking, Unanswered
from staff.election.amend.carrying import carried, needed_first
from staff.election.amend.rows import Rows, game_before, newest_first, own_row, replacing
from staff.election.rules import referee
from staff.election.rules.campaign import used_up
from staff.election.rules.entries import (
    AllowCard,
    DropOut,
    Enact,
    Entry,
    HandIn,
    Janken,
    OpenTerm,
    Pledge,
    Reschedule,
)
from staff.election.rules.owed_chips import newly_owed
from staff.election.rules.state import Game
from staff.election.schedule.repair import repaired, still_owed


class InTheWay(Exception):
    """A later entry that cannot follow the correction."""

    def __init__(self, row: int, entry: Entry, cause: Refusal) -> None:
        self.row, self.entry, self.cause = row, entry, cause


def amended(original: Game, history: Rows, correction: Rows, answers: Answers) -> tuple[Rows, Game]:
    """Every row that has to change, and the game that results."""
    replay = _Replay(history, correction, answers)
    for row in sorted(replay.rows):
        if row >= min(correction):
            replay.enter_row(row)
    replay.mend_schedule(original)
    replay.owe_chips(original)
    changed = {row: entries for row, entries in replay.rows.items() if entries != history.get(row, ())}
    _check_all_used(answers, [entry for entries in changed.values() for entry in entries])
    return changed, replay.game


class _Replay:
    def __init__(self, history: Rows, correction: Rows, answers: Answers) -> None:
        self.history, self.answers = history, answers
        self.rows = {**history, **correction}
        # An entry that the correction only moves is carried like any other.
        old = [entry for row in correction for entry in history.get(row, ())]
        self.given = [entry for entries in correction.values() for entry in entries if entry not in old]
        # The corrected game, and beside it the game as it was.
        self.game = self.was = game_before(history, min(correction))

    def enter_row(self, row: int) -> None:
        was_before, self.was = self.was, reduce(referee.apply, self.history.get(row, ()), self.was)
        kept: list[Entry] = []
        for entry in self.rows[row]:
            is_given = any(entry is given for given in self.given)
            try:
                for first in needed_first(self.was, self.game, entry, self.answers):
                    kept += self._enter(row, first)
                as_given = is_given and not isinstance(entry, Enact)
                for each in [entry] if as_given else carried(self.was, self.game, entry, self.answers):
                    kept += self._enter(row, each) if is_given else self._enter_old(row, each, was_before)
            except Refusal as cause:
                raise (cause if is_given else InTheWay(row, entry, cause)) from None
        self.rows[row] = tuple(kept)

    def _enter(self, row: int, entry: Entry) -> list[Entry]:
        entries = [*self._allowances(row, entry), entry]
        self.game = referee.enter(self.game, *entries)
        return entries

    def _enter_old(self, row: int, entry: Entry, was_before: Game) -> list[Entry]:
        try:
            return self._enter(row, entry)
        except Refusal:
            if self._was_never_checked(row, entry, was_before):
                self.game = referee.apply(self.game, entry)
                return [entry]
            if self.answers.strike_others:
                return []
            if isinstance(entry, Pledge | HandIn) and self._short_of(entry):
                raise
        raise Unanswered(NeedsStriking(), self._why_not(entry))

    def _why_not(self, entry: Entry) -> Text:
        if isinstance(entry, OpenTerm) and entry.term == self.game.term_number + 1 and not self.game.open_term:
            absent = [self.was.players[each] for each in entry.candidates if each not in self.game.present]
            return Text("amend.stood_absent", players=absent, term=entry.term)
        return Text("amend.cannot_follow")

    def _was_never_checked(self, row: int, entry: Entry, was_before: Game) -> bool:
        """An earlier release took entries that today's checks refuse, and a correction is not to blame for those."""
        entries = self.history.get(row, ())
        if entry not in entries:
            return False
        try:
            referee.check(reduce(referee.apply, entries[: entries.index(entry)], was_before), entry)
        except Refusal:
            return True
        return False

    def _short_of(self, entry: Pledge | HandIn) -> list[str]:
        term = self.game.open_term
        held = self.game.handed_in if isinstance(entry, HandIn) else term.pledges if term else {}
        return used_up(self.game, entry.cards, held.get(entry.player, ()), entry.player)

    def _allowances(self, row: int, entry: Entry) -> list[Entry]:
        """A card that staff allow today may be needed in the past, so the ruling moves back to where it is."""
        moved: list[Entry] = []
        for card in self._short_of(entry) if isinstance(entry, Pledge | HandIn) else ():
            later = {each: entries for each, entries in self.rows.items() if each > row}
            if found := next((each for each in newest_first(later, AllowCard) if each[1].card == card), None):
                self.rows.update(replacing(later, *found))
                moved.append(found[1])
        return moved

    def mend_schedule(self, original: Game) -> None:
        """Later changes of slips stand, since the room has made them. Whoever is now short, or over, is put right."""
        game = self.game
        remaining = {player.number for player in game.remaining} ^ {player.number for player in original.remaining}
        restored = {
            entry.player
            for row, entries in self.history.items()
            for entry in entries
            if isinstance(entry, DropOut) and entry not in self.rows[row]
            if any(isinstance(each, Reschedule) for each in entries)
        }
        owed = still_owed(game, (remaining | restored) & game.players.keys())
        is_right = all(sum(player in lineup for lineup in game.upcoming) == slips for player, slips in owed.items())
        if game.upcoming and (not is_right or original.players.keys() - game.players.keys()):
            upcoming = repaired(game, owed)
            if upcoming != game.upcoming:
                self._add(Reschedule(game.term_number + 1, upcoming))

    def owe_chips(self, original: Game) -> None:
        for entry in newly_owed(original, self.game):
            self._add(entry)

    def _add(self, entry: Entry) -> None:
        row = own_row(self.history)
        self.rows[row], self.game = (*self.rows.get(row, ()), entry), referee.enter(self.game, entry)


def _check_all_used(answers: Answers, entries: Sequence[Entry]) -> None:
    if answers.janken and not any(isinstance(entry, Janken) and entry.order == answers.janken for entry in entries):
        raise Refusal("amend.janken_unneeded")
    pledged = {(entry.player, entry.cards) for entry in entries if isinstance(entry, Pledge)}
    for player, _ in answers.pledges.items() - pledged:
        raise Refusal("amend.pledge_unneeded", number=player)
    enacted = {entry.term for entry in entries if isinstance(entry, Enact)}
    for term in answers.choices.keys() - enacted:
        for card, value in answers.choices[term]:
            raise Refusal("amend.choice_unneeded", card=card, value=as_said(value), term=term)
