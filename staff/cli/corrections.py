"""Undo, redo, and `staff amend …`."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Annotated

import typer

from staff.cli.options import (
    Accept,
    Cards,
    Chips,
    Counts,
    Number,
    Player,
    Players,
    Preview,
    TermNumber,
    Yes,
    is_yes,
    optional_integer,
)
from staff.cli.session import Session
from staff.desk.corrections import Proposal, propose
from staff.election import amendment
from staff.election.amendment import past_term
from staff.election.entries import Choice
from staff.election.lookup import find_cards, find_player, find_players, read_chips, read_choice, read_votes
from staff.election.replay import Answers, Rows
from staff.election.state import Game
from staff.text import Misuse, Refusal, Text
from staff.typed import as_integer, fold, integer
from staff.views.narration import chips_text

Choices = Annotated[list[str] | None, typer.Option("--choose", metavar="[TERM:]CARD=VALUE")]


def undo(session: Session) -> None:
    session.report(session.open().undo())


def redo(session: Session) -> None:
    session.report(session.open().redo())


class _Amending:
    """One amendment, from reading the file to recording it. It is refused if the file moves on in between."""

    def __init__(self, session: Session, yes: bool, preview: bool) -> None:
        self.session, self.yes, self.preview = session, yes, preview
        self.game: Game = session.desk.read()
        self.history: Rows = session.desk.history.in_force()
        self.seen = session.desk.history.revision

    def propose(
        self, correction: Rows, choose: Sequence[str] | None, term: int | None, accept: bool = False
    ) -> Proposal:
        choices: defaultdict[int, list[Choice]] = defaultdict(list)
        for typed in choose or ():
            prefix, _, choice = fold(typed).rpartition(":")
            if not prefix and term is None:
                raise Misuse("amend.choose_which_term")
            choices[integer(prefix) if prefix else term or 0].append(read_choice(self.game, choice))
        return propose(self.session.desk.history, self.game, correction, Answers(choices, accept))

    def settle(self, proposal: Proposal, keeping_winners: Callable[[], Proposal] | None = None) -> None:
        """Show what would change, and record it if the scribe agrees."""
        session = self.session
        can_keep = keeping_winners if proposal.overturns else None
        changes = [Text("amend.would_change"), *proposal.lines, *([Text("amend.lived_with")] if can_keep else [])]
        if self.preview:
            session.show([*changes, Text("amend.preview")])
            return
        if not self.yes and not session.terminal.can_ask:
            session.show(changes, "refusal")
            raise Refusal("amend.confirm_or_keep" if can_keep else "amend.confirm")
        if self.yes:
            receipt = session.desk.amend(proposal.replaces, self.seen)
            session.show(proposal.lines)
        else:
            session.show(changes)
            answer = session.ask(Text("amend.ask_keep" if can_keep else "amend.ask"))
            if can_keep and fold(answer) in ("k", "keep", "2"):
                proposal = can_keep()
            elif not is_yes(answer):
                raise Refusal("usage.cancelled")
            receipt = session.desk.amend(proposal.replaces, self.seen)
        session.report(receipt)


def amend_count(
    session: Session,
    term: TermNumber,
    counts: Counts,
    keep_winners: Annotated[bool, typer.Option("--keep-winners")] = False,
    janken: Annotated[list[str] | None, typer.Option(metavar="PLAYER,PLAYER")] = None,
    choose: Choices = None,
    accept: Accept = False,
    yes: Yes = False,
    preview: Preview = False,
) -> None:
    amending = _Amending(session, yes, preview)
    game = amending.game
    past = past_term(game, integer(term))
    voters = len(game.voters(past))
    votes, order = read_votes(counts, voters), find_players(game, janken or ())

    def proposal(keep: bool) -> Proposal:
        accepted = accept and sum(votes) != voters
        correction = amendment.correct_count(amending.history, past, votes, accepted, keep, order)
        return amending.propose(correction, choose, past.number)

    try:
        first = proposal(keep_winners)
    except Refusal as refusal:
        if refusal.key == "amend.in_the_way" and not keep_winners:
            raise Refusal("amend.or_keep", why=refusal.text) from None
        raise
    amending.settle(first, lambda: proposal(True))


def amend_candidates(
    session: Session,
    term: TermNumber,
    players: Players,
    accept: Accept = False,
    yes: Yes = False,
    preview: Preview = False,
) -> None:
    amending = _Amending(session, yes, preview)
    past = past_term(amending.game, integer(term))
    correction = amendment.correct_candidates(amending.history, past, find_players(amending.game, players), accept)
    amending.settle(amending.propose(correction, None, past.number))


def amend_pledge(
    session: Session,
    term: TermNumber,
    player: Player,
    cards: Cards,
    choose: Choices = None,
    yes: Yes = False,
    preview: Preview = False,
) -> None:
    amending = _Amending(session, yes, preview)
    game = amending.game
    past = past_term(game, integer(term))
    correction = amendment.correct_pledge(amending.history, past, find_player(game, player), find_cards(game, cards))
    amending.settle(amending.propose(correction, choose, past.number))


def amend_janken(
    session: Session,
    term: Annotated[str, typer.Argument(metavar="TERM|final")],
    players: Players,
    choose: Choices = None,
    yes: Yes = False,
    preview: Preview = False,
) -> None:
    amending = _Amending(session, yes, preview)
    order = find_players(amending.game, players)
    if fold(term) in ("final", "最終"):
        correction = amendment.correct_final_janken(amending.history, order)
    else:
        correction = amendment.correct_janken(amending.history, past_term(amending.game, integer(term)), order)
    amending.settle(amending.propose(correction, choose, as_integer(term)))


def amend_order(
    session: Session,
    term: TermNumber,
    player: Player,
    choose: Choices = None,
    yes: Yes = False,
    preview: Preview = False,
) -> None:
    amending = _Amending(session, yes, preview)
    game = amending.game
    past = past_term(game, integer(term))
    correction = amendment.correct_order(amending.history, game, past, find_player(game, player))
    amending.settle(amending.propose(correction, choose, past.number))


def amend_choice(
    session: Session,
    term: TermNumber,
    choices: Annotated[list[str], typer.Argument(metavar="CARD=VALUE...")],
    choose: Choices = None,
    yes: Yes = False,
    preview: Preview = False,
) -> None:
    amending = _Amending(session, yes, preview)
    past = past_term(amending.game, integer(term))
    chosen = [read_choice(amending.game, typed) for typed in choices]
    amending.settle(amending.propose(amendment.correct_choice(amending.history, past, chosen), choose, past.number))


def amend_chips(
    session: Session, player: Player, chips: Chips, total: Number = None, yes: Yes = False, preview: Preview = False
) -> None:
    amending = _Amending(session, yes, preview)
    game = amending.game
    holding = find_player(game, player), read_chips(chips), optional_integer(total)
    proposal = amending.propose(amendment.correct_chips(amending.history, game, *holding), None, None)
    number, typed, _ = holding
    if (now := proposal.game.player(number).holding.chips) and now != typed:
        session.show(
            [Text("amend.since_counted", player=game.player(number), chips=chips_text(now), number=number)], "warning"
        )
    amending.settle(proposal)


def amend_strike(
    session: Session,
    entry: Annotated[str, typer.Argument(metavar="ENTRY")],
    choose: Choices = None,
    accept: Accept = False,
    yes: Yes = False,
    preview: Preview = False,
) -> None:
    amending = _Amending(session, yes, preview)
    amending.settle(amending.propose(amendment.strike(amending.history, integer(entry)), choose, None, accept))
