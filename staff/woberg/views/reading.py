"""From a typed line to an answer, and so to an entry. The commands and the console read a move in the same way."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import assert_never, get_args

from staff.core.parsing import as_integer, integer, loose, words
from staff.core.questions import Value
from staff.core.text import Misuse, Refusal, Text
from staff.tabletop import rules as tabletop
from staff.tabletop.rules import Want
from staff.tabletop.seats import find_player
from staff.woberg.questions import DECLINE, USE, card_in_play, entries_for, moving, turning_up
from staff.woberg.rules import entries as e
from staff.woberg.rules import referee
from staff.woberg.rules.actions import MOST, NAMING_A_REGION
from staff.woberg.rules.board import HAND, POOL, Action
from staff.woberg.rules.fouls import require_step
from staff.woberg.rules.state import Game
from staff.woberg.rules.wants import OpenStep, OpenWant, wanted
from staff.woberg.views.lookup import find_action, find_place, find_secretly, is_action

# It takes the typed words, and the player if one was named.
Reader = Callable[[Game, Sequence[str], int | None], e.Play]

_NOTHING = ("0", "none", "no", "-", "なし")


def overruling(game: Game, entry: e.Play, reason: str | None) -> e.Play:
    return tabletop.overruling(referee.check, game, entry, reason)


def _answered(game: Game, want: OpenWant, answer: Sequence[Value], action: Action | None = None) -> e.Play:
    [entry] = entries_for(game, want, answer, action)
    return entry


def _parts(typed: Sequence[str]) -> list[str]:
    return [part for word in words(typed) for part in re.split("->|[=>:→]", word) if part]


def _groups(typed: Sequence[str], size: int, form: str) -> Iterator[tuple[list[str], int]]:
    """Runs of `size` names, each with the number after it, or 1."""
    rest = _parts(typed)
    if not rest:
        raise _wrong_form(form)
    while rest:
        names, rest = rest[:size], rest[size:]
        if len(names) < size:
            raise _wrong_form(form)
        if count := integer(rest.pop(0)) if rest and as_integer(rest[0]) is not None else 1:
            yield names, count


def _wrong_form(form: str) -> Misuse:
    return Misuse("side.wrong_form", form=Text(f"woberg.form_{form}"))


def _is_nothing(game: Game, typed: Sequence[str]) -> bool:
    return len(parts := words(typed)) == 1 and parts[0] in _NOTHING and parts[0] not in map(loose, game.board.regions)


def _actor(game: Game, named: int | None) -> int:
    require_step(game, "round", "replenish", "take", "use", "place", "special")
    return wanted(game).player if named is None else named


def _drawn(game: Game, typed: Sequence[str], form: str) -> list[str]:
    """With no words, the seed draws."""
    if not words(typed) and game.setup.draws == "typed":
        raise _wrong_form(form)
    return words(typed)


def read_draw(game: Game, typed: Sequence[str], _: int | None) -> e.Play:
    require_step(game, "draw", "draw")
    return _answered(game, Want("draw"), [find_place(game.board.regions, word) for word in _drawn(game, typed, "draw")])


def read_round(game: Game, typed: Sequence[str], _: int | None) -> e.Play:
    require_step(game, "round", "round")
    cards = enumerate(map(find_action, _drawn(game, typed, "round")), start=1)
    return _answered(game, Want("round"), [turning_up(stack, card) for stack, card in cards])


def read_bid(game: Game, typed: Sequence[str], _: int | None) -> e.Play:
    require_step(game, "round", "bid")
    if not _parts(typed):
        raise _wrong_form("bid")
    *name, value = _parts(typed)
    player = find_player(game.setup.seats, " ".join(name)) if name else wanted(game).player
    return _answered(game, Want("bid", (player,)), [integer(value)])


def _recruits(game: Game, typed: Sequence[str], player: int, most: int) -> tuple[e.Move, ...]:
    rest, from_pool = words(typed), min(most, game.count(player, POOL))
    if rest and as_integer(rest[0]) is not None:
        from_pool = integer(rest.pop(0))
    elif _is_nothing(game, typed):
        return ()
    groups = _groups(rest, 1, "recruit") if rest else ()
    recalled = [e.Move(player, find_place(game.board.areas, name), HAND, count) for [name], count in groups]
    return (*([e.Move(player, POOL, HAND, from_pool)] if from_pool else []), *recalled)


def read_replenish(game: Game, typed: Sequence[str], named: int | None) -> e.Play:
    player = _actor(game, named)
    return _answered(game, Want("replenish", (player,)), moving(_recruits(game, typed, player, game.allowance(player))))


def read_take(game: Game, typed: Sequence[str], named: int | None) -> e.Play:
    """By the stack's number or, if only one such card is free, by the action's name."""
    player, text = _actor(game, named), " ".join(typed)
    if not words(typed):
        raise _wrong_form("take")
    if as_integer(text) is not None:
        stacks = [integer(text)]
    else:
        stacks = [stack for stack in game.free_stacks if game.cards[stack - 1] == find_action(text)]
    if len(stacks) != 1:
        raise Refusal("woberg.which_stack", stacks=stacks or game.free_stacks)
    return _answered(game, Want("take", (player,)), stacks)


def read_place(game: Game, typed: Sequence[str], named: int | None) -> e.Play:
    player = _actor(game, named)
    groups = () if _is_nothing(game, typed) else _groups(typed, 1, "place")
    moves = (e.Move(player, HAND, find_place(game.board.areas, name), count) for [name], count in groups)
    return _answered(game, Want("place", (player,)), moving(moves))


def read_special(game: Game, typed: Sequence[str], named: int | None) -> e.Play:
    """The line may start with the action's own name."""
    player = _actor(game, named)
    action, rest = card_in_play(game), words(typed)
    if rest and is_action(rest[0]) and loose(rest[0]) not in _names_in_play(game):
        action = find_action(rest.pop(0))
    return _answered(game, Want("special", (player,)), _use(game, rest, player, action), action)


def _use(game: Game, typed: Sequence[str], player: int, action: Action) -> list[Value]:
    if _is_nothing(game, typed):
        return [DECLINE]
    if action in MOST:
        return moving(_special_moves(game, typed, player, action))
    if bool(typed) != (action in NAMING_A_REGION):
        raise _wrong_form(action)
    return [find_place(game.board.regions, " ".join(typed)) if typed else USE]


def _names_in_play(game: Game) -> set[str]:
    return {loose(str(each)) for each in (*game.board.regions, *game.setup.seats)}


def _special_moves(game: Game, typed: Sequence[str], player: int, action: Action) -> Iterator[e.Move]:
    if action == "recruit":
        yield from _recruits(game, typed, player, MOST[action])
    elif action == "infiltrate":
        count = integer(" ".join(typed)) if typed else min(MOST[action], game.count(player, HAND))
        yield from [e.Move(player, HAND, game.leader, count)] if count else []
    else:
        for names, count in _groups(typed, 3 if action == "lure" else 2, action):
            owner = player if action == "march" else find_player(game.setup.seats, names.pop(0))
            source, target = [*(find_place(game.board.areas, name) for name in names), POOL][:2]
            yield e.Move(owner, source, target, count)


def read_dial(game: Game, typed: Sequence[str], named: int | None) -> e.Play:
    require_step(game, "dials", "dial", *(() if named is None else ("score",)))
    player = wanted(game).player if named is None else named
    return _answered(game, Want("dial", (player,)), [find_secretly(game.board, " ".join(typed))])


def read_score(game: Game, typed: Sequence[str], _: int | None) -> e.Play:
    if words(typed):
        raise Refusal("console.just_enter")
    return _answered(game, Want("score"), [])


def _reader(step: OpenStep) -> Reader:
    match step:
        case "draw":
            return read_draw
        case "round":
            return read_round
        case "bid":
            return read_bid
        case "replenish":
            return read_replenish
        case "take":
            return read_take
        case "place":
            return read_place
        case "special":
            return read_special
        case "dial":
            return read_dial
        case "score":
            return read_score
        case _:
            assert_never(step)


READERS: dict[OpenStep, Reader] = {step: _reader(step) for step in get_args(OpenStep)}
