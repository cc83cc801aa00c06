"""Which cards an earlier game's box already has, and which are still to print."""

from collections import Counter

from staff.election.rules.state import Game


def in_deck(game: Game) -> Counter[str]:
    return Counter({card.id: card.copies for card in game.setup.deck})


def needed(game: Game) -> Counter[str]:
    """The deck, and the fresh copies that latecomers were dealt."""
    return in_deck(game) | Counter(card for hand in game.dealt.values() for card in hand)


def in_box(game: Game) -> Counter[str]:
    return Counter(dict(game.setup.in_box))


def to_add(game: Game) -> Counter[str]:
    return needed(game) - in_box(game)


def to_take_out(game: Game) -> Counter[str]:
    return in_box(game) - needed(game)


def fresh_copies(game: Game, player: int) -> list[str]:
    """Those of a player's cards that were dealt after the printed ones had run out."""
    left = in_deck(game) | in_box(game)
    for other, hand in game.dealt.items():
        if other == player:
            return list((Counter(hand) - left).elements())
        left -= Counter(hand)
    return []
