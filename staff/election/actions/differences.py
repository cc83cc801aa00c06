"""What a correction would change: winners, prices, laws and ranks."""

from collections import Counter
from collections.abc import Iterator

from staff.core.text import Text
from staff.election.rules import referee
from staff.election.rules.entries import SettleChips
from staff.election.rules.owed_chips import miscounted, owed_chips
from staff.election.rules.payouts import backers_draw, draws_due, handouts
from staff.election.rules.scoring import Standing, standings
from staff.election.rules.state import Game
from staff.election.rules.term import Term
from staff.election.secrecy import would_show_ballots
from staff.election.views.enactment_steps import price_moves
from staff.election.views.loose_ends import chip_moves, unpaid_backers, untold_lines
from staff.election.views.receipts import off_schedule
from staff.locale.layout import Table

_ROWS_SHOWN = 12


def overturned_terms(before: Game, after: Game) -> list[Term]:
    """Enacted terms whose winners, or their order, would be others."""
    return [
        old for old, new in zip(before.terms, after.terms, strict=False) if old.enacted and old.winners != new.winners
    ]


def differences(before: Game, after: Game) -> list[object]:
    terms = list(zip(before.terms, after.terms, strict=False))
    races = [line for old, new in terms for line in _term_changes(before, after, old, new)]
    effects: list[object] = []
    if moves := price_moves(before.prices, after.prices):
        effects.append(Text("amend.prices", moves=moves))
    old, new = (Counter(law.card.id for law in game.laws) for game in (before, after))
    effects += [Text("amend.law_gone", law=before.card(card)) for card in (old - new).elements()]
    effects += [Text("amend.law_new", law=after.card(card)) for card in (new - old).elements()]
    effects += [line for old, new in terms for line in _other_draws(after, old, new)] if after.paperless else []
    effects += [line for old, new in terms for line in _new_lots(old, new)]
    effects += unpaid_backers(after)
    effects += untold_lines(after) if after.untold != before.untold else []
    if owed_chips(after) != owed_chips(before):
        effects += [Text("amend.chips_to_move", move=move) for move in chip_moves(after, owed_chips(after))]
    # The ranks are those that follow once the chips have changed hands.
    settled = referee.apply(after, SettleChips()) if miscounted(after) else after
    telling = [new.number for old, new in terms if would_show_ballots(old, new)]
    effects += [Text("amend.ranks_withheld", term=telling[0])] if telling else _rank_changes(before, settled)
    if not (effects or uneven_turns(before, after)) and all(was.winners == now.winners for was, now in terms):
        effects.append(Text("amend.nothing_else"))
    return [*races, *effects]


def uneven_turns(before: Game, after: Game) -> list[Text]:
    terms = zip(before.terms, after.terms, strict=False)
    return list(off_schedule(before, after)) if any(old.candidates != new.candidates for old, new in terms) else []


def _term_changes(before: Game, after: Game, old: Term, new: Term) -> Iterator[Text]:
    was, now = (" ".join(map(str, (term.votes or {}).values())) or "-" for term in (old, new))
    if was != now:
        yield Text("amend.votes", term=old.number, before=was, after=now, candidates=after.people(new.candidates))
    if old.winners != new.winners:
        undecided = Text("amend.undecided")
        yield Text(
            "amend.winners",
            term=old.number,
            before=before.people(old.winners) or undecided,
            after=after.people(new.winners) or undecided,
        )


def _new_lots(old: Term, new: Term) -> Iterator[Text]:
    was, now = (Counter((card, colour) for card, _, colour in term.lots) for term in (old, new))
    for card, colour in (now - was).elements():
        yield Text("reckoning.drawn_otherwise", term=new.number, card=card, colour=colour)


def _due(game: Game, term: Term) -> dict[int, int] | None:
    """How many chips each player should have drawn. None if the backers are needed and not known."""
    if any(each.draws and each.is_open for each in handouts(term.steps)) or (
        backers_draw(term.steps) and term.backers is None
    ):
        return None
    due = Counter[int]()
    for player, count in draws_due(game, term):
        due[player] += count
    return due


def _other_draws(game: Game, old: Term, new: Term) -> Iterator[Text]:
    due, drew = _due(game, new), {player: sum(chips) for player, chips in new.drawn.items()}
    is_guess = new.ballots is None and set(old.winners) != set(new.winners) and backers_draw(new.steps)
    if due is None or is_guess:
        yield from (
            [Text("party.others_may_have_drawn", term=new.number)] if is_guess or _due(game, old) is not None else []
        )
    elif due != _due(game, old):
        for key, sign in (("party.would_have_drawn", 1), ("party.would_not_have_drawn", -1)):
            if count := sum(sign * (due.get(each, 0) - drew.get(each, 0)) > 0 for each in {*due, *drew}):
                yield Text(key, term=new.number, count=count)


def _rank_changes(before: Game, after: Game) -> list[object]:
    was = {row.player.number: row for row in standings(before).rows}
    pairs = [(was.get(row.player.number), row) for row in standings(after).rows]
    rows = [
        [new.player, _change(old, new, "rank"), _change(old, new, "score")]
        for old, new in pairs
        if old is None or (old.rank, old.score) != (new.rank, new.score)
    ]
    if not rows:
        return []
    return [Table("<<<", [Text("column.player"), Text("column.rank"), Text("column.score")], rows).cut(_ROWS_SHOWN)]


def _change(old: Standing | None, new: Standing, key: str) -> str:
    before, after = ("-" if row is None or getattr(row, key) is None else getattr(row, key) for row in (old, new))
    return f"{after}" if before == after else f"{before} → {after}"
