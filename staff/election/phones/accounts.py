"""Where each player's score came from: the game is played again, and every change is put down to its cause."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, worth
from staff.election.cards.base import Card
from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.election.rules.holdings import with_change
from staff.election.rules.payouts import paid, who_may_get
from staff.election.rules.scoring import end_laws, estate_with
from staff.election.rules.state import Game

Occasion = Literal["start", "trades", "rulings"]


class Copy(NamedTuple):
    """Several players may pledge the same card."""

    card: Card
    proposer: int


Account = Counter[Copy | Occasion]


def accounts(entries: Sequence[e.Entry]) -> dict[int, Account]:
    """By player. Each adds up to the score.

    A card counts for what it did to chips and cash as it acted, and a law each time. A law for the end counts for
    the bonus that it gives, however the player came to earn it.
    """
    found, fortunes = defaultdict[int, Account](Counter), dict[int, int]()
    scored: Game | None = None
    for cause, game in _moments(entries):
        if scored and has_same_scores(scored, game):
            continue
        for number, player in game.players.items():
            if (chips := player.holding.chips) is None:
                continue
            fortune = worth(chips, game.prices) + player.cash + player.points
            if change := fortune - fortunes.get(number, 0):
                found[number][_put_down_to(cause) if number in fortunes else "start"] += change
            fortunes[number] = fortune
        scored = game
    for number, player in game.players.items():
        if (chips := player.holding.chips) is not None:
            estate = estate_with(game, player, chips)
            for law in end_laws(game):
                if bonus := law.card.effect.end_points(estate):
                    found[number][Copy(law.card, law.proposer)] += bonus
    return found


def has_same_scores(earlier: Game, later: Game) -> bool:
    """True for a pledge, which is most of a term's entries."""
    has_same_results = (earlier.wins, earlier.votes_received) == (later.wins, later.votes_received)
    return earlier.market is later.market and earlier.players is later.players and has_same_results


def _put_down_to(cause: Copy | e.Entry) -> Copy | Occasion:
    return cause if isinstance(cause, Copy) else "trades" if isinstance(cause, e.Trade) else "rulings"


def _moments(entries: Sequence[e.Entry]) -> Iterator[tuple[Copy | e.Entry, Game]]:
    """The game after each entry, and within an enactment after each card."""
    setup, *rest = entries
    assert isinstance(setup, e.Setup)
    game = referee.start(setup)
    yield setup, game
    for entry, following in zip(rest, [*rest[1:], None], strict=False):
        before, game = game, referee.apply(game, entry)
        draws = following if isinstance(entry, e.Enact) and isinstance(following, e.Draws) else None
        if isinstance(entry, e.Enact):
            yield from _card_by_card(before, referee.apply(game, draws) if draws else game, draws)
        if isinstance(entry, e.Tell):
            yield Copy(game.card(entry.card), entry.proposer), game
        elif not draws:
            yield entry, game


def _card_by_card(game: Game, enacted: Game, draws: e.Draws | None) -> Iterator[tuple[Copy, Game]]:
    term, handfuls = enacted.terms[-1], defaultdict(list)
    for player, chips in draws.drawn if draws else ():
        handfuls[player].append(chips)
    for step in term.steps:
        for payout in step.handouts:
            for player in who_may_get(enacted, term, payout) if payout.draws else ():
                game = with_change(game, player, handfuls[player].pop(0) if handfuls[player] else NO_CHIPS)
        laws = tuple(law for law in (*game.laws, step.made) if law and law not in step.abolished)
        market = replace(game.market, prices=step.after, laws=laws)
        game = paid(replace(game, market=market), replace(term, steps=(step,)))
        yield Copy(step.card, step.proposer), game
