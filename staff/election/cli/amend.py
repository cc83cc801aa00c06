"""`staff amend …`."""

from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Cards, Chips, Counts, Number, Player, Players, TermNumber, optional_integer
from staff.core.parsing import fold, integer
from staff.core.text import Refusal, Text
from staff.election.actions import amendments as a
from staff.election.amend.answers import Unanswered
from staff.election.amend.corrections import past_term
from staff.election.cli.amending import AmendFlags, Amending
from staff.election.cli.backers import Backers
from staff.election.cli.session import ElectionSession
from staff.election.views.lookup import find_cards, find_player, find_players, read_chips, read_choice, read_votes
from staff.election.views.narration import chips_text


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
    votes = read_votes(counts, len(game.voters(past)))
    recount = amending.with_flags(a.Recount(past.number, votes, keep_winners), past.number)
    # Any answers were about the other winners.
    keeping = a.Recount(past.number, votes, keep_winners=True, accept=flags.accept)
    try:
        proposal = amending.worked_out(recount) if keep_winners else recount.proposal(session.game_file, game)
    except Unanswered as unanswered:
        if keep_winners:
            raise
        if not amending.can_ask:
            raise Refusal("amend.or_keep", why=unanswered.text) from None
        session.show([recount.would_overturn(game)])
        amending.record(amending.worked_out(keeping if amending.keeps_winners() else recount))
    else:
        amending.record(proposal, keeping)


@command("amend candidates", "2 4 5 10 17 18", part="mistakes")
def amend_candidates(session: ElectionSession, flags: AmendFlags, term: TermNumber, players: Players) -> None:
    amending = Amending(session, flags)
    past, candidates = past_term(amending.game, integer(term)), find_players(amending.game, players)
    amending.amend(a.AmendCandidates(past.number, candidates), past.number)


@command("amend pledge", "2 7 11 85", part="mistakes")
def amend_pledge(session: ElectionSession, flags: AmendFlags, term: TermNumber, player: Player, cards: Cards) -> None:
    amending = Amending(session, flags)
    game = amending.game
    past, number = past_term(game, integer(term)), find_player(game, player)
    amending.amend(a.AmendPledge(past.number, number, find_cards(game, cards)), past.number)


@command("amend janken", "2 12 7", part="mistakes")
def amend_janken(
    session: ElectionSession,
    flags: AmendFlags,
    term: Annotated[str, typer.Argument(metavar="TERM|final")],
    players: Players,
) -> None:
    amending = Amending(session, flags)
    order = find_players(amending.game, players)
    number = None if fold(term) in ("final", "最終") else integer(term)
    amending.amend(a.AmendJanken(number, order), number)


@command("amend backers", "1 7 12", part="mistakes")
def amend_backers(session: ElectionSession, flags: AmendFlags, term: TermNumber, who: Backers) -> None:
    amending = Amending(session, flags)
    past = past_term(amending.game, integer(term))
    players, winner = who.among(amending.game, past), who.winner(amending.game, past)
    amending.amend(a.AmendBackers(past.number, players, winner), past.number)


@command("amend order", "2 7", part="mistakes")
def amend_order(session: ElectionSession, flags: AmendFlags, term: TermNumber, player: Player) -> None:
    amending = Amending(session, flags)
    game = amending.game
    past = past_term(game, integer(term))
    amending.amend(a.AmendOrder(past.number, find_player(game, player)), past.number)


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
    amending.amend(a.AmendChoice(past.number, tuple(chosen)), past.number)


@command("amend chips", "7 4 0 3 0 3 0", part="mistakes")
def amend_chips(
    session: ElectionSession, flags: AmendFlags, player: Player, chips: Chips, total: Number = None
) -> None:
    amending = Amending(session, flags)
    game = amending.game
    number, typed = find_player(game, player), read_chips(chips)
    proposal = amending.worked_out(amending.with_flags(a.AmendChips(number, typed, optional_integer(total)), None))
    if (now := proposal.game.player(number).holding.chips) and now != typed:
        session.show(
            [Text("amend.since_counted", player=game.player(number), chips=chips_text(now), number=number)], "warning"
        )
    amending.record(proposal)


@command("amend strike", "17", part="mistakes")
def amend_strike(
    session: ElectionSession, flags: AmendFlags, entry: Annotated[str, typer.Argument(metavar="ENTRY")]
) -> None:
    Amending(session, flags).amend(a.Strike(integer(entry)), None)
