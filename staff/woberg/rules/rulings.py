"""Staff rulings, which put right whatever has gone wrong at the table, at any time."""

from msgspec.structs import replace

from staff.core.text import Refusal
from staff.tabletop.rules import Fouls, with_item
from staff.woberg.rules import entries as e
from staff.woberg.rules.fouls import require_members, require_region, require_step
from staff.woberg.rules.state import Game, moved


def check(game: Game, entry: e.Ruling) -> Fouls:
    if not game.leader:
        require_step(game, "draw")
    if not entry.reason:
        raise Refusal("side.needs_reason")
    match entry:
        case e.RuleMove():
            require_members(game, [entry.move])
        case e.RuleHome() | e.RuleLeader():
            require_region(game, entry.region)
        case e.RuleCard() if not 1 <= entry.value <= len(game.board.power):
            raise Refusal("woberg.no_power_card", most=len(game.board.power))
    if replace(apply(game, entry), dials=game.dials) == game:
        raise Refusal("side.no_change")
    yield from ()


def apply(game: Game, entry: e.Ruling) -> Game:
    match entry:
        case e.RulePoints(_, player, amount):
            return replace(game, scores=with_item(game.scores, player, game.scores[player] + amount))
        case e.RuleMove(_, move):
            return moved(game, [move])
        case e.RuleHome(_, player, region):
            return replace(game, homes=with_item(game.homes, player, region))
        case e.RuleLeader(_, region):
            # Everyone dials again: to ask only those who chose this region would give their choice away.
            return replace(game, leader=region, dials={})
        case e.RuleCard(_, player, value, held):
            cards = game.power_cards[player] - {value} | ({value} if held else set())
            return replace(game, power_cards=with_item(game.power_cards, player, cards))
    raise TypeError(entry)
