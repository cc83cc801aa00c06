"""The MC's script: the line to say for each picture on the board."""

from collections.abc import Iterable, Iterator

from staff.election import bank
from staff.election.colours import Colour
from staff.election.foresight import threatened_laws
from staff.election.scoring import Standing, standings
from staff.election.state import Game, Player, Step, Term
from staff.election.wants import WantOption, WantOrder, wanted
from staff.text import Text
from staff.views.explanation import margin
from staff.views.show import ALL_SPEAKERS, OPENING, Shot, Show
from staff.views.working import order_outcomes

_LEADERS = 3


def spoken(player: Player) -> Text:
    """A name with its reading, where the roster has one."""
    name = Text("table.with_reading", name=player.name, reading=player.reading) if player.reading else player.name
    return Text("script.person", number=player.number, name=name)


def _called(game: Game, numbers: Iterable[int]) -> list[Text]:
    return [spoken(player) for player in game.people(numbers)]


def script(show: Show, shot: Shot) -> list[Text]:
    """What to say, a sentence or two at a time."""
    game = show.game
    match shot.scene:
        case "lobby":
            return list(_opening(game, OPENING[shot.part]))
        case "standings":
            return list(_standings(show))
        case "tally":
            return [Text("script.tally")]
        case "curtain" | "sweep" | "place" | "podium":
            return list(_finale(show, shot))
    return list(_in_term(game, game.terms[-1], shot))


def _opening(game: Game, part: str) -> Iterator[Text]:
    house = game.house
    if part == "rulings":
        yield Text("script.rulings")
        yield Text(f"script.rulings_repeal_{house.repeal}")
        yield Text("script.rulings_ties")
        return
    yield Text(
        f"script.{part}",
        players=len(game.remaining),
        terms=game.term_total,
        chips=house.starting_chips,
        price=house.opening_price,
        times=house.candidacies,
        speech=house.speech_seconds,
    )


def _in_term(game: Game, term: Term, shot: Shot) -> Iterator[Text]:
    match shot:
        case Shot("call", _):
            yield Text("script.call", term=term.number, terms=game.term_total, players=_called(game, term.candidates))
            if game.upcoming:
                yield Text("script.get_ready", players=_called(game, game.upcoming[0]))
        case Shot("speeches", speaker) if speaker != ALL_SPEAKERS:
            yield Text("script.speech", player=spoken(game.player(speaker)), seconds=game.house.speech_seconds)
            if cards := [game.card(card).wording for card in term.pledges.get(speaker, ())]:
                yield Text("script.their_pledges", first=cards[0], second=cards[1])
        case Shot("speeches", _):
            yield Text("script.all_pledges")
            for player in term.candidates:
                for card in map(game.card, term.pledges.get(player, ())):
                    for law in threatened_laws(game, card):
                        key = "script.renewal" if law.card == card else "script.contradiction"
                        yield Text(key, card=card.wording, law=law.card.wording)
        case Shot("ballots", 0):
            yield Text("script.write", term=term.number)
        case Shot("ballots", _):
            yield Text("script.hands", players=_called(game, term.candidates), voters=len(game.voters(term)))
        case Shot("count", _):
            yield from _result(game, term)
        case Shot(_, part):
            step = term.steps[part]
            facts = {"card": step.card.wording}
            if step.player is None:
                yield Text("script.standing_law", **facts)
            else:
                yield Text("script.enact", player=spoken(game.player(step.player)), **facts)
            yield from _effects(game, term, step)


def _effects(game: Game, term: Term, step: Step) -> Iterator[Text]:
    for colour in Colour:
        if step.before[colour] != step.after[colour]:
            yield Text("script.price", colour=colour, before=step.before[colour], after=step.after[colour])
    if step.made:
        yield Text("script.law_made")
    yield from (Text("script.abolished", law=law.card.wording) for law in step.abolished)
    if step.draws:
        yield Text("script.draw", players=_called(game, term.winners), each=step.draws)


def _result(game: Game, term: Term) -> Iterator[Text]:
    if not term.winners:
        yield Text("script.janken", players=_called(game, term.deciding_tie))
        return
    for key, winner in zip(("script.first", "script.second"), term.winners, strict=False):
        name = spoken(game.player(winner))
        if term.votes and not term.named_winners:
            name = Text("script.with_votes", player=name, votes=term.votes[winner])
        yield Text(key, player=name)
    if term.enacted:
        return
    match wanted(game):
        case WantOrder(_, player):
            cards = [game.card(card).wording for card in term.pledges[player]]
            as_pledged, reversed_ = order_outcomes(game, term, player)
            yield Text("script.ask_order", player=spoken(game.player(player)))
            yield Text("script.order_option", first=cards[0], outcome=as_pledged)
            yield Text("script.order_option", first=cards[1], outcome=reversed_)
        case WantOption(_, choice):
            yield Text(
                "script.ask_option", player=spoken(game.player(choice.player)), options=list(choice.options.values())
            )


def _standings(show: Show) -> Iterator[Text]:
    game = show.game
    table = standings(game)
    if show.hides_standings:
        yield Text("script.frozen")
    elif not table.by_score:
        yield Text("script.no_scores")
    else:
        leaders = table.ranked[:_LEADERS]
        exact = all(row.certainty == "exact" for row in table.ranked)
        rows = [Text("script.leader", player=row.player.name, score=row.score) for row in leaders]
        yield Text("script.leaders" if exact else "script.leaders_estimated", leaders=rows)
    if short := bank.shortage(game):
        yield Text("script.levy_now", each=short.levy)
    if game.upcoming:
        yield Text("script.get_ready", players=_called(game, game.upcoming[0]))


def _finale(show: Show, shot: Shot) -> Iterator[Text]:
    top, lower = show.finalists()
    if shot.scene == "curtain":
        yield Text("script.curtain")
    elif shot.scene == "sweep":
        yield Text("script.sweep", last=len(top) + len(lower), first=len(top) + 1)
    elif shot.scene == "podium":
        yield Text("script.podium", players=[spoken(row.player) for row in top if row.rank == 1])
    else:
        row, *below = [*top, *lower][shot.part - 1 :]
        yield from _place(row, below[:1], shared=sum(other.rank == row.rank for other in top) > 1)


def _place(row: Standing, below: list[Standing], shared: bool) -> Iterator[Text]:
    key = "script.place_shared" if shared else "script.winner" if row.rank == 1 else "script.place"
    yield Text(key, rank=row.rank, player=spoken(row.player))
    if row.score is not None:
        yield Text("script.score_parts", chips=row.chip_value, cash=row.cash, bonus=row.bonus, score=row.score)
    if row.decided_by and row.score is not None:
        yield Text("script.tiebreak", other=spoken(below[0].player), why=margin(row, below[0], row.decided_by))
