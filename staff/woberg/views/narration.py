"""Entries as sentences."""

from collections.abc import Sequence

from staff.core.text import Text
from staff.tabletop.seats import colour_name
from staff.tabletop.views import joined, with_reason
from staff.woberg.rules import entries as e
from staff.woberg.rules.board import HAND, action_name, numbered_cards, place_name
from staff.woberg.rules.scoring import Scoring
from staff.woberg.rules.state import Game


def describe(entries: Sequence[e.Entry], game: Game) -> object:
    return joined(_told(each, game) for each in entries)


def _told(entry: e.Entry, game: Game) -> Text:
    # Even the overruling of a dial is secret, because only one region needs it.
    if isinstance(entry, e.Dial) and not _is_revealed(entry, game):
        return Text("woberg.dialled_secretly", player=game.seat(entry.player))
    return with_reason(entry, _ruling(entry, game) if isinstance(entry, e.Ruling) else _sentence(entry, game))


def _is_revealed(dial: e.Dial, game: Game) -> bool:
    scoring = game.general_scoring_of(dial.round)
    return bool(scoring and (dial.player, dial.region) in [(each.player, each.region) for each in scoring.arrivals])


def _sentence(entry: e.Entry, game: Game) -> Text:
    player = game.seat(entry.player) if isinstance(entry, e.PlayerPlay) else None
    match entry:
        case e.Setup():
            seats = [Text("side.noted", what=seat, note=colour_name(seat.colour)) for seat in entry.seats]
            sentence = Text("woberg.set_up", players=seats, rounds=entry.board.rounds)
            # The cards to come follow from the seed.
            return Text("entry.with_seed", what=sentence, seed=entry.seed) if game.finished else sentence
        case e.Draw():
            homes = [Text("side.pair", first=game.seat(n), second=home) for n, home in enumerate(entry.homes)]
            return Text("woberg.drawn", homes=homes, leader=entry.leader)
        case e.OpenRound():
            return Text("woberg.round_opened", round=entry.round, cards=numbered_cards(entry.cards))
        case e.Bid():
            return Text("woberg.bid", player=player, value=entry.value)
        case e.Replenish():
            return Text("woberg.replenished", player=player, moves=_moves(entry.moves, entry.player, game))
        case e.Take():
            return Text("woberg.took", player=player, stack=entry.stack)
        case e.Place():
            return Text("woberg.placed", player=player, moves=_moves(entry.moves, entry.player, game))
        case e.Special():
            what = entry.region or (place_name("woberg") if entry.action == "council" else "")
            what = what or _moves(entry.moves, entry.player, game)
            return Text("woberg.acted", player=player, action=action_name(entry.action), what=what)
        case e.Decline():
            return Text("woberg.declined", player=player)
        case e.Dial():
            return Text("woberg.dialled", player=player, region=entry.region)
        case e.Score():
            return Text("woberg.scored", round=entry.round)
    raise TypeError(entry)


def _ruling(entry: e.Ruling, game: Game) -> Text:
    match entry:
        case e.RulePoints():
            return Text("side.ruled_points", player=game.seat(entry.player), amount=entry.amount)
        case e.RuleMove():
            return _move(entry.move, None, game)
        case e.RuleHome():
            return Text("woberg.ruled_home", player=game.seat(entry.player), region=entry.region)
        case e.RuleLeader():
            return Text("woberg.ruled_leader", region=entry.region)
        case e.RuleCard():
            key = "woberg.ruled_card_back" if entry.held else "woberg.ruled_card_gone"
            return Text(key, player=game.seat(entry.player), value=entry.value)
    raise TypeError(entry)


def _moves(moves: Sequence[e.Move], player: int, game: Game) -> object:
    return [_move(move, player, game) for move in moves] or Text("woberg.nobody")


def _move(move: e.Move, player: int | None, game: Game) -> Text:
    count, source, target = move.count, place_name(move.source), place_name(move.target)
    if move.owner != player:
        return Text("woberg.move_of", owner=game.seat(move.owner), count=count, source=source, target=target)
    if move.source == HAND:
        return Text("woberg.move_to", count=count, target=target)
    if move.target == HAND:
        return Text("woberg.move_from", count=count, source=source)
    return Text("woberg.move", count=count, source=source, target=target)


def scoring_title(scoring: Scoring) -> Text:
    return Text(f"woberg_pages.scoring_{scoring.kind}", round=scoring.round)
