"""Chips: typed holdings, recorded draws, the levy, and how sure the tool is of each holding."""

from collections import Counter
from typing import Literal

from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, Colour, PerColour, added, negated
from staff.core.rule import Rule
from staff.core.text import Refusal, Text
from staff.election.rules import guards
from staff.election.rules.entries import CountChips, Drew, Levy, Paid
from staff.election.rules.manual_cards import owed_cards
from staff.election.rules.player import Player
from staff.election.rules.state import Game, Transfer

MOST_OF_A_COLOUR = 9_999

Certainty = Literal["exact", "estimate", "unknown"]


def certainty(game: Game, player: Player) -> Certainty:
    if player.holding.chips is None:
        return "unknown"
    since = game.transfers[player.holding.counted_after :]
    return "estimate" if any(transfer.unrecorded(player.number) for transfer in reversed(since)) else "exact"


def inexact_players(game: Game) -> list[Player]:
    return [player for player in game.remaining if certainty(game, player) != "exact"]


def possible_chips(game: Game, player: Player) -> tuple[PerColour, PerColour]:
    """The fewest and the most of each colour that the player may hold."""
    unseen = Counter[str]()
    for transfer in game.transfers[player.holding.counted_after :]:
        unseen[transfer.kind] += transfer.unrecorded(player.number)
    if (chips := player.holding.chips) is None or unseen["trading"]:
        return NO_CHIPS, (MOST_OF_A_COLOUR,) * len(Colour)
    lost = unseen["levy"] + unseen["loss"]
    least, most = [count - lost for count in chips], [count + unseen["draw"] for count in chips]
    for payout in game.open_payouts:
        for colour in Colour if True in payout.groups[0].has(player.number) else ():
            least[colour] += min(0, payout.chips[colour])
            most[colour] += max(0, payout.chips[colour]) + payout.draws
    return tuple(max(0, count) for count in least), tuple(most)


def check_count_chips(game: Game, entry: CountChips) -> None:
    game.player(entry.player)
    _check_numbers(entry.chips)


def _check_numbers(chips: PerColour) -> None:
    for colour in Colour:
        if not 0 <= chips[colour] <= MOST_OF_A_COLOUR:
            raise Refusal("chips.impossible_number", colour=colour, count=chips[colour], most=MOST_OF_A_COLOUR)


def apply_count_chips(game: Game, entry: CountChips) -> Game:
    player = game.players[entry.player]
    holding = replace(
        player.holding,
        chips=entry.chips,
        counted_after=len(game.transfers),
        typed=True,
        sheet_total=entry.sheet_total,
        terms_enacted=game.terms_enacted,
    )
    # Before play nothing has moved, so the right number of chips is the envelope itself.
    if not game.terms and not any(holding.changes) and sum(entry.chips) == game.house.starting_chips:
        holding = replace(holding, envelope=entry.chips)
    return game.with_players(replace(player, holding=holding))


def with_change(game: Game, number: int, change: PerColour, already_counted: bool = False) -> Game:
    """Record chips gained or lost. An estimate may lack the chips that it loses, so it stops at none."""
    player = game.players[number]
    holding = replace(player.holding, changes=added(player.holding.changes, change))
    if holding.chips is not None and not already_counted:
        holding = replace(holding, chips=tuple(max(0, count) for count in added(holding.chips, change)))
    return game.with_players(replace(player, holding=holding))


def with_grant(game: Game, number: int, chips: PerColour) -> Game:
    player = with_change(game, number, chips).players[number]
    return game.with_players(replace(player, holding=replace(player.holding, grants=(*player.holding.grants, chips))))


def with_unseen_loss(game: Game, number: int, loss: PerColour) -> Game:
    """Only the estimate moves, since nobody has said how many chips there were to take."""
    player = game.players[number]
    chips = player.holding.chips and tuple(max(0, count) for count in added(player.holding.chips, loss))
    return game.with_players(replace(player, holding=replace(player.holding, chips=chips)))


def check_can_give(player: Player, chips: PerColour, held: PerColour | None) -> None:
    for colour in Colour:
        if held is not None and chips[colour] > held[colour]:
            raise Refusal("chips.does_not_hold", player=player, colour=colour, held=held[colour], number=player.number)


def exact_chips(game: Game, player: Player) -> PerColour | None:
    return player.holding.chips if certainty(game, player) == "exact" else None


def latest_transfer(game: Game, kind: str, term: int | None = None) -> int | None:
    """The index of the latest draw or levy, in that term if one is given."""
    for index in reversed(range(len(game.transfers))):
        if game.transfers[index].kind == kind and term in (None, game.transfers[index].term):
            return index
    return None


def latest_draw_term(game: Game) -> int:
    """The term that a draw typed now belongs to."""
    if game.paperless:
        raise Refusal("party.endless_bank")
    if game.phase == "elected" and any(law.card.effect.draws_each_term for law in game.laws):
        raise Refusal("chips.enact_first", term=game.term_number)
    index = latest_transfer(game, "draw")
    if index is None:
        raise Refusal("chips.no_draw_yet")
    return game.transfers[index].term


def transfers_for(game: Game, entry: Drew | Paid) -> list[int]:
    """The indexes of those that the entry may be part of: the latest levy, or a term's draws, the backers' last."""
    if isinstance(entry, Paid):
        if (index := latest_transfer(game, "levy")) is None:
            raise Refusal("chips.no_levy")
        return [index]
    if draws := [index for index, each in enumerate(game.transfers) if (each.kind, each.term) == ("draw", entry.term)]:
        return draws
    raise Refusal("chips.no_draw", term=entry.term)


def _due(game: Game, entry: Drew | Paid) -> dict[int, int]:
    transfers = ((index, game.transfers[index]) for index in transfers_for(game, entry))
    player = entry.player
    return {index: each.each - each.recorded.get(player, 0) for index, each in transfers if player in each.among}


def check_share(game: Game, entry: Drew | Paid) -> None:
    guards.unfinished(game)
    player, dues = game.player(entry.player), _due(game, entry)
    _check_numbers(entry.chips)
    if not dues:
        if isinstance(entry, Paid):
            raise Refusal("chips.not_levied", player=player, number=player.number)
        key = "chips.drew_nothing" if entry.player in game.terms[entry.term - 1].voters else "chips.not_a_voter"
        raise Refusal(key, player=player, term=entry.term, number=player.number)
    if not 0 < sum(entry.chips) <= (due := sum(dues.values())):
        raise Refusal("chips.more_than_due", player=player, given=sum(entry.chips), due=due, number=player.number)
    since = dict(list(enumerate(game.transfers))[player.holding.counted_after :])
    is_uncounted_levy = isinstance(entry, Paid) and since.pop(min(dues), None) is not None
    if is_uncounted_levy and not any(other.unrecorded(player.number) for other in since.values()):
        check_can_give(player, entry.chips, player.holding.chips)


def apply_share(game: Game, entry: Drew | Paid) -> Game:
    dues = _due(game, entry)
    transfers, left = list(game.transfers), sum(entry.chips)
    for index, due in dues.items():
        transfer, part = transfers[index], left if index == max(dues) else min(left, due)
        total, left = transfer.recorded.get(entry.player, 0) + part, left - part
        in_full = transfer.recorded_in_full + (part > 0 and total == transfer.each)
        transfers[index] = replace(
            transfer, recorded={**transfer.recorded, entry.player: total}, recorded_in_full=in_full
        )
    change = entry.chips if isinstance(entry, Drew) else negated(entry.chips)
    # A holding typed since then already includes these chips.
    is_counted = game.players[entry.player].holding.counted_after > max(dues)
    return with_change(replace(game, transfers=tuple(transfers)), entry.player, change, is_counted)


def check_levy(game: Game, entry: Levy) -> None:
    guards.unfinished(game)
    if not 1 <= entry.each <= MOST_OF_A_COLOUR:
        raise Refusal("chips.levy_size", most=MOST_OF_A_COLOUR)


def apply_levy(game: Game, entry: Levy) -> Game:
    levy = Transfer("levy", game.term_number, game.present, len(game.present), entry.each)
    return replace(game, transfers=(*game.transfers, levy))


def implausibility(game: Game, player: Player, is_final: bool = False) -> Text | None:
    """Why a typed holding cannot have come from the envelope, the draws, the levies and the rulings.

    In final results a card that is still owed does nothing, so it explains nothing.
    """
    holding = player.holding
    if holding.chips is None or not holding.typed or _chips_may_have_moved_freely(game, is_final or game.finished):
        return None
    unseen = Counter[str]()
    for transfer in game.transfers[: holding.counted_after]:
        unseen[transfer.kind] += transfer.unrecorded(player.number)
    # A levy is paid in full, but a card takes only what is there.
    gained, lost = unseen["draw"], unseen["levy"] + unseen["loss"]
    expected = game.house.starting_chips + sum(holding.changes)
    least, most, total = max(0, expected - lost), max(0, expected + gained - unseen["levy"]), sum(holding.chips)
    if not least <= total <= most:
        if least == most:
            return Text("chips.wrong_total", total=total, expected=least)
        return Text("chips.total_out_of_range", total=total, least=least, most=most)
    traced = added(holding.envelope, holding.changes) if holding.envelope else None
    for colour in Colour:
        if traced and holding.chips[colour] < traced[colour] - lost:
            return Text("chips.colour_missing", colour=colour, held=holding.chips[colour], least=traced[colour] - lost)
    return None


def lost_colour(game: Game, player: Player, chips: PerColour) -> Text | None:
    """Why these chips cannot follow from the holding that the tool last knew: draws only add."""
    known, since = player.holding.chips, game.transfers[player.holding.counted_after :]
    if known is None or _chips_may_have_moved_freely(game):
        return None
    lost = sum(transfer.unrecorded(player.number) for transfer in since if transfer.kind != "draw")
    for colour in Colour:
        if chips[colour] < known[colour] - lost:
            return Text("chips.colour_missing", colour=colour, held=chips[colour], least=known[colour] - lost)
    return None


def flagged_players(game: Game, is_final: bool = False) -> list[int]:
    return [player.number for player in game.remaining if implausibility(game, player, is_final)]


def _chips_may_have_moved_freely(game: Game, is_final: bool = False) -> bool:
    is_traded = any(transfer.kind == "trading" for transfer in game.transfers)
    return is_traded or (not is_final and _may_owe_chips(game))


def _may_owe_chips(game: Game) -> bool:
    """A manual card's chips are among the rulings once it is settled."""
    is_open = any(payout.draws or any(payout.chips) for payout in game.open_payouts)
    return is_open or any(owed.card.effect.manual for owed in owed_cards(game))


RULES = (
    Rule(CountChips, check_count_chips, apply_count_chips),
    Rule(Drew, check_share, apply_share),
    Rule(Paid, check_share, apply_share),
)
