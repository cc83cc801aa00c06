"""A card's payouts in a real room: who is in a crowd, how much a loss takes, and what is left unseen."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from staff.election.cards.base import Payout
from staff.election.rules.holdings import possible_chips, with_grant, with_unseen_loss
from staff.election.rules.player import Credit
from staff.election.rules.state import Game, Transfer
from staff.election.rules.term import Step, Term


def handouts(steps: Iterable[Step]) -> list[Payout]:
    return [payout for step in steps for payout in step.handouts]


def in_the_room(game: Game, term: Term, step: Step, earlier: Sequence[Step]) -> Step:
    if not step.payouts:
        return step
    payouts: list[Payout] = []
    for payout in step.payouts:
        if payout.crowd:
            everyone = tuple(player.number for player in game.remaining)
            payout = replace(payout, players=everyone if payout.crowd == "everyone" else term.backers or ())
        payouts.append(
            _as_far_as_held(game, term, payout, [*handouts(earlier), *payouts]) if payout.is_loss else payout
        )

    def share(remains: bool) -> tuple[Payout, ...]:
        kept = ((each, tuple(p for p in each.players if game.players[p].remains == remains)) for each in payouts)
        return tuple(replace(each, players=players) for each, players in kept if players or (each.crowd and remains))

    return replace(step, payouts=share(True), unclaimed=share(False))


def _as_far_as_held(game: Game, term: Term, loss: Payout, earlier: Sequence[Payout]) -> Payout:
    """What the tool draws comes after the enactment's entry, and `paperless` then makes good any shortfall."""
    colour, due = loss.colour, -min(loss.chips)
    spans = {player: [each[colour] for each in possible_chips(game, game.players[player])] for player in loss.players}
    for payout in earlier:
        drawn = 0 if game.paperless else payout.draws
        for player in spans.keys() & set(who_may_get(game, term, payout)):
            least, most = spans[player]
            spans[player] = [max(0, least + payout.chips[colour]), max(0, most + payout.chips[colour] + drawn)]
    lacking = {player: span for player, span in spans.items() if span[0] < due}
    return replace(
        loss,
        short=tuple((player, due - least) for player, (least, most) in lacking.items() if least == most),
        in_doubt=tuple(player for player, (least, most) in lacking.items() if least < most),
    )


def who_may_get(game: Game, term: Term, payout: Payout) -> Iterable[int]:
    if payout.crowd == "backers" and payout.draws:
        return game.voters(term) if term.backers is None else term.backers
    return payout.players


def lacks_backers(game: Game, term: Term, steps: Iterable[Step]) -> bool:
    """On paper, backers draw for themselves, and need not be named for that."""
    rewards = (each for each in handouts(steps) if each.crowd == "backers")
    return any(game.paperless or not each.draws for each in rewards) and term.backers is None


def terms_with_unpaid_backers(game: Game) -> list[Term]:
    """Only an amendment leaves these."""
    rewarding = (term for term in game.terms if rewards_backers(term))
    return [term for term in rewarding if term.backers is None]


def rewards_backers(term: Term) -> bool:
    """With cash or chips of a colour, which go by the winners and not by a recorded draw."""
    return any(each.crowd == "backers" and not each.draws for step in term.steps for each in step.payouts)


def draws_due(game: Game, term: Term) -> list[tuple[int, int]]:
    """Each a player and a number of chips, in the order in which they are drawn. The backers must be known."""
    drawing = (each for each in handouts(term.steps) if each.draws)
    return [(player, each.draws) for each in drawing for player in who_may_get(game, term, each)]


def paid(game: Game, term: Term) -> Game:
    for step in term.steps:
        for payout in (*step.payouts, *step.unclaimed):
            if payout.cash:
                game = game.with_credits(payout.players, Credit(term.number, step.card, cash=payout.cash))
            elif not payout.draws:
                for player, chips in payout.shares().items():
                    game = (with_unseen_loss if player in payout.in_doubt else with_grant)(game, player, chips)
    return game


def backers(term: Term) -> int | None:
    """How many voted for a winner; unknown if staff named the winners without a count."""
    return None if term.votes is None else sum(term.votes[winner] for winner in term.winners)


def backers_draw(steps: Iterable[Step]) -> int:
    return sum(each.draws for each in handouts(steps) if each.crowd == "backers")


def unseen(term: Term) -> Iterator[Transfer]:
    """The chips that move on paper in colours, or in numbers, that the tool is not told."""
    for each in handouts(term.steps):
        if each.in_doubt:
            yield Transfer("loss", term.number, frozenset(each.in_doubt), None, -min(each.chips))
        elif each.draws and each.crowd != "backers":
            yield Transfer("draw", term.number, frozenset(each.players), len(each.players), each.draws)
    if count := backers_draw(term.steps):
        named = term.named_backers
        among, people = (term.voters, backers(term)) if named is None else (frozenset(named), len(named))
        yield Transfer("draw", term.number, among, people, count)
