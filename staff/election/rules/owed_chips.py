"""On paper, the chips that must change hands after a correction, since the room went by the cards as first entered."""

from collections.abc import Iterator
from itertools import zip_longest

from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, PerColour, added, negated
from staff.core.rule import Rule
from staff.core.text import Refusal
from staff.election.cards.groups import BY_BALLOT
from staff.election.rules.entries import Handover, OweChips, SettleChips
from staff.election.rules.holdings import implausibility
from staff.election.rules.payouts import handouts
from staff.election.rules.player import Player
from staff.election.rules.state import Game, Transfer
from staff.election.rules.term import Term


def _handed_out(term: Term) -> Iterator[Handover]:
    for payout in handouts(term.steps):
        if payout.draws:
            to_backers, winner = payout.crowd in BY_BALLOT, payout.groups[0].candidate
            for player in (winner,) if winner else term.winners if to_backers else payout.players:
                yield Handover(term.number, player, draws=payout.draws, to_backers=to_backers)
        elif any(payout.chips):
            yield from (Handover(term.number, player, chips) for player, chips in payout.shares().items())


def _reversed(handover: Handover) -> Handover:
    return replace(handover, chips=negated(handover.chips), draws=-handover.draws)


def _netted(handovers: list[Handover]) -> tuple[Handover, ...]:
    """One for each player, and one for their backers, dated by the earliest term in it."""
    net: dict[tuple[int, bool, int], Handover] = {}
    for each in sorted(handovers, key=lambda each: each.term):
        # A winner has other backers in each term.
        key = (each.player, each.to_backers, each.term * each.to_backers)
        so_far = net.get(key) or replace(each, chips=NO_CHIPS, draws=0)
        net[key] = replace(so_far, chips=added(so_far.chips, each.chips), draws=so_far.draws + each.draws)
    return tuple(each for each in net.values() if any(each.chips) or each.draws)


def handovers_between(before: Game, after: Game) -> tuple[Handover, ...]:
    """What turns the chips that one game's cards handed out into those that the other's did."""
    moves: list[Handover] = []
    for old, new in () if after.paperless else zip_longest(before.terms, after.terms, fillvalue=Term(0, ())):
        moves += _netted([*map(_reversed, _handed_out(old)), *_handed_out(new)])
    return _netted(moves)


def _counted_since(player: Player, term: int) -> bool:
    return player.holding.typed and player.holding.terms_enacted >= term


def _moved(player: Player, chips: PerColour) -> Player:
    return replace(player, holding=replace(player.holding, chips=added(player.holding.chips or NO_CHIPS, chips)))


def _is_possible(game: Game, player: Player) -> bool:
    return min(player.holding.chips or NO_CHIPS) >= 0 and not implausibility(game, player)


def _is_owed(game: Game, handover: Handover) -> bool:
    player = game.players.get(handover.player)
    if handover.to_backers or player is None:
        return player is not None
    if not _counted_since(player, handover.term):
        return player.remains and not game.finished
    # A count can show that the chips are where they belong already.
    is_done = _is_possible(game, player) and not (handover.draws or _is_possible(game, _moved(player, handover.chips)))
    return player.remains and not is_done


def owed_chips(game: Game) -> list[Handover]:
    return [each for each in game.handovers if _is_owed(game, each)]


def newly_owed(before: Game, after: Game) -> list[OweChips]:
    """For an amendment. What a count has shown to be done is written off, or this could cancel it out."""
    moves, owed = handovers_between(before, after), owed_chips(before)
    done = (_reversed(each) for each in before.handovers if each not in owed)
    return [OweChips((*done, *moves))] if moves else []


def _counts_touched_by(game: Game, handover: Handover) -> list[Player]:
    term = game.terms[handover.term - 1 : handover.term]
    among = [voter for each in term for voter in each.voters] if handover.to_backers else [handover.player]
    return [player for player in game.people(among) if player.remains and _counted_since(player, handover.term)]


def miscounted(game: Game) -> set[int]:
    """The players whose typed holding may have chips in it that are not theirs, or lack some that are."""
    return {player.number for handover in owed_chips(game) for player in _counts_touched_by(game, handover)}


def check_owe(game: Game, entry: OweChips) -> None:
    """It follows from a correction that has been checked."""


def apply_owe(game: Game, entry: OweChips) -> Game:
    return replace(game, handovers=_netted([*game.handovers, *entry.handovers]))


def check_settle(game: Game, entry: SettleChips) -> None:
    if not game.handovers:
        raise Refusal("owed.no_chips")


def apply_settle(game: Game, entry: SettleChips) -> Game:
    """A count that had the wrong chips in it is put right. One that may have had is to be made again."""
    in_doubt, settled = set[int](), replace(game, handovers=())
    for handover in owed_chips(game):
        for player in _counts_touched_by(game, handover):
            moved = _moved(settled.players[player.number], handover.chips)
            if min(moved.holding.chips or NO_CHIPS) >= 0:
                settled = settled.with_players(moved)
            if handover.draws or _is_possible(game, player):
                in_doubt.add(player.number)
    unseen = [Transfer("handover", game.term_number, frozenset(in_doubt), None, 1)] if in_doubt else []
    return replace(settled, transfers=(*game.transfers, *unseen))


RULES = (Rule(OweChips, check_owe, apply_owe), Rule(SettleChips, check_settle, apply_settle))
