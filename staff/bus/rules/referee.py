"""Checking and applying any entry."""

from msgspec.structs import replace

from staff.bus.rules import checks, rulings
from staff.bus.rules import entries as e
from staff.bus.rules.actions import acted
from staff.bus.rules.exchange import current_call
from staff.bus.rules.rounds import call_ended, settled
from staff.bus.rules.state import Game, asking_off
from staff.tabletop.rules import enforce

ENTRY_TYPES: tuple[type[e.Entry], ...] = (
    e.Setup,
    *(e.Place, e.Shift, e.Swap, e.Reroute, e.PackageAtStop, e.PackageInBus, e.Pass, e.PassRound),
    *(e.GetOff, e.OwnerOff, e.GreysOff),
    *(e.RulePoints, e.RuleMove, e.RuleBus, e.RulePenalty),
)


def check(game: Game, entry: e.Entry) -> None:
    match entry:
        case e.Action():
            enforce(checks.check_action(game, entry), entry)
        case e.Decision():
            enforce(checks.check_decision(game, entry), entry)
        case e.Ruling():
            enforce(rulings.check(game, entry), entry)


def apply(game: Game, entry: e.Entry) -> Game:
    game = replace(game, events=())
    match entry:
        case e.Action():
            game = replace(acted(game, entry), turns=game.turns + 1)
        case e.GetOff():
            game = _all_answered(game, entry.passengers)
        case e.OwnerOff():
            game = replace(game, answered=(*game.answered, (entry.player, entry.passengers)))
            game = game if current_call(game).undecided else _all_answered(game, ())
        case e.GreysOff():
            game = call_ended(game, entry.passengers)
        case e.Ruling():
            game = rulings.apply(game, entry)
    return settled(game)


def _all_answered(game: Game, last: tuple[int, ...]) -> Game:
    return replace(game, asked=tuple(sorted([*asking_off(game), *last])), answered=())
