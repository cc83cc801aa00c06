"""What each of the host's actions would do, and how it is written."""

import time
from collections.abc import Callable, Sequence
from typing import assert_never

from msgspec.structs import replace

from staff.core.parsing import loose, tidy
from staff.core.text import Refusal, Text
from staff.election.actions import kinds as a
from staff.election.actions.amendments import preview_holding_after_finish, preview_recount
from staff.election.actions.finishing import finish_game, left_open
from staff.election.actions.fitting import offer_to_fit, speech_entries
from staff.election.actions.judging import judgement, which_laws
from staff.election.claims import table
from staff.election.claims.decisions import decision_text
from staff.election.claims.review import waiting
from staff.election.game_file import ElectionFile
from staff.election.paperless import joining, seating
from staff.election.paperless.ledger import Writing
from staff.election.paperless.posts import Knocked, Released, SetLobby
from staff.election.questions import entries_for
from staff.election.rules import entries as e
from staff.election.rules import guards, referee
from staff.election.rules.holdings import inexact_players
from staff.election.rules.rulings import adjustment
from staff.election.rules.state import Game
from staff.election.rules.wants import WantCount
from staff.election.schedule import changes
from staff.election.setup import seats
from staff.election.views.lookup import find_card, find_colour
from staff.election.views.loose_ends import owed_lines
from staff.election.views.narration import some_of
from staff.election.views.plans import plan_heading, plan_lines, who_would_be_short
from staff.election.views.receipts import odd_lineup, receipt
from staff.journal.answers import Choice, Preview, Write
from staff.journal.game_file import Receipt, WhichUndo
from staff.journal.log import sentences


def preview(game_file: ElectionFile, game: Game, action: a.Action) -> Preview:
    """Raises the refusal that doing it would meet."""
    match action:
        case a.Undo(row):
            return _undo(game_file, game, row)
        case a.Redo():
            return _redo(game_file, game)
        case a.NoShows(afresh):
            other = Choice(Text("host.mend" if afresh else "host.afresh"), a.NoShows(not afresh))
            return replace(_entering(game_file, game, changes.drop_no_shows(game, afresh)), choices=[other])
        case a.Join():
            return _join(game_file, game, action)
        case a.DropOut(player, later):
            other = Choice(Text("host.not_later" if later else "host.later"), a.DropOut(player, not later))
            return replace(_entering(game_file, game, changes.drop_out(game, player, later)), choices=[other])
        case a.Lineup(players):
            odd = odd_lineup(game, players)[0] if changes.is_odd_lineup(game, players) else []
            return _entering(game_file, game, changes.open_term(game, players, extra=True), odd)
        case a.Lobby(is_open):
            told = Text("party.will_open" if is_open else "party.will_close")
            # So that closing it a second time is not taken for a repeat of the first.
            changed = sum(isinstance(post, SetLobby) for post in game_file.read_party().mail.posts)
            return Preview([told], write=_posting(game_file, lambda w: joining.set_lobby(w, is_open)), basis=changed)
        case a.Release(number):
            party = game_file.read_party()
            told = Text("party.will_release", player=joining.check_release(party, number))
            released = sum(isinstance(post, Released) for post in party.mail.posts)
            return Preview([told], write=_posting(game_file, lambda w: joining.release(w, number)), basis=released)
        case a.GiveBack(posts):
            return _give_back(game_file, posts)
        case a.CountHands():
            return _count_hands(game_file, game, action)
        case a.Recount():
            return preview_recount(game_file, game, action)
        case a.Holding() if game.finished:
            return preview_holding_after_finish(game_file, game, action)
        case a.Holding(player, chips, sheet_total):
            return _entering(game_file, game, [e.CountChips(player, chips, sheet_total)])
        case a.Claims():
            return _claims(game_file, action)
        case a.Settle(term, player, card, for_good):
            shown = _entering(game_file, game, [e.Settle(term, player, card, for_good)])
            can_end = game.card(card).effect.lasting and not for_good
            return replace(shown, choices=[Choice(Text("host.for_good"), replace(action, for_good=True))] * can_end)
        case a.Judge(cards) if len(cards) < 2:
            return which_laws(game, action)
        case a.Fit():
            return _fit(game_file, action)
        case a.End():
            short = who_would_be_short(game, referee.enter(game, e.EndEarly()))
            # The receipt's own warnings would name the same players again.
            return replace(_entering(game_file, game, [e.EndEarly()]), warnings=[*short, *owed_lines(game)])
        case a.Finish():
            return _finish(game_file)
        case _:
            return _entering(game_file, game, _entries(game, action))


def _entries(game: Game, action: a.Plain) -> Sequence[e.Entry]:
    match action:
        case a.CheckIn(players):
            return changes.check_in(game, players)
        case a.Presence(players, presence):
            return changes.set_presence(game, players, presence)
        case a.Rename(player, name, reading):
            return [e.Rename(player, tidy(name), tidy(reading))]
        case a.EvenOut():
            return changes.even_out(game)
        case a.Pledge(player, cards):
            return [e.Pledge(game.term_number, player, cards)]
        case a.SettleChips():
            return [e.SettleChips()]
        case a.Levy(each):
            return [e.Levy(each)]
        case a.Price(colour, price, reason):
            return [e.SetPrice(tidy(reason), find_colour(colour), price)]
        case a.Adjust(players, reason, cash, points):
            guards.distinct_players(game, players)
            return [adjustment(tidy(reason), tuple(players), cash, points)]
        case a.Abolish(card, reason):
            return [e.Abolish(tidy(reason), find_card(game, card))]
        case a.Allow(card, reason):
            return [e.AllowCard(tidy(reason), find_card(game, card))]
        case a.Judge():
            return [judgement(game, action)]
        case a.Winners(players, reason):
            return [e.NameWinners(tidy(reason), game.term_number, players)]
        case a.Speeches(seconds):
            return speech_entries(game, seconds)
        case _:
            assert_never(action)


def _entering(game_file: ElectionFile, game: Game, entries: Sequence[e.Entry], first: Sequence[Text] = ()) -> Preview:
    """The receipt that the entries would get, with `first` ahead of its warnings."""
    whole = game_file.ledger.in_full(entries)
    if repeated := game_file.repeated(game, entries):
        return Preview([repeated])
    lines, warnings = receipt(game, referee.enter(game, *whole), whole)
    return Preview(lines, [*first, *warnings], lambda seen: game_file.enter(lambda _: entries, seen))


def _count_hands(game_file: ElectionFile, game: Game, action: a.CountHands) -> Preview:
    term = guards.open_term(game)
    want = WantCount(term, len(game.voters(term)))
    # This meets every refusal but that of a wrong sum.
    accepted = _entering(game_file, game, entries_for(game, want, action.votes, accept=True))
    try:
        referee.enter(game, *entries_for(game, want, action.votes, action.accept))
    except Refusal as wrong_sum:
        return Preview([], [wrong_sum.text], choices=[Choice(Text("host.accept_sum"), replace(action, accept=True))])
    return accepted


def _posting(game_file: ElectionFile, job: Callable[[Writing], Text]) -> Write:
    def write(seen: int) -> Receipt:
        with game_file.ledger.writing(seen) as writing:
            line = job(writing)
            return Receipt(writing.party.game, [line])

    return write


def _give_back(game_file: ElectionFile, posts: int) -> Preview:
    party = game_file.read_party()
    seen = {post for post in party.mail.posts[:posts] if isinstance(post, Knocked)}
    requests = [knock for knock in seating.plain_requests(party) if knock in seen]
    if not requests:
        raise Refusal("door.no_plain_requests")
    told = Text("door.will_give_back", players=[seating.asked_for(party, knock) for knock in requests])
    return Preview([told], write=_posting(game_file, lambda writing: joining.give_back(writing, requests)))


def _undo(game_file: ElectionFile, game: Game, row: int | None) -> Preview:
    try:
        way = game_file.way_to_undo(game, row)
    except WhichUndo as which:
        choices = [Choice(way.text, a.Undo(way.row), way.with_it) for way in which.ways]
        return Preview([Text("log.undo_which")], choices=choices)
    lines = sentences(game_file.history, game_file.history.record(way.row), game_file.describer(game))
    return Preview(lines, way.with_it, lambda seen: game_file.undo(seen, way.row))


def _redo(game_file: ElectionFile, game: Game) -> Preview:
    history = game_file.history
    if not history.undone:
        raise Refusal("journal.nothing_to_redo")
    return Preview(sentences(history, history.undone[-1], game_file.describer(game)), write=game_file.redo)


def _join(game_file: ElectionFile, game: Game, action: a.Join) -> Preview:
    name, reading = tidy(action.name), tidy(action.reading)
    namesakes = [
        each for each in game.players.values() if loose(each.name) == loose(name) and each.number != action.seat
    ]
    warnings = [Text("host.namesake", players=namesakes)] if namesakes else []
    if isinstance(action.seat, int):
        shown = _entering(game_file, game, seats.take(game, action.seat, name, reading), warnings)
        return replace(shown, lines=[Text("host.seat_taken", name=name, player=game.player(action.seat)), *shown.lines])
    shown = _entering(game_file, game, changes.join(game, name, reading), warnings)
    if action.seat is None and not game.paperless and (offered := seats.on_offer(game, name)):
        choices = [Choice(player, replace(action, seat=player.number)) for player in offered]
        new = Choice(Text("host.new_seat"), replace(action, seat="new"))
        return Preview([Text("host.which_seat", name=name)], choices=[*choices, new])
    return shown


def _claims(game_file: ElectionFile, action: a.Claims) -> Preview:
    reader = table.ClaimReader(game_file)
    game = reader.read()
    if not (action.accept or action.players):
        raise Refusal("host.whose_report")
    chosen = (table.claims_to_accept if action.accept else table.waiting_from)(game, reader.reviews, action.players)
    shown = [review.claim for review in chosen]

    def write(seen: int) -> Receipt:
        if action.accept:
            return table.accept_claims(game_file, action.players, seen, shown)
        return Receipt(game, [table.reject_claims(game_file, action.players, shown)])

    return Preview([decision_text(review, action.accept) for review in chosen], write=write, basis=shown)


def _fit(game_file: ElectionFile, action: a.Fit) -> Preview:
    offer = offer_to_fit(game_file, action.minutes, time.time())
    if action.plan is None or action.plan >= len(offer.plans):
        choices = [
            Choice(plan_heading(plan), replace(action, plan=place), plan_lines(offer.game, plan))
            for place, plan in enumerate(offer.plans)
        ]
        return Preview([offer.heading], choices=choices)
    plan = offer.plans[action.plan]
    shown = _entering(game_file, offer.game, plan.entries)
    return replace(shown, lines=[plan_heading(plan), *plan_lines(offer.game, plan), *shown.lines], basis=plan.entries)


def _finish(game_file: ElectionFile) -> Preview:
    reader = table.ClaimReader(game_file)
    game = reader.read()
    referee.check(game, e.Finish(accepted=True))
    inexact = [player.number for player in inexact_players(game)]
    warnings = [Text("host.uncertain", count=len(inexact), players=some_of(game, inexact))] if inexact else []
    warnings += left_open(game, reader.reviews)
    return Preview(
        [Text("host.finish")],
        warnings,
        lambda seen: finish_game(game_file, True, seen),
        basis=[review.claim for review in waiting(reader.reviews)],
    )
