"""What happens in the room, as the entries that record it, with the schedule mended to match."""

import random
from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from staff.core.parsing import as_integer, fold
from staff.core.text import Refusal
from staff.election.rules import bank, guards, referee
from staff.election.rules.entries import (
    CheckIn,
    DropOut,
    Entrant,
    Entry,
    Join,
    Lineup,
    OpenTerm,
    Presence,
    Rename,
    Reschedule,
    SetPresence,
)
from staff.election.rules.spares import spare_for, spares_left
from staff.election.rules.state import Game
from staff.election.schedule.planning import plan_schedule
from staff.election.schedule.repair import repaired, size_limits, still_owed


def _rescheduled(game: Game, upcoming: tuple[Lineup, ...]) -> list[Entry]:
    return [Reschedule(game.term_number + 1, upcoming)] if upcoming != game.upcoming else []


def _with_repair(game: Game, entries: Sequence[Entry], players: Collection[int]) -> list[Entry]:
    """The entries, then whatever gives these players the candidacies that they are now owed."""
    after = referee.enter(game, *entries)
    if game.in_lobby:
        return list(entries)
    return [*entries, *_rescheduled(after, repaired(after, still_owed(after, players)) if players else after.upcoming)]


def open_term(game: Game, named: Sequence[int] = (), extra: bool = False) -> list[Entry]:
    """Open the next term. Scheduled candidates who have stepped out are moved to a later one."""
    number = game.term_number + 1
    guards.started(game)
    if game.phase == "tally" and not (extra and named):
        raise Refusal("turn.no_more_terms")
    if named or game.phase != "between":
        return [OpenTerm(number, tuple(named))]
    if game.present.issuperset(game.upcoming[0]):
        return [OpenTerm(number, game.upcoming[0])]
    upcoming = without_absentees(game).upcoming
    return [*_rescheduled(game, upcoming), OpenTerm(number, upcoming[0] if upcoming else ())]


def without_absentees(game: Game) -> Game:
    """The game with nobody in the next term who is out of the room."""
    return replace(game, upcoming=repaired(game, {}, not_next=game.players.keys() - game.present))


def is_odd_lineup(game: Game, named: Sequence[int]) -> bool:
    """Whether these look less like the next term's candidates than like cards or counts typed too early."""
    if not named or game.phase != "between" or game.in_lobby:
        return False
    called = set(game.upcoming[0]) & game.present
    return max(len(called - set(named)), len(set(named) - called)) > 1


def _with_envelope(game: Game, entrant: Entrant) -> Entrant:
    if (spare := spare_for(game, entrant.number)) and spare.envelope:
        return replace(entrant, envelope=spare.envelope)
    stock, size = bank.stock(game), game.house.starting_chips
    # A bank that cannot fill the envelope leaves the holding unknown, to be typed in.
    if game.paperless or game.setup.chip_mode == "counted" or sum(stock) < size:
        return entrant
    [envelope] = bank.deal(stock, 1, size, random.Random(f"{game.setup.seed} {entrant.number}"))
    return replace(entrant, envelope=envelope)


def join(game: Game, name: str, reading: str = "", number: int | None = None) -> list[Entry]:
    if as_integer(name) in game.players:
        raise Refusal("people.join_by_number", player=game.player(int(fold(name))), number=fold(name))
    if number is None:
        number = next((spare.player for spare in spares_left(game)), game.next_number)
    entrant = Entrant(number, name, reading)
    return _with_repair(game, [Join(_with_envelope(game, entrant))], [entrant.number])


def set_presence(game: Game, players: Sequence[int], presence: Presence) -> list[Entry]:
    """A candidate who goes before the count drops out of that term. Whoever leaves a lobby was never in the game."""
    presence = "no_show" if game.in_lobby and presence == "left" else presence
    term = game.open_term if game.phase == "campaign" and presence != "here" else None
    on_stage = [player for player in players if term and player in term.candidates]
    entries = [SetPresence(tuple(players), presence), *(DropOut(game.term_number, player) for player in on_stage)]
    # Whoever steps out keeps their slips: they may be back before their term is called.
    moved = {"away": on_stage, "here": [player for player in players if not game.player(player).remains]}
    return _with_repair(game, entries, moved.get(presence, players))


def drop_out(game: Game, player: int, later: bool) -> list[Entry]:
    return _with_repair(game, [DropOut(game.term_number, player)], [player] if later else [])


def check_in(game: Game, players: Sequence[int]) -> list[Entry]:
    """Someone who was dropped as a no-show is back in the game."""
    dropped = [player for player in players if game.player(player).presence == "no_show"]
    return [CheckIn(tuple(players)), *(set_presence(game, dropped, "here") if dropped else [])]


def drop_no_shows(game: Game, afresh: bool) -> list[Entry]:
    absent = tuple(player.number for player in game.remaining if not player.checked_in)
    if game.terms:
        raise Refusal("people.no_shows_after_start")
    if len(absent) == len(game.remaining):
        raise Refusal("people.nobody_checked_in")
    if not absent:
        raise Refusal("people.everyone_came")
    entries = set_presence(game, absent, "no_show")
    came = len(game.remaining) - len(absent)
    # A term in which everyone stands has nobody to vote.
    if not any(len(lineup) < came for lineup in referee.enter(game, *entries).upcoming):
        raise Refusal("people.too_few_checked_in", count=came)
    dropped = SetPresence(absent, "no_show")
    return [dropped, *plan_afresh(referee.enter(game, dropped))] if afresh else entries


def load_names(game: Game, entrants: Sequence[Entrant], numbered: bool) -> list[Entry]:
    """Give the players these names, by number or else in order. Any left over join."""
    if not numbered:
        spare = range(game.next_number, game.next_number + len(entrants))
        numbers = [*sorted(game.players), *spare]
        entrants = [replace(entrant, number=number) for entrant, number in zip(entrants, numbers, strict=False)]
    entries: list[Entry] = []
    after = game
    for entrant in entrants:
        known = entrant.number in game.players
        entry = Rename(entrant.number, entrant.name, entrant.reading) if known else Join(_with_envelope(after, entrant))
        after = referee.enter(after, entry)
        entries.append(entry)
    return _with_repair(game, entries, after.players.keys() - game.players.keys())


def plan_afresh(game: Game) -> list[Entry]:
    players = [player.number for player in game.remaining]
    guards.started(game)
    if game.terms:
        raise Refusal("people.afresh_after_start")
    if len(players) <= size_limits(game.house)[1]:
        raise Refusal("people.too_few_to_plan", count=len(players))
    return [Reschedule(1, plan_schedule(players, game.house, random.Random(game.setup.seed)))]


def even_out(game: Game) -> list[Entry]:
    """Bring everyone back to their due number of candidacies, after stand-ins and drop-outs."""
    guards.unfinished(game)
    guards.started(game)
    entries = _with_repair(game, [], game.players.keys())
    if not entries:
        raise Refusal("people.schedule_is_even")
    return entries


def swap_terms(game: Game, first: int, second: int, term: int | None = None) -> list[Entry]:
    """Exchange the two players' next terms; with `term`, that term of the first for the second's nearest."""
    guards.unfinished(game)
    players = guards.distinct_players(game, [first, second])
    guards.still_playing(players)
    lineups = {number: set(lineup) for number, lineup in enumerate(game.upcoming, start=game.term_number + 1)}
    own = _terms_without(lineups, first, second)
    others = _terms_without(lineups, second, first)
    if term is not None:
        own = [number for number in own if number == term]
        others.sort(key=lambda number: abs(number - term))
    for terms, (player, other) in ((own, players), (others, players[::-1])):
        if not terms:
            raise Refusal("people.nothing_to_swap", player=player, other=other)
    for number in (own[0], others[0]):
        lineups[number] ^= {first, second}
    return _rescheduled(game, tuple(tuple(sorted(lineup)) for lineup in lineups.values()))


def _terms_without(lineups: Mapping[int, set[int]], player: int, other: int) -> list[int]:
    return [number for number, lineup in lineups.items() if player in lineup and other not in lineup]
