"""What the game needs next. Hints, the console, the board and the bots all ask here."""

from typing import Literal

from msgspec import Struct

from staff.core.text import Text
from staff.woberg.rules.board import WOBERG
from staff.woberg.rules.state import Game

Step = Literal["draw", "round", "bid", "replenish", "take", "use", "place", "special", "dial", "score", "over"]


class Want(Struct, frozen=True):
    """`use` is `place` and `special` in either order. Only `dial` can wait for more than one player."""

    step: Step
    players: tuple[int, ...] = ()

    @property
    def player(self) -> int:
        return self.players[0]


def wanted(game: Game) -> Want:
    if not game.leader:
        return Want("draw")
    if game.scoring_is_due:
        missing = tuple(player for player in game.players if game.count(player, WOBERG) and player not in game.dials)
        return Want("dial" if missing else "score", missing)
    if game.round_is_over:
        return Want("over" if game.finished else "round")
    if game.bidders:
        return Want("bid", (game.bidders[0],))
    if game.turn is None:
        player = game.waiting[0]
        return Want("replenish" if game.allowance(player) else "take", (player,))
    turn = game.turn
    step: Step = "take" if not turn.stack else "special" if turn.placed else "place" if turn.acted else "use"
    return Want(step, (turn.player,))


def now(game: Game) -> Text:
    want = wanted(game)
    return Text(f"woberg_pages.now_{want.step}", players=game.seats(want.players or game.winners), round=game.round + 1)
