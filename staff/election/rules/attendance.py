"""Who is in the game: arrivals, departures, names, and changes to the schedule."""

from msgspec.structs import replace

from staff.core.names import check_visible
from staff.core.parsing import shortened
from staff.core.rule import Rule
from staff.core.text import Refusal
from staff.election.rules import guards
from staff.election.rules.campaign import respent, without
from staff.election.rules.entries import CheckIn, Entrant, Join, Rename, Reschedule, SetPresence
from staff.election.rules.player import Holding, Player, bot_name
from staff.election.rules.state import Game

FEWEST_PLAYERS = 10
ADVISED_PLAYERS = 20
MOST_PLAYERS = 1_000
LARGEST_BADGE = 99_999
LONGEST_NAME = 80


def new_player(entrant: Entrant, transfers_so_far: int = 0) -> Player:
    holding = Holding(entrant.envelope, entrant.envelope, counted_after=transfers_so_far)
    return Player(
        entrant.number, entrant.name, entrant.reading, checked_in=entrant.bot, holding=holding, bot=entrant.bot
    )


def check_name(name: str, reading: str) -> None:
    check_visible(name)
    if max(len(name), len(reading)) > LONGEST_NAME:
        raise Refusal("people.name_length", name=shortened(name), limit=LONGEST_NAME)


def check_join(game: Game, entry: Join) -> None:
    guards.unfinished(game)
    number = entry.entrant.number
    check_name(entry.entrant.name, entry.entrant.reading)
    if number in game.players:
        raise Refusal("people.number_taken", player=game.players[number])
    if not 1 <= number <= LARGEST_BADGE:
        raise Refusal("people.number_range", most=LARGEST_BADGE)
    if len(game.players) >= MOST_PLAYERS:
        raise Refusal("people.full", most=MOST_PLAYERS)


def apply_join(game: Game, entry: Join) -> Game:
    player = replace(new_player(entry.entrant, len(game.transfers)), checked_in=True)
    return replace(game.with_players(player), present=game.present | {player.number})


def check_presence(game: Game, entry: SetPresence) -> None:
    guards.unfinished(game)
    for player in guards.distinct_players(game, entry.players):
        if player.presence == entry.presence:
            raise Refusal(f"people.already_{entry.presence}", player=player)
        if entry.presence != "here":
            guards.still_playing([player])
    if entry.presence == "no_show" and game.terms:
        raise Refusal("people.no_shows_after_start")


def apply_presence(game: Game, entry: SetPresence) -> Game:
    arrived = entry.presence == "here"
    game = game.with_players(
        *(
            replace(player, presence=entry.presence, checked_in=player.checked_in or arrived)
            for player in game.people(entry.players)
        )
    )
    if entry.presence in ("left", "no_show"):
        game = respent(game, returned=[card for player in entry.players for card in game.handed_in.get(player, ())])
        game = replace(game, handed_in=without(game.handed_in, *entry.players))
    changed = set(entry.players)
    return replace(game, present=game.present | changed if arrived else game.present - changed)


def check_check_in(game: Game, entry: CheckIn) -> None:
    guards.unfinished(game)
    guards.distinct_players(game, entry.players)


def apply_check_in(game: Game, entry: CheckIn) -> Game:
    return game.with_players(*(replace(player, checked_in=True) for player in game.people(entry.players)))


def check_rename(game: Game, entry: Rename) -> None:
    game.player(entry.player)
    check_name(entry.name, entry.reading)


def apply_rename(game: Game, entry: Rename) -> Game:
    player = game.players[entry.player]
    name = bot_name(entry.name, game.setup.language) if player.bot else entry.name
    return game.with_players(replace(player, name=name, reading=entry.reading))


def check_reschedule(game: Game, entry: Reschedule) -> None:
    guards.unfinished(game)
    if entry.first_term != game.term_number + 1:
        raise Refusal("turn.another_term", term=entry.first_term, open=game.term_number + 1)
    for lineup in entry.upcoming:
        guards.distinct_players(game, lineup)


def apply_reschedule(game: Game, entry: Reschedule) -> Game:
    return replace(game, upcoming=entry.upcoming)


RULES = (
    Rule(Join, check_join, apply_join),
    Rule(SetPresence, check_presence, apply_presence),
    Rule(CheckIn, check_check_in, apply_check_in),
    Rule(Rename, check_rename, apply_rename),
    Rule(Reschedule, check_reschedule, apply_reschedule),
)
