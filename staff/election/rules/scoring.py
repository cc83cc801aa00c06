"""Scores and ranks. During play they are what they would be if the game ended now."""

from collections import Counter
from collections.abc import Container
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, PerColour, worth
from staff.election.cards.base import Law
from staff.election.cards.estate import Estate
from staff.election.rules.entries import Lineup
from staff.election.rules.holdings import Certainty, certainty, inexact_players
from staff.election.rules.manual_cards import owed_cards
from staff.election.rules.owed_chips import miscounted
from staff.election.rules.payouts import terms_with_unpaid_backers
from staff.election.rules.player import Player, most_held
from staff.election.rules.state import Game

BY_SCORE = ("score", "wins", "votes", "chips", "colours")
BY_WINS = ("wins", "votes")


class Standing(Struct, frozen=True):
    """One player's row. Whatever depends on an unknown holding is None."""

    player: Player
    score: int | None
    chip_value: int | None
    cash: int
    bonus: int | None
    wins: int
    votes: int
    chips: int | None
    colours: int | None
    certainty: Certainty
    rank: int | None = None
    # The tiebreak that put this row above the next, if one did.
    decided_by: str | None = None


class Standings(Struct, frozen=True):
    """Best first, with the unranked last."""

    rows: tuple[Standing, ...]
    by_score: bool

    @property
    def ranked(self) -> list[Standing]:
        return [row for row in self.rows if row.rank is not None]

    def of(self, player: int) -> Standing:
        return next(row for row in self.rows if row.player.number == player)

    def ties(self) -> list[Lineup]:
        """The groups that share a rank."""
        groups = (tuple(row.player.number for row in rows) for _, rows in groupby(self.ranked, lambda row: row.rank))
        return [group for group in groups if len(group) > 1]


def end_laws(game: Game) -> list[Law]:
    return [law for law in game.laws if law.card.effect.scores_at_end]


def estate_with(game: Game, player: Player, chips: PerColour) -> Estate:
    """What the laws for the end would see if these were the player's chips."""
    number, most = player.number, game.most
    if chips != player.holding.chips:
        most = most_held(other for other in game.players.values() if other.number != number)
    wins, votes = game.wins[number], game.votes_received[number]
    return Estate(chips, player.cash, wins, game.prices, _to_beat(player, chips, most), votes, number, game.field)


def _to_beat(player: Player, chips: PerColour, most: PerColour) -> PerColour:
    """Whoever has left cannot hold the most."""
    return most if player.remains else tuple(count + 1 for count in chips)


def score_with(game: Game, player: Player, chips: PerColour) -> int:
    """The player's score if these were their chips."""
    return estate_with(game, player, chips).score(game.laws) + player.points


def open_majorities(game: Game, player: Player, chips: PerColour) -> list[int]:
    """The points of each law for the most or the fewest that an uncounted holding could yet give or take."""
    laws = [law for law in end_laws(game) if law.card.effect.compares_holdings]
    doubted = {other.number for other in inexact_players(game)} - {player.number} if laws else ()
    if not doubted:
        return []
    certain = [other for other in game.remaining if other.number not in doubted and other.number != player.number]
    field = game.field.among({other.number for other in certain})
    estate = replace(estate_with(game, player, chips), most=most_held(certain), field=field)
    return [points for law in laws if (points := law.card.effect.end_points(estate))]


def leaders(game: Game) -> Lineup:
    """Who ranks first, where every holding is known. Much quicker than ranking everyone."""
    laws = end_laws(game)
    scores = {
        player.number: estate_with(game, player, player.holding.chips or NO_CHIPS).score(laws) + player.points
        for player in game.remaining
    }
    best = max(scores.values(), default=0)
    first = [number for number, score in scores.items() if score == best]
    return tuple(first if len(first) == 1 else (row.player.number for row in standings(game).rows if row.rank == 1))


def standings(game: Game) -> Standings:
    rows = _unranked_rows(game)
    playing = [row for row in rows if row.player.remains]
    known = [row for row in playing if row.score is not None]
    # One unknown score could belong anywhere, so until the finish it keeps everyone on wins and votes.
    by_score = bool(known) and (game.finished or len(known) == len(playing))
    ranked = _ranked(known, BY_SCORE, game.final_jankens) if by_score else _ranked(playing, BY_WINS, game.final_jankens)
    placed = {row.player.number for row in ranked}
    unranked = sorted((row for row in rows if row.player.number not in placed), key=lambda row: not row.player.remains)
    return Standings((*ranked, *unranked), by_score)


def _unsettled(game: Game) -> Container[int]:
    """Those whose score may lack something that is owed. To finish with a card owed is to accept the scores."""
    is_card_owed = not game.finished and (owed_cards(game) or terms_with_unpaid_backers(game))
    return game.players if is_card_owed else miscounted(game)


def _unranked_rows(game: Game) -> list[Standing]:
    wins, votes = game.wins, game.votes_received
    bonuses = Counter(law.card.effect for law in end_laws(game)).items()
    players = [player for _, player in sorted(game.players.items()) if player.presence != "no_show"]
    certainties = {player.number: certainty(game, player) for player in players}
    certain = [player for player in game.remaining if certainties[player.number] == "exact"]
    most_for_certain = most_held(certain) if len(certain) < len(game.remaining) else None
    certain_field = game.field.among({player.number for player in certain})
    comparing = [effect for effect, _ in bonuses if effect.compares_holdings]
    unsettled = _unsettled(game)
    rows = []
    for player in players:
        number, cash, points = player.number, player.cash, player.points
        record = wins[number], votes[number]
        if (chips := player.holding.chips) is None:
            rows.append(Standing(player, None, None, cash, None if bonuses else points, *record, None, None, "unknown"))
            continue
        value = worth(chips, game.prices)
        estate = estate_with(game, player, chips)
        bonus = points + sum(effect.end_points(estate) * copies for effect, copies in bonuses)
        held, known = (sum(chips), len(chips) - chips.count(0)), certainties[number]
        # Whether this is the largest holding cannot be certain while someone else's is not.
        if number in unsettled or (
            most_for_certain
            and player.remains
            and any(each.end_points(replace(estate, most=most_for_certain, field=certain_field)) for each in comparing)
        ):
            known = "estimate"
        rows.append(Standing(player, value + cash + bonus, value, cash, bonus, *record, *held, known))
    return rows


def _ranked(rows: list[Standing], criteria: tuple[str, ...], jankens: tuple[Lineup, ...]) -> list[Standing]:
    def merit(row: Standing) -> tuple[int, ...]:
        return tuple(-getattr(row, criterion) for criterion in criteria)

    keyed: list[tuple[tuple[int, ...], Standing]] = []
    for key, group in groupby(sorted(rows, key=merit), merit):
        level = {row.player.number: row for row in group}
        # A janken counts only while nobody who missed it has since drawn level.
        order = next((order for order in reversed(jankens) if level.keys() <= set(order)), ())
        places = {number: order.index(number) if order else 0 for number in level}
        keyed += [((*key, places[number]), level[number]) for number in sorted(level, key=places.__getitem__)]

    ranked: list[Standing] = []
    for index, (key, row) in enumerate(keyed):
        rank = ranked[-1].rank if index and key == keyed[index - 1][0] else index + 1
        below = keyed[index + 1][0] if index + 1 < len(keyed) else key
        reason = next((name for name, a, b in zip((*criteria, "janken"), key, below, strict=True) if a != b), None)
        ranked.append(replace(row, rank=rank, decided_by=None if reason == "score" else reason))
    return ranked
