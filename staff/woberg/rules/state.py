"""The game at one moment. Nothing in it is ever changed in place."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from staff.tabletop.rules import Seated
from staff.woberg.rules.board import WOBERG, Action
from staff.woberg.rules.entries import Move, Setup
from staff.woberg.rules.scoring import Position, Scoring


class Turn(Struct, frozen=True):
    """It begins once the player has replenished. `stack` is 0 until a card is taken."""

    player: int
    stack: int = 0
    placed: bool = False
    acted: bool = False


class Game(Position, Seated, frozen=True):
    """`homes` and `leader` are empty until they are drawn."""

    setup: Setup
    scores: tuple[int, ...]
    power_cards: tuple[frozenset[int], ...]
    # The cards of each stack that have not been turned up since its shuffle.
    unseen: tuple[tuple[Action, ...], ...]
    round: int = 0
    first_bidder: int = 0
    # This round's action cards, by stack, and the stack that each player took.
    cards: tuple[Action, ...] = ()
    taken: Mapping[int, int] = {}
    # In the order in which they were made.
    bids: Mapping[int, int] = {}
    played: tuple[int, ...] = ()
    turn: Turn | None = None
    # Secret until they become a scoring's arrivals.
    dials: Mapping[int, str] = {}
    scorings: tuple[Scoring, ...] = ()

    def count(self, player: int, place: str) -> int:
        return self.members[player].get(place, 0)

    @property
    def open_regions(self) -> list[str]:
        return [region for region in self.board.regions if region != self.leader]

    @property
    def placeable(self) -> list[str]:
        return [*self.board.regions[self.leader].borders, WOBERG]

    @property
    def bidders(self) -> list[int]:
        """Those who have yet to bid, clockwise."""
        clockwise = ((self.first_bidder + step) % len(self.players) for step in self.players)
        return [player for player in clockwise if player not in self.bids]

    @property
    def waiting(self) -> list[int]:
        """Those whose turn is not over, highest bid first."""
        return sorted((player for player in self.bids if player not in self.played), key=lambda each: -self.bids[each])

    def legal_bids(self, player: int) -> list[int]:
        return sorted(self.power_cards[player] - set(self.bids.values()))

    def allowance(self, player: int) -> int:
        """How many members the player's bid replenishes."""
        return self.board.power[self.bids[player] - 1]

    @property
    def free_stacks(self) -> list[int]:
        return [stack for stack in range(1, len(self.cards) + 1) if stack not in self.taken.values()]

    def card_of(self, player: int) -> Action:
        return self.cards[self.taken[player] - 1]

    def next_cards(self, stack: int) -> tuple[Action, ...]:
        """What the stack could turn up next. An empty one is reshuffled."""
        return self.unseen[stack - 1] or self.board.stacks[stack - 1]

    @property
    def round_is_over(self) -> bool:
        return not self.round or len(self.played) == len(self.players)

    def general_scoring_of(self, round: int) -> Scoring | None:
        return next((each for each in self.scorings if each.kind == "general" and each.round == round), None)

    def points_by_reason(self, player: int) -> dict[str, int]:
        """They add up to the player's score."""
        shares = [area.shares[player] for scoring in self.scorings for area in scoring.areas]
        return {
            "place": sum(share.value for share in shares if not share.tied),
            "tie": sum(share.value for share in shares if share.tied),
            "home": sum(share.home for share in shares),
            "campaign": sum(share.campaign for share in shares),
            "ruling": self.scores[player] - sum(share.points for share in shares),
        }

    @property
    def scoring_is_due(self) -> bool:
        is_scored = self.round in self.board.scoring_rounds
        return self.round_is_over and is_scored and not self.general_scoring_of(self.round)

    @property
    def finished(self) -> bool:
        return self.round == self.board.rounds and self.round_is_over and not self.scoring_is_due


def moved(game: Game, moves: Iterable[Move]) -> Game:
    members = [dict(theirs) for theirs in game.members]
    for move in moves:
        theirs = members[move.owner]
        theirs[move.source] = theirs.get(move.source, 0) - move.count
        theirs[move.target] = theirs.get(move.target, 0) + move.count
    return replace(game, members=tuple(members))


def scored(game: Game, scoring: Scoring) -> Game:
    scores = tuple(map(sum, zip(game.scores, scoring.points, strict=True)))
    return replace(game, scores=scores, scorings=(*game.scorings, scoring))
