"""Undo where players enter things too: their trades, arrivals and names may lie on top of staff's own entry."""

from collections.abc import Mapping, Sequence
from functools import reduce

from staff.core.text import Refusal
from staff.election.paperless.state import Party
from staff.election.paperless.trades import can_pay
from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.election.rules.state import Game
from staff.election.teams.entries import PlaceMember, RenameMember, SendUp


def is_by_players(party: Party, entries: Sequence[e.Entry]) -> bool:
    """Whether a record's entries came from a phone, with no word from staff."""
    match entries:
        case [e.Trade(by_players=True)] | [e.Rename(by_player=True)]:
            return True
        case [*_, PlaceMember(by_player=True) | RenameMember(by_player=True) | SendUp(by_player=True)]:
            return True
        case [e.Join(e.Entrant(player))] | [e.CheckIn((player,))] | [e.SetPresence((player,), "here"), *_]:
            return party.game.in_lobby and party.seats.get(player) in party.mail.seat_of_phone.values()
    return False


def _could_be_made(game: Game, entries: Sequence[e.Entry]) -> bool:
    try:
        referee.enter(game, *entries)
    except Refusal:
        return False
    trades = (entry for entry in entries if isinstance(entry, e.Trade))
    return all(can_pay(game, each.player, each.gives) and can_pay(game, each.partner, each.gets) for each in trades)


def stranded(game: Game, later: Mapping[int, Sequence[e.Entry]]) -> list[int]:
    """The later rows that could not have been entered in this game, such as a trade with cash that is now gone."""
    rows = []
    for row, entries in later.items():
        if _could_be_made(game, entries):
            game = reduce(referee.apply, entries, game)
        else:
            rows.append(row)
    return rows
