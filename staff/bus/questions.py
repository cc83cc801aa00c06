"""The bus game's wants as questions, and the one way from an answer to entries.

An action is one option, or a swap for each pair if the town allows two. A decision is the passengers who get off.
For both, `size` is the most that the answer may name.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import assert_never

from staff.bus.rules import entries as e
from staff.bus.rules import grids
from staff.bus.rules.checks import line_name, pair_name, require_step
from staff.bus.rules.exchange import current_call
from staff.bus.rules.grids import GREY, Figure, symbol
from staff.bus.rules.state import Game
from staff.bus.rules.town import LETTERS, route_name
from staff.bus.rules.wants import CHOICES, OpenWant, deck_name, open_actions, open_wants, wanted
from staff.core.parsing import integer, shortened
from staff.core.questions import Option, Question, Value, values_of
from staff.core.text import Refusal, Text


def open_questions(game: Game) -> Iterator[Question[OpenWant]]:
    return (_question(game, want) for want in open_wants(game))


def choices(game: Game) -> list[str]:
    """The actions that the player who is due can take."""
    return [*open_actions(game, game.actor), "pass"]


def _question(game: Game, want: OpenWant) -> Question[OpenWant]:
    # Only staff answer for several owners at once.
    player = want.player if len(want.players) == 1 else None
    subject = repr((want.step, game.round, game.turns, *game.calls[:1], *want.players))
    ask = partial(
        Question, want=want, kind=want.step, subject=subject, player=player, player_may_answer=player is not None
    )
    match want.step:
        case "action":
            actor, words = game.actor, [Text(f"bus.word_{each}") for each in choices(game)]
            text = Text("bus.ask_action", player=game.seat(actor), letter=LETTERS[actor], actions=words)
            actions: list[e.AnyAction] = [
                *(each for listed in CHOICES.values() for each in listed(game, actor)),
                e.Pass(actor),
                e.PassRound(actor),
            ]
            options = [Option(value, _label(game, action)) for action in actions for value in choosing(action)]
            return ask(
                text=text, options=options, takes="words" if game.town.swaps > 1 else "options", size=game.town.swaps
            )
        case "off":
            call = current_call(game)
            theirs = call.undecided_of(want.players)
            who = [f"{n}:{symbol(game.town, call.passengers[n])}{'*' * (n in call.arrived)}" for n in theirs]
            text = Text(
                "bus.ask_off", bus=deck_name(call.number, call.upper), stop=call.bus.at, who=who, room=call.room
            )
            return ask(text=text, options=list(map(Option, theirs, who)), takes="words", size=len(who))
        case "greys":
            call, decider = current_call(game), game.seat(want.player)
            most, deck = min(len(call.greys), call.room_for_greys(game.asked or ())), deck_name(call.number, call.upper)
            text = Text("bus.ask_greys", bus=deck, stop=call.bus.at, player=decider, most=most, who=call.greys)
            options = [Option(n, Text("bus.option_grey", seat=n)) for n in call.greys]
            return ask(text=text, options=options, takes="words", size=most)
        case _:
            assert_never(want.step)


def _label(game: Game, action: e.AnyAction) -> Text:
    match action:
        case e.Place(owner, stop, column, destination):
            figure = symbol(game.town, Figure(owner, destination) if destination else GREY)
            return Text("bus.option_place", figure=figure, stop=stop, column=column)
        case e.Shift(_, stop, line, way):
            return Text("bus.option_shift", stop=stop, line=line_name(line, way))
        case e.Swap(_, stop, pairs):
            return Text("bus.option_swap", stop=stop, pair=pair_name(pairs[0]))
        case e.Reroute(owner, bus, _, route, discard):
            change = (
                Text("bus.option_route", bus=bus, route=route_name(game.town, route))
                if route
                else Text("bus.option_reverse", bus=bus)
            )
            figure = symbol(game.town, Figure(owner, discard))
            return Text("bus.option_discard", change=change, figure=figure) if discard else change
        case e.PackageAtStop(_, stop):
            return Text("bus.option_package", target=Text("bus_pages.stop", stop=stop))
        case e.PackageInBus(_, bus, upper):
            return Text("bus.option_package", target=deck_name(bus, upper))
        case e.Pass():
            return Text("bus.option_pass")
        case e.PassRound():
            return Text("bus.option_pass_round")
        case _:
            assert_never(action)


def option(*words: object) -> str:
    """An action's value, such as `place 4 1 0`. `_action` has every form."""
    return " ".join(map(str, words)).strip()


def choosing(action: e.AnyAction) -> list[Value]:
    """The answer that chooses one of the actions that the rules list."""
    match action:
        case e.Place(_, stop, column, destination):
            return [option("place", stop, column, destination)]
        case e.Shift(_, stop, line, way):
            return [option("shift", stop, line, way)]
        case e.Swap(_, stop, pairs):
            return [option("swap", stop, *one, *other) for one, other in pairs]
        case e.Reroute(_, bus, reverse, route, discard):
            return [option("reverse" if reverse else "reroute", bus, discard, route)]
        case e.PackageAtStop(_, stop):
            return [option("package", "stop", stop)]
        case e.PackageInBus(_, bus, upper):
            return [option("package", "upper" if upper else "bus", bus)]
        case e.Pass():
            return [option("pass")]
        case e.PassRound():
            return [option("pass", "round")]
        case _:
            assert_never(action)


def entries_for(game: Game, want: OpenWant, answer: Sequence[Value]) -> list[e.Play]:
    """The rules have still to check them."""
    require_step(game, want.step)
    match want.step:
        case "action":
            first, *more = (_action(want.player, value) for value in values_of(str, answer, None if answer else 1))
            return [_double_swap(first, more) if more else first]
        case "off":
            passengers = tuple(sorted(values_of(int, answer)))
            if want.players[1:] or (want.players == wanted(game).players and not game.answered):
                return [e.GetOff(*game.calls[0], passengers)]
            return [e.OwnerOff(*game.calls[0], passengers, want.player)]
        case "greys":
            return [e.GreysOff(*game.calls[0], tuple(sorted(values_of(int, answer))))]
        case _:
            assert_never(want.step)


def _action(player: int, value: str) -> e.AnyAction:
    ways: dict[str, grids.Way] = {way: way for way in grids.STEPS}
    match value.split():
        case ["place", stop, column, destination]:
            return e.Place(player, integer(stop), integer(column), integer(destination))
        case ["shift", stop, line, way] if way in ways:
            return e.Shift(player, integer(stop), integer(line), ways[way])
        case ["swap", stop, row, column, other_row, other_column]:
            pair = (integer(row), integer(column)), (integer(other_row), integer(other_column))
            return e.Swap(player, integer(stop), (pair,))
        case ["reverse" | "reroute" as change, bus, discard, *route]:
            return e.Reroute(player, integer(bus), change == "reverse", " ".join(route), integer(discard))
        case ["package", "stop", stop]:
            return e.PackageAtStop(player, integer(stop))
        case ["package", "bus" | "upper" as deck, bus]:
            return e.PackageInBus(player, integer(bus), deck == "upper")
        case ["pass"]:
            return e.Pass(player)
        case ["pass", "round"]:
            return e.PassRound(player)
    raise Refusal("side.not_an_option", value=shortened(value))


def _double_swap(first: e.AnyAction, more: Sequence[e.AnyAction]) -> e.Swap:
    swaps = [each for each in (first, *more) if isinstance(each, e.Swap)]
    if len(swaps) <= len(more) or len({swap.stop for swap in swaps}) > 1:
        raise Refusal("bus.one_action")
    return e.Swap(first.player, swaps[0].stop, tuple(pair for swap in swaps for pair in swap.pairs))
