"""One amendment, from reading the file to recording it, with the questions that come up on the way."""

from typing import Annotated, TypeVar, assert_never

import typer
from msgspec.structs import replace

from staff.cli.options import Accept, Flags, Preview, Yes
from staff.core.colours import as_said
from staff.core.parsing import fold, integer, is_yes, shortened
from staff.core.text import Misuse, Refusal, Text
from staff.election.actions.amendments import Amendment, what_would_follow
from staff.election.actions.proposal import Proposal
from staff.election.amend.answers import (
    Need,
    NeedsAccepting,
    NeedsChoice,
    NeedsJanken,
    NeedsPledge,
    NeedsStriking,
    Unanswered,
)
from staff.election.cli.session import ElectionSession
from staff.election.rules import guards
from staff.election.rules.campaign import CARDS_PLEDGED
from staff.election.views.lookup import find_cards, find_player, find_players, read_choice

A = TypeVar("A", bound=Amendment)
_QUESTIONS: dict[type[Need], Text] = {
    NeedsJanken: Text("amend.ask_janken"),
    NeedsPledge: Text("amend.ask_pledge"),
    NeedsChoice: Text("working.which_option"),
    NeedsAccepting: Text("amend.ask_accept"),
    NeedsStriking: Text("amend.ask_strike"),
}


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
        self.seen = session.game_file.history.revision
        self.can_ask = session.terminal.can_ask and not (flags.yes or flags.preview)

    def with_flags(self, action: A, term: int | None) -> A:
        """With the answers that the flags give. A choice is for `term` unless it names another."""
        game, flags = self.game, self.flags
        choices = []
        for typed in flags.choose or ():
            prefix, _, choice = fold(typed).rpartition(":")
            if not prefix and term is None:
                raise Misuse("amend.choose_which_term")
            choices.append((integer(prefix) if prefix else term or 0, *read_choice(game, choice)))
        pledges = {}
        for typed in flags.pledge or ():
            player, equals, cards = fold(typed).rpartition("=")
            if not equals:
                raise Misuse("amend.not_a_pledge", typed=shortened(typed))
            pledges[find_player(game, player)] = find_cards(game, [cards])
        janken = find_players(game, flags.janken or ())
        action = replace(action, accept=flags.accept, strike_others=flags.strike_others)
        return replace(action, janken=janken, pledges=tuple(pledges.items()), choices=tuple(choices))

    def worked_out(self, action: Amendment) -> Proposal:
        """On a terminal, what would be a refusal with a flag to add is a question."""
        while True:
            try:
                return action.proposal(self.session.game_file, self.game)
            except Unanswered as unanswered:
                if not self.can_ask:
                    raise
                action = self._asked(unanswered, action)

    def _asked(self, unanswered: Unanswered, action: Amendment) -> Amendment:
        need = unanswered.need
        while True:
            options = need.options.values() if isinstance(need, NeedsChoice) else ()
            listed = [Text("receipt.indented", what=option) for option in options]
            self.session.show([what_would_follow(self.game, need, unanswered.entry), *listed])
            if not (typed := self.session.ask(_QUESTIONS[type(need)]).strip()):
                raise Refusal("usage.cancelled")
            try:
                return self._with_answer(action, need, typed)
            except Refusal as refusal:
                if not isinstance(need, NeedsJanken | NeedsPledge | NeedsChoice):
                    raise
                self.session.show([refusal.text], "warning")

    def _with_answer(self, action: Amendment, need: Need, typed: str) -> Amendment:
        game = self.game
        match need:
            case NeedsJanken(_, tied):
                order = find_players(game, [typed])
                for player in guards.distinct_players(game, order):
                    if player.number not in tied:
                        raise Refusal("term.not_tied", player=player, tied=game.people(tied))
                if order == action.janken or len(order) < len(tied) - 1:
                    raise Refusal("term.whole_group", tied=game.people(tied))
                # With three seats, a higher group may have played already.
                return replace(action, janken=(*(each for each in action.janken if each not in tied), *order))
            case NeedsPledge(_, player):
                if len(cards := find_cards(game, [typed])) != CARDS_PLEDGED:
                    raise Refusal("term.two_cards")
                return replace(action, pledges=(*action.pledges, (player, cards)))
            case NeedsChoice(term, _, card, options):
                choice = read_choice(game, f"{card}={typed}")
                if choice[1] not in options:
                    raise Refusal(
                        "term.not_an_option", card=card, value=shortened(typed), values=list(map(as_said, options))
                    )
                return replace(action, choices=(*action.choices, (term, *choice)))
            case NeedsAccepting() | NeedsStriking() if not is_yes(typed):
                raise Refusal("usage.cancelled")
            case NeedsAccepting():
                return replace(action, accept=True)
            case NeedsStriking():
                return replace(action, strike_others=True)
            case _:
                assert_never(need)

    def keeps_winners(self) -> bool:
        answer = self.session.ask(Text("amend.ask_keep"))
        if not (keeps := fold(answer) in ("k", "keep", "2")) and not is_yes(answer):
            raise Refusal("usage.cancelled")
        return keeps

    def amend(self, action: Amendment, term: int | None) -> None:
        self.record(self.worked_out(self.with_flags(action, term)))

    def record(self, proposal: Proposal, keeping_winners: Amendment | None = None) -> None:
        """Show what would change, and record it if the scribe agrees."""
        session = self.session
        can_keep = keeping_winners if proposal.overturns else None
        lived_with = Text("amend.lived_with_ask" if self.can_ask else "amend.lived_with")
        changes = [Text("amend.would_change"), *proposal.lines, *proposal.warnings, *([lived_with] if can_keep else [])]
        if self.flags.preview:
            session.show([*changes, Text("amend.preview")])
            return
        if self.can_ask:
            session.show(changes)
            if can_keep and self.keeps_winners():
                proposal = self.worked_out(can_keep)
            elif not can_keep and not is_yes(session.ask(Text("amend.ask"))):
                raise Refusal("usage.cancelled")
        elif not self.flags.yes:
            session.show(changes, "refusal")
            raise Refusal("amend.confirm_or_keep" if can_keep else "amend.confirm")
        receipt = session.game_file.amend(proposal.replaces, self.seen)
        if self.flags.yes:
            session.show([*proposal.lines, *proposal.warnings])
        session.show_receipt(receipt)
