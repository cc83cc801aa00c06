"""A turn: replenishing, taking a card, and using its two halves."""

from msgspec.structs import replace

from staff.core.text import Text
from staff.tabletop.rules import Fouls
from staff.woberg.rules import actions
from staff.woberg.rules import entries as e
from staff.woberg.rules.board import HAND, POOL, STACKS, action_name, place_name
from staff.woberg.rules.fouls import (
    crossing_the_campaign,
    foul,
    impossible,
    over_the_limit,
    require_members,
    require_step,
)
from staff.woberg.rules.state import Game, Turn, moved
from staff.woberg.rules.wants import now, wanted


def _out_of_turn(game: Game, player: int) -> Fouls:
    """Staff can let a player go early, but not twice, nor in the middle of another's turn."""
    if player == (due := wanted(game).player):
        return
    why = Text("woberg_rules.whose_turn", player=game.seat(due))
    if game.turn or player in game.played:
        raise impossible("order", why)
    yield foul("order", why)


def check_replenish(game: Game, entry: e.Replenish) -> Fouls:
    # A card that replenishes nobody goes straight on to taking, but a scribe may still say so.
    if game.turn or wanted(game).step != "take":
        require_step(game, "turn", "replenish")
    yield from _out_of_turn(game, entry.player)
    yield from actions.check_recruiting(game, entry.player, entry.moves, "replenishing", game.allowance(entry.player))


def replenish(game: Game, entry: e.Replenish) -> Game:
    return replace(moved(game, entry.moves), turn=Turn(entry.player))


def check_take(game: Game, entry: e.Take) -> Fouls:
    require_step(game, "turn", "take")
    yield from _out_of_turn(game, entry.player)
    why = Text("woberg_rules.card_gone", stack=entry.stack, allowed=game.free_stacks)
    if not 1 <= entry.stack <= STACKS:
        raise impossible("cards", why)
    if entry.stack not in game.free_stacks:
        yield foul("cards", why)


def take(game: Game, entry: e.Take) -> Game:
    return replace(game, turn=Turn(entry.player, entry.stack), taken={**game.taken, entry.player: entry.stack})


def check_place(game: Game, entry: e.Place) -> Fouls:
    require_step(game, "turn", "use", "place")
    yield from _out_of_turn(game, entry.player)
    require_members(
        game, entry.moves, lambda move: (move.owner, move.source) == (entry.player, HAND) and move.target != POOL
    )
    yield from crossing_the_campaign(game, entry.moves, game.placeable)
    if far := [move.target for move in entry.moves if move.target not in game.placeable]:
        allowed = list(map(place_name, game.placeable))
        yield foul("placing", Text("woberg_rules.too_far", region=far[0], leader=game.leader, allowed=allowed))
    yield from over_the_limit("placing", entry.moves, game.taken[entry.player])


def place(game: Game, entry: e.Place) -> Game:
    return _advanced(moved(game, entry.moves), placed=True)


def check_special(game: Game, entry: e.Special | e.Decline) -> Fouls:
    require_step(game, "turn", "use", "special")
    yield from _out_of_turn(game, entry.player)
    if isinstance(entry, e.Special):
        if entry.action != (card := game.card_of(entry.player)):
            yield foul("cards", Text("woberg_rules.other_action", card=action_name(card)))
        yield from actions.check(game, entry)


def special(game: Game, entry: e.Special | e.Decline) -> Game:
    return _advanced(actions.apply(game, entry) if isinstance(entry, e.Special) else game, acted=True)


def _advanced(game: Game, **half: bool) -> Game:
    """The turn ends when both halves of the card are done."""
    if game.turn is None:
        raise impossible("turn", now(game))
    turn = replace(game.turn, **half)
    if turn.placed and turn.acted:
        return replace(game, turn=None, played=(*game.played, turn.player))
    return replace(game, turn=turn)
