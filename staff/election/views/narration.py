"""Each entry as one sentence, for receipts, the log and undo."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from staff.core.colours import Colour, PerColour, as_said
from staff.core.text import Text
from staff.election.rules import entries as e
from staff.election.rules.referee import OutsideEntry
from staff.election.rules.state import Game
from staff.election.rules.term import Term
from staff.election.secrecy import shows_seed
from staff.election.views.teams import describe_teams

_NAMES_SHOWN = 12
_ENTRIES_SHOWN = 100


def who(game: Game, number: int) -> object:
    """The player, or just the number if their joining was undone."""
    return game.players.get(number, number)


def some_of(game: Game, numbers: Iterable[int], limit: int = _NAMES_SHOWN) -> list[object]:
    people = [who(game, number) for number in numbers]
    return people if len(people) <= limit else [*people[:limit], Text("entry.more_people", count=len(people) - limit)]


def is_by_lot(game: Game, tied: Iterable[int]) -> bool:
    """A bot has no hand to play janken with."""
    return any(game.players[player].bot for player in tied if player in game.players)


def chips_text(chips: PerColour, signed: bool = False) -> object:
    key = "entry.colour_change" if signed else "entry.colour_count"
    return [Text(key, colour=colour, count=chips[colour]) for colour in Colour if chips[colour]] or Text(
        "entry.nothing"
    )


def handful(chips: PerColour) -> list[Text]:
    """As one says it: `2 red chips`."""
    return [Text("entry.some_chips", count=chips[colour], colour=colour) for colour in Colour if chips[colour]]


def prices_text(prices: PerColour) -> list[Text]:
    return [Text("entry.colour_count", colour=colour, count=prices[colour]) for colour in Colour]


def counts_text(game: Game, candidates: Sequence[int], votes: Sequence[int]) -> list[Text]:
    return [Text("entry.votes", player=who(game, each), votes=n) for each, n in zip(candidates, votes, strict=False)]


def lineup_text(game: Game, term: Term, with_cards: bool) -> Text:
    """A term's candidates in stage order, with their pledges or else their votes."""
    candidates: Sequence[object] = game.people(term.candidates)
    if with_cards:
        candidates = [
            Text("amend.pledged", player=game.player(each), cards=term.pledges[each])
            if each in term.pledges
            else game.player(each)
            for each in term.candidates
        ]
    elif term.votes:
        candidates = counts_text(game, term.candidates, list(term.votes.values()))
    return Text("amend.standing", term=term.number, candidates=candidates)


def goods_text(goods: e.Goods, signed: bool = False) -> object:
    parts = [chips_text(goods.chips, signed)] if any(goods.chips) else []
    if goods.cash:
        parts.append(Text("entry.cash_change" if signed else "entry.cash", amount=goods.cash))
    if goods.points:
        parts.append(Text("entry.points", amount=goods.points))
    return parts or Text("entry.nothing")


def describe_all(entries: Sequence[e.Entry], game: Game) -> Text:
    """One command's entries. A mended schedule goes without saying, and a long list is cut."""
    told = [entry for entry in entries if not isinstance(entry, e.Reschedule)] or entries
    if any(isinstance(entry, e.CloseVote) for entry in told):
        # The closing names the ballots that are missing, so the count need not.
        told = [replace(entry, accepted=False) if isinstance(entry, e.Count) else entry for entry in told]
    if len(told) > 3 and all(isinstance(entry, e.Rename | e.Join) for entry in told):
        return Text("entry.names_loaded", count=len(told))
    if len(told) > 3 and all(isinstance(entry, e.CountChips) for entry in told):
        counted = [entry.player for entry in told if isinstance(entry, e.CountChips)]
        return Text("entry.holdings_counted", players=some_of(game, counted, 3))
    sentence = describe(told[0], game) if told else Text("entry.nothing")
    for entry in told[1:_ENTRIES_SHOWN]:
        sentence = Text("entry.both", first=sentence, second=describe(entry, game))
    if len(told) > _ENTRIES_SHOWN:
        return Text("entry.both", first=sentence, second=Text("entry.more", count=len(told) - _ENTRIES_SHOWN))
    return sentence


def _with_seed(sentence: Text, setup: e.Setup, game: Game) -> Text:
    return Text("entry.with_seed", what=sentence, seed=setup.seed) if shows_seed(game) else sentence


def describe(entry: e.Entry, game: Game) -> Text:
    if isinstance(entry, OutsideEntry):
        return describe_teams(entry, game)
    if isinstance(entry, e.Trade) and entry.by_players:
        return Text("party.traded", what=_ruling(entry, game))
    if isinstance(entry, e.Ruling):
        return Text("entry.ruling", what=_ruling(entry, game), reason=entry.reason)
    if isinstance(entry, e.TermEntry):
        return Text("entry.in_term", term=entry.term, what=_in_term(entry, game))
    match entry:
        case e.Setup(paperless=True):
            return _with_seed(Text("entry.setup_paperless"), entry, game)
        case e.Start(_, schedule, house):
            players = len({player for lineup in schedule for player in lineup})
            return Text("party.started", players=players, terms=len(schedule), speech=house.speech_seconds)
        case e.Deal(shares):
            key = "party.dealt" if shares[0].envelope else "party.dealt_cards"
            return Text(key, players=some_of(game, [share.player for share in shares], 3))
        case e.Setup():
            return _with_seed(Text("entry.setup", players=len(entry.players), terms=len(entry.schedule)), entry, game)
        case e.HandIn(player, cards):
            return Text("entry.hand_in", player=who(game, player), cards=cards)
        case e.CountChips(player, chips, _):
            return Text("entry.count_chips", player=who(game, player), chips=chips_text(chips), total=sum(chips))
        case e.OweChips(handovers):
            return Text("owed.chips_noted", players=some_of(game, dict.fromkeys(each.player for each in handovers)))
        case e.SettleChips():
            return Text("owed.chips_settled")
        case e.Levy(each):
            return Text("entry.levy", each=each)
        case e.Paid(player, chips):
            return Text("entry.paid", player=who(game, player), chips=chips_text(chips))
        case e.Join(entrant):
            return Text("entry.join", name=entrant.name, number=entrant.number)
        case e.SetPresence(players, presence):
            return Text(f"entry.presence_{presence}", players=some_of(game, players))
        case e.CheckIn(players):
            return Text("entry.check_in", players=some_of(game, players))
        case e.Rename(player, name, _):
            return Text("entry.rename", number=player, name=name)
        case e.Reschedule(first_term, upcoming):
            return Text("entry.reschedule", first=first_term, terms=first_term - 1 + len(upcoming))
        case e.SetTitle(title):
            return Text("time.titled", title=title) if title else Text("time.untitled")
        case e.ChangeHouse(speech, size, times):
            return Text("time.house", speech=speech, size=size, times=times)
        case e.SetDeadline(minutes):
            return Text("time.deadline", minutes=minutes)
        case e.SetMinutes(minutes):
            return Text("plans.minutes_set", minutes=minutes)
        case e.EndEarly():
            return Text("entry.end_early")
        case e.Finish(accepted):
            return Text("entry.finish_accepted" if accepted else "entry.finish")
        case e.FinalJanken(order) if is_by_lot(game, order):
            return Text("party.final_lot", players=some_of(game, order))
        case e.FinalJanken(order):
            return Text("entry.final_janken", players=some_of(game, order))
    raise TypeError(entry)


def _in_term(entry: e.TermEntry, game: Game) -> Text:
    match entry:
        case e.OpenTerm(_, candidates):
            return Text("entry.open", players=some_of(game, candidates))
        case e.Pledge(_, player, cards):
            return Text("entry.pledge", player=who(game, player), cards=cards)
        case e.DropOut(_, player):
            return Text("entry.drop_out", player=who(game, player))
        case e.Count(_, candidates, votes, accepted):
            counts = counts_text(game, candidates, votes)
            return Text("entry.count_accepted" if accepted else "entry.count", counts=counts)
        case e.OpenVote():
            return Text("party.vote_opened")
        case e.CloseVote(_, ballots, missing, spoilt):
            key = "party.vote_closed_short" if missing else "party.vote_closed"
            closed = Text(key, count=len(ballots), missing=len(missing), players=some_of(game, missing))
            return Text("entry.both", first=closed, second=Text("term.spoilt", count=spoilt)) if spoilt else closed
        case e.NameBackers(_, players, int(winner)):
            named = some_of(game, players) or Text("reckoning.nobody")
            return Text("reckoning.own_named", winner=who(game, winner), players=named)
        case e.Tell(card=card, players=players, counts=counts) if counts:
            told = [
                Text("reckoning.count", number=each, count=count) for each, count in zip(players, counts, strict=True)
            ]
            return Text("reckoning.told_counts", card=card, counts=told)
        case e.Tell(card=card, about=about, players=players):
            named = some_of(game, players) or Text("reckoning.nobody")
            return Text(f"reckoning.told_{about.split()[0]}", card=card, players=named)
        case e.NameBackers(_, players):
            return Text("party.backers" if players else "party.no_backers", players=some_of(game, players))
        case e.Draws(_, drawn):
            shares = [Text("party.drew", player=who(game, player), chips=handful(chips)) for player, chips in drawn]
            more = [Text("entry.more_people", count=len(shares) - _NAMES_SHOWN)] * (len(shares) > _NAMES_SHOWN)
            return Text("party.draws", shares=[*shares[:_NAMES_SHOWN], *more])
        case e.Janken(_, order) if is_by_lot(game, order):
            return Text("party.lot", players=some_of(game, order))
        case e.Janken(_, order):
            return Text("entry.janken" if order[1:] else "entry.janken_winner", players=some_of(game, order))
        case e.KeepWinners(_, winners):
            return Text("entry.keep_winners", players=some_of(game, winners))
        case e.KeepProcedure():
            return Text("entry.keep_procedure")
        case e.PickOrder(_, player, swapped):
            return Text("entry.order_swapped" if swapped else "entry.order_kept", player=who(game, player))
        case e.PickOption(_, card, value):
            return Text("entry.option", card=card, value=as_said(value))
        case e.Enact(_, swaps, choices, lots):
            answers = [Text("entry.swap", player=who(game, player)) for player in swaps]
            answers += [
                Text("entry.forgone", card=card)
                if value == e.FORGONE
                else Text("entry.choice", card=card, value=as_said(value))
                for card, value in choices
            ]
            answers += [Text("reckoning.lot", card=card, colour=colour) for card, _, colour in lots]
            return Text("entry.enact_with", answers=answers) if answers else Text("entry.enact")
        case e.Settle(_, player, card, for_good):
            return Text("entry.settle_for_good" if for_good else "entry.settle", player=who(game, player), card=card)
        case e.Drew(_, player, chips):
            return Text("entry.drew", player=who(game, player), chips=chips_text(chips))
    raise TypeError(entry)


def _ruling(entry: e.Ruling, game: Game) -> Text:
    match entry:
        case e.SetPrice(_, colour, price):
            return Text("entry.set_price", colour=colour, price=price)
        case e.Adjust(_, player, goods):
            return Text("entry.adjust", player=who(game, player), goods=goods_text(goods, signed=True))
        case e.AdjustAll(_, players, cash, points):
            is_all = set(players) == {player.number for player in game.remaining}
            whom = Text("entry.all_players", count=len(players)) if is_all else some_of(game, players)
            return Text("entry.adjust_each", players=whom, goods=goods_text(e.Goods(cash=cash, points=points), True))
        case e.Trade(_, player, partner, gives, gets, accepted):
            return Text(
                "entry.trade_accepted" if accepted else "entry.trade",
                player=who(game, player),
                partner=who(game, partner),
                gives=goods_text(gives),
                gets=goods_text(gets),
            )
        case e.Abolish(_, card):
            return Text("entry.abolish", card=card)
        case e.Reinstate(_, card):
            return Text("entry.reinstate", card=card)
        case e.JudgeContradiction(_, cards, contradict):
            return Text("entry.contradict" if contradict else "entry.compatible", first=cards[0], second=cards[1])
        case e.NameWinners(_, term, winners):
            return Text("entry.name_winners", term=term, players=some_of(game, winners))
        case e.AllowCard(_, card):
            return Text("entry.allow_card", card=card)
    raise TypeError(entry)
