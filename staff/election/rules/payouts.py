"""A card's payouts in a real room: who is in a crowd, how much a loss takes, and what is left unseen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from staff.election.cards.base import Payout
from staff.election.cards.groups import BY_BALLOT
from staff.election.rules.holdings import possible_chips, with_grant, with_unseen_loss
from staff.election.rules.player import Credit
from staff.election.rules.state import Game, Transfer
from staff.election.rules.term import Step, Term


def handouts(steps: Iterable[Step]) -> list[Payout]:
    return [payout for step in steps for payout in step.handouts]


def reckons(steps: Iterable[Step]) -> bool:
    """Whether any payout depends on what people have, or on whom they voted for."""
    return any(payout.reckoning for step in steps for payout in step.payouts)


def in_the_room(game: Game, term: Term, step: Step, earlier: Sequence[Step]) -> Step:
    """For a term with no reckoning."""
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
    return with_payouts(game, step, payouts)


def with_payouts(game: Game, step: Step, payouts: Sequence[Payout]) -> Step:
    """Those for players who have left are set apart, unless they are worked out with the others'."""
    kept, unclaimed = [], []
    for each in payouts:
        gone = tuple(player for player in each.players if player in game.players and not game.players[player].remains)
        if gone and not (each.reckoning and each.reckoning.varies):
            unclaimed.append(replace(each, players=gone))
            each = replace(each, players=tuple(player for player in each.players if player not in gone))
        if each.players or each.crowd or each.reckoning:
            kept.append(each)
    return replace(step, payouts=tuple(kept), unclaimed=tuple(unclaimed))


def _as_far_as_held(game: Game, term: Term, loss: Payout, earlier: Sequence[Payout]) -> Payout:
    """What the tool draws comes after the enactment's entry, and `paperless` then makes good any shortfall."""
    colour = loss.colour
    spans = {player: [each[colour] for each in possible_chips(game, game.players[player])] for player in loss.players}
    for payout in earlier:
        drawn = 0 if game.paperless else payout.draws
        for player in spans.keys() & set(who_may_get(game, term, payout)):
            least, most = spans[player]
            spans[player] = [max(0, least + payout.chips[colour]), max(0, most + payout.chips[colour] + drawn)]
    return within(loss, spans)


def within(loss: Payout, spans: Mapping[int, Sequence[int]]) -> Payout:
    """`spans` are the fewest and the most that each player may hold of its colour."""
    due = -min(loss.chips)
    lacking = {player: span for player, span in spans.items() if span[0] < due}
    return replace(
        loss,
        short=tuple((player, due - least) for player, (least, most) in lacking.items() if least == most),
        in_doubt=tuple(player for player, (least, most) in lacking.items() if least < most),
    )


def who_may_get(game: Game, term: Term, payout: Payout) -> Iterable[int]:
    if payout.crowd in BY_BALLOT and payout.draws:
        named = term.backers_of(payout.groups[0].candidate)
        return game.voters(term) if named is None else named
    return payout.players


def _backed(payouts: Iterable[Payout]) -> list[int | None]:
    """The winners whose own backers these are for, with None for the backers of any."""
    return [*dict.fromkeys(group.candidate for each in payouts for group in each.groups if group.crowd in BY_BALLOT)]


def needed_backers(game: Game, steps: Iterable[Step]) -> list[int | None]:
    """On paper, backers draw for themselves, and need not be named for that."""
    possible = (each for step in steps for each in (*step.handouts, *(step.withheld if step.is_unsure else ())))
    return _backed(each for each in possible if game.paperless or not each.draws)


def unnamed_backers(game: Game, term: Term, steps: Iterable[Step]) -> list[int | None]:
    """Each winner's own come first, since they may add up to them all."""
    needed = needed_backers(game, steps)
    return sorted((each for each in needed if term.backers_of(each) is None), key=lambda each: each is None)


def unpaid_backers_in(term: Term) -> list[int | None]:
    """Only an amendment leaves these."""
    return [each for each in rewarded_backers(term) if term.backers_of(each) is None]


def terms_with_unpaid_backers(game: Game) -> list[Term]:
    return [term for term in game.terms if unpaid_backers_in(term)]


def rewarded_backers(term: Term) -> list[int | None]:
    """With cash or chips of a colour, which go by the winners and not by a recorded draw."""
    rewards = [each for step in term.steps for each in step.payouts if each.crowd or each.reckoning]
    return _backed(each for each in rewards if not each.draws) if rewards else []


def shown_backers(term: Term) -> list[int | None]:
    return _backed(handouts(term.steps))


def draws_due(game: Game, term: Term) -> list[tuple[int, int]]:
    """Each a player and a number of chips, in the order in which they are drawn. The backers must be known."""
    drawing = (each for each in handouts(term.steps) if each.draws)
    return [(player, each.draws) for each in drawing for player in who_may_get(game, term, each)]


def paid(game: Game, term: Term) -> Game:
    for step in term.steps:
        for payout in (*step.payouts, *step.unclaimed):
            if payout.reckoning and payout.reckoning.varies:
                game = with_amounts(game, payout, Credit(term.number, step.card))
            elif payout.cash:
                game = game.with_credits(payout.players, Credit(term.number, step.card, cash=payout.cash))
            elif not payout.draws:
                for player, chips in payout.shares().items():
                    game = (with_unseen_loss if player in payout.in_doubt else with_grant)(game, player, chips)
    return game


def with_amounts(game: Game, payout: Payout, credit: Credit) -> Game:
    amounts = payout.amounts()
    people = game.people(amounts)
    return game.with_players(
        *(replace(p, credits=(*p.credits, replace(credit, cash=amounts[p.number]))) for p in people)
    )


def backers(term: Term) -> int | None:
    """How many voted for a winner; unknown if staff named the winners without a count."""
    return term.votes_for(None)


def backers_draw(steps: Iterable[Step]) -> int:
    return sum(each.draws for each in handouts(steps) if each.crowd == "backers")


def unseen(term: Term) -> Iterator[Transfer]:
    """The chips that move on paper in colours, or in numbers, that the tool is not told."""
    for each in handouts(term.steps):
        if each.draws and each.crowd == "own_backers":
            winner = each.groups[0].candidate
            named = term.backers_of(winner)
            among, people = (term.voters, term.votes_for(winner)) if named is None else (frozenset(named), len(named))
            yield Transfer("draw", term.number, among, people, each.draws)
        elif each.is_open:
            continue
        elif each.in_doubt:
            yield Transfer("loss", term.number, frozenset(each.in_doubt), None, -min(each.chips))
        elif each.draws and each.crowd != "backers":
            yield Transfer("draw", term.number, frozenset(each.players), len(each.players), each.draws)
    if count := backers_draw(term.steps):
        named = term.named_backers
        among, people = (term.voters, backers(term)) if named is None else (frozenset(named), len(named))
        yield Transfer("draw", term.number, among, people, count)
