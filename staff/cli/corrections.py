"""Undo, redo, and `staff amend …`."""

from typing import Annotated

import typer

from staff.cli.amending import AmendFlags, Amending
from staff.cli.options import Cards, Chips, Counts, Number, Player, Players, TermNumber, optional_integer
from staff.cli.session import Session
from staff.desk.corrections import Proposal
from staff.election import amendment, guards
from staff.election.amendment import past_term
from staff.election.answers import Answers, Unanswered
from staff.election.lookup import find_cards, find_player, find_players, read_chips, read_choice, read_votes
from staff.election.rows import Rows
from staff.text import Refusal, Text
from staff.typed import as_integer, fold, integer
from staff.views.narration import chips_text, counts_text


def undo(session: Session) -> None:
    session.report(session.open().undo())


def redo(session: Session) -> None:
    session.report(session.open().redo())


def amend_count(
    session: Session,
    flags: AmendFlags,
    term: TermNumber,
    counts: Counts,
    keep_winners: Annotated[bool, typer.Option("--keep-winners")] = False,
) -> None:
    amending = Amending(session, flags)
    game = amending.game
    past = past_term(game, integer(term))
    voters = len(game.voters(past))
    votes, answers = read_votes(counts, voters), amending.answers(past.number)

    def recount(answers: Answers, keep: bool = keep_winners) -> Rows:
        accepted = flags.accept and sum(votes) != voters
        return amendment.correct_count(amending.history, past, votes, accepted, keep, answers.janken)

    def keeping() -> Proposal:
        # The answers were about the other winners.
        return amending.worked_out(lambda answers: recount(answers, keep=True), Answers())

    try:
        proposal = (amending.worked_out if keep_winners else amending.propose)(recount, answers)
    except Unanswered as unanswered:
        if keep_winners:
            raise
        if not amending.can_ask:
            raise Refusal("amend.or_keep", why=unanswered.text) from None
        counted, winners = counts_text(game, past.candidates, votes), game.people(past.winners)
        session.show([Text("amend.would_overturn", term=past.number, counts=counted, winners=winners)])
        amending.record(keeping() if amending.keeps_winners() else amending.worked_out(recount, answers))
    else:
        amending.record(proposal, keeping)


def amend_candidates(session: Session, flags: AmendFlags, term: TermNumber, players: Players) -> None:
    amending = Amending(session, flags)
    past, candidates = past_term(amending.game, integer(term)), find_players(amending.game, players)
    guards.distinct_players(amending.game, candidates)
    amending.amend(amendment.correct_candidates(amending.history, past, candidates, flags.accept), past.number)


def amend_pledge(session: Session, flags: AmendFlags, term: TermNumber, player: Player, cards: Cards) -> None:
    amending = Amending(session, flags)
    game = amending.game
    past, number = past_term(game, integer(term)), find_player(game, player)
    guards.candidates(game, past, [number])
    amending.amend(amendment.correct_pledge(amending.history, past, number, find_cards(game, cards)), past.number)


def amend_janken(
    session: Session, flags: AmendFlags, term: Annotated[str, typer.Argument(metavar="TERM|final")], players: Players
) -> None:
    amending = Amending(session, flags)
    order = find_players(amending.game, players)
    if fold(term) in ("final", "最終"):
        correction = amendment.correct_final_janken(amending.history, order)
    else:
        correction = amendment.correct_janken(amending.history, past_term(amending.game, integer(term)), order)
    amending.amend(correction, as_integer(term))


def amend_order(session: Session, flags: AmendFlags, term: TermNumber, player: Player) -> None:
    amending = Amending(session, flags)
    game = amending.game
    past = past_term(game, integer(term))
    amending.amend(amendment.correct_order(amending.history, game, past, find_player(game, player)), past.number)


def amend_choice(
    session: Session,
    flags: AmendFlags,
    term: TermNumber,
    choices: Annotated[list[str], typer.Argument(metavar="CARD=VALUE...")],
) -> None:
    amending = Amending(session, flags)
    past = past_term(amending.game, integer(term))
    chosen = [read_choice(amending.game, typed) for typed in choices]
    amending.amend(amendment.correct_choice(amending.history, past, chosen), past.number)


def amend_chips(session: Session, flags: AmendFlags, player: Player, chips: Chips, total: Number = None) -> None:
    amending = Amending(session, flags)
    game = amending.game
    number, typed = find_player(game, player), read_chips(chips)
    correction = amendment.correct_chips(amending.history, game, number, typed, optional_integer(total))
    proposal = amending.worked_out(lambda _: correction, amending.answers(None))
    if (now := proposal.game.player(number).holding.chips) and now != typed:
        session.show(
            [Text("amend.since_counted", player=game.player(number), chips=chips_text(now), number=number)], "warning"
        )
    amending.record(proposal)


def amend_strike(session: Session, flags: AmendFlags, entry: Annotated[str, typer.Argument(metavar="ENTRY")]) -> None:
    amending, row = Amending(session, flags), integer(entry)
    entered = session.desk.history.record(row).entries if row in amending.history else ()
    amending.amend(amendment.strike(amending.history, row, entered), None)
