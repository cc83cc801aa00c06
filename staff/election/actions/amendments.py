"""The host's corrections of the past, with whatever the corrected evening asks on the way."""

from msgspec.structs import replace

from staff.core.text import Refusal, Text
from staff.election.actions.kinds import Holding, Recount
from staff.election.actions.proposal import Proposal, propose
from staff.election.amend import answers, corrections
from staff.election.amend.answers import Answers, Unanswered
from staff.election.game_file import ElectionFile
from staff.election.rules.entries import Lineup
from staff.election.rules.hands import hand_of
from staff.election.rules.state import Game
from staff.election.views.narration import counts_text
from staff.journal.answers import Choice, Preview


def _amending(game_file: ElectionFile, proposal: Proposal) -> Preview:
    return Preview(proposal.lines, write=lambda seen: game_file.amend(proposal.replaces, seen))


def preview_holding_after_finish(game_file: ElectionFile, game: Game, action: Holding) -> Preview:
    rows, player = game_file.history.in_force(), game.player(action.player)
    correction = corrections.correct_chips(rows, game, player.number, action.chips, action.sheet_total)
    return _amending(game_file, propose(game_file.history, game, correction, Answers()))


def preview_recount(game_file: ElectionFile, game: Game, action: Recount) -> Preview:
    term = corrections.past_term(game, action.term)
    if len(action.votes) != len(term.candidates):
        raise Refusal("term.count_length", given=len(action.votes), candidates=game.people(term.candidates))
    hands, voters = sum(action.votes), len(game.voters(term))
    if hands != voters and not action.accept:
        return _asking(game, action, answers.NeedsAccepting(term.number, hands, voters), None)

    def worked_out(janken: Lineup) -> Proposal:
        choices = {at: [(card, value) for t, card, value in action.choices if t == at] for at, _, _ in action.choices}
        given = Answers(choices, action.accept, janken, dict(action.pledges), action.strike_others)
        rows, keep = game_file.history.in_force(), bool(action.keep_winners)
        correction = corrections.correct_count(rows, term, action.votes, hands != voters, keep, janken)
        return propose(game_file.history, game, correction, given)

    try:
        try:
            proposal = worked_out(())
        except Unanswered as first:
            # The janken is named one place at a time, and counts only once it is complete.
            if not isinstance(first.need, answers.NeedsJanken) or len(action.janken) < len(first.need.tied) - 1:
                raise
            proposal = worked_out(action.janken)
    except Unanswered as unanswered:
        shown, overturns = _asking(game, action, unanswered.need, unanswered.entry), term.enacted
    else:
        shown, overturns = _amending(game_file, proposal), proposal.overturns
    if not overturns or action.keep_winners is not None:
        return shown
    counts = counts_text(game, term.candidates, action.votes)
    return Preview(
        [Text("amend.would_overturn", term=term.number, counts=counts, winners=game.people(term.winners))],
        choices=[
            Choice(Text("host.keep_winners"), replace(action, keep_winners=True), [Text("host.keep_winners_how")]),
            Choice(Text("host.change_winners"), replace(action, keep_winners=False), [Text("host.change_winners_how")]),
        ],
    )


def _asking(game: Game, action: Recount, need: answers.Need, entry: Text | None) -> Preview:
    match need:
        case answers.NeedsJanken(term, tied):
            rest = [player for player in game.people(tied) if player.number not in action.janken]
            choices = [Choice(player, replace(action, janken=(*action.janken, player.number))) for player in rest]
            ask = Text("host.janken_place", place=len(action.janken) + 1)
            return Preview([Text("amend.would_tie", term=term, tied=game.people(tied)), ask], choices=choices)
        case answers.NeedsPledge(term, player):
            told = Text("amend.would_win", term=term, player=game.player(player))
            return Preview([told], needs_cards_of=player, hand=hand_of(game, player))
        case answers.NeedsChoice(term, player, card, options):
            choices = [
                Choice(label, replace(action, choices=(*action.choices, (term, card, value))))
                for value, label in options.items()
            ]
            ask = Text("amend.would_choose", term=term, player=game.player(player), card=game.card(card))
            return Preview([ask], choices=choices)
        case answers.NeedsAccepting(term, hands, voters):
            accept = Choice(Text("host.accept_sum"), replace(action, accept=True))
            return Preview([Text("amend.would_differ", term=term, hands=hands, voters=voters)], choices=[accept])
        case answers.NeedsStriking():
            strike = Choice(Text("host.strike"), replace(action, strike_others=True))
            return Preview([Text("amend.would_not_follow", entry=entry)], choices=[strike])
