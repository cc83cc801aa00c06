"""An entry of Woberg as a player would tap it in, and as a scribe would type it."""

from staff.woberg.rules import entries as e
from staff.woberg.rules.board import HAND, POOL
from staff.woberg.rules.wants import wanted

CONFIRM = "#dock .confirm"


def area(name):
    return f'button[data-region="{name}"]'


def taps_for(game, entry, on_tablet=True):
    match entry:
        case e.Draw() if game.setup.draws == "typed":
            return [*map(area, (*entry.homes, entry.leader)), CONFIRM]
        case e.OpenRound() if game.setup.draws == "typed":
            return [*(f'#dock [data-value="{n}>{card}"]' for n, card in enumerate(entry.cards, 1)), CONFIRM]
        case e.Draw() | e.OpenRound() | e.Score():
            return ["#dock .go"]
        case e.Bid():
            return [f'button.power[data-value="{entry.value}"]', CONFIRM]
        case e.Replenish():
            return [*_recruiting(entry), CONFIRM]
        case e.Take():
            return [f'button[data-stack="{entry.stack}"]', CONFIRM]
        case e.Place():
            return [*([area(move.target) for move in _singly(entry)] or ["#dock .skip"]), CONFIRM]
        case e.Dial():
            return [*[f'.dialler[data-player="{entry.player + 1}"]'] * on_tablet, area(entry.region), CONFIRM]
    return [*["#dock .other-half"] * (wanted(game).step == "use"), *_special(game, entry), CONFIRM]


def _singly(entry):
    return [move for move in entry.moves for _ in range(move.count)]


def _recruiting(entry):
    return [area(move.source) for move in _singly(entry) if move.source != POOL]


def _special(game, entry):
    if isinstance(entry, e.Decline):
        return ["#dock .skip"]
    if entry.action == "recruit":
        return _recruiting(entry)
    if not entry.moves:
        return [area(entry.region or "woberg")]
    taps, sent = [], []
    for move in _singly(entry):
        if move.source == HAND:
            taps.append(area(move.target))
        elif sent[-1:] == [move]:
            taps.append("#dock .again")
        else:
            whose = [f'.whose[data-player="{move.owner + 1}"]'] * (len(_owners(game, entry, move.source, sent)) > 1)
            taps += [area(move.source), *whose, *[area(move.target)] * (move.target != POOL)]
        sent.append(move)
    return taps


def _owners(game, entry, region, sent):
    def is_movable(owner):
        gone = [move for move in sent if move.owner == owner and (move.source == region or entry.action == "scandal")]
        return len(gone) < min(game.count(owner, region), 1 if entry.action == "scandal" else 99)

    return [each for each in game.players if (each == entry.player) == (entry.action == "march") and is_movable(each)]


def command_for(game, entry):
    """As it follows `staff woberg`."""
    is_typed = game.setup.draws == "typed"
    match entry:
        case e.Draw():
            words = ["draw", *(*entry.homes, entry.leader) * is_typed]
        case e.OpenRound():
            words = ["round", *entry.cards * is_typed]
        case e.Bid():
            words = ["bid", entry.value]
        case e.Replenish():
            words = ["replenish", *_recruits(entry)]
        case e.Take():
            words = ["take", entry.stack]
        case e.Place():
            words = ["place", *([f"{move.target}={move.count}" for move in entry.moves] or [0])]
        case e.Decline():
            words = ["special", 0]
        case e.Special():
            words = ["special", entry.region, *_moved(game, entry)]
        case e.Dial():
            words = ["dial", game.seat(entry.player).colour, entry.region]
        case _:
            words = ["score"]
    return " ".join(map(str, words))


def _recruits(entry):
    from_pool = sum(move.count for move in entry.moves if move.source == POOL)
    return [from_pool, *(f"{move.source}={move.count}" for move in entry.moves if move.source != POOL)]


def _moved(game, entry):
    if entry.action == "recruit":
        return _recruits(entry)
    if entry.action == "infiltrate":
        return [move.count for move in entry.moves]
    named = (((m.owner != entry.player) * game.seat(m.owner).colour, m.source, m.target, m.count) for m in entry.moves)
    return [word for words in named for word in words if word != POOL]
