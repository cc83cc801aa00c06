"""What the game needs next. Questions, the board and the bots ask here, so none knows the order of play."""

from collections.abc import Iterator
from typing import Literal

from staff.core.text import Text
from staff.tabletop.rules import Want
from staff.woberg.rules.board import WOBERG
from staff.woberg.rules.state import Game

OpenStep = Literal["draw", "round", "bid", "replenish", "take", "place", "special", "dial", "score"]
# `use` is `place` and `special`, in either order.
Step = Literal[OpenStep, "use", "over"]
OpenWant = Want[OpenStep]


def open_wants(game: Game) -> Iterator[OpenWant]:
    """Everything that can be answered now: each missing dial, or each half of the card that is still to be done."""
    if not game.leader:
        yield Want("draw")
    elif game.scoring_is_due:
        missing = [player for player in game.players if game.count(player, WOBERG) and player not in game.dials]
        for player in missing:
            yield Want("dial", (player,))
        if not missing:
            yield Want("score")
    elif game.round_is_over:
        if not game.finished:
            yield Want("round")
    elif game.bidders:
        yield Want("bid", (game.bidders[0],))
    elif game.turn is None:
        player = game.waiting[0]
        yield Want("replenish" if game.allowance(player) else "take", (player,))
    elif not game.turn.stack:
        yield Want("take", (game.turn.player,))
    else:
        if not game.turn.placed:
            yield Want("place", (game.turn.player,))
        if not game.turn.acted:
            yield Want("special", (game.turn.player,))


def wanted(game: Game) -> Want[Step]:
    """All that is open, as one step with everyone whom it waits for."""
    wants = list(open_wants(game))
    if not wants:
        return Want("over")
    if wants[0].step != wants[-1].step:
        return Want("use", wants[0].players)
    return Want(wants[0].step, tuple(player for want in wants for player in want.players))


def now(game: Game) -> Text:
    want = wanted(game)
    return Text(f"woberg_pages.now_{want.step}", players=game.seats(want.players or game.winners), round=game.round + 1)
