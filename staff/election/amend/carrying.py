"""One later entry as it applies to a corrected history."""

from collections.abc import Sequence

from msgspec.structs import replace

from staff.core.text import Refusal, Text
from staff.election.amend.answers import Answers, NeedsAccepting, NeedsJanken, NeedsPledge, Unanswered
from staff.election.amend.carried_choices import carried_enact, stand_ins
from staff.election.amend.stale_answers import is_stale
from staff.election.rules import referee
from staff.election.rules.campaign import unpledged
from staff.election.rules.entries import (
    AdjustAll,
    ChangeHouse,
    CheckIn,
    Count,
    Deal,
    Draws,
    Enact,
    Entry,
    FinalJanken,
    Finish,
    HandIn,
    Janken,
    KeepProcedure,
    NameBackers,
    NameWinners,
    PickOption,
    PickOrder,
    Pledge,
    Reschedule,
    SetPresence,
    Settle,
    SettleChips,
    Tell,
)
from staff.election.rules.inquiries import inquiry_for
from staff.election.rules.state import Game
from staff.election.rules.term import Term


def needed_first(was: Game, game: Game, entry: Entry, answers: Answers) -> list[Entry]:
    """What must be entered before this entry can follow. `was` is the uncorrected game just after the entry."""
    term = game.open_term
    if term is None or not isinstance(entry, Count | NameWinners | Enact) or entry.term != term.number:
        return []
    if isinstance(entry, Enact):
        return _result_and_pledges(game, term, answers)
    # Who voted, and for how many seats, is past changing once the hands are counted.
    held = was.terms[entry.term - 1].procedure if entry.term <= was.term_number else term.procedure
    return [KeepProcedure(entry.term, held)] if held != term.procedure else []


def _result_and_pledges(game: Game, term: Term, answers: Answers) -> list[Entry]:
    entries: list[Entry] = []
    if game.phase == "janken":
        for tied in term.unplayed_ties:
            if not answers.janken or (term.unplayed_ties[1:] and set(tied).isdisjoint(answers.janken)):
                example = ",".join(str(player) for each in term.unplayed_ties for player in each)
                text = Text("amend.new_tie", tied=game.people(tied), example=example)
                raise Unanswered(NeedsJanken(term.number, tied), text)
        entries.append(Janken(term.number, answers.janken))
        term = referee.enter(game, *entries).terms[-1]
    for player in unpledged(term, term.winners):
        if player not in answers.pledges:
            text = Text("amend.unpledged", player=game.player(player), term=term.number, number=player)
            raise Unanswered(NeedsPledge(term.number, player), text)
        entries.append(Pledge(term.number, player, answers.pledges[player]))
    return entries


def carried(was: Game, game: Game, entry: Entry, answers: Answers) -> list[Entry]:
    """An entry that no longer has anything to say, such as the answer to a question that is gone, is dropped."""
    match entry:
        case Janken(term, order) if game.open_term and term <= was.term_number:
            return _if_allowed(game, Janken(term, surviving_janken(was.terms[term - 1], game.open_term, order)))
        case Janken() | FinalJanken() | PickOrder() | PickOption() | Settle() | ChangeHouse():
            return _if_allowed(game, entry)
        case Tell():
            inquiry = inquiry_for(game, entry)
            return [] if inquiry and is_stale(inquiry, was, game) else _if_allowed(game, entry)
        case SettleChips():
            # They did change hands, even if the corrected game would have had nothing to ask for.
            return [entry] if game.handovers else []
        case HandIn(player) if not any(player in lineup for lineup in game.upcoming):
            return []
        case SetPresence(players, presence):
            moved = tuple(each for each in _known(game, players) if game.players[each].presence != presence)
            return [replace(entry, players=moved)] if moved else []
        case NameBackers(term, players, int(winner)) if game.phase == "elected":
            now = game.terms[-1]
            stood = was.terms[term - 1].candidates if term <= was.term_number else now.candidates
            heir = stand_ins(stood, now.candidates).get(winner, winner)
            voters = tuple(each for each in players if each in game.voters(now))
            return [NameBackers(term, voters, heir)] if heir in now.winners else []
        case NameBackers(term, players) if game.phase == "elected":
            # Other winners had other backers, who are then owed.
            if term <= was.term_number and not _has_same_winners(was.terms[term - 1], game.terms[-1]):
                return []
            return [replace(entry, players=tuple(each for each in players if each in game.voters(game.terms[-1])))]
        case Deal(shares):
            return [Deal(kept)] if (kept := tuple(each for each in shares if each.player in game.players)) else []
        case Draws(_, drawn):
            return [replace(entry, drawn=tuple(each for each in drawn if each[0] in game.players))]
        case AdjustAll(_, players):
            return [replace(entry, players=known)] if (known := _known(game, players)) else []
        case CheckIn(players):
            return [CheckIn(known)] if (known := _known(game, players)) else []
        case Reschedule(_, upcoming):
            return [replace(entry, upcoming=tuple(_known(game, lineup) for lineup in upcoming))]
        case Count(term) if game.open_term and game.term_number == term:
            return [_carried_count(game, game.open_term, entry, answers)]
        case Finish():
            return _if_allowed(game, entry) or [replace(entry, accepted=True)]
        case Enact(term) if game.phase == "elected" and game.term_number == term:
            return [carried_enact(was.terms[term - 1], game, entry, answers.choices.get(term, ()))]
    return [entry]


def _has_same_winners(before: Term, after: Term) -> bool:
    heirs = stand_ins(before.candidates, after.candidates)
    return {heirs.get(winner, winner) for winner in before.winners} == set(after.winners)


def _known(game: Game, players: Sequence[int]) -> tuple[int, ...]:
    return tuple(player for player in players if player in game.players)


def _carried_count(game: Game, term: Term, entry: Count, answers: Answers) -> Count:
    """A candidate who turns out not to have dropped out had no hands."""
    if set(entry.candidates) < set(term.candidates):
        votes = dict(zip(entry.candidates, entry.votes, strict=True))
        entry = replace(entry, candidates=term.candidates, votes=tuple(votes.get(each, 0) for each in term.candidates))
    hands, voters = sum(entry.votes), len(game.voters(term))
    if hands == voters or entry.accepted:
        return entry
    if answers.accept_counts or term.ballots is not None:
        return replace(entry, accepted=True)
    key = "amend.too_few_hands" if hands < voters else "amend.too_many_hands"
    text = Text(key, term=term.number, hands=hands, voters=voters, difference=abs(hands - voters))
    raise Unanswered(NeedsAccepting(term.number, hands, voters), text)


def surviving_janken(before: Term, after: Term, order: Sequence[int]) -> tuple[int, ...]:
    """A janken says nothing about someone who was not in it."""
    groups = list(map(set, before.deciding_ties)) if before.deciding_ties[1:] else [{*before.deciding_tie, *order}]
    played = {player for tied in after.deciding_ties if any(set(tied) <= each for each in groups) for player in tied}
    return tuple(player for player in order if player in played)


def _if_allowed(game: Game, entry: Entry) -> list[Entry]:
    try:
        referee.check(game, entry)
    except Refusal:
        return []
    return [entry]
