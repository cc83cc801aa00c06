"""Words for the cards that go by a draw, a test of a price or what people have, and for what they ask the room."""

from collections.abc import Callable, Iterator, Sequence

from staff.core.colours import Colour
from staff.core.parsing import fold, integer, words
from staff.core.text import Text
from staff.election.cards.base import Payout
from staff.election.cards.groups import BY_RANK, Group
from staff.election.cards.measures import Counted, Tally
from staff.election.cards.payouts import each_of
from staff.election.rules.inquiries import Inquiry
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.rules.term import Step
from staff.election.views.lookup import find_players
from staff.election.views.narration import chips_text

# More than these are counted, or left to each player's own page.
_MOST_NAMED = 4
Naming = Callable[[Player], object]


def _any_of(colours: Sequence[Colour]) -> object:
    return Text("reckoning.or", first=colours[:-1], second=colours[-1]) if colours[1:] else colours[0]


def group_text(game: Game, group: Group, tells: bool = True, name: Naming = lambda player: player) -> object:
    """Backers are never named. Unless it `tells`, nor is anyone whose name would give away a score."""
    people = [name(player) for player in game.people(group.players[:_MOST_NAMED] if group.crowd else group.players)]
    if group.crowd is None:
        return people or Text("reckoning.nobody")
    candidate = group.candidate and name(game.player(group.candidate))
    crowd = Text(f"reckoning.{group.crowd}", player=candidate, colours=group.colours and _any_of(group.colours))
    if not tells or group.maybe or group.crowd not in BY_RANK:
        return crowd
    more = [Text("entry.more_people", count=len(group.players) - _MOST_NAMED)] * (len(group.players) > _MOST_NAMED)
    return Text("reckoning.named", crowd=crowd, players=[*people, *more])


def reckoned_text(game: Game, payout: Payout, tells: bool = True, name: Naming = lambda player: player) -> Text:
    reckoning = payout.reckoning
    assert reckoning
    who = group_text(game, reckoning.who, tells, name)
    if reckoning.payee:
        return Text("reckoning.pays", who=who, payee=group_text(game, reckoning.payee, tells, name), amount=payout.cash)
    if (per := reckoning.per) is not None:
        thing = each_of(per) if isinstance(per, Tally) else Text("reckoning.chip_of", colours=_any_of(per))
        rate = Text("reckoning.per", who=who, amount=payout.cash, thing=thing)
        if not (tells and payout.players and payout.crowd in (None, *BY_RANK)) or payout.players[_MOST_NAMED:]:
            return rate
        amounts = payout.amounts()
        shares = [Text("reckoning.share", number=each, amount=amounts.get(each, 0)) for each in payout.players]
        return Text("reckoning.in_all", what=rate, amounts=shares)
    if payout.draws:
        return Text("reckoning.draws", who=who, each=payout.draws)
    if any(payout.chips):
        key = "reckoning.chips_if_held" if payout.is_loss else "reckoning.chips"
        return Text(key, who=who, chips=chips_text(payout.chips, signed=True))
    return Text("reckoning.gets", who=who, amount=payout.cash)


def opening_notes(step: Step) -> Iterator[Text]:
    """What is said before the card's consequences."""
    if step.drawn is not None:
        yield Text("reckoning.drawn", colour=step.drawn)
    elif step.awaits_its_draw:
        yield Text("reckoning.to_be_drawn")
    yield from _unmet(step)


def _unmet(step: Step) -> list[Text]:
    return [Text("reckoning.unmet", colour=step.unmet[0], price=step.unmet[1])] if step.unmet else []


def closing_notes(game: Game, step: Step) -> Iterator[Text]:
    if step.made and (due := step.made.due):
        yield Text("reckoning.due" if due <= game.term_total else "reckoning.never_due", term=due)
    if step.is_spent:
        yield Text("reckoning.spent")


def for_the_room(game: Game, step: Step, tells: bool, name: Naming = lambda player: player) -> list[Text]:
    """All that the board and the MC add for such a card, after the colour that was drawn."""
    paid = (reckoned_text(game, payout, tells, name) for payout in step.payouts if payout.reckoning)
    return [*_unmet(step), *paid, *closing_notes(game, step)]


def waits_for_the_room(game: Game, step: Step) -> bool:
    return any(game.terms[term - 1].steps[place] is step for term, place in game.untold)


def _how_many(what: Counted) -> Text:
    if isinstance(what, Tally):
        return Text(f"reckoning.many_{what.name.lower()}")
    return Text("reckoning.many_of", colours=_any_of(what))


def _which_card(game: Game, inquiry: Inquiry) -> object:
    """Two copies would otherwise ask the same thing twice."""
    steps = enumerate(game.terms[inquiry.term - 1].steps)
    places = [at for at, step in steps if step.card == inquiry.card and any(each.reckoning for each in step.payouts)]
    copy = Text("reckoning.copy", card=inquiry.card.id, copy=places.index(inquiry.place) + 1, copies=len(places))
    return copy if places[1:] else inquiry.card.id


def inquiry_text(game: Game, inquiry: Inquiry) -> Text:
    subject, facts = inquiry.subject, {"card": _which_card(game, inquiry), "term": inquiry.term, "among": inquiry.among}
    if not isinstance(subject, Group):
        return Text("reckoning.ask_counts", many=_how_many(subject), **facts)
    some = "some_" * (len(inquiry.among) < len(game.remaining))
    some = "one_" if len(inquiry.among) == 1 and subject.crowd == "holders" else some
    return Text(f"reckoning.ask_{some}{subject.crowd}", colours=subject.colours and _any_of(subject.colours), **facts)


def read_answer(game: Game, inquiry: Inquiry, typed: str) -> tuple[int, ...]:
    """Names may be 0 for nobody, or follow a minus for all but those."""
    if inquiry.wants_counts:
        return tuple(map(integer, words([typed])))
    typed = fold(typed)
    named = () if typed == "0" else find_players(game, words([typed.removeprefix("-")]))
    return tuple(each for each in inquiry.among if each not in named) if typed.startswith("-") else named
