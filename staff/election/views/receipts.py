"""What the scribe is told after an entry: what was recorded, what followed, and what needs a second look."""

from collections.abc import Iterator, Sequence

from staff.core.colours import PerColour
from staff.core.text import Text
from staff.election.rules import bank
from staff.election.rules import entries as e
from staff.election.rules.holdings import exact_chips, implausibility, inexact_players, transfers_for
from staff.election.rules.owed_chips import miscounted
from staff.election.rules.player import Player
from staff.election.rules.rulings import former_law
from staff.election.rules.scoring import open_majorities, score_with, standings
from staff.election.rules.spares import spare_for, spares_left
from staff.election.rules.state import Game
from staff.election.rules.term import Term
from staff.election.schedule.repair import size_limits, slip_changes, times_scheduled
from staff.election.teams.state import TeamGame, members_of
from staff.election.views.enactment_steps import (
    contradictions,
    draw_notice,
    grant_notices,
    procedure_notes,
    told_notices,
    working_lines,
)
from staff.election.views.loose_ends import owed_lines
from staff.election.views.narration import chips_text, describe_all, prices_text, some_of, who
from staff.election.views.refits import small_terms
from staff.election.views.replacing import former_name_or_team, new_namesakes, replacements

_PODIUM = 3


def receipt(before: Game, after: Game, entries: Sequence[e.Entry]) -> tuple[list[object], list[Text]]:
    """The lines to show, and the warnings."""
    lines: list[object] = [describe_all(entries, after)]
    lines += [Text("receipt.replaces", old=old) for old, _ in replacements(before, entries)]
    warnings: list[Text] = []
    # A whole list of names has a report of its own.
    if len(entries) == 1:
        lines += [Text("receipt.before", old=old) for old in former_name_or_team(before, entries[0])]
        warnings += [Text("host.namesake", players=same)] if (same := new_namesakes(after, entries[0])) else []
    for entry in entries:
        lines += _consequences(before, after, entry)
        warnings += _warnings(before, after, entry)
    if after.in_lobby:
        return lines, warnings
    if any(isinstance(entry, e.Reschedule) for entry in entries) and not before.in_lobby:
        unchanged = Text("sheet.no_changed_terms" if after.setup.sheets else "receipt.no_new_slips")
        lines += slip_lines(before, after) or ([] if after.paperless else [unchanged])
    joined = [entry.entrant.number for entry in entries if isinstance(entry, e.Join)]
    if len(joined) == 1 and not after.paperless:
        lines.append(_papers_for(after, joined[0]))
    if any(isinstance(entry, e.Reschedule | e.Join | e.EndEarly) for entry in entries):
        warnings += schedule_warnings(after)
    elif dropped := [entry.player for entry in entries if isinstance(entry, e.DropOut) and not after.upcoming]:
        warnings += [Text("receipt.no_later_term", player=player) for player in after.people(dropped) if player.remains]
    if any(isinstance(entry, e.SetPresence) and entry.presence in ("no_show", "left") for entry in entries):
        lines += small_terms(after)
    if any(isinstance(entry, e.Enact | e.Settle | e.SettleChips | e.EndEarly | e.Finish) for entry in entries):
        warnings += owed_lines(after)
    return lines, warnings


def _papers_for(game: Game, number: int) -> Text:
    if spare_for(game, number):
        key = "sheet.hand_spare" if game.setup.sheets else "sheet.hand_spare_or_papers"
        return Text(
            key, number=number, terms=game.terms_of(number) or Text("entry.nothing"), left=len(spares_left(game))
        )
    return Text(
        "sheet.no_spare" if game.setup.spares else "sheet.papers" if game.dealt else "receipt.papers", number=number
    )


def result_line(game: Game, term: Term) -> list[Text]:
    if not term.winners:
        return []
    places = dict(zip(("first", "second", "third"), game.people(term.winners), strict=False))
    return [Text(("receipt.winner", "receipt.winners", "receipt.three_winners")[len(places) - 1], **places)]


def _consequences(before: Game, after: Game, entry: e.Entry) -> Iterator[object]:
    match entry:
        case e.Pledge() | e.HandIn():
            yield from (Text("receipt.indented", what=after.card(card)) for card in entry.cards)
        case e.OpenTerm():
            yield from (Text("receipt.indented", what=note) for note in procedure_notes(after, after.terms[-1]))
            for player, cards in after.terms[-1].pledges.items():
                yield Text("receipt.handed_in", player=after.player(player), cards=cards)
        case e.Count() | e.Janken() if not (isinstance(entry, e.Count) and after.terms[-1].janken):
            yield from result_line(after, after.terms[-1])
        case e.Enact():
            term = after.terms[-1]
            yield from working_lines(after, term, term.steps)
            yield Text("receipt.prices", prices=prices_text(after.prices))
        case e.CountChips(player, chips, sheet_total):
            score = score_with(after, after.player(player), chips)
            yield Text("receipt.sheet_agrees" if sheet_total == score else "receipt.score", score=score)
        case e.Tell(term):
            yield from told_notices(before, after, term)[0]
        case e.Drew() | e.Paid():
            yield _share_progress(after, entry)
        case e.Deal(shares) if not after.paperless:
            yield from (Text("box.hand", player=after.player(each.player), cards=each.cards) for each in shares)
        case e.SettleChips():
            yield from _mended_counts(before, after)
        case e.Levy():
            yield Text("receipt.levy", left=bank.chips_left(after))
        case e.Join(entrant) if entrant.envelope:
            yield Text("receipt.envelope", number=entrant.number, chips=chips_text(entrant.envelope))
        case e.SetPresence(players, "away"):
            for number in players:
                if later := [term for term in after.terms_of(number) if term > after.term_number]:
                    can_move = len(later) <= after.term_total - later[0]
                    key = "receipt.away_stands" if can_move else "receipt.away_stands_last"
                    yield Text(key, player=after.player(number), term=later[0])
        case e.Settle(_, _, card, False) if after.phase not in ("tally", "finished"):
            if any(law.card.id == card for law in after.laws):
                yield Text("owed.comes_due", card=card)
        case e.CheckIn():
            yield Text("receipt.door", here=sum(p.checked_in for p in after.remaining), total=len(after.remaining))
        case e.JudgeContradiction():
            yield from (Text("receipt.abolished", law=law) for law in before.laws if law not in after.laws)
        case e.EndEarly() if before.open_term:
            yield Text("receipt.abandoned", term=before.term_number)
        case e.Finish():
            for row in standings(after).ranked[:_PODIUM]:
                yield Text(
                    "receipt.placed", rank=row.rank, player=row.player, score="?" if row.score is None else row.score
                )


def _mended_counts(before: Game, after: Game) -> Iterator[Text]:
    for player in after.people(sorted(miscounted(before))):
        if (chips := exact_chips(after, player)) and chips != before.player(player.number).holding.chips:
            yield Text("owed.now_holds", player=player, chips=chips_text(chips))


def _share_progress(game: Game, entry: e.Drew | e.Paid) -> Text:
    transfers = (game.transfers[index] for index in reversed(transfers_for(game, entry)))
    transfer = next(each for each in transfers if each.recorded.get(entry.player))
    if transfer.people is not None and transfer.recorded_in_full > transfer.people:
        return Text("receipt.too_many_drew", recorded=transfer.recorded_in_full, people=transfer.people)
    return Text("receipt.recorded", recorded=transfer.recorded_in_full, people=transfer.people or "?")


def _warnings(before: Game, after: Game, entry: e.Entry) -> Iterator[Text]:
    match entry:
        case e.Pledge(_, player, _) if before.is_voting or not after.is_voting:
            yield from contradictions(after, after.terms[-1], [player])
        case e.OpenTerm(_, candidates):
            yield from contradictions(after, after.terms[-1], candidates)
            yield from bank_warning(after)
            if not before.upcoming or set(candidates) != set(before.upcoming[0]):
                yield from off_schedule(before, after)
        case e.Tell(term):
            yield from told_notices(before, after, term)[1]
        case e.NameBackers(_, players, winner) if (votes := after.terms[-1].votes_for(winner)) not in (
            None,
            len(players),
        ):
            yield Text("receipt.backers_differ", named=len(players), votes=votes)
        case e.Settle(_, _, card) if not after.card(card).effect.manual:
            yield Text("reckoning.settled_unanswered", card=card)
        case e.SetPresence(players, "here") if isinstance(after, TeamGame) and not after.in_lobby:
            for team in after.people(players):
                if not (team.bot or members_of(after, team.number)):
                    yield Text("teams.back_empty", team=team, number=team.number)
        case e.OpenVote():
            yield from contradictions(after, after.terms[-1], after.terms[-1].candidates)
        case e.Enact() if not after.paperless:
            yield from draw_notice(after, after.terms[-1], after.terms[-1].steps)
            yield from grant_notices(after, after.terms[-1].steps)
            yield from bank_warning(after)
        case e.JudgeContradiction(_, cards, False):
            in_force = {law.card.id for law in after.laws}
            for card in cards:
                if in_force & set(cards) and card not in in_force and former_law(after, card):
                    yield Text("receipt.stays_abolished", card=card)
        case e.CountChips(player, _, _):
            yield from holding_doubts(after, after.player(player))
        case e.SettleChips():
            if unsure := [each.number for each in inexact_players(after) if each.number in miscounted(before)]:
                key = "owed.amend_counts" if after.finished else "owed.count_again"
                yield Text(key, players=some_of(after, unsure), number=unsure[0])
        case e.Finish():
            yield from total_doubts(after)
            if doubted := [player.number for player in after.remaining if holding_doubts(after, player)]:
                yield Text("receipt.doubts_remain", players=some_of(after, doubted), number=doubted[0])


def off_schedule(before: Game, after: Game) -> Iterator[Text]:
    planned, now = times_scheduled(before), times_scheduled(after)
    if uneven := [player for player in sorted({*planned, *now}) if planned[player] != now[player]]:
        yield Text("receipt.off_schedule", players=some_of(after, uneven))


def bank_warning(game: Game) -> list[Text]:
    short = bank.shortage(game)
    if short is None:
        return []
    return [Text("receipt.bank_low", left=short.left, needed=short.needed, terms=short.terms, levy=short.levy)]


def total_doubts(game: Game) -> list[Text]:
    surplus = bank.unaccounted(game)
    return [Text("receipt.chips_over" if surplus > 0 else "receipt.chips_short", count=abs(surplus))] if surplus else []


def holding_doubts(game: Game, player: Player, is_final: bool = False) -> list[Text]:
    """Reasons to count this player's chips again."""
    holding = player.holding
    doubts = [doubt] if (doubt := implausibility(game, player, is_final)) else []
    if holding.chips and holding.sheet_total is not None:
        score = score_with(game, player, holding.chips)
        # A player may know that someone who is not yet counted holds more.
        if score != holding.sheet_total and not _may_yet_be(game, player, holding.chips, holding.sheet_total - score):
            doubts.append(Text("chips.sheet_differs", sheet=holding.sheet_total, score=score))
    return [Text("receipt.check", player=player, doubt=doubt) for doubt in doubts]


def _may_yet_be(game: Game, player: Player, chips: PerColour, difference: int) -> bool:
    reachable = {0}
    for points in open_majorities(game, player, chips):
        reachable |= {each + sign * points for each in reachable for sign in (1, -1)}
    return difference in reachable


def slip_lines(before: Game, after: Game) -> list[Text]:
    on_sheets = after.setup.sheets
    remove = "sheet.cross_out_terms" if on_sheets else "receipt.take_back"
    add = "sheet.write_in_terms" if on_sheets else "receipt.hand_out"
    lines = []
    if after.term_total != before.term_total:
        lines.append(Text("receipt.term_total", terms=after.term_total, before=before.term_total))
    for change in () if after.paperless else slip_changes(before, after):
        player = after.players.get(change.player)
        if player is None or not player.remains:
            continue
        moves = {remove: change.take_back, add: change.hand_out}
        steps = [
            Text(key, terms=[Text("receipt.term", term=n) for n in terms]) for key, terms in moves.items() if terms
        ]
        lines.append(Text("sheet.changed_terms" if on_sheets else "receipt.slips", player=player, steps=steps))
    if lines and after.dealt and not (after.paperless or on_sheets):
        lines.append(Text("box.on_sheets"))
    return lines


def schedule_warnings(game: Game) -> Iterator[Text]:
    least, most = size_limits(game.house)
    for number, lineup in enumerate(game.upcoming, start=game.term_number + 1):
        if not least <= len(lineup) <= most:
            yield Text("receipt.odd_term", term=number, size=len(lineup))
    scheduled = times_scheduled(game)
    for times in range(game.house.candidacies):
        if short := [player.number for player in game.remaining if scheduled[player.number] == times]:
            players = [who(game, number) for number in short]
            yield Text("receipt.stands_less", players=players, times=times, due=game.house.candidacies)


def odd_lineup(game: Game, named: Sequence[int]) -> tuple[list[Text], Text]:
    """The warning, and the question that follows it."""
    warning = Text("term.odd_lineup", term=game.term_number + 1, called=game.people(game.upcoming[0]))
    return [warning], Text("term.ask_lineup", players=game.people(named))
