"""On paper, what a card needs to know and only the room can tell. The card is owed until it is told."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from staff.core.rule import Rule
from staff.core.text import Refusal
from staff.election.cards.base import Card, Payout
from staff.election.cards.groups import BY_BALLOT, BY_RANK, Group
from staff.election.cards.measures import Counted, Tally
from staff.election.rules import guards
from staff.election.rules.books import settled
from staff.election.rules.entries import Lineup, Tell
from staff.election.rules.holdings import MOST_OF_A_COLOUR, with_grant
from staff.election.rules.payouts import with_amounts
from staff.election.rules.player import Credit
from staff.election.rules.state import Game, Transfer
from staff.election.rules.term import Step, Term

_MOST_CASH = 10**9


class Inquiry(Struct, frozen=True):
    """Which of `among` are in a group, or how many each of them has of something."""

    term: int
    # Of its step in the term.
    place: int
    card: Card
    proposer: int
    play: int
    part: int
    subject: Group | Counted
    among: Lineup

    @property
    def wants_counts(self) -> bool:
        return not isinstance(self.subject, Group)

    @property
    def needs_a_name(self) -> bool:
        return isinstance(self.subject, Group) and self.subject.crowd in BY_RANK

    def told(self, answer: Sequence[int]) -> Tell:
        players, counts = (self.among, tuple(answer)) if self.wants_counts else (tuple(answer), ())
        return Tell(self.term, self.card.id, self.proposer, self.play, self.part, _about(self.subject), players, counts)


def _about(subject: Group | Counted) -> str:
    if isinstance(subject, Tally):
        return subject.name.lower()
    crowd, colours = ([str(subject.crowd)], subject.colours) if isinstance(subject, Group) else ([], subject)
    return " ".join([*crowd, *(colour.key for colour in colours)])


def _doubt(payout: Payout) -> tuple[Group | Counted, Lineup] | None:
    """Backers are named in their own way."""
    reckoning = payout.reckoning
    if reckoning is None or any(group.maybe and group.crowd in BY_BALLOT for group in reckoning.groups):
        return None
    if group := next((group for group in reckoning.groups if group.maybe), None):
        return group, group.maybe
    return (reckoning.per, reckoning.uncounted) if reckoning.per is not None and reckoning.uncounted else None


def untold_in(term: Term) -> list[tuple[int, int]]:
    return [(term.number, place) for place, step in enumerate(term.steps) if any(map(_doubt, step.payouts))]


def play_of(steps: Sequence[Step], place: int) -> int:
    """How often this step's card has already acted in its term, for the same proposer."""
    step = steps[place]
    return sum((each.card, each.proposer) == (step.card, step.proposer) and each.made is None for each in steps[:place])


def inquiries(game: Game) -> Iterator[Inquiry]:
    """The next for each play of a card, oldest first."""
    for number, place in game.untold:
        steps = game.terms[number - 1].steps
        step = steps[place]
        part, doubt = next((part, doubt) for part, doubt in enumerate(map(_doubt, step.payouts)) if doubt)
        yield Inquiry(number, place, step.card, step.proposer, play_of(steps, place), part, *doubt)


def inquiry_for(game: Game, entry: Tell) -> Inquiry | None:
    unanswered = replace(entry, players=(), counts=())
    return next((each for each in inquiries(game) if replace(each.told(()), players=()) == unanswered), None)


def check_tell(game: Game, entry: Tell) -> None:
    inquiry = inquiry_for(game, entry)
    if inquiry is None:
        raise Refusal("reckoning.not_asked", card=game.card(entry.card).id)
    people, subject = guards.distinct_players(game, entry.players), inquiry.subject
    if isinstance(subject, Group):
        for player in people:
            if player.number not in (*subject.maybe, *subject.players):
                raise Refusal("reckoning.not_among", player=player, among=inquiry.among)
        if inquiry.needs_a_name and not people:
            raise Refusal("reckoning.somebody_is")
        return
    if len(entry.counts) != len(people) or not set(inquiry.among) <= set(entry.players):
        raise Refusal("reckoning.count_each", count=len(inquiry.among), given=len(entry.counts), among=inquiry.among)
    least, most = (
        (-_MOST_CASH, _MOST_CASH) if subject is Tally.CASH else (0, 6 if subject is Tally.COLOURS else MOST_OF_A_COLOUR)
    )
    for player, count in zip(people, entry.counts, strict=True):
        if not least <= count <= most:
            raise Refusal("reckoning.impossible", player=player, count=count, least=least, most=most)


def apply_tell(game: Game, entry: Tell) -> Game:
    if (inquiry := inquiry_for(game, entry)) is None:
        return game
    term = game.terms[entry.term - 1]
    step = term.steps[inquiry.place]
    # A crowd is the same all through a card, but a count may not be.
    payouts = tuple(
        _answered(each, entry) if part == entry.part or not inquiry.wants_counts else each
        for part, each in enumerate(step.payouts)
    )
    for old, new in zip(step.payouts, payouts, strict=True):
        if old.is_open and not new.is_open:
            game = _paid_late(game, term, step, new)
    term = replace(term, steps=tuple(replace(s, payouts=payouts) if s is step else s for s in term.steps))
    untold = (each for each in game.untold if each[0] != term.number or each in untold_in(term))
    terms = tuple(term if each.number == term.number else each for each in game.terms)
    return replace(game, terms=terms, untold=tuple(untold))


def _answered(payout: Payout, entry: Tell) -> Payout:
    if not (reckoning := payout.reckoning) or not reckoning.is_open:
        return payout

    def named(group: Group) -> Group:
        if _about(group) != entry.about:
            return group
        told = (player for player in group.maybe if player in entry.players)
        return replace(group, players=tuple(sorted((*group.players, *told))), maybe=())

    told = dict(zip(entry.players, entry.counts, strict=False))
    counts = tuple((each, told.get(each, least), told.get(each, most)) for each, least, most in reckoning.counts)
    payee = reckoning.payee and named(reckoning.payee)
    return settled(payout, replace(reckoning, who=named(reckoning.who), payee=payee, counts=counts))


def _paid_late(game: Game, term: Term, step: Step, payout: Payout) -> Game:
    if payout.cash:
        return with_amounts(game, payout, Credit(term.number, step.card))
    people = frozenset(payout.players)
    if payout.draws:
        unseen = [Transfer("draw", term.number, people, len(people), payout.draws)]
    else:
        for player, chips in payout.shares().items():
            game = game if player in payout.in_doubt else with_grant(game, player, chips)
        # A holding that was typed in the meantime may have had these chips in it or not.
        holdings = {player: game.players[player].holding for player in people if any(payout.chips)}
        typed = frozenset(each for each, held in holdings.items() if held.typed and held.terms_enacted >= term.number)
        unseen = [
            Transfer("loss", term.number, frozenset(payout.in_doubt), None, -min(payout.chips)),
            Transfer("handover", term.number, typed, None, 1),
        ]
    return replace(game, transfers=(*game.transfers, *(each for each in unseen if each.among)))


RULES = (Rule(Tell, check_tell, apply_tell),)
