"""One player's score line by line, and the tiebreak that set their rank."""

from collections.abc import Iterator
from typing import NamedTuple

from staff.core.colours import Colour
from staff.core.text import Refusal, Text
from staff.election.cards.base import Law
from staff.election.rules.entries import Adjust, AdjustAll, Ruling, Trade
from staff.election.rules.holdings import exact_chips
from staff.election.rules.player import Player
from staff.election.rules.scoring import BY_SCORE, BY_WINS, Standing, Standings, end_laws, estate_with, standings
from staff.election.rules.state import Game
from staff.election.views.loose_ends import owed_lines
from staff.election.views.members import shown_members
from staff.election.views.narration import describe
from staff.election.views.receipts import holding_doubts
from staff.election.views.tables import score_cell
from staff.locale.layout import Table


class FromChips(Text):
    def __init__(self, colour: Colour, count: int, price: int) -> None:
        super().__init__("explain.chips", colour=colour, count=count, price=price)
        self.colour, self.count, self.price = colour, count, price


class FromUnknownChips(Text):
    def __init__(self) -> None:
        super().__init__("explain.chips_unknown")


class FromLaw(Text):
    def __init__(self, law: Law, missed: bool) -> None:
        super().__init__("explain.law_missed" if missed else "explain.law", law=law)
        self.law = law


class ScoreLine(NamedTuple):
    """A source that is more than words is one of the classes above."""

    points: int | None
    source: Text


def score_lines(game: Game, player: Player) -> Iterator[ScoreLine]:
    """The lines add up to the score."""
    chips = player.holding.chips
    if chips is None:
        yield ScoreLine(None, FromUnknownChips())
    for colour in Colour:
        if chips and chips[colour]:
            price = game.prices[colour]
            yield ScoreLine(chips[colour] * price, FromChips(colour, chips[colour], price))
    for credit in player.credits:
        source = describe(credit.source, game) if isinstance(credit.source, Ruling) else credit.source
        for key, amount in (("explain.cash", credit.cash), ("explain.points", credit.points)):
            if amount:
                yield ScoreLine(amount, Text(key, term=credit.term, source=source))
    estate = estate_with(game, player, chips) if chips else None
    for law in end_laws(game):
        points = law.card.effect.end_points(estate) if estate else None
        yield ScoreLine(points, FromLaw(law, missed=points == 0))


def explanation(game: Game, number: int) -> Iterator[object]:
    player = game.player(number)
    if player.presence == "no_show":
        raise Refusal("people.gone", player=player, number=number)
    table = standings(game)
    row = table.of(number)
    yield Text("explain.heading" if game.finished else "explain.heading_so_far", player=player)
    if members := shown_members(game, number):
        yield Text("teams.members", members=members)
    lines = [["?" if line.points is None else line.points, line.source] for line in score_lines(game, player)]
    owed = owed_lines(game)
    total = Text("owed.total" if owed and exact_chips(game, player) else f"explain.total_{row.certainty}")
    yield Table("><", (), [*lines, ["-----", ""], [score_cell(row), total]])
    yield from owed
    yield from holding_doubts(game, player, is_final=game.phase == "tally")
    yield from _races(game, number)
    yield from _rank(table, row)
    rulings = [ruling for _, ruling in game.rulings if _concerns(ruling, number)]
    if rulings:
        yield Text("explain.rulings")
        yield from (Text("receipt.indented", what=describe(ruling, game)) for ruling in rulings)


def _concerns(ruling: Ruling, player: int) -> bool:
    """Rulings on prices, laws, cards and winners bear on everyone."""
    if isinstance(ruling, Trade):
        return player in (ruling.player, ruling.partner)
    if isinstance(ruling, AdjustAll):
        return player in ruling.players
    return not isinstance(ruling, Adjust) or ruling.player == player


def _races(game: Game, player: int) -> Iterator[Text]:
    for term in game.terms:
        if player in term.candidates and term.winners:
            key = "explain.won" if player in term.winners else "explain.lost"
            yield Text(key, term=term.number, votes=(term.votes or {}).get(player, 0))


def _rank(table: Standings, row: Standing) -> Iterator[Text]:
    ranked = table.ranked
    if row.rank is None:
        yield Text("explain.unranked" if row.player.remains else "explain.left")
        return
    yield Text("explain.rank" if table.by_score else "explain.rank_by_wins", rank=row.rank, total=len(ranked))
    if level := [other.player for other in ranked if other.rank == row.rank and other is not row]:
        yield Text("explain.shared" if table.by_score else "explain.shared_by_wins", players=level)
    above = [other for other in ranked if (other.rank or 0) < row.rank]
    below = [other for other in ranked if (other.rank or 0) > row.rank]
    for key, other in (("explain.behind", above[-1:]), ("explain.ahead", below[:1])):
        if other:
            yield Text(key, other=other[0].player, why=_separation(row, other[0], table.by_score))


def _separation(row: Standing, other: Standing, by_score: bool) -> Text:
    criteria = BY_SCORE if by_score else BY_WINS
    criterion = next((name for name in criteria if getattr(row, name) != getattr(other, name)), "janken")
    why = margin(row, other, criterion)
    return Text("explain.level_then", score=row.score, why=why) if by_score and criterion != "score" else why


def margin(row: Standing, other: Standing, criterion: str) -> Text:
    if criterion == "janken":
        return Text("explain.on_janken")
    return Text(f"explain.on_{criterion}", own=getattr(row, criterion), theirs=getattr(other, criterion))
