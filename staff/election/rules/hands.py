"""The cards that players hold, in a game where the tool deals them."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from staff.core.colours import added
from staff.core.rule import Rule
from staff.election.rules import guards
from staff.election.rules.entries import AllowCard, Deal
from staff.election.rules.state import Game


def _pledged(game: Game, player: int) -> list[str]:
    pledges = [term.pledges[player] for term in game.terms if player in term.pledges]
    return [card for cards in (*pledges, game.handed_in.get(player, ())) for card in cards]


def _spent(game: Game, player: int) -> Counter[str]:
    return Counter(_pledged(game, player))


def hand_of(game: Game, player: int) -> list[str]:
    """The cards not yet pledged, in the order dealt."""
    hand = Counter(game.dealt.get(player, ()))
    for card in _pledged(game, player):
        hand[card] -= 1
    return list(hand.elements())


def not_in_hand(game: Game, player: int, cards: Sequence[str], replacing: Sequence[str] = ()) -> list[str]:
    """A card for each copy that the player lacks, and that no ruling has left room for."""
    spent = _spent(game, player) - Counter(replacing) + Counter(cards)
    lacking = (spent - Counter(game.dealt[player])) & Counter(cards)
    if not lacking:
        return []
    allowed = Counter(ruling.card for _, ruling in game.rulings if isinstance(ruling, AllowCard))
    for other, dealt in game.dealt.items():
        allowed -= (_spent(game, other) - Counter(replacing if other == player else ())) - Counter(dealt)
    return list((lacking - allowed).elements())


def undealt(game: Game) -> Counter[str]:
    dealt = Counter(card for cards in game.dealt.values() for card in cards)
    return Counter({spec.id: spec.copies for spec in game.setup.deck}) - dealt


def check_deal(game: Game, entry: Deal) -> None:
    guards.unfinished(game)
    guards.distinct_players(game, [share.player for share in entry.shares])
    for card in {card for share in entry.shares for card in share.cards}:
        game.card(card)


def apply_deal(game: Game, entry: Deal) -> Game:
    """Cards beyond the deck's own are fresh copies."""
    fresh = Counter(card for share in entry.shares for card in share.cards) - undealt(game)
    dealt, players = dict(game.dealt), []
    for share in entry.shares:
        dealt[share.player] = (*dealt.get(share.player, ()), *share.cards)
        if share.envelope:
            player = game.players[share.player]
            chips = added(share.envelope, player.holding.changes)
            players.append(replace(player, holding=replace(player.holding, chips=chips, envelope=share.envelope)))
    unpledged = {card: left + fresh[card] for card, left in game.unpledged.items()}
    return replace(game.with_players(*players), dealt=dealt, unpledged=unpledged)


RULES = (Rule(Deal, check_deal, apply_deal),)
