"""Chips: typed holdings, recorded draws, the levy, and how sure the tool is of each holding."""

from typing import Literal

from msgspec.structs import replace

from staff.core.colours import Colour, PerColour, added, negated
from staff.core.rule import Rule
from staff.core.text import Refusal, Text
from staff.election.rules import guards
from staff.election.rules.entries import CountChips, Drew, Levy, Paid
from staff.election.rules.state import Game, Player, Transfer

MOST_OF_A_COLOUR = 9_999

Certainty = Literal["exact", "estimate", "unknown"]


def certainty(game: Game, player: Player) -> Certainty:
    if player.holding.chips is None:
        return "unknown"
    since = game.transfers[player.holding.counted_after :]
    return "estimate" if any(transfer.unrecorded(player.number) for transfer in reversed(since)) else "exact"


def inexact_players(game: Game) -> list[Player]:
    return [player for player in game.remaining if certainty(game, player) != "exact"]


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
        player.holding, chips=entry.chips, counted_after=len(game.transfers), typed=True, sheet_total=entry.sheet_total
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


def _transfer_of(game: Game, entry: Drew | Paid) -> int:
    if isinstance(entry, Drew):
        index, missing = latest_transfer(game, "draw", entry.term), Refusal("chips.no_draw", term=entry.term)
    else:
        index, missing = latest_transfer(game, "levy"), Refusal("chips.no_levy")
    if index is None:
        raise missing
    return index


def check_share(game: Game, entry: Drew | Paid) -> None:
    guards.unfinished(game)
    player = game.player(entry.player)
    transfer = game.transfers[_transfer_of(game, entry)]
    _check_numbers(entry.chips)
    if entry.player not in transfer.among:
        if isinstance(entry, Drew):
            raise Refusal("chips.not_a_voter", player=player, term=transfer.term, number=player.number)
        raise Refusal("chips.not_levied", player=player, number=player.number)
    due = transfer.each - transfer.recorded.get(entry.player, 0)
    if not 0 < sum(entry.chips) <= due:
        raise Refusal("chips.more_than_due", player=player, given=sum(entry.chips), due=due, number=player.number)
    others_in_doubt = (t for t in game.transfers[player.holding.counted_after :] if t is not transfer)
    counted_since = player.holding.counted_after > _transfer_of(game, entry)
    if isinstance(entry, Paid) and not counted_since and not any(t.unrecorded(player.number) for t in others_in_doubt):
        check_can_give(player, entry.chips, player.holding.chips)


def apply_share(game: Game, entry: Drew | Paid) -> Game:
    index = _transfer_of(game, entry)
    transfer = game.transfers[index]
    total = transfer.recorded.get(entry.player, 0) + sum(entry.chips)
    transfer = replace(
        transfer,
        recorded={**transfer.recorded, entry.player: total},
        recorded_in_full=transfer.recorded_in_full + (total == transfer.each),
    )
    game = replace(game, transfers=(*game.transfers[:index], transfer, *game.transfers[index + 1 :]))
    change = entry.chips if isinstance(entry, Drew) else negated(entry.chips)
    # A holding typed since then already includes these chips.
    return with_change(game, entry.player, change, game.players[entry.player].holding.counted_after > index)


def check_levy(game: Game, entry: Levy) -> None:
    guards.unfinished(game)
    if not 1 <= entry.each <= MOST_OF_A_COLOUR:
        raise Refusal("chips.levy_size", most=MOST_OF_A_COLOUR)


def apply_levy(game: Game, entry: Levy) -> Game:
    levy = Transfer("levy", game.term_number, game.present, len(game.present), entry.each)
    return replace(game, transfers=(*game.transfers, levy))


def implausibility(game: Game, player: Player) -> Text | None:
    """Why a typed holding cannot have come from the envelope, the draws, the levies and the rulings."""
    holding = player.holding
    if holding.chips is None or not holding.typed or _chips_may_have_moved_freely(game):
        return None
    gained = lost = 0
    for transfer in game.transfers[: holding.counted_after]:
        if transfer.kind == "draw":
            gained += transfer.unrecorded(player.number)
        else:
            lost += transfer.unrecorded(player.number)
    expected = game.house.starting_chips + sum(holding.changes)
    least, most, total = max(0, expected - lost), max(0, expected + gained - lost), sum(holding.chips)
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


def _chips_may_have_moved_freely(game: Game) -> bool:
    traded = any(transfer.kind == "trading" for transfer in game.transfers)
    return traded or any(step.card.effect.manual for term in game.terms for step in term.steps)


RULES = (
    Rule(CountChips, check_count_chips, apply_count_chips),
    Rule(Drew, check_share, apply_share),
    Rule(Paid, check_share, apply_share),
)
