"""The draw, a round's cards and bids, the dials and the general scoring."""

from msgspec.structs import replace

from staff.core.text import Text
from staff.tabletop.rules import Fouls, with_item
from staff.woberg.rules import entries as e
from staff.woberg.rules.board import AT_HOME, POOL, STACKS, WOBERG, Action, action_name
from staff.woberg.rules.fouls import foul, impossible, require_members, require_region, require_step
from staff.woberg.rules.scoring import general_scoring
from staff.woberg.rules.state import Game, moved, scored


def _going_home(entry: e.Draw) -> list[e.Move]:
    return [e.Move(player, POOL, home, AT_HOME) for player, home in enumerate(entry.homes)]


def check_draw(game: Game, entry: e.Draw) -> Fouls:
    require_step(game, "draw", "draw")
    if len(entry.homes) != len(game.players):
        raise impossible("draw", Text("woberg_rules.draw_count", count=len(game.players) + 1, players=game.setup.seats))
    drawn = [*entry.homes, entry.leader]
    for region in drawn:
        require_region(game, region)
    require_members(game, _going_home(entry))
    if twice := [region for region in drawn if drawn.count(region) > 1]:
        yield foul("draw", Text("woberg_rules.drawn_twice", region=twice[0]))


def draw(game: Game, entry: e.Draw) -> Game:
    return replace(moved(game, _going_home(entry)), homes=entry.homes, leader=entry.leader)


def check_open_round(game: Game, entry: e.OpenRound) -> Fouls:
    require_step(game, "round", "round")
    _require_round(game.round + 1, entry.round)
    if len(entry.cards) != STACKS:
        raise impossible("cards", Text("woberg_rules.five_cards"))
    for stack, card in enumerate(entry.cards, start=1):
        if card not in game.next_cards(stack):
            left = [action_name(each) for each in dict.fromkeys(game.next_cards(stack))]
            yield foul("cards", Text("woberg_rules.not_in_stack", stack=stack, card=action_name(card), left=left))


def _require_round(due: int, named: int) -> None:
    if named != due:
        raise impossible("round", Text("woberg_rules.other_round", round=due))


def _without(cards: tuple[Action, ...], card: Action) -> tuple[Action, ...]:
    return (*cards[: cards.index(card)], *cards[cards.index(card) + 1 :]) if card in cards else cards


def open_round(game: Game, entry: e.OpenRound) -> Game:
    unseen = tuple(_without(game.next_cards(stack), card) for stack, card in enumerate(entry.cards, start=1))
    first = game.played[-1] if game.played else 0
    return replace(
        game, round=entry.round, cards=entry.cards, unseen=unseen, first_bidder=first, taken={}, bids={}, played=()
    )


def check_bid(game: Game, entry: e.Bid) -> Fouls:
    require_step(game, "round", "bid")
    player, due = game.seat(entry.player), game.seat(game.bidders[0])
    facts = {"player": player, "value": entry.value, "allowed": game.legal_bids(entry.player)}
    if entry.player in game.bids:
        raise impossible("bidding", Text("woberg_rules.has_bid", player=player, due=due))
    if not 1 <= entry.value <= len(game.board.power):
        raise impossible("bidding", Text("woberg_rules.no_such_card", **facts))
    if entry.player != game.bidders[0]:
        yield foul("bidding", Text("woberg_rules.bids_next", due=due))
    if entry.value not in game.power_cards[entry.player]:
        yield foul("bidding", Text("woberg_rules.card_spent", **facts))
    if entry.value in game.bids.values():
        yield foul("bidding", Text("woberg_rules.value_taken", **facts))


def bid(game: Game, entry: e.Bid) -> Game:
    cards = with_item(game.power_cards, entry.player, game.power_cards[entry.player] - {entry.value})
    return replace(game, power_cards=cards, bids={**game.bids, entry.player: entry.value})


def require_dialler(game: Game, player: int) -> None:
    require_step(game, "dials", "dial", "score")
    if not game.count(player, WOBERG):
        raise impossible("dials", Text("woberg_rules.nobody_inside", player=game.seat(player)))


def check_dial(game: Game, entry: e.Dial) -> Fouls:
    require_dialler(game, entry.player)
    _require_round(game.round, entry.round)
    require_region(game, entry.region)
    if entry.region == game.leader:
        yield foul("dials", Text("woberg_rules.dialled_campaign", allowed=game.open_regions))


def dial(game: Game, entry: e.Dial) -> Game:
    return replace(game, dials={**game.dials, entry.player: entry.region})


def check_score(game: Game, entry: e.Score) -> Fouls:
    require_step(game, "scoring", "score")
    _require_round(game.round, entry.round)
    yield from ()


def score(game: Game, entry: e.Score) -> Game:
    scoring, members = general_scoring(game, game.dials, entry.round)
    return replace(scored(game, scoring), members=members, dials={})
