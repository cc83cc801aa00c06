"""The bank of chips: how many to bring, dealing from it, and warning before it runs out."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, Colour, PerColour, added, tallied
from staff.core.rule import Rule
from staff.core.text import Refusal
from staff.election.cards.base import Card, CardSpec, Market, Result, Turn
from staff.election.cards.groups import Crowd
from staff.election.cards.notation import make_card
from staff.election.cards.procedure import SEATS
from staff.election.rules import holdings
from staff.election.rules.entries import HouseRules, Levy
from staff.election.rules.holdings import exact_chips, inexact_players
from staff.election.rules.state import Game

USUAL_BANK = 100
# Planning figures. Voters like free chips, so these laws pass more often than their share of the deck.
_POPULARITY = 1.5
_BACKING_SHARE = 0.6
_TERMS_OF_WARNING = 2


def chips_needed(players: int, terms: int, deck: Sequence[CardSpec], house: HouseRules) -> int:
    """Chips to bring in each colour: the envelopes, plus what this deck is likely to give out."""
    enacted_each_term = 2 * SEATS * _POPULARITY / sum(card.copies for card in deck)
    backers = (players - house.term_size) * _BACKING_SHARE
    crowds: dict[Crowd, float] = {
        "everyone": players,
        "holders": players,
        "backers": backers,
        "own_backers": backers / SEATS,
        "richest": 1,
        "poorest": 1,
    }
    total = float(players * house.starting_chips)
    rates: Counter[tuple[str, float]] = Counter()
    for spec in deck:
        card = make_card(spec)
        at_once, each_term = (_chips_given(result, crowds) for result in tried(card, house.term_size))
        if card.effect.delay:
            at_once, each_term = each_term, 0
        total += at_once * spec.copies * enacted_each_term * terms
        rates[spec.topic, each_term] += spec.copies
    for (topic, each_term), copies in rates.items():
        # Laws with a topic replace each other, so at most one is in force.
        most_in_force = 1 if topic else copies
        total += each_term * sum(min(most_in_force, copies * enacted_each_term * earlier) for earlier in range(terms))
    return max(USUAL_BANK, 10 * math.ceil(total / len(Colour) / 10))


def tried(card: Card, term_size: int) -> tuple[Result, Result | None]:
    """What it does in an ordinary term, if its test is met: when it is enacted, and when it acts as a law."""
    market, candidates = Market(NO_CHIPS, NO_CHIPS), tuple(range(term_size))
    turn = Turn(1, card, candidates[0], candidates[:SEATS], candidates[SEATS:])
    turn = replace(turn, choice=next(iter(card.effect.options(market, turn)), None))
    now, later = card.effect.on_enactment(market, turn), card.effect.on_each_term(market, turn)
    return _in_full(now), later and _in_full(later)


def _in_full(result: Result) -> Result:
    return replace(result, payouts=result.payouts or result.withheld)


def _chips_given(result: Result | None, crowds: Mapping[Crowd, float]) -> float:
    """Losses are left out, since they may come too late to help."""
    if result is None:
        return 0
    given = ((each.crowd, len(each.players), max(0, sum(each.chips)) + each.draws) for each in result.payouts)
    return result.draws * crowds["backers"] + sum((crowds[crowd] if crowd else n) * chips for crowd, n, chips in given)


def deal(stock: PerColour, envelopes: int, size: int, rng: random.Random) -> list[PerColour]:
    """Fill envelopes blind from a finite stock."""
    chips = rng.sample(list(Colour), envelopes * size, counts=stock)
    return [tallied(chips[index * size : (index + 1) * size]) for index in range(envelopes)]


def stock(game: Game) -> PerColour:
    """The chips of each colour that are not known to be with a player."""
    held = _total(player.holding.chips for player in game.players.values() if player.holding.chips)
    return tuple(max(0, game.setup.bank - count) for count in held)


def _total(holdings: Iterable[PerColour]) -> PerColour:
    total = NO_CHIPS
    for chips in holdings:
        total = added(total, chips)
    return total


def chips_left(game: Game) -> int:
    """All chips, less the envelopes, draws and rulings, plus the levies. No-shows' envelopes are tipped back."""
    players = [player for player in game.players.values() if player.presence != "no_show"]
    out = sum(game.house.starting_chips + sum(player.holding.changes) for player in players)
    for transfer in game.transfers:
        if transfer.kind in ("draw", "levy"):
            people = len(transfer.among) if transfer.people is None else transfer.people
            unrecorded = max(0, people * transfer.each - sum(transfer.recorded.values()))
            out += unrecorded if transfer.kind == "draw" else -unrecorded
    # Format 1 took a levy of any size, but nobody paid more than they held.
    return game.setup.bank * len(Colour) - max(0, out)


def largest_levy(game: Game) -> int:
    """The most that everyone in the room can give."""
    absent = [each for each in game.players.values() if each.presence in ("away", "left")]
    out = game.setup.bank * len(Colour) - chips_left(game)
    out -= sum(game.house.starting_chips + sum(player.holding.changes) for player in absent)
    return max(0, out) // max(1, len(game.present))


def check_levy(game: Game, entry: Levy) -> None:
    holdings.check_levy(game, entry)
    if entry.each > (most := largest_levy(game)):
        raise Refusal("chips.levy_too_large", each=entry.each, most=most)


def unaccounted(game: Game) -> int:
    """How many more chips have been counted than were given out, or fewer if negative. 0 if that cannot be told."""
    players = [player for player in game.players.values() if player.presence != "no_show"]
    draws = [transfer for transfer in game.transfers if transfer.kind == "draw"]
    is_unsure = any(each.people is None and each.kind not in ("trading", "handover") for each in game.transfers)
    if game.paperless or inexact_players(game) or is_unsure:
        return 0
    least = most = 0
    for player in players:
        if (chips := exact_chips(game, player)) is not None:
            least, most = least + sum(chips), most + sum(chips)
        elif any(transfer.kind == "trading" for transfer in game.transfers):
            return 0
        else:
            # Someone who left uncounted may have taken part in any draw or levy of their time.
            usual = game.house.starting_chips + sum(player.holding.changes)
            least += usual - sum(each.unrecorded(player.number) for each in game.transfers if each.kind == "levy")
            most += usual + sum(draw.unrecorded(player.number) for draw in draws)
    given_out = game.setup.bank * len(Colour) - chips_left(game)
    return max(0, least - given_out) + min(0, most - given_out)


class Shortage(Struct, frozen=True):
    left: int
    needed: int
    terms: int
    levy: int


def shortage(game: Game) -> Shortage | None:
    """Whether the next terms' draws could empty the bank, if every voter backed a winner."""
    each = sum(law.card.effect.draws_each_term for law in game.laws)
    lineups = game.schedule[game.terms_enacted :][:_TERMS_OF_WARNING] if each else ()
    all_vote = game.procedure.candidates_vote
    needed = sum(each * max(0, len(game.present) - (0 if all_vote else len(lineup))) for lineup in lineups)
    if game.paperless or not needed or (left := chips_left(game)) >= needed:
        return None
    levy = min(largest_levy(game), math.ceil((needed - left) / len(game.present)))
    return Shortage(max(0, left), needed, len(lineups), levy) if levy else None


RULES = (Rule(Levy, check_levy, holdings.apply_levy),)
