"""Corrections of the past, with whatever the corrected evening asks on the way."""

from collections import defaultdict
from functools import partial

from msgspec.structs import replace

from staff.core.text import Refusal, Text
from staff.election.actions.base import Action, Chips, Number, Players
from staff.election.actions.proposal import Proposal, propose
from staff.election.amend import answers, corrections
from staff.election.amend.answers import Answers, Unanswered
from staff.election.amend.corrections import past_term
from staff.election.amend.lineup import correct_candidates
from staff.election.amend.rows import Rows
from staff.election.amend.striking import strike
from staff.election.game_file import ElectionFile
from staff.election.rules import entries as e
from staff.election.rules import guards
from staff.election.rules.hands import hand_of
from staff.election.rules.state import Game
from staff.election.views.narration import counts_text
from staff.journal.history import History
from staff.journal.previews import Choice, Preview


class Amendment(Action, frozen=True, kw_only=True):
    """It is recorded only as previewed. These fields are the answers to what the corrected evening asks."""

    accept: bool = False
    janken: tuple[Number, ...] = ()
    pledges: tuple[tuple[Number, tuple[str, ...]], ...] = ()
    # Each a term, a card and a value.
    choices: tuple[tuple[Number, str, str], ...] = ()
    strike_others: bool = False

    def correction(self, history: History[e.Entry], game: Game) -> Rows:
        raise NotImplementedError

    def proposal(self, game_file: ElectionFile, game: Game) -> Proposal:
        """Raises `Unanswered` for the first thing that it still needs."""
        choices = defaultdict[int, list[e.Choice]](list)
        for term, card, value in self.choices:
            choices[term].append((card, value))
        given = Answers(dict(choices), self.accept, self.janken, dict(self.pledges), self.strike_others)
        return propose(game_file.history, game, self.correction(game_file.history, game), given)

    def outcome(self, game_file: ElectionFile, game: Game) -> Proposal | Unanswered:
        """For a page, where the janken is named one place at a time, and counts only once it is complete."""
        try:
            try:
                return replace(self, janken=()).proposal(game_file, game)
            except Unanswered as first:
                if not isinstance(first.need, answers.NeedsJanken) or len(self.janken) < len(first.need.tied) - 1:
                    raise
                return self.proposal(game_file, game)
        except Unanswered as unanswered:
            return unanswered

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        return self._shown(game_file, game, self.outcome(game_file, game))

    def _shown(self, game_file: ElectionFile, game: Game, outcome: Proposal | Unanswered) -> Preview:
        if isinstance(outcome, Unanswered):
            return self._asking(game, outcome.need, outcome.entry)
        return Preview(outcome.lines, outcome.warnings, partial(game_file.amend, outcome.replaces))

    def _asking(self, game: Game, need: answers.Need, entry: Text | None) -> Preview:
        told = [what_would_follow(game, need, entry)]
        match need:
            case answers.NeedsJanken(_, tied):
                rest = [player for player in game.people(tied) if player.number not in self.janken]
                choices = [Choice(player, replace(self, janken=(*self.janken, player.number))) for player in rest]
                return Preview([*told, Text("host.janken_place", place=len(self.janken) + 1)], choices=choices)
            case answers.NeedsPledge(_, player):
                return Preview(told, needs_cards_of=player, hand=hand_of(game, player))
            case answers.NeedsChoice(term, _, card, options):
                choices = [
                    Choice(label, replace(self, choices=(*self.choices, (term, card, value))))
                    for value, label in options.items()
                ]
                return Preview(told, choices=choices)
            case answers.NeedsAccepting():
                return Preview(told, choices=[Choice(Text("host.accept_sum"), replace(self, accept=True))])
            case answers.NeedsStriking():
                return Preview(told, choices=[Choice(Text("host.strike"), replace(self, strike_others=True))])


def what_would_follow(game: Game, need: answers.Need, entry: Text | None) -> Text:
    match need:
        case answers.NeedsJanken(term, tied):
            return Text("amend.would_tie", term=term, tied=game.people(tied))
        case answers.NeedsPledge(term, player):
            return Text("amend.would_win", term=term, player=game.player(player))
        case answers.NeedsChoice(term, player, card):
            return Text("amend.would_choose", term=term, player=game.player(player), card=game.card(card))
        case answers.NeedsAccepting(term, hands, voters):
            return Text("amend.would_differ", term=term, hands=hands, voters=voters)
        case answers.NeedsStriking():
            return Text("amend.would_not_follow", entry=entry)


class Recount(Amendment, frozen=True):
    term: Number
    votes: tuple[Number, ...]
    # None until staff have been asked, which they are only if the winners of an enacted term would change.
    keep_winners: bool | None = None

    def correction(self, history: History[e.Entry], game: Game) -> Rows:
        term = past_term(game, self.term)
        accepted = self.accept and sum(self.votes) != len(game.voters(term))
        keep = bool(self.keep_winners)
        return corrections.correct_count(history.in_force(), term, self.votes, accepted, keep, self.janken)

    def would_overturn(self, game: Game) -> Text:
        term = past_term(game, self.term)
        counts = counts_text(game, term.candidates, self.votes)
        return Text("amend.would_overturn", term=term.number, counts=counts, winners=game.people(term.winners))

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        term = past_term(game, self.term)
        if len(self.votes) != len(term.candidates):
            raise Refusal("term.count_length", given=len(self.votes), candidates=game.people(term.candidates))
        hands, voters = sum(self.votes), len(game.voters(term))
        if hands != voters and not self.accept:
            return self._asking(game, answers.NeedsAccepting(term.number, hands, voters), None)
        outcome = self.outcome(game_file, game)
        overturns = term.enacted if isinstance(outcome, Unanswered) else outcome.overturns
        if not overturns or self.keep_winners is not None:
            return self._shown(game_file, game, outcome)
        keep = Choice(Text("host.keep_winners"), replace(self, keep_winners=True), [Text("host.keep_winners_how")])
        change = Choice(
            Text("host.change_winners"), replace(self, keep_winners=False), [Text("host.change_winners_how")]
        )
        return Preview([self.would_overturn(game)], choices=[keep, change])


class AmendCandidates(Amendment, frozen=True):
    term: Number
    players: Players

    def correction(self, history: History[e.Entry], game: Game) -> Rows:
        term = past_term(game, self.term)
        guards.distinct_players(game, self.players)
        return correct_candidates(history.in_force(), term, self.players, self.accept, dict(self.pledges))


class AmendPledge(Amendment, frozen=True):
    term: Number
    player: Number
    cards: tuple[str, ...]

    def correction(self, history: History[e.Entry], game: Game) -> Rows:
        term = past_term(game, self.term)
        guards.candidates(game, term, [self.player])
        return corrections.correct_pledge(history.in_force(), term, self.player, self.cards)


class AmendJanken(Amendment, frozen=True):
    # None for the one that parted a final rank.
    term: Number | None
    order: Players

    def correction(self, history: History[e.Entry], game: Game) -> Rows:
        if self.term is None:
            return corrections.correct_final_janken(history.in_force(), self.order)
        return corrections.correct_janken(history.in_force(), past_term(game, self.term), self.order)


class AmendBackers(Amendment, frozen=True):
    term: Number
    players: tuple[Number, ...]
    # Whose own they are, if they are not those of any winner.
    winner: Number | None = None

    def correction(self, history: History[e.Entry], game: Game) -> Rows:
        return corrections.correct_backers(history.in_force(), past_term(game, self.term), self.players, self.winner)


class AmendOrder(Amendment, frozen=True):
    term: Number
    player: Number

    def correction(self, history: History[e.Entry], game: Game) -> Rows:
        return corrections.correct_order(history.in_force(), game, past_term(game, self.term), self.player)


class AmendChoice(Amendment, frozen=True):
    term: Number
    # Each a card and a value.
    chosen: tuple[tuple[str, str], ...]

    def correction(self, history: History[e.Entry], game: Game) -> Rows:
        return corrections.correct_choice(history.in_force(), past_term(game, self.term), self.chosen)


class AmendChips(Amendment, frozen=True):
    player: Number
    chips: Chips
    sheet_total: Number | None = None

    def correction(self, history: History[e.Entry], game: Game) -> Rows:
        player = game.player(self.player)
        return corrections.correct_chips(history.in_force(), game, player.number, self.chips, self.sheet_total)


class Strike(Amendment, frozen=True):
    row: Number

    def correction(self, history: History[e.Entry], game: Game) -> Rows:
        rows = history.in_force()
        return strike(rows, self.row, history.record(self.row).entries if self.row in rows else ())
