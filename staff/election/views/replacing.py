"""An entry that says again what the game has already: a repeat, or a replacement that staff must hear of."""

from collections.abc import Iterable, Iterator, Sequence

from staff.core.parsing import loose
from staff.core.text import Text
from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.election.rules.holdings import exact_chips
from staff.election.rules.player import Player
from staff.election.rules.referee import OutsideEntry
from staff.election.rules.state import Game
from staff.election.teams.entries import PlaceMember, RenameMember
from staff.election.teams.state import in_teams
from staff.election.views.narration import describe


def _standing(game: Game, entry: e.Entry) -> e.Entry | None:
    """What the game has on the same matter, as the entry that would say so."""
    term = game.open_term
    match entry:
        case e.Pledge(_, player) if term and player in term.pledges:
            return e.Pledge(term.number, player, term.pledges[player])
        case e.HandIn(player) if player in game.handed_in:
            return e.HandIn(player, game.handed_in[player])
        case e.PickOrder(_, player) if term and player in term.swapped:
            return e.PickOrder(term.number, player, term.swapped[player])
        case e.NameBackers(_, players, int(winner)):
            named = term.named_own_backers.get(winner) if term else None
            return (
                None
                if named is None
                else e.NameBackers(entry.term, players if {*players} == {*named} else named, winner)
            )
        case e.NameBackers() if term and term.named_backers is not None:
            is_same = set(entry.players) == set(term.named_backers)
            return e.NameBackers(term.number, entry.players if is_same else term.named_backers)
        case e.NameWinners() if term and term.named_winners:
            return e.NameWinners(entry.reason, term.number, term.named_winners)
        case e.CountChips(player, _, total) if (holding := game.player(player).holding).typed:
            chips = exact_chips(game, game.player(player))
            # After another term it is a new count, whatever it finds.
            if chips and holding.terms_enacted == game.terms_enacted:
                return e.CountChips(player, chips, None if total is None else holding.sheet_total)
    return None


def is_repeat(game: Game, entry: e.Entry) -> bool:
    if isinstance(entry, e.Rename | e.CheckIn | e.SetTitle | e.SetMinutes | OutsideEntry):
        referee.check(game, entry)
        return referee.apply(game, entry) == game
    return _standing(game, entry) == entry


def _overruled_answers(game: Game, entry: e.Enact) -> Iterator[tuple[e.Entry, e.Entry]]:
    term, made = game.terms[-1], list(entry.choices)
    for player, swapped in term.swapped.items():
        if swapped != (player in entry.swaps):
            yield e.PickOrder(term.number, player, swapped), e.PickOrder(term.number, player, not swapped)
    dropped = []
    for choice in (*term.choices, *(choice for _, choice in term.early_choices)):
        if choice in made:
            made.remove(choice)
        else:
            dropped.append(choice)
    for card, value in dropped:
        if other := next((choice for choice in made if choice[0] == card), None):
            made.remove(other)
            yield e.PickOption(term.number, card, value), e.PickOption(term.number, *other)


def replacements(game: Game, entries: Sequence[e.Entry]) -> Iterator[tuple[Text, Text]]:
    """What the entries replace in this game, each with what takes its place."""
    for entry in entries:
        pairs: list[tuple[e.Entry | None, e.Entry]] = [(_standing(game, entry), entry)]
        if isinstance(entry, e.Enact) and game.open_term:
            pairs += _overruled_answers(game, entry)
        for old, new in pairs:
            is_only_a_total = isinstance(old, e.CountChips) and isinstance(new, e.CountChips) and old.chips == new.chips
            if old and old != new and not is_only_a_total:
                yield _worded(game, old), _worded(game, new)


def former_name_or_team(game: Game, entry: e.Entry) -> Iterator[object]:
    match entry:
        case e.Rename(player):
            yield game.player(player).name
        case RenameMember(member):
            yield in_teams(game).member(member).name
        case PlaceMember(member, team=team) if (was := in_teams(game).members.get(member)) and was.team:
            yield from [game.player(was.team)] if was.team != team else []


def new_namesakes(game: Game, entry: e.Entry) -> list[Player]:
    match entry:
        case e.Rename(number, name):
            people: Iterable[Player] = game.players.values()
        case RenameMember(number, name):
            people = in_teams(game).members.values()
        case _:
            return []
    return [each for each in people if each.number != number and loose(each.name) == loose(name)]


def _worded(game: Game, entry: e.Entry) -> Text:
    if isinstance(entry, e.NameWinners):
        return Text("entry.name_winners", term=entry.term, players=game.people(entry.winners))
    return describe(entry, game)
