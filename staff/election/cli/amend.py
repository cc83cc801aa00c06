"""`staff amend …`."""

from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Cards, Chips, Counts, Number, Player, Players, TermNumber, optional_integer
from staff.core.parsing import as_integer, fold, integer
from staff.core.text import Refusal, Text
from staff.election.actions.proposal import Proposal
from staff.election.amend import corrections
from staff.election.amend.answers import Answers, Unanswered
from staff.election.amend.corrections import past_term
from staff.election.amend.rows import Rows
from staff.election.cli.amending import AmendFlags, Amending
from staff.election.cli.backers import Backers
from staff.election.cli.session import ElectionSession
from staff.election.rules import guards
from staff.election.views.lookup import find_cards, find_player, find_players, read_chips, read_choice, read_votes
from staff.election.views.narration import chips_text, counts_text


@command("amend count", "2 5 4 3 2 1 --keep-winners", part="mistakes")
def amend_count(
    session: ElectionSession,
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
        return corrections.correct_count(amending.history, past, votes, accepted, keep, answers.janken)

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


@command("amend candidates", "2 4 5 10 17 18", part="mistakes")
def amend_candidates(session: ElectionSession, flags: AmendFlags, term: TermNumber, players: Players) -> None:
    amending = Amending(session, flags)
    past, candidates = past_term(amending.game, integer(term)), find_players(amending.game, players)
    guards.distinct_players(amending.game, candidates)
    own = amending.answers(past.number).pledges
    amending.amend(corrections.correct_candidates(amending.history, past, candidates, flags.accept, own), past.number)


@command("amend pledge", "2 7 11 85", part="mistakes")
def amend_pledge(session: ElectionSession, flags: AmendFlags, term: TermNumber, player: Player, cards: Cards) -> None:
    amending = Amending(session, flags)
    game = amending.game
    past, number = past_term(game, integer(term)), find_player(game, player)
    guards.candidates(game, past, [number])
    amending.amend(corrections.correct_pledge(amending.history, past, number, find_cards(game, cards)), past.number)


@command("amend janken", "2 12 7", part="mistakes")
def amend_janken(
    session: ElectionSession,
    flags: AmendFlags,
    term: Annotated[str, typer.Argument(metavar="TERM|final")],
    players: Players,
) -> None:
    amending = Amending(session, flags)
    order = find_players(amending.game, players)
    if fold(term) in ("final", "最終"):
        correction = corrections.correct_final_janken(amending.history, order)
    else:
        correction = corrections.correct_janken(amending.history, past_term(amending.game, integer(term)), order)
    amending.amend(correction, as_integer(term))


@command("amend backers", "1 7 12", part="mistakes")
def amend_backers(session: ElectionSession, flags: AmendFlags, term: TermNumber, who: Backers) -> None:
    amending = Amending(session, flags)
    past = past_term(amending.game, integer(term))
    amending.amend(corrections.correct_backers(amending.history, past, who.among(amending.game, past)), past.number)


@command("amend order", "2 7", part="mistakes")
def amend_order(session: ElectionSession, flags: AmendFlags, term: TermNumber, player: Player) -> None:
    amending = Amending(session, flags)
    game = amending.game
    past = past_term(game, integer(term))
    amending.amend(corrections.correct_order(amending.history, game, past, find_player(game, player)), past.number)


@command("amend choice", "2 7=84", part="mistakes")
def amend_choice(
    session: ElectionSession,
    flags: AmendFlags,
    term: TermNumber,
    choices: Annotated[list[str], typer.Argument(metavar="CARD=VALUE...")],
) -> None:
    amending = Amending(session, flags)
    past = past_term(amending.game, integer(term))
    chosen = [read_choice(amending.game, typed) for typed in choices]
    amending.amend(corrections.correct_choice(amending.history, past, chosen), past.number)


@command("amend chips", "7 4 0 3 0 3 0", part="mistakes")
def amend_chips(
    session: ElectionSession, flags: AmendFlags, player: Player, chips: Chips, total: Number = None
) -> None:
    amending = Amending(session, flags)
    game = amending.game
    number, typed = find_player(game, player), read_chips(chips)
    correction = corrections.correct_chips(amending.history, game, number, typed, optional_integer(total))
    proposal = amending.worked_out(lambda _: correction, amending.answers(None))
    if (now := proposal.game.player(number).holding.chips) and now != typed:
        session.show(
            [Text("amend.since_counted", player=game.player(number), chips=chips_text(now), number=number)], "warning"
        )
    amending.record(proposal)


@command("amend strike", "17", part="mistakes")
def amend_strike(
    session: ElectionSession, flags: AmendFlags, entry: Annotated[str, typer.Argument(metavar="ENTRY")]
) -> None:
    amending, row = Amending(session, flags), integer(entry)
    entered = session.game_file.history.record(row).entries if row in amending.history else ()
    amending.amend(corrections.strike(amending.history, row, entered), None)
