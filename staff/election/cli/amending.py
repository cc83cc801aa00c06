"""One amendment, from reading the file to recording it, with the questions that come up on the way."""

from collections import defaultdict
from collections.abc import Callable
from typing import Annotated, assert_never

import typer
from msgspec.structs import replace

from staff.cli.options import Accept, Flags, Preview, Yes
from staff.core.colours import as_said
from staff.core.parsing import fold, integer, is_yes, shortened
from staff.core.text import Misuse, Refusal, Text
from staff.election.actions.proposal import Proposal, propose
from staff.election.amend.answers import (
    Answers,
    Need,
    NeedsAccepting,
    NeedsChoice,
    NeedsJanken,
    NeedsPledge,
    NeedsStriking,
    Unanswered,
)
from staff.election.amend.rows import Rows
from staff.election.cli.session import ElectionSession
from staff.election.rules import guards
from staff.election.rules.campaign import CARDS_PLEDGED
from staff.election.rules.entries import Choice
from staff.election.views.lookup import find_cards, find_player, find_players, read_choice

Correct = Callable[[Answers], Rows]


class AmendFlags(Flags, frozen=True):
    janken: Annotated[list[str] | None, typer.Option(metavar="PLAYER,PLAYER")] = None
    pledge: Annotated[list[str] | None, typer.Option(metavar="PLAYER=CARD,CARD")] = None
    choose: Annotated[list[str] | None, typer.Option(metavar="[TERM:]CARD=VALUE")] = None
    accept: Accept = False
    strike_others: Annotated[bool, typer.Option("--strike-others")] = False
    yes: Yes = False
    preview: Preview = False


class Amending:
    """It is refused if the file moves on between the reading and the recording."""

    def __init__(self, session: ElectionSession, flags: AmendFlags) -> None:
        self.session, self.flags = session, flags
        self.game = session.game_file.read()
        self.history: Rows = session.game_file.history.in_force()
        self.seen = session.game_file.history.revision
        self.can_ask = session.terminal.can_ask and not (flags.yes or flags.preview)

    def answers(self, term: int | None) -> Answers:
        """What the flags say. A choice is for `term` unless it names another."""
        game, flags = self.game, self.flags
        choices: defaultdict[int, list[Choice]] = defaultdict(list)
        for typed in flags.choose or ():
            prefix, _, choice = fold(typed).rpartition(":")
            if not prefix and term is None:
                raise Misuse("amend.choose_which_term")
            choices[integer(prefix) if prefix else term or 0].append(read_choice(game, choice))
        pledges = {}
        for typed in flags.pledge or ():
            player, equals, cards = fold(typed).rpartition("=")
            if not equals:
                raise Misuse("amend.not_a_pledge", typed=shortened(typed))
            pledges[find_player(game, player)] = find_cards(game, [cards])
        return Answers(choices, flags.accept, find_players(game, flags.janken or ()), pledges, flags.strike_others)

    def propose(self, correct: Correct, answers: Answers) -> Proposal:
        return propose(self.session.game_file.history, self.game, correct(answers), answers)

    def worked_out(self, correct: Correct, answers: Answers) -> Proposal:
        """On a terminal, what would be a refusal with a flag to add is a question."""
        while True:
            try:
                return self.propose(correct, answers)
            except Unanswered as unanswered:
                if not self.can_ask:
                    raise
                answers = self._asked(unanswered, answers)

    def _asked(self, unanswered: Unanswered, answers: Answers) -> Answers:
        while True:
            lines, question = self._question(unanswered.need, unanswered.entry)
            self.session.show(lines)
            if not (typed := self.session.ask(question).strip()):
                raise Refusal("usage.cancelled")
            try:
                return self._with_answer(answers, unanswered.need, typed)
            except Refusal as refusal:
                if not isinstance(unanswered.need, NeedsJanken | NeedsPledge | NeedsChoice):
                    raise
                self.session.show([refusal.text], "warning")

    def _question(self, need: Need, entry: Text | None) -> tuple[list[Text], Text]:
        game = self.game
        match need:
            case NeedsJanken(term, tied):
                return [Text("amend.would_tie", term=term, tied=game.people(tied))], Text("amend.ask_janken")
            case NeedsPledge(term, player):
                return [Text("amend.would_win", term=term, player=game.player(player))], Text("amend.ask_pledge")
            case NeedsChoice(term, player, card, options):
                lead = Text("amend.would_choose", term=term, player=game.player(player), card=game.card(card))
                listed = [Text("receipt.indented", what=option) for option in options.values()]
                return [lead, *listed], Text("working.which_option")
            case NeedsAccepting(term, hands, voters):
                return [Text("amend.would_differ", term=term, hands=hands, voters=voters)], Text("amend.ask_accept")
            case NeedsStriking():
                return [Text("amend.would_not_follow", entry=entry)], Text("amend.ask_strike")
            case _:
                assert_never(need)

    def _with_answer(self, answers: Answers, need: Need, typed: str) -> Answers:
        game = self.game
        match need:
            case NeedsJanken(_, tied):
                order = find_players(game, [typed])
                for player in guards.distinct_players(game, order):
                    if player.number not in tied:
                        raise Refusal("term.not_tied", player=player, tied=game.people(tied))
                if order == answers.janken or len(order) < len(tied) - 1:
                    raise Refusal("term.whole_group", tied=game.people(tied))
                # With three seats, a higher group may have played already.
                return replace(answers, janken=(*(each for each in answers.janken if each not in tied), *order))
            case NeedsPledge(_, player):
                if len(cards := find_cards(game, [typed])) != CARDS_PLEDGED:
                    raise Refusal("term.two_cards")
                return replace(answers, pledges={**answers.pledges, player: cards})
            case NeedsChoice(term, _, card, options):
                choice = read_choice(game, f"{card}={typed}")
                if choice[1] not in options:
                    raise Refusal(
                        "term.not_an_option", card=card, value=shortened(typed), values=list(map(as_said, options))
                    )
                return replace(answers, choices={**answers.choices, term: [*answers.choices.get(term, ()), choice]})
            case NeedsAccepting() | NeedsStriking() if not is_yes(typed):
                raise Refusal("usage.cancelled")
            case NeedsAccepting():
                return replace(answers, accept_counts=True)
            case NeedsStriking():
                return replace(answers, strike_others=True)
            case _:
                assert_never(need)

    def keeps_winners(self) -> bool:
        answer = self.session.ask(Text("amend.ask_keep"))
        if not (keeps := fold(answer) in ("k", "keep", "2")) and not is_yes(answer):
            raise Refusal("usage.cancelled")
        return keeps

    def amend(self, correction: Rows, term: int | None) -> None:
        self.record(self.worked_out(lambda _: correction, self.answers(term)))

    def record(self, proposal: Proposal, keeping_winners: Callable[[], Proposal] | None = None) -> None:
        """Show what would change, and record it if the scribe agrees."""
        session = self.session
        can_keep = keeping_winners if proposal.overturns else None
        lived_with = Text("amend.lived_with_ask" if self.can_ask else "amend.lived_with")
        changes = [Text("amend.would_change"), *proposal.lines, *([lived_with] if can_keep else [])]
        if self.flags.preview:
            session.show([*changes, Text("amend.preview")])
            return
        if self.can_ask:
            session.show(changes)
            if can_keep and self.keeps_winners():
                proposal = can_keep()
            elif not can_keep and not is_yes(session.ask(Text("amend.ask"))):
                raise Refusal("usage.cancelled")
        elif not self.flags.yes:
            session.show(changes, "refusal")
            raise Refusal("amend.confirm_or_keep" if can_keep else "amend.confirm")
        receipt = session.game_file.amend(proposal.replaces, self.seen)
        if self.flags.yes:
            session.show(proposal.lines)
        session.show_receipt(receipt)
